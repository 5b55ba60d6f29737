import time

import numba

from gizmocade.lightbike.bot.kernels.intrinsics import now


def test_the_kernels_clock_is_pythons():
    read = numba.njit(lambda: now())
    read()
    times = [clock() for _ in range(100) for clock in (time.perf_counter_ns, read)]
    assert times == sorted(times)
