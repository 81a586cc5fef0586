"""The `print` target: vector sheets at true size."""
