/** What is painted, and with what. */

import type { Diagram } from "../../generated/contest";
import type { Layout } from "../../generated/engine";
import { type Camera, centreOf, type Frame, MARGIN, pointUnder } from "../camera";
import { clamp, type Point, pointOf } from "../puzzle";
import type { Moment } from "../timeline";
import type { Colours } from "./colours";

/** What lies over a board. A route is empty where there is none to show. */
export type Overlay =
  | { kind: "route"; route: ArrayLike<number> }
  /** The squares that can be reached. */
  | { kind: "reach"; distances: Int32Array }
  /** The squares and jumps of all shortest routes, and one of those routes. */
  | { kind: "all"; route: ArrayLike<number>; distances: Int32Array; squares: Uint32Array; jumps: Uint32Array }
  | { kind: "distances"; distances: Int32Array; farthest: number }
  | { kind: "watch"; route: ArrayLike<number>; moment: Moment }
  /** It paints the ends too. */
  | { kind: "own"; paint: (brush: Brush) => void };

export type OverlayOf<Kind> = Extract<Overlay, { kind: Kind }>;

export interface Scene {
  layout: Layout;
  numbering: Diagram["numbering"];
  overlay: Overlay;
}

/** From this pitch a square has room for a number. */
export const ROOMY = 20;

export class Brush {
  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly layout: Layout,
    readonly frame: Frame,
    readonly camera: Camera,
    readonly colours: Colours,
  ) {}

  centre(square: number): Point {
    return centreOf(this.camera, pointOf(this.layout, square));
  }

  /** The first column and row in view, and those past the last. */
  inView(): [Point, Point] {
    const { width, height, columns, rows } = this.frame;
    const first = pointUnder(this.camera, [MARGIN.left, 0]).map(Math.floor);
    const end = pointUnder(this.camera, [width, height - MARGIN.bottom]).map(Math.ceil);
    const onBoard = ([x, y]: number[]): Point => [clamp(x, 0, columns), clamp(y, 0, rows)];
    return [onBoard(first), onBoard(end)];
  }

  *squaresInView(): Generator<number> {
    const [[left, top], [right, bottom]] = this.inView();
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) yield y * this.layout.columns + x;
    }
  }

  /** Whether the square is in view, or so near that a jump from it may be. */
  isNearView(square: number): boolean {
    const [[x, y], spare] = [this.centre(square), 3 * this.camera.pitch];
    return x > -spare && y > -spare && x < this.frame.width + spare && y < this.frame.height + spare;
  }

  stroke(path: Path2D, colour: string, width: number): void {
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.stroke(path);
  }

  fill(path: Path2D, colour: string): void {
    this.context.fillStyle = colour;
    this.context.fill(path);
  }

  /** A disc on each square. */
  spots(squares: Iterable<number>, radius: number): Path2D {
    const path = new Path2D();
    for (const square of squares) {
      if (!this.isNearView(square)) continue;
      const [x, y] = this.centre(square);
      path.moveTo(x + radius, y);
      path.arc(x, y, radius, 0, 2 * Math.PI);
    }
    return path;
  }

  /** A number that fits within a share of its square. */
  label(square: number, number: number, colour: string, share: number): void {
    const [[x, y], text] = [this.centre(square), String(number)];
    const size = this.camera.pitch * share * Math.min(0.62, 1.5 / text.length);
    this.context.font = `600 ${size}px ${this.colours.font}`;
    this.context.fillStyle = colour;
    this.context.fillText(text, x, y + size * 0.35);
  }
}
