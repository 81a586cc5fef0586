"""The art of Mafia Wars: its board, its tokens and pictures of play."""
