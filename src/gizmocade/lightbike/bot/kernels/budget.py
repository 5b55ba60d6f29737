"""When to stop thinking."""

import numpy as np

from gizmocade.lightbike.bot.kernels.intrinsics import Record, entry, inlined, now

GRACE = 1_000_000
"""Nanoseconds allowed, however late it is, for the least thought that keeps a bike alive."""

BUDGET = np.dtype(
    [
        ("deadline", np.int64),  # by `time.perf_counter_ns`
        ("work", np.int64),  # what may still be done, in positions judged
        ("checked", np.int64),  # when the clock was last read
        ("stride", np.int64),  # the longest time between two readings
        ("spent", np.bool_),
    ],
    align=True,
)


@entry
def grant(budget: Record, deadline: int, work: int, stride: int) -> None:
    """Start a new budget, with a guess at how long a unit of work may take."""
    budget.deadline, budget.work, budget.checked, budget.stride = deadline, work, now(), stride
    budget.spent = budget.checked + stride >= deadline or work <= 0


@inlined
def spend(budget: Record, work: int) -> bool:
    """Account for some work. Returns whether to stop, as more might end too late."""
    time = now()
    budget.work -= work
    budget.stride = max(budget.stride, time - budget.checked)
    budget.spent |= budget.work <= 0 or time + budget.stride >= budget.deadline
    budget.checked = time
    return bool(budget.spent)
