"""The terminal's styles: mid-tones of the 256-colour palette, for light and dark backgrounds.

Nothing depends on colour alone: each meaning also has its own characters.
"""

PLAIN = ""
BOLD = "bold"
FAINT = "#808080"
ACCENT = "#0087d7 bold"
PLAYER = "#0087d7 bold reverse"
ARROW = "#ff005f bold"
ARRIVAL = "#875fff bold"
BRONZE = "#af5f00 bold"
STAR = "#af8700 bold"
DEADLY = "#d75f00"
WARNING = "#d75f00 bold"
CULPRIT = "#ff0000 bold reverse"
GOOD = "#00875f bold"
SUNSET = ("#0087d7", "#5f5fff", "#875fff", "#af5fd7", "#d75fd7", "#ff005f", "#d75f00", "#af8700")
