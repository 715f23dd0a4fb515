/** The camera of the one board that can be edited. */

import { computed, signal } from "@preact/signals";
import { type Camera, contained, type Frame, fitted, zoomed } from "./camera";
import { puzzle } from "./history";
import type { Point } from "./puzzle";
import { pointed } from "./study";

export const canvasSize = signal<Point>([0, 0]);
/** Until the user zooms, the board is fitted to whatever room there is. */
const chosen = signal<Camera | undefined>();

export const frame = computed((): Frame => {
  const [[width, height], { columns, rows }] = [canvasSize.value, puzzle.value];
  return { width, height, columns, rows };
});

export const camera = computed(() =>
  chosen.value ? contained(frame.value, chosen.value) : fitted(frame.value),
);

export function look(next: Camera): void {
  chosen.value = next.pitch > fitted(frame.value).pitch ? next : undefined;
}

export function zoom(factor: number, at: Point = [frame.value.width / 2, frame.value.height / 2]): void {
  look(zoomed(frame.value, camera.value, factor, at));
}

export function fit(): void {
  chosen.value = undefined;
}

computed(() => `${puzzle.value.columns}x${puzzle.value.rows}`).subscribe(() => {
  fit();
  pointed.value = undefined;
});
