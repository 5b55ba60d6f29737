"""The colours that a board file may give by name."""

NAMED_COLORS = {
    "red": "#ff4d6a",
    "orange": "#ff9a2e",
    "yellow": "#ffe14d",
    "green": "#4dffa6",
    "cyan": "#2de2ff",
    "blue": "#3d9bff",
    "violet": "#a47bff",
    "purple": "#7a3cd6",
    "pink": "#ff4fd8",
    "brown": "#9a6238",
    "gold": "#e6b422",
    "silver": "#c0c6d8",
    "navy": "#16205a",
    "teal": "#149c9c",
    "white": "#e8ecff",
    "grey": "#7c84a3",
    "gray": "#7c84a3",
    "black": "#000000",
}
