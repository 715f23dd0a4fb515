/** The board as a value. Each edit returns a new one, or the same one if it changes nothing. */

import type { Jump, Layout } from "../generated/engine";

/** The board is painted from an image with a pixel for each square, and Safari allows none larger. */
export const MAX_SIDE = 4096;

export interface Puzzle extends Layout {
  /** A name, or a leaper's `A,B`. */
  piece: string;
}

export type End = "start" | "goal";

/** A column and a row, from 0 at the top left. */
export type Point = readonly [x: number, y: number];

export function pointOf({ columns }: Layout, square: number): Point {
  return [square % columns, Math.floor(square / columns)];
}

/** The square at a point, or the nearest one to it. */
export function squareAt({ columns, rows }: Layout, [x, y]: Point): number {
  return clamp(Math.floor(y), 0, rows - 1) * columns + clamp(Math.floor(x), 0, columns - 1);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

/** As the statement numbers it: from 1 at the bottom left. */
export function nameOf(layout: Layout, square: number): string {
  const [x, y] = pointOf(layout, square);
  return `${x + 1},${layout.rows - y}`;
}

export function isObstacle({ obstacles }: Layout, square: number): boolean {
  return ((obstacles[square >> 3] >> (square & 7)) & 1) === 1;
}

/** The squares that the jumps lead to. A jump needs its legs and its landing to be open. */
export function legalMoves(layout: Layout, jumps: Jump[], from: number): number[] {
  const [x, y] = pointOf(layout, from);
  const beside = ([dx, dy]: Point): number => from + dy * layout.columns + dx;
  const isOpen = ([dx, dy]: Point): boolean => {
    const isOnMap = x + dx >= 0 && x + dx < layout.columns && y + dy >= 0 && y + dy < layout.rows;
    return isOnMap && !isObstacle(layout, beside([dx, dy]));
  };
  return jumps.filter(([step, legs]) => isOpen(step) && legs.every(isOpen)).map(([step]) => beside(step));
}

export function noObstacles(columns: number, rows: number): Uint8Array {
  return new Uint8Array(Math.ceil((columns * rows) / 8));
}

function flip(obstacles: Uint8Array, square: number): void {
  obstacles[square >> 3] ^= 1 << (square & 7);
}

/** The ends stay open. */
export function painted(puzzle: Puzzle, squares: number[], isBlocked: boolean): Puzzle {
  const changes = [...new Set(squares)].filter(
    (square) =>
      isObstacle(puzzle, square) !== (isBlocked && square !== puzzle.start && square !== puzzle.goal),
  );
  if (changes.length === 0) return puzzle;
  const obstacles = puzzle.obstacles.slice();
  for (const square of changes) flip(obstacles, square);
  return { ...puzzle, obstacles };
}

/** The end clears its new square. It cannot join the other end. */
export function moved(puzzle: Puzzle, end: End, square: number): Puzzle {
  if (square === puzzle.start || square === puzzle.goal) return puzzle;
  return painted({ ...puzzle, [end]: square }, [square], false);
}

/** Squares keep their names, so the map grows and shrinks at the top and the right. It needs two squares. */
export function resized(puzzle: Puzzle, columns: number, rows: number): Puzzle {
  if (columns === puzzle.columns && rows === puzzle.rows) return puzzle;
  const next = { ...puzzle, columns, rows, obstacles: noObstacles(columns, rows) };
  const lift = rows - puzzle.rows;
  for (let y = Math.max(0, lift); y < rows; y++) {
    for (let x = 0; x < Math.min(columns, puzzle.columns); x++) {
      if (isObstacle(puzzle, (y - lift) * puzzle.columns + x)) flip(next.obstacles, y * columns + x);
    }
  }
  for (const end of ["start", "goal"] as const) {
    const [x, y] = pointOf(puzzle, puzzle[end]);
    next[end] = squareAt(next, [x, y + lift]);
  }
  if (next.goal === next.start) next.goal = next.start === 0 ? 1 : 0;
  return painted(next, [next.start, next.goal], false);
}
