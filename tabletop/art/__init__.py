"""Private: everything that we draw. Each function returns shapes measured in mm."""
