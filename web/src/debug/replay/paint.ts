/** A program's table at one step, and a right one. */

import { centreOf } from "../../board/camera";
import { BLACK } from "../../board/paint/colours";
import type { Brush } from "../../board/paint/scene";
import type { Point } from "../../board/puzzle";
import type { Replay } from "../../generated/contest";
import { paintEnds } from "../figure";

/** From this pitch a number can be read. */
const LEGIBLE = 13;

export function paintOwn(brush: Brush, replay: Replay, position: number): void {
  const { columns, rows } = brush.layout;
  const shown = replay.steps.slice(0, position);
  const numbers = new Map<number, number>();
  for (const {
    square: [x, y],
    number,
  } of shown) {
    const isOnBoard = x >= 0 && x < columns && y >= 0 && y < rows;
    if (isOnBoard && number !== undefined) numbers.set(y * columns + x, number);
  }
  const latest = shown.at(-1);
  const bright = latest?.number === undefined ? undefined : latest.square;
  paintNumbers(brush, numbers, bright);
  paintEnds(brush, replay.diagram);
  const hasDeparted = replay.departure !== undefined && position > replay.departure;
  if (hasDeparted) paintDeparture(brush, replay);
}

export function paintRight(brush: Brush, replay: Replay): void {
  paintNumbers(brush, new Map(replay.right));
  paintEnds(brush, replay.diagram);
}

function tile({ camera }: Brush, path: Path2D, [x, y]: Point): void {
  const side = camera.pitch - (camera.pitch >= LEGIBLE ? 3 : 0);
  path.roundRect(x - side / 2, y - side / 2, side, side, side * 0.12);
}

/** The latest mark is bright, even if it is off the board. */
function paintNumbers(brush: Brush, numbers: Map<number, number>, latest?: Point): void {
  const [seen, bright] = [new Path2D(), new Path2D()];
  const centre = latest && centreOf(brush.camera, latest);
  for (const square of numbers.keys()) tile(brush, seen, brush.centre(square));
  if (centre) tile(brush, bright, centre);
  brush.fill(seen, brush.colours.seen);
  brush.fill(bright, brush.colours.highlight);
  for (const [square, number] of brush.camera.pitch >= LEGIBLE ? numbers : []) {
    const isLatest = String(brush.centre(square)) === String(centre);
    brush.label(square, number, isLatest ? BLACK : brush.colours.ink, 0.8);
  }
}

/** A ring on its square, and a dotted one on the other square that its sentence names. */
function paintDeparture(brush: Brush, { steps, departure = 0, other }: Replay): void {
  const { camera } = brush;
  const radius = Math.max(7, camera.pitch * 0.42);
  const [[x, y], ring] = [centreOf(camera, steps[departure].square), new Path2D()];
  ring.arc(x, y, radius, 0, 2 * Math.PI);
  brush.stroke(ring, brush.colours.route, Math.max(2.5, camera.pitch / 12));
  if (!other) return;
  const [[otherX, otherY], dashed] = [centreOf(camera, other), new Path2D()];
  dashed.arc(otherX, otherY, radius, 0, 2 * Math.PI);
  brush.context.setLineDash([2, 6]);
  brush.stroke(dashed, brush.colours.route, 2.5);
  brush.context.setLineDash([]);
}
