/** Where the watched search stands, and how it moves. */

import { computed, effect, signal } from "@preact/signals";
import { clamp } from "./puzzle";
import { study, view } from "./study";
import { countWhile, lastStep, levelSteps, momentAt } from "./timeline";

export type Unit = "square" | "level";

/** Above this many steps, one square at a time would outlast anyone's patience. */
const MOST_STEPS_BY_SQUARE = 1000;
const TICK_MS = { square: 250, level: 500 };
const SHORTEST_TICK_MS = matchMedia("(prefers-reduced-motion: reduce)").matches ? 500 : 30;

const trace = computed(() => (view.value === "watch" ? study.value?.trace : undefined));
const stops = computed(() => (trace.value ? levelSteps(trace.value) : [0]));
const step = signal(0);

export const chosenUnit = signal<Unit | undefined>();
export const speed = signal(1);
export const isPlaying = signal(false);

export const unit = computed((): Unit => {
  const isLong = trace.value !== undefined && lastStep(trace.value) > MOST_STEPS_BY_SQUARE;
  return chosenUnit.value ?? (isLong ? "level" : "square");
});

export const moment = computed(() => trace.value && momentAt(trace.value, step.value));

/** The scrubber's position and its end, in the unit. */
export const progress = computed(() => {
  const all = stops.value;
  if (unit.value === "square") return { at: step.value, end: all[all.length - 1] };
  return { at: countWhile(all.length, (index) => all[index] <= step.value) - 1, end: all.length - 1 };
});

export function seek(position: number): void {
  const at = clamp(position, 0, progress.value.end);
  step.value = unit.value === "square" ? at : stops.value[at];
}

export function move(by: number): void {
  const { at } = progress.value;
  const isWithinLevel = unit.value === "level" && stops.value[at] !== step.value;
  seek(at + by + (by < 0 && isWithinLevel ? 1 : 0));
}

export function playOrPause(): void {
  if (!isPlaying.value && progress.value.at === progress.value.end) seek(0);
  isPlaying.value = !isPlaying.value;
}

trace.subscribe(() => {
  step.value = 0;
  isPlaying.value = false;
});

effect(() => {
  if (!isPlaying.value) return;
  const tick = TICK_MS[unit.value] / speed.value;
  const stride = Math.ceil(SHORTEST_TICK_MS / tick);
  const timer = setInterval(() => {
    move(stride);
    isPlaying.value = progress.value.at < progress.value.end;
  }, tick * stride);
  return () => clearInterval(timer);
});
