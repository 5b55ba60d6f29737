"""Board files: `reader` and `writer` are the ways in and out.

Reading goes from text to instructions (`parser`, or `other_formats`), and from instructions to
edits (`builder`).
"""
