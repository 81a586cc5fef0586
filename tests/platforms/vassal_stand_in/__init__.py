"""A stand-in for as much of VASSAL 3.7 as our modules use. It imports nothing of ours.

A trait, a component or an expression that it does not know fails the test. Before teaching it
one, see what the real engine does.
"""

from .game import Game

__all__ = ["Game"]
