"""Private: each game says here what is in its box."""
