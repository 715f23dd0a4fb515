/** The knight and the hay, each in a box from 0 to 100. As in our pictures, a start is round and a goal square. */

import type { End, Point } from "../puzzle";
import { WHITE } from "./colours";
import type { Brush } from "./scene";

const KNIGHT = new Path2D(
  "M35 72C36 62 48 59 47 48C43 53 39 53 35 56C32 60 27 60 24 57C21 54 22 51 24 48C28 42 30 34 37 28L37 18L44 24L49 15L53 25C70 29 73 52 70 72ZM32 75H72A3 3 0 0 1 72 81H32A3 3 0 0 1 32 75Z",
);
const EYE = new Path2D("M38 34a2.4 2.4 0 1 0 .1 0Z");
const STACK = new Path2D(
  "M13 82L18 70L12 68L20 60L17 54L26 50L25 42L34 39L35 30L44 31L47 20L53 29L62 23L63 34L72 35L72 44L81 48L78 56L86 62L81 67L88 74L84 76L87 82Z",
);
const STRAWS = new Path2D(
  "M45 39L41 48M55 38L58 47M33 52L28 62M49 51L48 61M65 50L70 60M39 62L36 74M58 62L61 74M26 70L24 76M49 69V76M73 68L76 76",
);
const GOLD = "#f5c542";
const BROWN = "#6b4300";

export function paintEnd(brush: Brush, end: End, [x, y]: Point, radius: number): void {
  const { context, colours } = brush;
  const tile = new Path2D();
  tile.roundRect(2, 2, 96, 96, end === "start" ? 48 : 18);
  context.save();
  context.translate(x - radius, y - radius);
  context.scale(radius / 50, radius / 50);
  brush.fill(tile, colours[end]);
  brush.stroke(tile, WHITE, 5);
  if (end === "start") {
    brush.fill(KNIGHT, WHITE);
    brush.fill(EYE, colours.start);
  } else {
    brush.fill(STACK, GOLD);
    brush.stroke(STACK, BROWN, 3);
    brush.stroke(STRAWS, BROWN, 2.5);
  }
  context.restore();
}
