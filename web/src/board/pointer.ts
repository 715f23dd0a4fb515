/** Mouse, pen and touch on the board. One pointer draws or drags, and two pan and zoom. */

import { finishTyping } from "../parts/fields";
import { centreOf, pointUnder } from "./camera";
import { endRadius } from "./paint/marks";
import { type End, isObstacle, moved, type Point, painted, pointOf, squareAt } from "./puzzle";
import { beginStroke, cancelStroke, endStroke, extendStroke, toolOf } from "./state";
import { board, puzzle } from "./store";
import { cameraOf, pan, zoom } from "./viewport";

/** Takes each move of a pointer that is down. */
type Drag = (from: Point, to: Point) => void;

/** Returns a function that stops listening. */
export function listenToPointers(canvas: HTMLCanvasElement): () => void {
  const down = new Map<number, Point>();
  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  let drag: Drag = slide;

  const pixelOf = (event: MouseEvent): Point => {
    const { left, top } = canvas.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  };
  const press = (event: PointerEvent): void => {
    const seen = puzzle.value;
    finishTyping();
    // A size that was being typed has just changed the board, so the press was aimed at another.
    if (puzzle.value !== seen) return;
    const at = pixelOf(event);
    canvas.setPointerCapture(event.pointerId);
    down.set(event.pointerId, at);
    if (down.size === 1) {
      board.set({ pointed: squareUnder(at), isTouch: event.pointerType === "touch" });
      board.update(beginStroke);
      drag = event.button === 0 ? dragFrom(at) : slide;
      drag(at, at);
    } else {
      // The first finger of a pinch did not mean to draw.
      board.update(cancelStroke);
      drag = slide;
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
    if (!other) board.set({ pointed: squareUnder(to) });
    canvas.style.cursor = endUnder(to) || toolOf(board.now) === "pan" ? "grab" : "";
  };
  const release = (event: PointerEvent): void => {
    down.delete(event.pointerId);
    board.update(endStroke);
  };
  const leave = (event: PointerEvent): void => {
    // A finger cannot hover, so the square that it last touched stays pointed at.
    if (event.pointerType !== "touch") board.set({ pointed: undefined });
  };
  const wheel = (event: WheelEvent): void => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A pinch on a touchpad comes as small turns of the wheel with Ctrl.
    board.update(zoom, 2 ** (-pixels / (event.ctrlKey ? 100 : 300)), pixelOf(event));
  };

  canvas.addEventListener("pointerdown", press, options);
  canvas.addEventListener("pointermove", move, options);
  // The browser has taken the pointer for a gesture of its own, such as scrolling.
  canvas.addEventListener("pointercancel", () => board.update(cancelStroke), options);
  canvas.addEventListener("lostpointercapture", release, options);
  canvas.addEventListener("pointerleave", leave, options);
  canvas.addEventListener("wheel", wheel, options);
  return () => listening.abort();
}

function dragFrom(at: Point): Drag {
  const tool = toolOf(board.now);
  if (tool === "pan") return slide;
  const end = endUnder(at);
  if (end) return carry(end, at);
  const square = squareUnder(at);
  return square === undefined ? slide : stroke(tool === "draw" && !isObstacle(puzzle.value, square));
}

/** Obstacles that the end passes over come back. */
function carry(end: End, grip: Point): Drag {
  const origin = puzzle.value[end];
  const centre = centreOf(cameraOf(board.now), pointOf(puzzle.value, origin));
  // On a large map an end is drawn larger than its square, and must not leap to the pointer.
  const offset = squareUnder(grip) === origin ? [0, 0] : [centre[0] - grip[0], centre[1] - grip[1]];
  return (_, [x, y]) => {
    const point = pointUnder(cameraOf(board.now), [x + offset[0], y + offset[1]]);
    board.update(extendStroke, (now, before) => {
      const square = squareAt(before, point);
      return square === now.start || square === now.goal ? now : moved(before, end, square);
    });
  };
}

function stroke(isBlocked: boolean): Drag {
  return (from, to) => {
    const samples = Math.ceil((2 * distance(from, to)) / cameraOf(board.now).pitch) + 1;
    const squares = Array.from({ length: samples + 1 }, (_, index) =>
      squareUnder(between(from, to, index / samples)),
    );
    const onBoard = squares.filter((square) => square !== undefined);
    board.update(extendStroke, (now) => painted(now, onBoard, isBlocked));
  };
}

function slide(from: Point, to: Point): void {
  board.update(pan, [to[0] - from[0], to[1] - from[1]]);
}

function pinch(still: Point, from: Point, to: Point): void {
  const [middleBefore, middle] = [between(still, from, 0.5), between(still, to, 0.5)];
  board.update(zoom, distance(still, to) / Math.max(1, distance(still, from)), middleBefore);
  slide(middleBefore, middle);
}

function squareUnder(pixel: Point): number | undefined {
  const [x, y] = pointUnder(cameraOf(board.now), pixel);
  const { columns, rows } = puzzle.value;
  return x >= 0 && y >= 0 && x < columns && y < rows ? squareAt(puzzle.value, [x, y]) : undefined;
}

function endUnder(pixel: Point): End | undefined {
  const camera = cameraOf(board.now);
  const away = (end: End): number =>
    distance(pixel, centreOf(camera, pointOf(puzzle.value, puzzle.value[end])));
  const end = away("start") <= away("goal") ? "start" : "goal";
  return puzzle.value[end] === squareUnder(pixel) || away(end) <= endRadius(camera) ? end : undefined;
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

function between(a: Point, b: Point, share: number): Point {
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
}
