/** The failing case as a board, with its right route, and the program's own if that is wrong. */

import type { VNode } from "preact";
import { paintRoute } from "../board/paint/marks";
import type { Brush, Overlay } from "../board/paint/scene";
import type { Picture } from "../generated/contest";
import { counted } from "../text";
import { Figure, paintEnds } from "./figure";

/** It stands apart from the right route, and carries white numbers in both themes. */
const WRONG_ROUTE = { route: "#6b3fa0" };

export function Routes({ picture: { diagram, route, wrong } }: { picture: Picture }): VNode {
  const caption =
    route.length === 0 ? "There is no route." : `A right route, of ${counted(route.length - 1, "move")}.`;
  const overlayOf = (route: number[]): Overlay => ({
    kind: "own",
    paint: (brush: Brush) => {
      paintRoute(brush, route);
      paintEnds(brush, diagram);
    },
  });
  return (
    <div class="routes">
      {wrong && (
        <Figure diagram={diagram} overlay={overlayOf(wrong)} caption="Its route." ownColours={WRONG_ROUTE} />
      )}
      <Figure diagram={diagram} overlay={overlayOf(route)} caption={caption} />
    </div>
  );
}
