from collections.abc import Iterable, Sequence
from os import PathLike
from typing import Any, ClassVar, Literal, SupportsFloat, SupportsIndex, TypeAlias, final

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

__all__ = [
    "Board",
    "Drawing",
    "Piece",
    "Puzzle",
    "Routes",
    "__version__",
    "_run_command",
    "endless_distance",
    "generate",
    "parse",
    "read",
]

__version__: str

_Square: TypeAlias = Sequence[SupportsIndex] | NDArray[np.integer[Any]]
_Ends: TypeAlias = _Square | Iterable[_Square] | NDArray[np.bool_]
_Block: TypeAlias = slice | tuple[slice | SupportsIndex, slice | SupportsIndex]
_Piece: TypeAlias = Piece | str | None
_Table: TypeAlias = NDArray[np.int64]

@final
class Piece:
    def __new__(cls, name: str = "knight") -> Piece: ...
    @staticmethod
    def leaper(a: SupportsIndex, b: SupportsIndex) -> Piece: ...
    @staticmethod
    def jump(step: _Square, legs: Iterable[_Square] | None = None) -> Piece: ...
    @property
    def jumps(self) -> list[tuple[int, int]]: ...
    def __or__(self, other: Piece, /) -> Piece: ...
    def __ror__(self, other: Piece, /) -> Piece: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Board:
    __hash__: ClassVar[None]  # type: ignore[assignment]
    def __new__(cls, blocked: ArrayLike) -> Board: ...
    @staticmethod
    def from_walkable(walkable: ArrayLike) -> Board: ...
    @staticmethod
    def empty(rows: SupportsIndex, columns: SupportsIndex) -> Board: ...
    def copy(self) -> Board: ...
    def __copy__(self) -> Board: ...
    def __deepcopy__(self, _memo: object) -> Board: ...
    @property
    def shape(self) -> tuple[int, int]: ...
    def distance(
        self, start: _Ends, goal: _Ends, *, piece: _Piece = None, open_ends: bool = False
    ) -> int | None: ...
    def route(
        self, start: _Ends, goal: _Ends, *, piece: _Piece = None, open_ends: bool = False
    ) -> _Table | None: ...
    def route_towards(
        self, start: _Ends, target: _Square, *, piece: _Piece = None, open_ends: bool = False
    ) -> _Table | None: ...
    def count(
        self, start: _Ends, goal: _Ends, *, piece: _Piece = None, open_ends: bool = False
    ) -> int: ...
    def routes(
        self, start: _Ends, goal: _Ends, *, piece: _Piece = None, open_ends: bool = False
    ) -> Routes: ...
    def route_squares(
        self, start: _Ends, goal: _Ends, *, piece: _Piece = None, open_ends: bool = False
    ) -> _Table: ...
    def field(
        self,
        start: _Ends,
        within: SupportsIndex | None = None,
        *,
        piece: _Piece = None,
        open_ends: bool = False,
    ) -> NDArray[np.int32]: ...
    def field_to(
        self,
        goal: _Ends,
        within: SupportsIndex | None = None,
        *,
        piece: _Piece = None,
        open_ends: bool = False,
    ) -> NDArray[np.int32]: ...
    def within(
        self, start: _Ends, jumps: SupportsIndex, *, piece: _Piece = None, open_ends: bool = False
    ) -> _Table: ...
    def moves(self, square: _Square, *, piece: _Piece = None) -> list[tuple[int, int]]: ...
    def distances(
        self,
        pairs: ArrayLike,
        *,
        piece: _Piece = None,
        open_ends: bool = False,
        threads: SupportsIndex | None = None,
    ) -> NDArray[np.int32]: ...
    def draw(
        self,
        start: _Ends | None = None,
        goal: _Ends | None = None,
        *,
        route: Iterable[_Square] | None = None,
        heat: bool = False,
        animate: bool = False,
        highlight: _Ends | None = None,
        caption: str | None = None,
        piece: _Piece = None,
        open_ends: bool = False,
    ) -> Drawing: ...
    def __getitem__(self, square: _Square, /) -> bool: ...
    def __setitem__(self, key: _Square | _Block, blocked: object, /) -> None: ...
    def __array__(
        self, dtype: DTypeLike | None = None, copy: bool | None = None
    ) -> NDArray[Any]: ...
    def __eq__(self, other: object, /) -> bool: ...
    def _repr_svg_(self) -> str: ...

@final
class Routes:
    def __iter__(self) -> Routes: ...
    def __next__(self) -> _Table: ...

@final
class Drawing:
    def save(self, path: str | PathLike[str]) -> None: ...
    def _repr_svg_(self) -> str: ...

@final
class Puzzle:
    __hash__: ClassVar[None]  # type: ignore[assignment]
    def __new__(cls, board: Board, starts: _Ends, goals: _Ends) -> Puzzle: ...
    @property
    def board(self) -> Board: ...
    @property
    def starts(self) -> list[tuple[int, int]]: ...
    @property
    def goals(self) -> list[tuple[int, int]]: ...
    def __eq__(self, other: object, /) -> bool: ...
    def _repr_svg_(self) -> str: ...

def parse(text: str, cells: str | None = None) -> Puzzle: ...
def read(path: str | PathLike[str], cells: str | None = None) -> Puzzle: ...
def generate(
    rows: SupportsIndex,
    columns: SupportsIndex,
    kind: Literal["scattered", "maze", "lane", "open"] = "scattered",
    *,
    obstacles: SupportsFloat | None = None,
    width: SupportsIndex | None = None,
    seed: SupportsIndex = 0,
) -> Puzzle: ...
def endless_distance(start: _Square, goal: _Square) -> int: ...
def _run_command(words: Sequence[str]) -> int: ...
