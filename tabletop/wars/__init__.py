"""The rules of Mafia Wars."""
