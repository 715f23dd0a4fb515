/** The queue search, one moment at a time. */

import type { VNode } from "preact";
import { useCallback } from "preact/hooks";
import { Select } from "../../parts/fields";
import { Player, SpeedChoice } from "../../parts/player";
import { counted } from "../../text";
import { move, playbackOf, playOrPause, progressOf, seek, unitOf, type Watched } from "../playback";
import { nameOf } from "../puzzle";
import { lesson, playback } from "../store";
import { type Action, jumpsAt, type Moment } from "../timeline";

const PSEUDOCODE: { text: string; depth: number; action?: Action }[] = [
  { text: "add the knight's square, with 0 jumps", depth: 0, action: "start" },
  { text: "while the queue is not empty:", depth: 0 },
  { text: "take the square at its head", depth: 1, action: "take" },
  { text: "if it has the hay, answer its jumps", depth: 1, action: "found" },
  { text: "for each open square a jump away:", depth: 1 },
  { text: "if it is new, add it with jumps + 1", depth: 2, action: "add" },
  { text: "answer that there is no route", depth: 0, action: "exhausted" },
];
const MAX_LISTED = 14;

const TICK_MS = { square: 250, level: 500 };

interface LessonProps {
  watched: Watched;
  moment: Moment;
}

/** The player, the sentence and the queue come first, so that a phone shows them with the board. */
export function Lesson({ watched, moment }: LessonProps): VNode {
  const { isPlaying, speed } = playbackOf(playback.value, watched);
  const unit = unitOf(playback.value, watched);
  const onMove = useCallback((steps: number) => lesson.update(move, watched, steps), [watched]);
  return (
    <section class="lesson">
      <h2>Breadth-first search</h2>
      <Player
        {...progressOf(playback.value, watched)}
        isPlaying={isPlaying}
        stepMs={TICK_MS[unit] / speed}
        onPlayOrPause={() => lesson.update(playOrPause, watched)}
        onPause={() => lesson.set({ isPlaying: false })}
        onMove={onMove}
        onSeek={(position) => lesson.update(seek, watched, position)}
      />
      <p class="narration" aria-live={isPlaying ? "off" : "polite"}>
        {narration({ watched, moment })}
      </p>
      <Queue watched={watched} moment={moment} />
      <ol class="pseudocode" aria-label="Pseudocode">
        {PSEUDOCODE.map(({ text, depth, action }) => (
          <li key={text} aria-current={action === moment.action && "step"} style={{ "--depth": depth }}>
            {text}
          </li>
        ))}
      </ol>
      <div class="row">
        <Select
          label="Each step is"
          options={{ square: "One square", level: "One level" }}
          value={unit}
          onChoose={(chosenUnit) => lesson.set({ chosenUnit })}
        />
        <SpeedChoice speed={speed} onChoose={(speed) => lesson.set({ speed })} />
      </div>
      <p class="legend">
        <span>
          <i class="swatch highlight" /> in the queue: the front
        </span>
        <span>
          <i class="swatch seen" /> taken
        </span>
        <span>
          <i class="swatch parent" /> points to the parent
        </span>
      </p>
    </section>
  );
}

function narration({ watched, moment: { trace, taken, added, action } }: LessonProps): string {
  const name = (place: number): string => nameOf(watched.puzzle, trace.squares[place]);
  const jumps = (place: number): string => counted(jumpsAt(trace, place), "jump");
  const isWholeLevel =
    taken < added && trace.levels[jumpsAt(trace, taken)] === taken && trace.levels.includes(added);
  if (action === "start") return `The queue starts with the knight's square, ${name(0)}.`;
  if (action === "exhausted") return "The queue is empty, and the hay was never in it.";
  if (action === "found")
    return `${name(taken - 1)} has the hay. Every nearer square came out first, so no route is shorter.`;
  if (isWholeLevel && unitOf(playback.value, watched) === "level")
    return `The queue now holds every square that is ${jumps(taken)} away.`;
  if (action === "take") return `Take ${name(taken - 1)}, which is ${jumps(taken - 1)} away.`;
  return `${name(added - 1)} is new. It joins the queue with ${jumps(added - 1)}, and its parent is ${name(taken - 1)}.`;
}

function Queue({ watched, moment: { trace, taken, added } }: LessonProps): VNode {
  const places = Array.from({ length: Math.min(added - taken, MAX_LISTED) }, (_, index) => taken + index);
  const others = added - taken - places.length;
  return (
    <>
      <h3>The queue, head first: {counted(added - taken, "square")}</h3>
      <ol class="queue" aria-label="Queue">
        {places.map((place) => (
          <li key={place}>
            {nameOf(watched.puzzle, trace.squares[place])} <b title="Jumps">{jumpsAt(trace, place)}</b>
          </li>
        ))}
        {others > 0 && <li class="more">{others} more</li>}
      </ol>
    </>
  );
}
