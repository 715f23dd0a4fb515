/** What the chosen view shows, in words. */

import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { VNode } from "preact";
import { IconButton } from "../../parts/buttons";
import { counted } from "../../text";
import { colours } from "../paint/colours";
import { nameOf } from "../puzzle";
import { board, isCurrent, isStopped, lastStudy, moment, watched } from "../store";
import { type Study, stepRoute } from "../study";
import { Lesson } from "./lesson";

/** The squares of a longer route are listed from each end. */
const MAX_LISTED = 24;
/** A longer count is rounded, with its digits on request. */
const MAX_DIGITS = 18;

export function Findings(): VNode | null {
  const found = lastStudy.value;
  if (!found || isStopped.value) return null;
  // The last answer stays until the next has come, so that the panels below do not jump.
  return (
    <div class="findings" aria-busy={!isCurrent.value}>
      <Finding found={found} />
    </div>
  );
}

function Finding({ found }: { found: Study }): VNode {
  if (watched.value && moment.value) return <Lesson watched={watched.value} moment={moment.value} />;
  if (found.view === "distances") return <Distances found={found} />;
  if (found.route.length === 0) return <NoRoute found={found} />;
  return found.view === "all" ? (
    <AllRoutes found={found} count={found.count} squares={found.squares.length} />
  ) : (
    <section>
      <h2>A shortest route</h2>
      <Route found={found} />
    </section>
  );
}

function Route({ found: { puzzle, route } }: { found: Study }): VNode {
  const names = (squares: Uint32Array): string[] => Array.from(squares, (square) => nameOf(puzzle, square));
  const half = MAX_LISTED / 4;
  const listed =
    route.length <= MAX_LISTED
      ? names(route)
      : [
          ...names(route.subarray(0, half)),
          `${route.length - 2 * half} more`,
          ...names(route.subarray(-half)),
        ];
  return (
    <ol class="route" aria-label="Squares of the route">
      {listed.map((name) => (
        <li key={name}>{name}</li>
      ))}
    </ol>
  );
}

function NoRoute({ found }: { found: Study }): VNode {
  return (
    <section>
      <h2>The hay is out of reach</h2>
      <p>
        <i class="swatch seen" /> The piece can reach only {counted(found.reached, "square")}, counting its
        own.
      </p>
    </section>
  );
}

function AllRoutes({ found, count, squares }: { found: Study; count: string; squares: number }): VNode {
  const { nth } = found;
  return (
    <section>
      {count.length <= MAX_DIGITS ? (
        <h2>{counted(BigInt(count), "shortest route")}</h2>
      ) : (
        <>
          <h2>
            About {count[0]}.{count[1]} × 10<sup>{count.length - 1}</sup> shortest routes
          </h2>
          <details>
            <summary>The exact number</summary>
            <p class="digits">{count}</p>
          </details>
        </>
      )}
      <p>
        <i class="swatch highlight" /> {counted(squares, "square")} lie on at least one of them.
      </p>
      <div class="row stepper">
        <IconButton
          icon={ChevronLeft}
          label="Previous route"
          onClick={() => board.update(stepRoute, -1)}
          isDisabled={nth === 0}
        />
        <span aria-live="polite">Route {nth + 1}</span>
        <IconButton
          icon={ChevronRight}
          label="Next route"
          onClick={() => board.update(stepRoute, 1)}
          isDisabled={nth + 1 >= Number(count)}
        />
      </div>
      <Route found={found} />
    </section>
  );
}

function Distances({ found: { farthest, reached } }: { found: Study }): VNode {
  return (
    <section>
      <h2>Jumps to every square</h2>
      <div class="row">
        0
        <i class="ramp" style={{ background: `linear-gradient(to right, ${colours.value.heat})` }} />
        {farthest}
      </div>
      <p>
        The piece can reach {counted(reached, "square")}, counting its own. The farthest takes{" "}
        {counted(farthest, "jump")}.
      </p>
    </section>
  );
}
