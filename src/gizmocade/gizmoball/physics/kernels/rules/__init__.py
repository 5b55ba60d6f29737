"""A pinball table's logic, as docs/pinball-parts.md describes it.

The solids and the player only leave word, with `reports.report` or in the world's input. The main
loop then calls `chains.work`, which can stop at any point and go on later. So the rules are
compiled into the engine once, their work counts towards an effort, and a board with no parts never
comes here.
"""
