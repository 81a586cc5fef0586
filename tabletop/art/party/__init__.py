"""The art of the party game: its role cards, and the mat for playing online."""
