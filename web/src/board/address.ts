/** Keeps the address and the board in step, and the board alive across a reload. */

import { computed, effect, signal } from "@preact/signals";
import sample from "../../../examples/sample.txt?raw";
import { engine, facts } from "../engine/client";
import { keep, kept } from "../storage";
import { begin, commit, puzzle } from "./history";
import { fromLink, MOST_LINK_LENGTH, toLink } from "./link";
import { complain } from "./notice";
import { MOST_SIDE, type Puzzle } from "./puzzle";
import { VIEWS, view } from "./study";

export const DEBUG = "#debug";
/** The address of a board that does not fit in one. */
const TOO_LARGE = "#too-large";
/** Safari allows 100 changes of address in 10 seconds. */
const DELAY_MS = 120;

export const isDebugging = signal(location.hash === DEBUG);
const link = computed(() => toLink(puzzle.value));

export function boardAddress(): string | undefined {
  return link.value.length <= MOST_LINK_LENGTH ? link.value : undefined;
}

export async function followAddress(): Promise<void> {
  facts.value = await engine.run((api) => api.facts());
  const saved = restored();
  const first = saved ?? linked() ?? (await samplePuzzle());
  begin(first);

  // A link that was followed stays until the first edit, even a damaged one.
  let shown = saved ? undefined : first;
  effect(() => {
    const current = puzzle.value;
    if (current === shown || isDebugging.value) return;
    const timer = setTimeout(() => {
      shown = current;
      history.replaceState(null, "", boardAddress() ?? TOO_LARGE);
      remember();
    }, DELAY_MS);
    return () => clearTimeout(timer);
  });
  addEventListener("hashchange", () => {
    isDebugging.value = location.hash === DEBUG;
    // Coming back from the debugger to a large map is no damaged link.
    if (location.hash !== TOO_LARGE || boardAddress()) commit(linked() ?? puzzle.value);
  });
  addEventListener("pagehide", remember);
}

/** Leaves the debugger, as a step that the browser can go back from. */
export function showOnBoard(board: Puzzle = puzzle.value): void {
  commit(board);
  history.pushState(null, "", boardAddress() ?? TOO_LARGE);
  isDebugging.value = false;
}

function remember(): void {
  keep("board", JSON.stringify({ address: location.hash, link: link.value, view: view.value }));
}

/** The board that this tab last had at this address. It may be newer than the address, or too large for it. */
function restored(): Puzzle | undefined {
  const saved = JSON.parse(kept("board") ?? "null");
  if (saved?.address !== location.hash) return undefined;
  if (saved.view in VIEWS) view.value = saved.view;
  return fromLink(saved.link, Number.POSITIVE_INFINITY);
}

function linked(): Puzzle | undefined {
  try {
    if (location.hash === TOO_LARGE) throw new Error("this map was too large for a link; ask for its file");
    return ["", DEBUG].includes(location.hash) ? undefined : fromLink(location.hash);
  } catch (error) {
    complain(error);
    return undefined;
  }
}

async function samplePuzzle(): Promise<Puzzle> {
  const reading = await engine.run((api) => api.read(new TextEncoder().encode(sample), "", 0, MOST_SIDE));
  if ("refusal" in reading) throw new Error(reading.refusal.message);
  return { ...reading.layout, piece: "knight" };
}
