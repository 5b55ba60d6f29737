"""The compiled part, apart so that only its own changes cost a compile."""
