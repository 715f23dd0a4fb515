/** The controls of anything that is shown step by step: the lesson, and a program's own search. */

import { Pause, Play, StepBack, StepForward } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { matches } from "../media";
import { Button, IconButton } from "./buttons";
import { Select } from "./fields";

const wantsLessMotion = matches("(prefers-reduced-motion: reduce)");

interface PlayerProps {
  at: number;
  end: number;
  isPlaying: boolean;
  /** How long each step is shown while it plays. */
  stepMs: number;
  onPlayOrPause: () => void;
  onPause: () => void;
  /** It must stay the same function while it plays, or the clock starts anew. */
  onMove: (steps: number) => void;
  onSeek: (position: number) => void;
}

export function Player(props: PlayerProps): VNode {
  const { at, end, isPlaying, stepMs, onPause, onMove } = props;
  useEffect(() => {
    if (!isPlaying) return undefined;
    const stride = Math.ceil((wantsLessMotion.value ? 500 : 30) / stepMs);
    const timer = setInterval(() => onMove(stride), stepMs * stride);
    return () => clearInterval(timer);
  }, [isPlaying, stepMs, onMove]);
  useEffect(() => onPause, []);
  const step = (by: number): void => {
    onMove(by);
    onPause();
  };
  return (
    <div class="row player">
      <Button
        icon={isPlaying ? Pause : Play}
        label={isPlaying ? "Pause" : "Play"}
        onClick={props.onPlayOrPause}
        isPrimary
      />
      <IconButton icon={StepBack} label="Step back" onClick={() => step(-1)} />
      <IconButton icon={StepForward} label="Step forward" onClick={() => step(1)} isDisabled={at === end} />
      <div class="scrubber">
        <span>
          Step {at} of {end}
        </span>
        <input
          type="range"
          aria-label="Progress of the search"
          max={end}
          value={at}
          onInput={(event) => props.onSeek(event.currentTarget.valueAsNumber)}
        />
      </div>
    </div>
  );
}

export function SpeedChoice({
  speed,
  onChoose,
}: {
  speed: number;
  onChoose: (speed: number) => void;
}): VNode {
  return (
    <Select<string>
      label="Speed"
      options={{ 1: "Slow", 4: "Brisk", 16: "Fast", 128: "Very fast" }}
      value={String(speed)}
      onChoose={(chosen) => onChoose(Number(chosen))}
    />
  );
}
