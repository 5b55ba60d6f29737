"""Cheap chance that gives the same numbers as plain Python and compiled for 64-bit words."""

WORD_BITS = 63
LARGEST_WORD = (1 << WORD_BITS) - 1


def scramble(word: int) -> int:
    """A word that looks unrelated to this one, and that no other gives.

    These are SplitMix64's shifts and factors, cut to 63 bits so that no word is negative.
    """
    word = wrapped_product(word ^ 0x1E3779B97F4A7C15, 0x2545F4914F6CDD1D)
    word = wrapped_product(word ^ word >> 30, 0x3F58476D1CE4E5B9)
    word = wrapped_product(word ^ word >> 27, 0x14D049BB133111EB)
    return word ^ word >> 31


def wrapped_product(word: int, factor: int) -> int:
    return word * factor & LARGEST_WORD
