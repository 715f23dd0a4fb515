/** The debugger's state, with no browser. */

import { expect, test } from "@playwright/test";
import * as debug from "../src/debug/state";

const MINE = debug.editSource(debug.initial(debug.EMPTY_DRAFT, []), "mine");
const MARKS = [{ line: 1 }];
const verdict = { report: { kind: "notBuilt", marks: MARKS } };
const example = (state, source) => debug.replaceSource(state, { source, isExample: true });

function tested(state) {
  const job = Symbol();
  return debug.receive(debug.beginTest(state, job), job, { verdict });
}

test("each of the user's sources comes back in turn, and no example does", () => {
  const edited = debug.editSource(example(MINE, "first"), "first, edited");
  let state = example(example(edited, "second"), "third");
  for (const source of ["first, edited", "mine", "first, edited"]) {
    state = debug.bringBack(state);
    expect(state.draft.source).toBe(source);
  }
});

test("a reply counts only while its own job runs, and for the draft that was tested", () => {
  const job = Symbol();
  const running = debug.beginTest(MINE, job);
  for (const later of [
    debug.stopTest(running),
    example(running, "other"),
    debug.beginTest(running, Symbol()),
  ]) {
    expect(debug.receive(later, job, { verdict })).toBe(later);
  }
  const done = debug.receive(debug.editSource(running, "mine, edited"), job, { verdict });
  expect([done.run.tested.source, debug.isOutdated(done), debug.marksOf(done)]).toEqual(["mine", true, []]);
});

test("any choice outdates a report", () => {
  const done = tested(debug.choose(MINE, { problem: debug.OWN, own: { text: "a" } }));
  expect([debug.isOutdated(done), debug.marksOf(done)]).toEqual([false, MARKS]);
  for (const choice of [{ files: "a,b" }, { language: "C" }, { problem: "cow" }, { own: { text: "b" } }]) {
    expect(debug.isOutdated(debug.choose(done, choice))).toBe(true);
  }
});
