/** The failing case as a board, with its right route, and the program's own if that is wrong. */

import { effect, signal } from "@preact/signals";
import type { VNode } from "preact";
import { useCallback } from "preact/hooks";
import { fitted, MARGIN } from "../board/camera";
import { colours } from "../board/paint/colours";
import { Painter } from "../board/paint/painter";
import type { Picture } from "../generated/contest";
import { counted } from "../text";

const LARGEST_SQUARE = 52;
const TALLEST = 340;
/** It stands apart from the right route, and carries white numbers in both themes. */
const WRONG_ROUTE = "#6b3fa0";

export function Routes({ picture }: { picture: Picture }): VNode {
  const { route, wrong } = picture;
  const caption =
    route.length === 0 ? "There is no route." : `A right route, of ${counted(route.length - 1, "move")}.`;
  return (
    <div class="routes">
      {wrong && <Figure picture={picture} route={wrong} caption="Its route." isWrong />}
      <Figure picture={picture} route={route} caption={caption} />
    </div>
  );
}

interface FigureProps {
  picture: Picture;
  route: number[];
  caption: string;
  isWrong?: boolean;
}

function Figure({ picture: { layout, numbering }, route, caption, isWrong }: FigureProps): VNode {
  const height = Math.min(TALLEST, layout.rows * LARGEST_SQUARE + MARGIN.top + MARGIN.bottom);
  const mount = useCallback(
    (canvas: HTMLCanvasElement | null) => {
      if (!canvas) return undefined;
      const [painter, width] = [new Painter(canvas), signal(0)];
      const observer = new ResizeObserver(() => (width.value = canvas.clientWidth));
      observer.observe(canvas);
      const stopPainting = effect(() => {
        const frame = { width: width.value, height, columns: layout.columns, rows: layout.rows };
        if (frame.width > 0)
          painter.paint(
            { layout, numbering, overlay: { kind: "route", route } },
            frame,
            fitted(frame),
            isWrong ? { ...colours.value, route: WRONG_ROUTE } : colours.value,
          );
      });
      return () => {
        observer.disconnect();
        stopPainting();
      };
    },
    [layout, route, numbering, height, isWrong],
  );
  return (
    <figure>
      <canvas ref={mount} style={{ height: `${height}px` }} />
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
