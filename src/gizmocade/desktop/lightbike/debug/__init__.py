"""The screens on which a bot writer goes through the games of a match."""
