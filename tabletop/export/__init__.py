"""Private: the files of a build, a module for each destination, and their checks."""
