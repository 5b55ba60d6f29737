"""Where the letters of other alphabets are on a keyboard.

A terminal is told what a key types and not where it is, so this is how W A S D can work on a
layout that has no such letters.
"""

import unicodedata

US = "qwertyuiop asdfghjkl zxcvbnm"
LAYOUTS = (  # the same keys, with a dot for one that types no single letter of its own
    "йцукенгшщз фывапролд ячсмить",  # Russian
    "........ў. .і....... .......",  # where Ukrainian and Belarusian differ from it
    ".ςερτυθιοπ ασδφγηξκλ ζχψωβνμ",  # Greek
    "..קראטוןםפ שדגכעיחלך זסבהנמצ",  # Hebrew
    "ضصثقفغعهخح شسيبلاتنم ئءؤر.ىة",  # Arabic
    "ๆไำพะัีรนย ฟหกดเ้่าส ผปแอิืท",  # Thai
)
PLACES = {
    typed: letter
    for layout in LAYOUTS
    for typed, letter in zip(layout, US, strict=True)
    if not typed.isascii()
}


def latin_letter(typed: str) -> str:
    """What a US keyboard has on the key that types this, or the character itself."""
    return PLACES.get(typed.lower()) or unicodedata.normalize("NFKC", typed)  # full-width letters
