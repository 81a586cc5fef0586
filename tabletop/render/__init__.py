"""Private: drawings, and turning them into SVG, PDF and pixels. No game code."""
