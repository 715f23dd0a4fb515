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
  const pitch = Math.min(width / frame.columns, height / frame.rows, LARGEST_PITCH);
  // Whole pixels keep small squares even.
  return contained(frame, { left: 0, top: 0, pitch: pitch >= 4 ? Math.floor(pitch) : pitch });
}

/** Centres the board along an axis on which it fits, and leaves no gap at an edge where it does not. */
export function contained(frame: Frame, { left, top, pitch }: Camera): Camera {
  const [width, height] = room(frame);
  const place = (at: number, margin: number, spare: number): number =>
    Math.round(spare >= 0 ? margin + spare / 2 : clamp(at, margin + spare, margin));
  return {
    left: place(left, MARGIN.left, width - pitch * frame.columns),
    top: place(top, MARGIN.top, height - pitch * frame.rows),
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
