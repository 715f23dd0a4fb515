/** Which part of the map the canvas shows. */

import { type Camera, centreOf, contained, type Frame, fitted, panned, revealing, zoomed } from "./camera";
import { type Point, pointOf, squareAt } from "./puzzle";
import { type BoardState, puzzleOf } from "./state";

export function frameOf(state: BoardState): Frame {
  const [width, height] = state.canvasSize;
  const { columns, rows } = puzzleOf(state);
  return { width, height, columns, rows };
}

export function cameraOf(state: BoardState): Camera {
  return state.closeUp ? contained(frameOf(state), state.closeUp) : fitted(frameOf(state));
}

function look(state: BoardState, camera: Camera): BoardState {
  return { ...state, closeUp: camera.pitch > fitted(frameOf(state)).pitch ? camera : undefined };
}

export function fit(state: BoardState): BoardState {
  return { ...state, closeUp: undefined };
}

export function pan(state: BoardState, by: Point): BoardState {
  return look(state, panned(cameraOf(state), by));
}

/** About a pixel, which by default is the middle one. */
export function zoom(state: BoardState, factor: number, about?: Point): BoardState {
  const frame = frameOf(state);
  return look(state, zoomed(frame, cameraOf(state), factor, about ?? [frame.width / 2, frame.height / 2]));
}

export function cursorOf(state: BoardState): number {
  return state.pointed ?? puzzleOf(state).start;
}

/** Moves the keyboard's cursor, and keeps it in view. */
export function moveCursor(state: BoardState, [dx, dy]: Point): BoardState {
  const puzzle = puzzleOf(state);
  const [x, y] = pointOf(puzzle, cursorOf(state));
  const pointed = squareAt(puzzle, [x + dx, y + dy]);
  return look({ ...state, pointed }, revealing(frameOf(state), cameraOf(state), pointOf(puzzle, pointed)));
}

export function zoomAtCursor(state: BoardState, factor: number): BoardState {
  const pixel = centreOf(cameraOf(state), pointOf(puzzleOf(state), cursorOf(state)));
  return moveCursor(zoom(state, factor, pixel), [0, 0]);
}
