"""Each generated board's design, by the name of its file."""

from scripts.gallery import chain, galton, rainbow, supernova, undertow
from scripts.gallery.tables import caldera, kraken, scarab

BOARDS = {
    "kraken": kraken.design,
    "scarab": scarab.design,
    "caldera": caldera.design,
    "supernova": supernova.design,
    "undertow": undertow.design,
    "galton-board": galton.design,
    "chain-reaction": chain.design,
    "rainbow": rainbow.design,
}
