"""The compiled part of the engine."""


def warm_up() -> None:
    """Call every kernel, by playing a crowded position and a lonely one."""
    import numpy as np

    from gizmocade.lightbike.bot.engine import Engine

    blocked = np.zeros((5, 5), np.bool_)
    engine = Engine()
    engine.choose(blocked, (0, 0), [(4, 4), (0, 4)], seconds=3600, work=10)
    engine.choose(blocked, (0, 0), [], seconds=3600, work=10)
