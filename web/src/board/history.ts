/** The boards that undo and redo move among. */

import type { Puzzle } from "./puzzle";

const MAX_STEPS = 1000;
const MAX_BYTES = 128 << 20;

export interface Version {
  puzzle: Puzzle;
  /** The map before any edit. Two versions are of the same map if they share it. */
  origin: Puzzle;
}

export interface History {
  past: Version[];
  present: Version;
  future: Version[];
}

export function pushed(history: History, present: Version): History {
  if (present.puzzle === history.present.puzzle) return history;
  const steps = Math.min(MAX_STEPS, Math.ceil(MAX_BYTES / history.present.puzzle.obstacles.length));
  return { past: [...history.past, history.present].slice(-steps), present, future: [] };
}

export function undone(history: History): History {
  const { past, present, future } = history;
  const previous = past.at(-1);
  return previous ? { past: past.slice(0, -1), present: previous, future: [...future, present] } : history;
}

export function redone(history: History): History {
  const { past, present, future } = history;
  const next = future.at(-1);
  return next ? { past: [...past, present], present: next, future: future.slice(0, -1) } : history;
}
