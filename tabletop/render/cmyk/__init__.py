"""Artwork in the four inks of a press. Only `profile` is light enough for every build to import."""
