"""Where things go and what shape they take. Nothing here knows the pointer or a widget."""
