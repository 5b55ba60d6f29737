from contextlib import ExitStack

import pytest
from PySide6.QtWidgets import QApplication

from gizmocade.lightbike.net.protocol.messages import Entry
from gizmocade.lightbike.net.transport.invite import Invite
from gizmocade.lightbike.net.transport.joining import Joining
from tests.desktop.lightbike.online.party import Party


@pytest.fixture
def party(visitor, monkeypatch):
    with ExitStack() as stack:
        yield Party(visitor, stack, monkeypatch)


@pytest.fixture
def hosted(party):
    """The window hosts, as Ann, and Bob has joined from elsewhere."""
    party.open_menu("Ann")
    party.use("Host a game")
    party.use("Copy the invite")
    party.add(Joining(Invite.parse(QApplication.clipboard().text()), "Bob", [Entry("Bob")]))
    party.until(lambda: party.value("Orange").startswith("Bob"))
    return party


@pytest.fixture
def joined(party):
    """The window has joined Ann's game, as Bob."""
    hosting = party.host_elsewhere()
    party.until(lambda: hosting.host.present)
    party.open_menu("Bob")
    party.paste(hosting.invite)
    party.until(lambda: party.game.guest.plan)
    return party
