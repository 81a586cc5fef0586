"""The role cards of the party game: their words, their faces and their one back."""
