/** What stands on the squares: routes, the watched search, the ends and the pointer. */

import type { Camera } from "../camera";
import { jumpsAt, type Moment } from "../timeline";
import { BLACK, WHITE } from "./colours";
import { DETAILED } from "./ground";
import { type Brush, type OverlayOf, ROOMY, type Scene } from "./scene";
import { paintEnd } from "./sprites";

/** A browser strokes many short lines faster than one long one. */
const PIECE = 100;

export interface Pointer {
  square: number;
  jumps: Iterable<number>;
}

/** An end stays large enough to see and to grab, however small its square. */
export function endRadius({ pitch }: Camera): number {
  return Math.max(12, pitch * 0.47);
}

export function paintMarks(brush: Brush, { layout, overlay }: Scene): void {
  if (overlay.kind === "own") {
    overlay.paint(brush);
    return;
  }
  const isDetailed = brush.camera.pitch >= DETAILED;
  if (isDetailed && overlay.kind === "all") paintAllRoutes(brush, overlay);
  if (isDetailed && overlay.kind === "watch") paintSeen(brush, overlay.moment);
  if ("route" in overlay) paintRoute(brush, Array.from(overlay.route));
  if (isDetailed && overlay.kind === "watch") paintTaken(brush, overlay.moment);
  for (const end of ["goal", "start"] as const) {
    paintEnd(brush, end, brush.centre(layout[end]), endRadius(brush.camera));
  }
}

function addLine(brush: Brush, path: Path2D, from: number, to: number): void {
  if (!brush.isNearView(from) && !brush.isNearView(to)) return;
  path.moveTo(...brush.centre(from));
  path.lineTo(...brush.centre(to));
}

function paintAllRoutes(brush: Brush, all: OverlayOf<"all">): void {
  const [lines, { pitch }] = [new Path2D(), brush.camera];
  for (let index = 0; index < all.jumps.length; index += 2) {
    addLine(brush, lines, all.jumps[index], all.jumps[index + 1]);
  }
  brush.stroke(lines, brush.colours.highlight, Math.max(1, pitch / 26));
  const squares = all.squares.filter((square) => brush.isNearView(square));
  brush.fill(brush.spots(squares, pitch * 0.26), brush.colours.highlight);
  for (const square of pitch >= ROOMY ? squares : []) brush.label(square, all.distances[square], BLACK, 0.48);
}

/** A disc with its jumps on each square that was seen, and on the disc a point that aims at the parent. */
function paintSeen(brush: Brush, { trace, added }: Moment): void {
  const { pitch } = brush.camera;
  const places = [...trace.squares.subarray(0, added).keys()].filter((place) =>
    brush.isNearView(trace.squares[place]),
  );
  const pointers = new Path2D();
  for (const place of places.filter((place) => place > 0)) {
    const [x, y] = brush.centre(trace.squares[place]);
    const [toX, toY] = brush.centre(trace.squares[trace.parents[place]]);
    const angle = Math.atan2(toY - y, toX - x);
    pointers.moveTo(x + 0.54 * pitch * Math.cos(angle), y + 0.54 * pitch * Math.sin(angle));
    pointers.arc(x, y, pitch * 0.24, angle - 0.55, angle + 0.55);
  }
  brush.fill(pointers, brush.colours.ink);
  const squares = places.map((place) => trace.squares[place]);
  brush.fill(brush.spots(squares, pitch * 0.26), brush.colours.surface);
  for (const place of pitch >= ROOMY ? places : []) {
    brush.label(trace.squares[place], jumpsAt(trace, place), brush.colours.ink, 0.5);
  }
}

/** Rings the square whose jumps are being tried, and draws the jump that has just been added. */
function paintTaken(brush: Brush, { trace, taken, added, action }: Moment): void {
  if (action !== "take" && action !== "add") return;
  const { pitch } = brush.camera;
  const [from, to] = [trace.squares[taken - 1], trace.squares[added - 1]];
  const path = brush.spots(action === "add" ? [from, to] : [from], pitch * 0.3);
  if (action === "add") {
    const [[x, y], [toX, toY]] = [brush.centre(from), brush.centre(to)];
    const share = (pitch * 0.3) / Math.hypot(toX - x, toY - y);
    path.moveTo(x + (toX - x) * share, y + (toY - y) * share);
    path.lineTo(toX - (toX - x) * share, toY - (toY - y) * share);
  }
  brush.stroke(path, brush.colours.route, Math.max(2, pitch / 14));
}

export function paintRoute(brush: Brush, route: number[]): void {
  const { pitch } = brush.camera;
  // Jumps shorter than a pixel add nothing to see.
  const stride = Math.ceil(1 / pitch);
  const corners = route.filter((_, jump) => jump % stride === 0 || jump === route.length - 1);
  const pieces: Path2D[] = [];
  for (let first = 0; first < corners.length - 1; first += PIECE) {
    const piece = new Path2D();
    for (const square of corners.slice(first, first + PIECE + 1)) piece.lineTo(...brush.centre(square));
    pieces.push(piece);
  }
  const width = Math.max(3, pitch / 11);
  for (const piece of pieces) brush.stroke(piece, brush.colours.surface, width + 2.5);
  for (const piece of pieces) brush.stroke(piece, brush.colours.route, width);
  if (pitch < 6) return;
  brush.fill(brush.spots(route, pitch * (pitch < ROOMY ? 0.5 : 0.3)), brush.colours.route);
  route.forEach((square, jump) => {
    if (pitch >= ROOMY && brush.isNearView(square)) brush.label(square, jump, WHITE, 0.56);
  });
}

export function paintPointer(brush: Brush, { square, jumps }: Pointer): void {
  const [[x, y], side] = [brush.centre(square), Math.max(6, brush.camera.pitch)];
  const path = brush.spots(brush.camera.pitch >= 4 ? jumps : [], brush.camera.pitch * 0.4);
  path.roundRect(x - side / 2 + 1, y - side / 2 + 1, side - 2, side - 2, side * 0.16);
  const width = Math.max(1, side / 22);
  brush.stroke(path, WHITE, 2.6 * width);
  brush.stroke(path, BLACK, width);
}
