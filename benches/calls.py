"""Prints the table of a game's calls in docs/performance.md. It needs the `bench` extra."""

import os
import re
import time
from collections import deque
from collections.abc import Callable, Iterator
from doctest import DocTestParser
from pathlib import Path
from typing import Any

import numpy as np
import tcod.path
from numpy.typing import NDArray

import knightpath

Square = tuple[int, int]
Walls = NDArray[np.bool_]
Runner = Callable[[], Any]
# The call, its alternative, and a runner for each. Both must give the same answer.
Race = tuple[str, str, Runner, Runner]

SIDES = 100, 1500
CHASERS = 200
KING = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]


def by_queue(walls: Walls, start: Square) -> Iterator[tuple[Square, int]]:
    """Each square that a walker reaches, nearest first."""
    jumps, queue, side = {start: 0}, deque([start]), len(walls)
    while queue:
        row, column = at = queue.popleft()
        yield at, jumps[at]
        for to in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            if 0 <= to[0] < side and 0 <= to[1] < side and to not in jumps and not walls[to]:
                jumps[to] = jumps[at] + 1
                queue.append(to)


def range_by_queue(walls: Walls, start: Square, within: int) -> NDArray[np.int32]:
    field = np.full(walls.shape, -1, dtype=np.int32)
    for at, jumps in by_queue(walls, start):
        if jumps > within:
            break
        field[at] = jumps
    return field


def manuals_chase(terrain: knightpath.Board) -> Callable[..., Iterator[Square]]:
    manual = (Path(__file__).parents[1] / "docs/python.md").read_text()
    examples = DocTestParser().get_examples(re.sub("(?m)^```", "", manual))
    names: dict[str, Any] = {"terrain": terrain}
    exec(next(it.source for it in examples if it.source.startswith("def chase")), names)
    chase: Callable[..., Iterator[Square]] = names["chase"]
    return chase


def chase_by_tcod(cost: NDArray[np.int8], chasers: list[Square], prey: Square) -> list[Square]:
    """Each goes down one Dijkstra map, or waits. That is less than the manual's chase does."""
    field = tcod.path.maxarray(cost.shape, dtype=np.int32)
    field[prey] = 0
    tcod.path.dijkstra2d(field, cost, 1, 1, out=field)
    field, taken, steps = np.pad(field, 1, constant_values=field.max()), set(chasers), []
    for row, column in chasers:
        here, step = field.item(row + 1, column + 1), (row, column)
        for down, right in KING:
            to = row + down, column + right
            if field.item(to[0] + 1, to[1] + 1) < here and to not in taken:
                taken.remove(step)
                taken.add(step := to)
                break
        steps.append(step)
    return steps


def races(side: int) -> Iterator[Race]:
    rng, half = np.random.default_rng(side), side // 2
    walls, start = rng.random((side, side)) < 0.2, (half, half)
    walls[half, half - 2 : half + 3], walls[half, half + 3] = False, True
    board = knightpath.Board(walls)
    unexplored = np.ones_like(walls)
    unexplored[half - 6 : half + 7, half - 6 : half + 7] = False
    yield (
        "The nearest unexplored square, as a mask",
        "A queue in Python",
        lambda: board.distance(start, unexplored, piece="walker"),
        lambda: next(jumps for at, jumps in by_queue(walls, start) if unexplored[at]),
    )
    yield (
        "`field(within=6)`",
        "A queue in Python",
        lambda: board.field(start, 6, piece="walker"),
        lambda: range_by_queue(walls, start, 6),
    )
    yield (
        "`route_towards` a wall three squares away",
        "Our `route` to the square beside it",
        lambda: board.route_towards(start, (half, half + 3), piece="walker"),
        lambda: board.route(start, (half, half + 2), piece="walker"),
    )

    def edited(copy: knightpath.Board | Walls) -> bool:
        copy[start] = True
        return bool(copy[start])

    yield (
        "`copy()`, and one edit",
        "NumPy's",
        lambda: edited(board.copy()),
        lambda: edited(walls.copy()),
    )
    yield "`numpy.asarray(board)`", "NumPy's `copy()`", lambda: np.asarray(board), walls.copy

    reached = rng.permutation(np.argwhere(board.field(start, piece="king") > 0))[:CHASERS]
    chasers = [(int(row), int(column)) for row, column in reached]
    chase, cost = manuals_chase(board), (~walls).astype(np.int8)
    yield (
        f"The manual's chase, {CHASERS} kings",
        "tcod's Dijkstra map",
        lambda: len(list(chase(chasers, start, "king"))),
        lambda: len(chase_by_tcod(cost, chasers, start)),
    )

    lane = np.zeros_like(walls)
    lane[1::4, :-1] = lane[3::4, 1:] = True
    winding, ends = knightpath.Board(lane), rng.permutation(np.argwhere(~lane))[:16]
    starts, goals = ends[:8], ends[8:]
    table = np.hstack([np.repeat(starts, 8, axis=0), np.tile(goals, (8, 1))])
    yield (
        "`distances`, 8 by 8 in a lane one wide",
        "A loop of our `field`",
        lambda: winding.distances(table, piece="walker"),
        lambda: np.ravel([winding.field(it, piece="walker")[tuple(goals.T)] for it in starts]),
    )


def best_times(ours: Runner, theirs: Runner) -> list[float]:
    """They take turns, so that a noisy moment hits both alike."""
    assert np.array_equal(ours(), theirs())
    best = [float("inf")] * 2
    for _ in range(5):
        for index, runner in enumerate((ours, theirs)):
            turn = time.perf_counter()
            while time.perf_counter() - turn < 0.05:
                start = time.perf_counter()
                runner()
                best[index] = min(best[index], time.perf_counter() - start)
    return best


def shown(seconds: float) -> str:
    return f"{seconds * 1e3:.3g} ms" if seconds > 1e-4 else f"{seconds * 1e6:.3g} µs"


def main() -> None:
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    print("| Call | knightpath | Alternative | x that |\n|---|--:|---|--:|")
    for small, large in zip(*map(races, SIDES), strict=True):
        times = [best_times(*race[2:]) for race in (small, large)]
        ours = " / ".join(shown(ours) for ours, _ in times)
        ratios = " / ".join(f"{theirs / ours:.3g}" for ours, theirs in times)
        print(f"| {small[0]} | {ours} | {small[1]} | {ratios} |")


if __name__ == "__main__":
    main()
