"""Turning the pointer and the keys into edits. There are no widgets here."""
