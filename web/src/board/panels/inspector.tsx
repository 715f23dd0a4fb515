/** One line about the square that is pointed at. */

import type { VNode } from "preact";
import { counted } from "../../text";
import { puzzle } from "../history";
import { moment } from "../playback";
import { isObstacle, nameOf } from "../puzzle";
import { isCurrent, legalJumps, pointed, study } from "../study";
import { jumpsAt, type Moment } from "../timeline";

export function Inspector(): VNode {
  const square = pointed.value;
  return (
    <p class="inspector" aria-live="polite" aria-atomic="true">
      {square === undefined ? (
        "Point at a square to see its distance and its jumps."
      ) : (
        <>
          <strong>{nameOf(puzzle.value, square)}</strong> {describe(square).join(" · ")}
        </>
      )}
    </p>
  );
}

function describe(square: number): string[] {
  const [board, found, now, jumps] = [puzzle.value, study.value, moment.value, legalJumps.value];
  if (isObstacle(board, square)) return ["an obstacle"];
  const facts = square === board.start ? ["the knight"] : square === board.goal ? ["the hay"] : [];
  if (found && isCurrent.value && square !== board.start) {
    const distance = found.distances[square];
    if (now) facts.push(soFar(now, square));
    else facts.push(distance < 0 ? "out of reach" : `${counted(distance, "jump")} away`);
  }
  if (jumps) {
    const names = Array.from(jumps.to, (to) => nameOf(board, to));
    facts.push(names.length === 0 ? "no legal jump" : `leads to ${names.join("  ")}`);
  }
  return facts;
}

function soFar({ trace, added }: Moment, square: number): string {
  const place = trace.squares.subarray(0, added).indexOf(square);
  if (place < 0) return "not seen yet";
  const parent = nameOf(puzzle.value, trace.squares[trace.parents[place]]);
  return `${counted(jumpsAt(trace, place), "jump")} away, by its parent ${parent}`;
}
