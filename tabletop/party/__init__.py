"""The rules of the Mafia party game."""
