/** Where a replay stands, with no browser. */

import { expect, test } from "@playwright/test";
import { AT_REST, move, playOrPause, positionOf, seek } from "../src/debug/replay/playback";

const right = { steps: Array(10) };
const departing = { ...right, departure: 3 };

test("it opens just after the departure, or else at the end", () => {
  expect([departing, right].map((replay) => positionOf(AT_REST, replay))).toEqual([4, 10]);
});

test("playing begins at the start, and stops at the departure however fast it goes", () => {
  const playing = playOrPause(AT_REST, departing);
  expect(playing).toMatchObject({ position: 0, isPlaying: true });
  expect(move(playing, departing, 3)).toMatchObject({ position: 3, isPlaying: true });
  expect(move(playing, departing, 8)).toMatchObject({ position: 4, isPlaying: false });
});

test("the steps after the departure can be played to the end", () => {
  const playing = playOrPause(move(AT_REST, departing, 1), departing);
  expect(playing).toMatchObject({ position: 5, isPlaying: true });
  expect(move(playing, departing, 99)).toMatchObject({ position: 10, isPlaying: false });
  expect(seek(playing, departing, -1).position).toBe(0);
});
