"""The Jinja pages and Typst documents of a build."""

from pathlib import Path

TEMPLATES = Path(__file__).parent
