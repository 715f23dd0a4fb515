/** The map's size and piece, and seeded maps. */

import { useSignal } from "@preact/signals";
import { Dices, Sparkles, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { facts } from "../../engine/client";
import type { Kind } from "../../engine/worker";
import { Button } from "../../parts/buttons";
import { finishTyping, NumberField, Select } from "../../parts/fields";
import { capitalised } from "../../text";
import { generateMap } from "../jobs";
import { MAX_SIDE, noObstacles, resized } from "../puzzle";
import { edit, showMap } from "../state";
import { board, puzzle } from "../store";

const KINDS: Record<Kind, string> = { scattered: "Scattered", maze: "Maze", lane: "Lane", open: "Open" };
const MAX_LEAP = 255;

export function MapPanel(): VNode {
  const { columns, rows } = puzzle.value;
  const form = useRef<HTMLFormElement>(null);
  const isFilledIn = (): boolean => {
    finishTyping();
    return form.current?.reportValidity() ?? false;
  };
  // The two ends need a square each.
  const least = (otherSide: number): number => (otherSide === 1 ? 2 : 1);
  return (
    <form ref={form} onSubmit={(event) => event.preventDefault()}>
      <h2>Map</h2>
      <div class="row">
        <NumberField
          label="Columns"
          value={columns}
          least={least(rows)}
          most={MAX_SIDE}
          onEnter={(side) => board.update(showMap, resized(puzzle.value, side, puzzle.value.rows))}
        />
        <NumberField
          label="Rows"
          value={rows}
          least={least(columns)}
          most={MAX_SIDE}
          onEnter={(side) => board.update(showMap, resized(puzzle.value, puzzle.value.columns, side))}
        />
        <Button
          icon={Trash2}
          label="Clear"
          onClick={() =>
            board.update(edit, (now) => ({ ...now, obstacles: noObstacles(now.columns, now.rows) }))
          }
        />
      </div>
      <PieceChooser />
      <Generator isFilledIn={isFilledIn} />
    </form>
  );
}

function PieceChooser(): VNode {
  const { piece } = puzzle.value;
  const [a, b] = piece.split(",").map(Number);
  const isLeaper = piece.includes(",");
  const names = facts.value.pieces.map((name) => [name, capitalised(name.replace("-", " "))]);
  const choose = (piece: string): void => board.update(edit, (now) => ({ ...now, piece }));
  return (
    <div class="row">
      <Select<string>
        label="Piece"
        options={{ ...Object.fromEntries(names), leaper: "Any leaper" }}
        value={isLeaper ? "leaper" : piece}
        onChoose={(name) => choose(name === "leaper" ? "1,2" : name)}
      />
      {isLeaper && (
        <>
          <NumberField
            label="Leaps"
            value={a}
            least={b ? 0 : 1}
            most={MAX_LEAP}
            onEnter={(a) => choose(`${a},${b}`)}
          />
          <NumberField
            label="And across"
            value={b}
            least={a ? 0 : 1}
            most={MAX_LEAP}
            onEnter={(b) => choose(`${a},${b}`)}
          />
        </>
      )}
    </div>
  );
}

/** `isFilledIn` says whether every field of the panel is valid, and points at one that is not. */
function Generator({ isFilledIn }: { isFilledIn: () => boolean }): VNode {
  const [kind, percent, seed] = [useSignal<Kind>("scattered"), useSignal(30), useSignal(0)];
  const generate = (seedsOn: number): void => {
    if (!isFilledIn()) return;
    seed.value += seedsOn;
    generateMap(kind.value, percent.value, seed.value);
  };
  return (
    <>
      <div class="row">
        <Select
          label="Kind"
          options={KINDS}
          value={kind.value}
          onChoose={(chosen) => (kind.value = chosen)}
        />
        {kind.value === "scattered" && (
          <NumberField
            label="Obstacles, %"
            value={percent.value}
            least={0}
            most={100}
            allowsFractions
            onEnter={(chosen) => (percent.value = chosen)}
          />
        )}
        <NumberField
          label="Seed"
          value={seed.value}
          least={0}
          most={Number.MAX_SAFE_INTEGER}
          onEnter={(chosen) => (seed.value = chosen)}
        />
      </div>
      <div class="row">
        <Button icon={Sparkles} label="Generate" onClick={() => generate(0)} />
        <Button icon={Dices} label="Try another" onClick={() => generate(1)} />
      </div>
    </>
  );
}
