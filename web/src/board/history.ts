/** The board, with undo and redo. */

import { computed, signal } from "@preact/signals";
import { noObstacles, type Puzzle } from "./puzzle";

const MOST_STEPS = 1000;
const MOST_BYTES = 128 << 20;

const blank: Puzzle = {
  columns: 2,
  rows: 1,
  obstacles: noObstacles(2, 1),
  start: 0,
  goal: 1,
  piece: "knight",
};

export const history = signal({ past: [] as Puzzle[], present: blank, future: [] as Puzzle[] });
export const puzzle = computed(() => history.value.present);

export function begin(present: Puzzle): void {
  history.value = { past: [], present, future: [] };
}

/** Makes one step that can be undone. A stroke passes the history that it began with, and so stays one step. */
export function commit(next: Puzzle, before = history.value): void {
  if (next === before.present) {
    history.value = before;
    return;
  }
  const steps = Math.min(MOST_STEPS, Math.ceil(MOST_BYTES / before.present.obstacles.length));
  history.value = { past: [...before.past, before.present].slice(-steps), present: next, future: [] };
}

export function undo(): void {
  const { past, present, future } = history.value;
  const previous = past.at(-1);
  if (previous) history.value = { past: past.slice(0, -1), present: previous, future: [...future, present] };
}

export function redo(): void {
  const { past, present, future } = history.value;
  const next = future.at(-1);
  if (next) history.value = { past: [...past, present], present: next, future: future.slice(0, -1) };
}
