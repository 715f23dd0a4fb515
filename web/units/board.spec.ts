/** The board's state, with no browser. */

import { expect, test } from "@playwright/test";
import { centreOf, pointUnder } from "../src/board/camera";
import { noObstacles, painted, pointOf } from "../src/board/puzzle";
import * as board from "../src/board/state";
import * as study from "../src/board/study";
import * as viewport from "../src/board/viewport";

const open = (columns, rows) => ({
  columns,
  rows,
  obstacles: noObstacles(columns, rows),
  start: 0,
  goal: 1,
  piece: "knight",
});
const START = { ...board.initial(open(60, 40)), canvasSize: [900, 400] };
const block = (square) => (puzzle) => painted(puzzle, [square], true);
const toKing = (puzzle) => ({ ...puzzle, piece: "king" });
const answered = (state, answer = {}) => study.receiveAnswer(state, study.questionOf(state), answer);
const FAILURE = { kind: "failure", message: "no" };

test("a stroke is one step, and undo in the middle of one ends it", () => {
  const drawn = [5, 6].reduce(
    (state, square) => board.extendStroke(state, block(square)),
    board.beginStroke(START),
  );
  expect(drawn.history.past).toHaveLength(1);
  expect(board.cancelStroke(drawn).history).toBe(START.history);
  expect(board.puzzleOf(board.extendStroke(board.undo(drawn), block(7)))).toBe(board.puzzleOf(START));
});

test("a late map is dropped once the user has gone to another, and takes the piece of the moment", () => {
  const request = Symbol();
  const [waiting, reply] = [{ ...START, request }, { layout: open(3, 3) }];
  for (const later of [board.showMap(waiting, open(4, 4)), { ...waiting, request: Symbol() }]) {
    expect(board.receiveMap(later, request, reply)).toBe(later);
  }
  const shown = board.receiveMap(board.edit(waiting, toKing), request, reply);
  expect(board.puzzleOf(shown)).toMatchObject({ columns: 3, piece: "king" });
});

test("remarks and a close-up last as long as their map, and a failure until the next change", () => {
  const remarked = { ...viewport.zoom(START, 2), notice: { kind: "remarks" } };
  expect(board.edit(remarked, block(5))).toMatchObject({
    notice: remarked.notice,
    closeUp: remarked.closeUp,
  });
  expect(board.showMap(remarked, open(60, 40))).toMatchObject({ notice: undefined, closeUp: undefined });
  expect(board.edit({ ...START, notice: FAILURE }, block(5)).notice).toBeUndefined();
});

test("a reply counts only for the question that it answers", () => {
  const asked = study.questionOf(START);
  const edited = board.edit({ ...START, asked }, block(5));
  expect(study.mustAsk(edited)).toBe(false);
  const late = study.receiveAnswer(edited, asked, { view: "route" });
  expect([study.isAnswered(late), study.mustAsk(late), study.isAnswered(board.undo(late))]).toEqual([
    false,
    true,
    true,
  ]);
  expect(study.studyOfMap(board.showMap(late, open(60, 40)))).toBeUndefined();

  const failed = study.receiveFailure(edited, asked, FAILURE);
  expect([failed.notice, study.mustAsk(failed)]).toEqual([undefined, true]);
  const cancelled = study.cancel(edited);
  expect([study.mustAsk(cancelled), study.mustAsk(study.askAgain(cancelled))]).toEqual([false, true]);
});

test("Next never steps by the count of another board's routes", () => {
  const king = answered(board.edit({ ...START, view: "all" }, toKing), { view: "all", count: "2" });
  expect([-1, 1, 2].map((by) => study.stepRoute(king, by).nth)).toEqual([0, 1, 0]);
  expect(study.stepRoute(board.undo(study.stepRoute(king, 1)), 1).nth).toBe(0);
});

test("a finger edits only with a tool that was chosen", () => {
  const states = [START, { ...START, isTouch: true }, { ...START, isTouch: true, chosenTool: "erase" }];
  expect(states.map(board.toolOf)).toEqual(["draw", "pan", "erase"]);
});

test("many small turns of the wheel keep the point under the pointer, and lead back to the fitted map", () => {
  for (const square of [
    [0, 0],
    [59, 39],
    [7, 30],
  ]) {
    const pixel = centreOf(viewport.cameraOf(START), square);
    let state = START;
    for (let turn = 0; turn < 40; turn++) state = viewport.zoom(state, 1.05, pixel);
    expect(pointUnder(viewport.cameraOf(state), pixel).map(Math.floor)).toEqual(square);
    expect(viewport.zoom(state, 0.01).closeUp).toBeUndefined();
  }
});

test("zooming by keyboard keeps the cursor in view", () => {
  for (const pointed of [0, 59, 2399]) {
    let state = { ...START, pointed };
    for (let press = 0; press < 6; press++) state = viewport.zoomAtCursor(state, 1.6);
    const [x, y] = centreOf(viewport.cameraOf(state), pointOf(board.puzzleOf(state), pointed));
    expect(state.closeUp.pitch).toBe(72);
    expect(x > 36 && x < 864 && y > 36 && y < 364, `${x}, ${y}`).toBe(true);
  }
});
