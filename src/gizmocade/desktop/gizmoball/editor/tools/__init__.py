"""The tools of the palette, each with the gestures that it starts."""
