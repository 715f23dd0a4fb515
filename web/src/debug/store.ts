/** The debugger's state as it is now. Its drafts survive a reload. */

import { keep, kept } from "../storage";
import { Store } from "../store";
import { EMPTY_DRAFT, initial, languageOf } from "./state";

export const session = new Store(
  initial({ ...EMPTY_DRAFT, ...JSON.parse(kept("draft") ?? "{}") }, JSON.parse(kept("set-aside") ?? "[]")),
);

export const draft = session.select((state) => state.draft);
export const setAside = session.select((state) => state.setAside);
export const run = session.select((state) => state.run);
export const problems = session.select((state) => state.problems);
export const language = session.select((state) => languageOf(state.draft));

/** Keeps the drafts in the tab's storage from now on. */
export function keepDrafts(): void {
  draft.subscribe((now) => keep("draft", JSON.stringify(now)));
  setAside.subscribe((now) => keep("set-aside", JSON.stringify(now)));
}
