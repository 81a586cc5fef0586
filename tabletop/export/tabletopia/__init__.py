"""The `tabletopia` target: images within the Workshop's limits, and a guide to them."""
