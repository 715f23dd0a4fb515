"""A knight's fewest jumps across a map with obstacles.

Squares are ``(row, column)`` from 0 at the top left, so they index your array.

>>> Board.empty(8, 8).distance((0, 0), (7, 7))
6
"""

from ._native import (
    Board,
    Drawing,
    Piece,
    Puzzle,
    Routes,
    __version__,
    endless_distance,
    generate,
    parse,
    read,
)

__all__ = [
    "Board",
    "Drawing",
    "Piece",
    "Puzzle",
    "Routes",
    "__version__",
    "endless_distance",
    "generate",
    "parse",
    "read",
]
