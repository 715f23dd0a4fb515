/** Mouse, pen and touch on the board. One pointer draws or drags, and two pan and zoom. */

import { signal } from "@preact/signals";
import { centreOf, panned, pointUnder } from "./camera";
import { commit, history, puzzle } from "./history";
import { endRadius } from "./paint/marks";
import { type End, isObstacle, moved, type Point, painted, pointOf, squareAt } from "./puzzle";
import { pointed } from "./study";
import { camera, look, zoom } from "./viewport";

export type Tool = "draw" | "erase" | "pan";

export const tool = signal<Tool>("draw");

/** Takes each move of a pointer that is down. */
type Drag = (from: Point, to: Point) => void;

/** Returns a function that stops listening. */
export function listenToPointers(canvas: HTMLCanvasElement): () => void {
  const down = new Map<number, Point>();
  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  let drag: Drag = pan;
  let before = history.value;

  const pixelOf = (event: MouseEvent): Point => {
    const { left, top } = canvas.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  };
  const press = (event: PointerEvent): void => {
    const at = pixelOf(event);
    canvas.setPointerCapture(event.pointerId);
    down.set(event.pointerId, at);
    if (down.size === 1) {
      before = history.value;
      pointed.value = squareUnder(at);
      drag = event.button === 0 ? dragFrom(at) : pan;
      drag(at, at);
    } else {
      // The first finger of a pinch did not mean to draw.
      history.value = before;
      drag = pan;
    }
  };
  const move = (event: PointerEvent): void => {
    const [from, to] = [down.get(event.pointerId), pixelOf(event)];
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    if (from) {
      down.set(event.pointerId, to);
      if (other) pinch(other, from, to);
      else drag(from, to);
    }
    if (!other) pointed.value = squareUnder(to);
    canvas.style.cursor = endUnder(to) || tool.value === "pan" ? "grab" : "";
  };
  const release = (event: PointerEvent): void => void down.delete(event.pointerId);
  const leave = (event: PointerEvent): void => {
    // A finger cannot hover, so the square that it last touched stays pointed at.
    if (event.pointerType !== "touch") pointed.value = undefined;
  };
  const wheel = (event: WheelEvent): void => {
    event.preventDefault();
    // A pinch on a touchpad comes as small turns of the wheel with Ctrl.
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    zoom(2 ** (-pixels / (event.ctrlKey ? 100 : 300)), pixelOf(event));
  };

  canvas.addEventListener("pointerdown", press, options);
  canvas.addEventListener("pointermove", move, options);
  canvas.addEventListener("lostpointercapture", release, options);
  canvas.addEventListener("pointerleave", leave, options);
  canvas.addEventListener("wheel", wheel, options);
  return () => listening.abort();
}

function dragFrom(at: Point): Drag {
  const [end, square] = [endUnder(at), squareUnder(at)];
  if (end) return carry(end, at);
  if (square === undefined || tool.value === "pan") return pan;
  return stroke(tool.value === "draw" && !isObstacle(puzzle.value, square));
}

/** Obstacles that the end passes over come back. */
function carry(end: End, grip: Point): Drag {
  const before = history.value;
  const origin = before.present[end];
  const centre = centreOf(camera.value, pointOf(before.present, origin));
  // On a large map an end is drawn larger than its square, and must not leap to the pointer.
  const offset = squareUnder(grip) === origin ? [0, 0] : [centre[0] - grip[0], centre[1] - grip[1]];
  return (_, [x, y]) => {
    const square = squareAt(before.present, pointUnder(camera.value, [x + offset[0], y + offset[1]]));
    const { start, goal } = puzzle.value;
    if (square !== start && square !== goal) commit(moved(before.present, end, square), before);
  };
}

function stroke(isBlocked: boolean): Drag {
  const before = history.value;
  return (from, to) => {
    const samples = Math.ceil((2 * distance(from, to)) / camera.value.pitch) + 1;
    const squares = Array.from({ length: samples + 1 }, (_, index) =>
      squareUnder(between(from, to, index / samples)),
    );
    const onBoard = squares.filter((square) => square !== undefined);
    commit(painted(puzzle.value, onBoard, isBlocked), before);
  };
}

function pan(from: Point, to: Point): void {
  look(panned(camera.value, [to[0] - from[0], to[1] - from[1]]));
}

function pinch(still: Point, from: Point, to: Point): void {
  const [middleBefore, middle] = [between(still, from, 0.5), between(still, to, 0.5)];
  zoom(distance(still, to) / Math.max(1, distance(still, from)), middleBefore);
  pan(middleBefore, middle);
}

function squareUnder(pixel: Point): number | undefined {
  const [[x, y], { columns, rows }] = [pointUnder(camera.value, pixel), puzzle.value];
  return x >= 0 && y >= 0 && x < columns && y < rows ? squareAt(puzzle.value, [x, y]) : undefined;
}

function endUnder(pixel: Point): End | undefined {
  const away = (end: End): number =>
    distance(pixel, centreOf(camera.value, pointOf(puzzle.value, puzzle.value[end])));
  const end = away("start") <= away("goal") ? "start" : "goal";
  return puzzle.value[end] === squareUnder(pixel) || away(end) <= endRadius(camera.value) ? end : undefined;
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

function between(a: Point, b: Point, share: number): Point {
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
}
