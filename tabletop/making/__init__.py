"""Private: running a build, putting it in place, and measuring it again."""
