/** The board that can be edited. */

import { computed, effect } from "@preact/signals";
import type { VNode } from "preact";
import { puzzle } from "./history";
import { onBoardKey } from "./keys";
import { colours } from "./paint/colours";
import { Painter } from "./paint/painter";
import type { Scene } from "./paint/scene";
import { moment } from "./playback";
import { listenToPointers } from "./pointer";
import { isCurrent, legalJumps, pointed, study } from "./study";
import { routeTo } from "./timeline";
import { camera, canvasSize, frame } from "./viewport";

/** The answer to an edit usually comes this soon, and then one painting shows both. */
const WAIT_FOR_ANSWER_MS = 10;

const scene = computed((): Scene => {
  const [layout, found, now] = [puzzle.value, study.value, moment.value];
  if (!found) return { layout };
  const { route, distances, farthest, all } = found;
  if (found.view === "watch") {
    return { layout, moment: now, route: now?.action === "found" ? routeTo(now.trace, now.taken - 1) : [] };
  }
  if (found.view === "distances") return { layout, distances, farthest };
  return { layout, distances, route, all, showsReach: route.length === 0 };
});

const sight = computed((): Parameters<Painter["paint"]> => {
  const [square, jumps] = [pointed.value, legalJumps.value?.to ?? []];
  const pointer = square === undefined ? undefined : { square, jumps };
  return [scene.value, frame.value, camera.value, colours.value, pointer];
});

function bringToLife(canvas: HTMLCanvasElement | null): (() => void) | undefined {
  if (!canvas) return undefined;
  const painter = new Painter(canvas);
  const observer = new ResizeObserver(() => {
    canvasSize.value = [canvas.clientWidth, canvas.clientHeight];
  });
  observer.observe(canvas);
  const stopListening = listenToPointers(canvas);
  let timer: number | undefined;
  const paint = (): void => {
    clearTimeout(timer);
    timer = undefined;
    painter.paint(...sight.value);
  };
  const stopPainting = effect(() => {
    void sight.value;
    canvas.ariaBusy = String(!isCurrent.value);
    if (isCurrent.value) paint();
    else timer ??= setTimeout(paint, WAIT_FOR_ANSWER_MS);
  });
  return () => {
    observer.disconnect();
    stopListening();
    stopPainting();
  };
}

export function BoardCanvas(): VNode {
  const { columns, rows } = puzzle.value;
  return (
    <div class="canvas">
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: the role passes the arrow keys through a screen reader */}
      <canvas
        ref={bringToLife}
        role="application"
        aria-label={`Board of ${columns} columns and ${rows} rows`}
        aria-describedby="keys"
        tabIndex={0}
        onKeyDown={onBoardKey}
        onFocus={() => {
          pointed.value ??= puzzle.value.start;
        }}
      />
    </div>
  );
}
