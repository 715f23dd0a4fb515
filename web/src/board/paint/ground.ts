/** The squares. They are an image with a pixel for each, so that panning costs the same on any map. */

import { isObstacle, pointOf } from "../puzzle";
import { BLACK, type Colours, shadeOf, WHITE } from "./colours";
import { type Brush, type OverlayOf, ROOMY, type Scene } from "./scene";

/** From this pitch the board is chequered, and each obstacle is a block. */
export const DETAILED = 12;
/** The brighter shades of heat take dark text. */
const BRIGHT_SHARE = 0.5;

export function groundImage(scene: Scene, colours: Colours, isDetailed: boolean): OffscreenCanvas {
  const { layout, overlay } = scene;
  const canvas = new OffscreenCanvas(layout.columns, layout.rows);
  const context = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
  const image = context.createImageData(layout.columns, layout.rows);
  const pixels = new Uint32Array(image.data.buffer);
  const [open, wall, seen, highlight, ...heat] = pixelsOf([
    colours.open,
    colours.wall,
    colours.seen,
    colours.highlight,
    ...colours.heat,
  ]);

  pixels.fill(open);
  if (overlay.kind === "reach") {
    for (let square = 0; square < pixels.length; square++) {
      if (overlay.distances[square] >= 0) pixels[square] = seen;
    }
  } else if (overlay.kind === "distances") {
    const { distances, farthest } = overlay;
    const shades = Uint32Array.from(
      { length: farthest + 1 },
      (_, jumps) => heat[shadeOf(jumps, farthest, colours)],
    );
    for (let square = 0; square < pixels.length; square++) {
      if (distances[square] >= 0) pixels[square] = shades[distances[square]];
    }
  } else if (overlay.kind === "all" && !isDetailed) {
    for (const square of overlay.squares) pixels[square] = highlight;
  } else if (overlay.kind === "watch") {
    const { trace, taken, added } = overlay.moment;
    for (let place = 0; place < added; place++)
      pixels[trace.squares[place]] = place < taken ? seen : highlight;
  }
  for (let square = 0; square < pixels.length; square++) {
    if (isObstacle(layout, square)) pixels[square] = isDetailed ? open : wall;
  }
  context.putImageData(image, 0, 0);
  return canvas;
}

/** Each CSS colour as the four bytes of a pixel. */
function pixelsOf(colours: string[]): Uint32Array {
  const canvas = new OffscreenCanvas(colours.length, 1);
  const context = canvas.getContext("2d", { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  colours.forEach((colour, x) => {
    context.fillStyle = colour;
    context.fillRect(x, 0, 1, 1);
  });
  return new Uint32Array(context.getImageData(0, 0, colours.length, 1).data.buffer);
}

export function paintGround(brush: Brush, scene: Scene, image: OffscreenCanvas): void {
  const { context, camera, layout, colours } = brush;
  const { left, top, pitch } = camera;
  const [[x, y], [right, bottom]] = brush.inView();
  const [columns, rows] = [right - x, bottom - y];
  context.imageSmoothingEnabled = pitch * devicePixelRatio < 2;
  context.imageSmoothingQuality = "medium";
  // However thin a map is, it must not vanish.
  const [width, height] = [Math.max(2, columns * pitch), Math.max(2, rows * pitch)];
  context.drawImage(image, x, y, columns, rows, left + x * pitch, top + y * pitch, width, height);
  if (pitch >= DETAILED) paintDetail(brush, scene);

  const edge = new Path2D();
  edge.rect(left - 0.5, top - 0.5, layout.columns * pitch + 1, layout.rows * pitch + 1);
  brush.stroke(edge, colours.line, 1);
  if (pitch >= ROOMY && scene.overlay.kind === "distances") paintDistances(brush, scene.overlay);
}

function paintDetail(brush: Brush, { layout, overlay }: Scene): void {
  const { left, top, pitch } = brush.camera;
  const [dark, blocks, inset] = [new Path2D(), new Path2D(), pitch * 0.06];
  for (const square of brush.squaresInView()) {
    const [column, row] = pointOf(layout, square);
    const [x, y] = [left + column * pitch, top + row * pitch];
    // As on a chessboard, the bottom left square is dark.
    if ((column + layout.rows - row) % 2 === 1) dark.rect(x, y, pitch, pitch);
    if (isObstacle(layout, square)) {
      blocks.roundRect(x + inset, y + inset, pitch - 2 * inset, pitch - 2 * inset, pitch * 0.16);
    }
  }
  // Where a square's colour means something, a chequer would read as another meaning.
  if (overlay.kind === "route" || overlay.kind === "all") brush.fill(dark, brush.colours.chequer);
  else brush.stroke(dark, brush.colours.chequer, 1.5);
  brush.fill(blocks, brush.colours.obstacle);
}

function paintDistances(brush: Brush, { distances, farthest }: OverlayOf<"distances">): void {
  for (const square of brush.squaresInView()) {
    const jumps = distances[square];
    if (jumps < 0 || isObstacle(brush.layout, square)) continue;
    brush.label(square, jumps, jumps <= farthest * BRIGHT_SHARE ? BLACK : WHITE, 0.68);
  }
}
