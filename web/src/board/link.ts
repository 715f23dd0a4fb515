/**
 * A board as the fragment of an address. Links are kept for good, so a change needs a new version.
 *
 *     #v1/COLUMNSxROWS/PIECE/START/GOAL/OBSTACLES/CHECK
 *
 * `docs/page.md` describes the parts.
 */

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { MAX_SIDE, nameOf, noObstacles, type Puzzle, painted } from "./puzzle";

/** Browsers take far more, but mail and chat programs may not. */
export const MAX_LINK_LENGTH = 16_000;

const VERSION = 1;
const FORM =
  /^(#v1\/(\d+)x(\d+)\/([a-z][a-z\d-]*|\d+,\d+)\/(\d+),(\d+)\/(\d+),(\d+)\/([\w-]+))\/([\da-f]{8})$/;
const DAMAGED = "this link is damaged or cut short; ask for it again";

export function toLink(puzzle: Puzzle): string {
  const ends = [puzzle.start, puzzle.goal].map((end) => nameOf(puzzle, end));
  const base64 = btoa(strFromU8(deflateSync(puzzle.obstacles), true));
  const obstacles = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const body = [`#v${VERSION}`, `${puzzle.columns}x${puzzle.rows}`, puzzle.piece, ...ends, obstacles].join(
    "/",
  );
  return `${body}/${checkOf(body)}`;
}

/** Throws an error that says why, unless the link is whole and within the limits. */
export function fromLink(link: string, mostLength = MAX_LINK_LENGTH): Puzzle {
  if (link.length > mostLength) {
    throw new Error(`this link is over the limit of ${mostLength.toLocaleString("en")} characters`);
  }
  if (Number(/^#v(\d+)\//.exec(link)?.[1]) > VERSION) {
    throw new Error("this link was made by a later version of the page");
  }
  // Some programs escape the commas of an address.
  const parts = FORM.exec(link.replaceAll(/%2c/gi, ","));
  if (!parts || checkOf(parts[1]) !== parts[10]) throw new Error(DAMAGED);

  const [columns, rows] = [Number(parts[2]), Number(parts[3])];
  if (Math.max(columns, rows) > MAX_SIDE) {
    throw new Error(`this link's map is over the limit of ${MAX_SIDE} squares a side`);
  }
  const [start, goal] = [parts.slice(5, 7), parts.slice(7, 9)].map((end) => {
    const [x, y] = end.map(Number);
    if (x < 1 || x > columns || y < 1 || y > rows) throw new Error(DAMAGED);
    return (rows - y) * columns + x - 1;
  });
  const obstacles = unpacked(parts[9]);
  if (start === goal || obstacles?.length !== noObstacles(columns, rows).length) throw new Error(DAMAGED);
  return painted({ columns, rows, obstacles, start, goal, piece: parts[4] }, [start, goal], false);
}

/** Deflate expands about a thousand times at most, so the limit on a link also bounds this. */
function unpacked(text: string): Uint8Array | undefined {
  try {
    return inflateSync(strToU8(atob(text.replaceAll("-", "+").replaceAll("_", "/")), true));
  } catch {
    return undefined;
  }
}

/** 32-bit FNV-1a. Deflate has no check of its own, and a changed letter would give another map. */
function checkOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return (hash >>> 0).toString(16).padStart(8, "0");
}
