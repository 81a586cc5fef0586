"""Private: files that tell of games played, as a page or an animation."""
