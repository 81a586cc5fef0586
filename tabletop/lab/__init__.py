"""Private: self-play, its bots and its statistics."""
