"""What every destination is given, what it gives back, and the work that they share."""
