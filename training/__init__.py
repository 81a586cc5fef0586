"""Teaches the bots by self-play. Run `python -m training`; docs/balance.md has the method."""
