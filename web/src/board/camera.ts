/** Where the board lies on the canvas, in CSS pixels. */

import { clamp, type Point } from "./puzzle";

export interface Camera {
  /** The board's top left corner. */
  left: number;
  top: number;
  /** The side of a square. */
  pitch: number;
}

export interface Frame {
  width: number;
  height: number;
  columns: number;
  rows: number;
}

/** The left and bottom ones hold the axes. */
export const MARGIN = { left: 38, top: 14, right: 14, bottom: 28 };
const LARGEST_PITCH = 72;

function room({ width, height }: Frame): Point {
  return [Math.max(1, width - MARGIN.left - MARGIN.right), Math.max(1, height - MARGIN.top - MARGIN.bottom)];
}

export function fitted(frame: Frame): Camera {
  const [width, height] = room(frame);
  const largest = Math.min(width / frame.columns, height / frame.rows, LARGEST_PITCH);
  // Whole pixels keep small squares even.
  const pitch = largest >= 4 ? Math.floor(largest) : largest;
  return {
    left: Math.round(MARGIN.left + (width - pitch * frame.columns) / 2),
    top: Math.round(MARGIN.top + (height - pitch * frame.rows) / 2),
    pitch,
  };
}

/** Keeps the board over all that it covers when fitted. Zooming in on a square never has to move it for that. */
export function contained(frame: Frame, { left, top, pitch }: Camera): Camera {
  const fit = fitted(frame);
  if (pitch <= fit.pitch) return fit;
  const growth = pitch - fit.pitch;
  return {
    left: clamp(left, fit.left - growth * frame.columns, fit.left),
    top: clamp(top, fit.top - growth * frame.rows, fit.top),
    pitch,
  };
}

/** What is under the pixel stays there. */
export function zoomed(frame: Frame, camera: Camera, factor: number, [x, y]: Point): Camera {
  const pitch = clamp(camera.pitch * factor, fitted(frame).pitch, LARGEST_PITCH);
  const scale = pitch / camera.pitch;
  return { left: x - (x - camera.left) * scale, top: y - (y - camera.top) * scale, pitch };
}

export function panned(camera: Camera, [dx, dy]: Point): Camera {
  return { ...camera, left: camera.left + dx, top: camera.top + dy };
}

/** The least pan that shows a square. */
export function revealing(frame: Frame, camera: Camera, square: Point): Camera {
  const [[x, y], half] = [centreOf(camera, square), camera.pitch / 2];
  return panned(camera, [
    clamp(x, MARGIN.left + half, frame.width - MARGIN.right - half) - x,
    clamp(y, MARGIN.top + half, frame.height - MARGIN.bottom - half) - y,
  ]);
}

export function centreOf({ left, top, pitch }: Camera, [x, y]: Point): Point {
  return [left + (x + 0.5) * pitch, top + (y + 0.5) * pitch];
}

/** In squares, with their fractions. It may be off the board. */
export function pointUnder({ left, top, pitch }: Camera, [x, y]: Point): Point {
  return [(x - left) / pitch, (y - top) / pitch];
}
