"""Pages that follow a game as it changes. docs/architecture.md says how to use it."""
