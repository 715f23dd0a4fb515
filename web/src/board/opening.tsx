/** Maps from files and pasted text, read by the command's own reader. */

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { engine } from "../engine/client";
import type { Refusal } from "../generated/engine";
import { capitalised } from "../text";
import { commit, puzzle } from "./history";
import { complain, dismiss, inform, notice } from "./notice";
import { MOST_SIDE } from "./puzzle";

/** Room for the largest map with a separator after each cell. */
const MOST_MIB = 64;

/** As for `--cells`. */
export const cells = signal("");
let lastRefused: Blob | undefined;

/** Shows the `nth` map of the text, from 0, or says why not. */
export async function openMap(text: Blob, nth = 0): Promise<void> {
  lastRefused = text;
  try {
    if (text.size > MOST_MIB << 20) throw new Error(`this file is over the page's limit of ${MOST_MIB} MiB`);
    const bytes = new Uint8Array(await text.arrayBuffer());
    const reading = await engine.run((api) => api.read(bytes, cells.value.trim(), nth, MOST_SIDE));
    if ("refusal" in reading) {
      notice.value = { isError: true, content: <Refused refusal={reading.refusal} /> };
      return;
    }
    lastRefused = undefined;
    commit({ ...reading.layout, piece: puzzle.value.piece });
    const { maps, warnings } = reading;
    if (maps === 1 && warnings.length === 0) dismiss();
    else inform(<Remarks text={text} nth={nth} maps={maps} warnings={warnings} />);
  } catch (error) {
    complain(error);
  }
}

/** A text that was refused gets another try. */
export function setCells(roles: string): void {
  cells.value = roles;
  if (lastRefused) void openMap(lastRefused);
}

function Refused({ refusal: { message, excerpt, hint, suggestedCells } }: { refusal: Refusal }): VNode {
  const [before, [fault = " ", ...after]] = [excerpt[0], [...excerpt[1]]];
  return (
    <>
      <p>
        <strong>{capitalised(message)}.</strong>
      </p>
      {excerpt.join("") !== "" && (
        <pre>
          {before}
          <mark>{fault}</mark>
          {after.join("")}
        </pre>
      )}
      {suggestedCells ? (
        <p>
          If the map is in other characters, say which is which. Check this guess:{" "}
          <code>{suggestedCells}</code>{" "}
          <button type="button" onClick={() => setCells(suggestedCells)}>
            Use the guess
          </button>
        </p>
      ) : (
        hint && <p>Hint: {hint}.</p>
      )}
    </>
  );
}

function Remarks(props: { text: Blob; nth: number; maps: number; warnings: string[] }): VNode {
  const { text, nth, maps, warnings } = props;
  const MOST_SHOWN = 4;
  return (
    <>
      {warnings.slice(0, MOST_SHOWN).map((warning) => (
        <p key={warning}>{capitalised(warning.endsWith("?") ? warning : `${warning}.`)}</p>
      ))}
      {warnings.length > MOST_SHOWN && <p>And {warnings.length - MOST_SHOWN} more like these.</p>}
      {maps > 1 && (
        <p>
          This is map {nth + 1} of {maps}.{" "}
          <button type="button" onClick={() => openMap(text, (nth + 1) % maps)}>
            Next map
          </button>
        </p>
      )}
    </>
  );
}
