/** The debugger's state as it is now. Its drafts survive a reload. */

import { computed } from "@preact/signals";
import { keep, kept } from "../storage";
import { Store } from "../store";
import { EMPTY_DRAFT, inForce } from "./draft";
import { recognised } from "./languages";
import { toLink } from "./link";
import { AT_REST, positionOf } from "./replay/playback";
import { initial, replayOfSource } from "./state";

export const session = new Store(
  initial({ ...EMPTY_DRAFT, ...JSON.parse(kept("draft") ?? "{}") }, JSON.parse(kept("set-aside") ?? "[]")),
);

export const draft = session.select((state) => state.draft);
export const setAside = session.select((state) => state.setAside);
export const run = session.select((state) => state.run);
export const search = session.select((state) => state.search);
export const problems = session.select((state) => state.problems);

export const replaying = new Store(AT_REST);
export const playback = replaying.select((state) => state);
const replay = session.select(replayOfSource);
/** The line of the replay's step, once the user has moved it. */
export const playedLine = computed((): number | undefined => {
  if (!replay.value || playback.value.position === undefined) return undefined;
  return replay.value.steps[positionOf(playback.value, replay.value) - 1]?.line;
});

/** Packing a file takes time, so the link follows the problem alone. */
const problem = session.select((state) => state.draft.problem);
const own = session.select((state) => state.draft.own);
export const problemLink = computed(() => toLink(problem.value, own.value));

/** Recognising scans the whole source, so it follows the source alone. */
const source = session.select((state) => state.draft.source);
export const guessedLanguage = computed(() => recognised(source.value));
export const language = computed(() => inForce(draft.value).language ?? guessedLanguage.value);

/** Keeps the drafts in the tab's storage from now on. */
export function keepDrafts(): void {
  draft.subscribe((now) => keep("draft", JSON.stringify(now)));
  setAside.subscribe((now) => keep("set-aside", JSON.stringify(now)));
}
