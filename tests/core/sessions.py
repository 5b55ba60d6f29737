"""The checks that every game's session must pass."""

from gizmocade.core.timeline import Timeline


def check_rollback(start, choose_inputs, ticks, depth=4):
    """Play, and at every tick go back a few and play them again, as a networked game would."""
    session, past = start.copy(), []
    before = start.checksum()
    for _ in range(ticks):
        if session.over:
            break
        inputs = choose_inputs(session)
        past = [*past, (session.copy(), inputs)][-depth:]
        session.step(inputs)
        again = past[0][0].copy()
        for _, given in past:
            again.step(given)
        assert (again.ticks, again.checksum()) == (session.ticks, session.checksum())
    assert session.ticks > start.ticks
    assert start.checksum() == before != session.checksum()


def check_seeking(start, choose_inputs, ticks, dice, **options):
    """A timeline gives back every moment that was played, in any order, also from its log alone."""
    live, checksums = Timeline(start, **options), {start.ticks: start.checksum()}
    while live.position < ticks and not live.session.over:
        live.play(choose_inputs(live.session))
        checksums[live.position] = live.session.checksum()
    for timeline in (live, Timeline(start, live.inputs, live.length, **options)):
        for tick in dice.choices(list(checksums), k=30):
            timeline.seek(tick)
            assert timeline.session.checksum() == checksums[tick]
