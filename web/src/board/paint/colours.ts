/** The canvas takes its colours from the style sheet, and its heat from the engine's pictures. */

import { computed } from "@preact/signals";
import { facts } from "../../engine/client";
import { matches } from "../../media";

const NAMES = [
  "font",
  "surface",
  "ink",
  "faint",
  "line",
  "open",
  "chequer",
  "obstacle",
  "wall",
  "seen",
  "highlight",
  "route",
  "start",
  "goal",
] as const;

export type Colours = Record<(typeof NAMES)[number], string> & { heat: string[] };

/** Text and rims on marks, which are the same in both themes. */
export const WHITE = "#ffffff";
export const BLACK = "#222222";

const isDark = matches("(prefers-color-scheme: dark)");

export const colours = computed((): Colours => {
  void isDark.value;
  const [style, shades] = [getComputedStyle(document.documentElement), facts.value.heat];
  const named = NAMES.map((name) => [name, style.getPropertyValue(`--${name}`)]);
  const heat = Array.from(
    { length: shades.length / 3 },
    (_, shade) => `rgb(${shades.subarray(3 * shade, 3 * shade + 3)})`,
  );
  return { ...Object.fromEntries(named), heat };
});

/** Which of the shades a distance gets. */
export function shadeOf(jumps: number, farthest: number, { heat }: Colours): number {
  return Math.floor((jumps * (heat.length - 1)) / Math.max(1, farthest));
}
