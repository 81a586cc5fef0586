"""Teaches the `trained` bot by self-play. Run `python -m training`; docs/bots.md has the method."""
