/** Asks the engine about the board whenever it changes. Only the newest question waits its turn. */

import { computed, effect, signal, untracked } from "@preact/signals";
import { engine } from "../engine/client";
import type { Answer, Question, View } from "../engine/worker";
import { puzzle } from "./history";
import { complain } from "./notice";

export const VIEWS: Record<View, string> = {
  route: "Route",
  all: "All routes",
  distances: "Distances",
  watch: "Watch",
};

export interface Study extends Question, Answer {}

export const view = signal<View>("route");
/** Which of all routes the user has stepped to, and on which board. */
const choice = signal({ puzzle: puzzle.value, nth: 0 });
const latest = signal<Study | undefined>();

const question = computed((): Question => {
  const nth = choice.value.puzzle === puzzle.value ? choice.value.nth : 0;
  return { puzzle: puzzle.value, view: view.value, nth };
});

/** The last answer, while it fits the board's size. It may be an edit behind, which saves a flicker. */
export const study = computed(() => {
  const [last, { columns, rows }] = [latest.value, puzzle.value];
  return last?.puzzle.columns === columns && last.puzzle.rows === rows ? last : undefined;
});

export const isCurrent = computed(() => {
  const [last, now] = [latest.value, question.value];
  return last?.puzzle === now.puzzle && last.view === now.view && last.nth === now.nth;
});

/** Whether the last question was stopped, or failed. */
export const isAbandoned = signal(false);

let isAsking = false;

export async function ask(): Promise<void> {
  if (isAsking) return;
  isAsking = true;
  isAbandoned.value = false;
  try {
    do {
      const asked = question.peek();
      latest.value = { ...asked, ...(await engine.run((api) => api.answer(asked))) };
    } while (!isCurrent.peek());
  } catch (error) {
    latest.value = undefined;
    isAbandoned.value = true;
    complain(error);
  } finally {
    isAsking = false;
  }
}

export function stepRoute(by: number): void {
  choice.value = { puzzle: puzzle.value, nth: question.value.nth + by };
}

export const nthRoute = computed(() => question.value.nth);

/** The square under the pointer or the keyboard's cursor. */
export const pointed = signal<number | undefined>();
export const legalJumps = signal<{ from: number; to: Uint32Array } | undefined>();

export function followBoard(): void {
  question.subscribe(ask);
  effect(() => {
    const from = pointed.value;
    legalJumps.value = undefined;
    if (from === undefined || !isCurrent.value) return;
    let isWanted = true;
    const show = (to: Uint32Array): void => {
      if (isWanted) legalJumps.value = { from, to };
    };
    untracked(() => engine.run((api) => api.moves(from)).then(show, complain));
    return () => {
      isWanted = false;
    };
  });
}
