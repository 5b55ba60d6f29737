import pytest

from gizmocade import jit
from gizmocade.lightbike.bot import KERNELS


@pytest.fixture(scope="session")
def engine():
    jit.load(KERNELS)
