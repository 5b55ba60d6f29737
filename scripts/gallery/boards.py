"""Each generated board's design, by the name of its file."""

from scripts.gallery import chain, galton, rainbow, supernova, undertow

BOARDS = {
    "supernova": supernova.design,
    "undertow": undertow.design,
    "galton-board": galton.design,
    "chain-reaction": chain.design,
    "rainbow": rainbow.design,
}
