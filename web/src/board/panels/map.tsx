/** The map's size and piece, and seeded maps. */

import { useSignal } from "@preact/signals";
import { Dices, Sparkles, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { engine, facts } from "../../engine/client";
import type { Kind } from "../../engine/worker";
import { Button } from "../../parts/buttons";
import { NumberField, Select } from "../../parts/fields";
import { capitalised } from "../../text";
import { commit, puzzle } from "../history";
import { complain, dismiss } from "../notice";
import { MOST_SIDE, noObstacles, resized } from "../puzzle";

const KINDS: Record<Kind, string> = { scattered: "Scattered", maze: "Maze", lane: "Lane", open: "Open" };
const MOST_LEAP = 255;

export function MapPanel(): VNode {
  const board = puzzle.value;
  const { columns, rows } = board;
  // The two ends need a square each.
  const least = (otherSide: number): number => (otherSide === 1 ? 2 : 1);
  return (
    <section>
      <h2>Map</h2>
      <div class="row">
        <NumberField
          label="Columns"
          value={columns}
          least={least(rows)}
          most={MOST_SIDE}
          onEnter={(side) => commit(resized(puzzle.value, side, puzzle.value.rows))}
        />
        <NumberField
          label="Rows"
          value={rows}
          least={least(columns)}
          most={MOST_SIDE}
          onEnter={(side) => commit(resized(puzzle.value, puzzle.value.columns, side))}
        />
        <Button
          icon={Trash2}
          label="Clear"
          onClick={() => commit({ ...board, obstacles: noObstacles(columns, rows) })}
        />
      </div>
      <PieceChooser />
      <Generator />
    </section>
  );
}

function PieceChooser(): VNode {
  const { piece } = puzzle.value;
  const [a, b] = piece.split(",").map(Number);
  const isLeaper = piece.includes(",");
  const names = facts.value.pieces.map((name) => [name, capitalised(name.replace("-", " "))]);
  const choose = (piece: string): void => commit({ ...puzzle.value, piece });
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
            most={MOST_LEAP}
            onEnter={(a) => choose(`${a},${b}`)}
          />
          <NumberField
            label="And across"
            value={b}
            least={a ? 0 : 1}
            most={MOST_LEAP}
            onEnter={(b) => choose(`${a},${b}`)}
          />
        </>
      )}
    </div>
  );
}

function Generator(): VNode {
  const [kind, percent, seed] = [useSignal<Kind>("scattered"), useSignal(30), useSignal(0)];
  const generate = async (): Promise<void> => {
    const { columns, rows } = puzzle.value;
    const layout = await engine.run((api) =>
      api.generate(kind.value, columns, rows, percent.value, BigInt(seed.value)),
    );
    commit({ ...layout, piece: puzzle.value.piece });
    dismiss();
  };
  const another = (): void => {
    seed.value++;
    generate().catch(complain);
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
        <Button icon={Sparkles} label="Generate" onClick={() => generate().catch(complain)} />
        <Button icon={Dices} label="Try another" onClick={another} />
      </div>
    </>
  );
}
