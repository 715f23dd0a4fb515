/** One line about the square that is pointed at. */

import type { VNode } from "preact";
import { counted } from "../../text";
import { isObstacle, nameOf } from "../puzzle";
import { toolOf } from "../state";
import { board, isCurrent, moment, moves, pointed, puzzle, study } from "../store";
import { jumpsAt, type Moment } from "../timeline";

const hint = board.select((state) => {
  if (!state.isTouch) return "Point at a square to see its distance and its jumps.";
  return toolOf(state) === "pan"
    ? "Tap to read a square. The pencil edits."
    : "Drag the knight or the hay, or draw obstacles. The hand only reads and scrolls.";
});

export function Inspector(): VNode {
  const square = pointed.value;
  return (
    <p class="inspector" aria-live="polite" aria-atomic="true">
      {square === undefined ? (
        <span>{hint.value}</span>
      ) : (
        <span>
          <strong>{nameOf(puzzle.value, square)}</strong> {describe(square).join(" · ")}
        </span>
      )}
    </p>
  );
}

function describe(square: number): string[] {
  const [shown, found, now, jumps] = [puzzle.value, study.value, moment.value, moves.value];
  if (isObstacle(shown, square)) return ["an obstacle"];
  const facts = square === shown.start ? ["the knight"] : square === shown.goal ? ["the hay"] : [];
  if (found && isCurrent.value && square !== shown.start) {
    const distance = found.distances[square];
    if (now) facts.push(soFar(now, square));
    else facts.push(distance < 0 ? "out of reach" : `${counted(distance, "jump")} away`);
  }
  if (jumps) {
    const names = jumps.map((to) => nameOf(shown, to));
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
