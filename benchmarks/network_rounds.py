"""Plays rounds on simulated bad networks, and fails if any side ends differently from another.

python -m benchmarks.network_rounds [ROUNDS]
"""

import sys
import time

from tests.lightbike.net.simulation import play_and_compare

ROUNDS_A_NETWORK = 20


def main() -> None:
    networks = (int(sys.argv[1]) if sys.argv[1:] else 10_000) // ROUNDS_A_NETWORK
    ticks = sum(play_and_compare(seed, ROUNDS_A_NETWORK) for seed in range(networks))
    print(
        f"{networks * ROUNDS_A_NETWORK:,} rounds of {ticks:,} ticks, on {networks} networks, "
        f"ended alike on every side ({time.process_time():.0f} s)"
    )


if __name__ == "__main__":
    main()
