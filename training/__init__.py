"""Teaches the bots by self-play. Run `python -m training`; docs/bots.md has the method."""
