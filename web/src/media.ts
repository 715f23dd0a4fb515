import { type ReadonlySignal, signal } from "@preact/signals";

/** Whether a media query holds. It is listened to only while something follows it. */
export function matches(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const refresh = (): void => {
    holds.value = list.matches;
  };
  const holds = signal(list.matches, {
    watched: () => {
      list.addEventListener("change", refresh);
      queueMicrotask(refresh);
    },
    unwatched: () => list.removeEventListener("change", refresh),
  });
  return holds;
}
