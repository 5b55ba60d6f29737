"""The immutable values that lead a trigger from a gizmo, a part or a key to what it acts on."""

from typing import TYPE_CHECKING, Any, NamedTuple


class _NamingWire:
    """A wire's `event` and `action` follow its fields only if it names one.

    So a plain wire stays the tuple that people's programs build and unpack.
    """

    __slots__ = ()

    def _asdict(self: Any) -> dict[str, Any]:
        return dict(zip((*self._fields, *self._optional), self, strict=False))

    def _replace(self: Any, **changes: Any) -> Any:
        return type(self)(**self._asdict() | changes)

    def __repr__(self) -> str:
        values = ", ".join(f"{name}={value!r}" for name, value in self._asdict().items())
        return f"{type(self).__name__}({values})"


class _ConnectionFields(NamedTuple):
    producer: str
    consumer: str


class Connection(_NamingWire, _ConnectionFields):
    """An event of the producer, which may be the outer walls, asks an action of the consumer.

    None stands for the first event or action of its kind, and that is how a board holds it.
    """

    __slots__ = ()
    _optional = ("event", "action")

    def __new__(
        cls, producer: str, consumer: str, event: str | None = None, action: str | None = None
    ) -> "Connection":
        plain = event is None and action is None
        ends = producer, consumer
        return tuple.__new__(cls, ends if plain else (*ends, event, action))

    if TYPE_CHECKING:

        def __init__(
            self, producer: str, consumer: str, event: str | None = None, action: str | None = None
        ) -> None: ...

    @property
    def event(self: Any) -> str | None:
        return self[2] if len(self) > 2 else None

    @property
    def action(self: Any) -> str | None:
        return self[3] if len(self) > 2 else None

    @property
    def ends(self) -> tuple[str, ...]:
        return self.producer, self.consumer

    def renamed(self, names: dict[str, str]) -> "Connection":
        producer, consumer = (names.get(end, end) for end in self.ends)
        return Connection(producer, consumer, self.event, self.action)


class _KeyFields(NamedTuple):
    code: int
    down: bool
    consumer: str


class KeyConnection(_NamingWire, _KeyFields):
    """A key, by its Java AWT code, triggers the consumer as it goes down or as it comes up."""

    __slots__ = ()
    _optional = ("action",)

    def __new__(
        cls, code: int, down: bool, consumer: str, action: str | None = None
    ) -> "KeyConnection":
        plain = code, down, consumer
        return tuple.__new__(cls, plain if action is None else (*plain, action))

    if TYPE_CHECKING:

        def __init__(
            self, code: int, down: bool, consumer: str, action: str | None = None
        ) -> None: ...

    @property
    def action(self: Any) -> str | None:
        return self[3] if len(self) > 3 else None

    @property
    def ends(self) -> tuple[str, ...]:
        return (self.consumer,)

    def renamed(self, names: dict[str, str]) -> "KeyConnection":
        consumer = names.get(self.consumer, self.consumer)
        return KeyConnection(self.code, self.down, consumer, self.action)


Wire = Connection | KeyConnection
"""A *wire* is either sort. A *connection* is only ever the one from gizmo to gizmo."""
