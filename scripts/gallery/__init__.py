"""The bundled boards that are too large or too regular to type."""
