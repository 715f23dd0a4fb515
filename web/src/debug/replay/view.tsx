/** The program's own search, one mark at a time. */

import type { VNode } from "preact";
import { useCallback } from "preact/hooks";
import type { Replay } from "../../generated/contest";
import { Player, SpeedChoice } from "../../parts/player";
import { Figure } from "../figure";
import { Sentence } from "../sentence";
import { playback, replaying } from "../store";
import { paintOwn, paintRight } from "./paint";
import { move, playOrPause, positionOf, seek } from "./playback";

const STEP_MS = 700;
/** Boards with more columns stand one below the other where the page is narrow. */
const MAX_NARROW_COLUMNS = 4;

export function ReplayView({ replay, source }: { replay: Replay; source: string }): VNode {
  const { isPlaying, speed } = playback.value;
  const position = positionOf(playback.value, replay);
  const onMove = useCallback((steps: number) => replaying.update(move, replay, steps), [replay]);
  const { diagram, steps, captions } = replay;
  const step = steps[position - 1];
  const line = step?.line;
  return (
    <section class="replay" aria-label="Its own search">
      <h2>Its own search</h2>
      <Sentence text={replay.sentence} />
      <div class={diagram.layout.columns > MAX_NARROW_COLUMNS ? "routes" : "routes narrow"}>
        <Figure
          diagram={diagram}
          overlay={{ kind: "own", paint: (brush) => paintOwn(brush, replay, position) }}
          caption={captions[0]}
        />
        <Figure
          diagram={diagram}
          overlay={{ kind: "own", paint: (brush) => paintRight(brush, replay) }}
          caption={captions[1]}
        />
      </div>
      <Player
        at={position}
        end={steps.length}
        isPlaying={isPlaying}
        stepMs={STEP_MS / speed}
        onPlayOrPause={() => replaying.update(playOrPause, replay)}
        onPause={() => replaying.set({ isPlaying: false })}
        onMove={onMove}
        onSeek={(position) => replaying.update(seek, replay, position)}
      />
      <div
        class={position - 1 === replay.departure ? "narration departure" : "narration"}
        aria-live={isPlaying ? "off" : "polite"}
      >
        <Sentence text={step?.sentence ?? "Nothing is marked yet."} />
        {/* On a phone, the editor is out of sight. */}
        <pre class="block">{line ? `${line}  ${source.split("\n")[line - 1]?.trim()}` : " "}</pre>
      </div>
      <SpeedChoice speed={speed} onChoose={(speed) => replaying.set({ speed })} />
    </section>
  );
}
