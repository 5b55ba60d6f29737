from tests.arrows.clock import clock

__all__ = ["clock"]
