"""The `gamecrafter` target: RGB images at that printer's pixel sizes."""

from tabletop.render.pixels import MM_PER_INCH

PX_PER_MM = 300 / MM_PER_INCH
BLEED_MM = MM_PER_INCH / 8
SAFE_MM = MM_PER_INCH / 8  # How far inside the cut everything that matters must stay.
