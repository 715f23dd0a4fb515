/** The engine's side of the worker: all the board's work that may take long. */

import { expose, transfer } from "comlink";
import type { Puzzle } from "../board/puzzle";
import load, * as wasm from "../generated/engine";
import { type Trace, traceQueue } from "./queue";

export type View = "route" | "all" | "distances" | "watch";
export type Kind = Parameters<typeof wasm.generate>[0];

export interface Question {
  puzzle: Puzzle;
  view: View;
  /** Which route the view `all` shows, from 0. */
  nth: number;
}

export interface Answer {
  /** Empty if there is none. */
  route: Uint32Array;
  /** The jumps to each square, or -1. */
  distances: Int32Array;
  farthest: number;
  reached: number;
  all?: { count: string; squares: Uint32Array; jumps: Uint32Array };
  trace?: Trace;
}

/** The jumps among more squares than this would cost more memory than they are worth. */
const MOST_LINKED_SQUARES = 100_000;

const loading = load();
let search: wasm.Search | undefined;

function answer({ puzzle, view, nth }: Question): Answer {
  const current = new wasm.Search(puzzle, puzzle.piece);
  search?.free();
  search = current;
  const distances = current.distances();
  const route = view === "all" ? current.nthRoute(nth) : current.route();
  const result: Answer = { route, distances, farthest: 0, reached: 0 };
  for (let square = 0; square < distances.length; square++) {
    result.farthest = Math.max(result.farthest, distances[square]);
    if (distances[square] >= 0) result.reached++;
  }
  if (view === "all") {
    const squares = current.routeSquares();
    const jumps = squares.length <= MOST_LINKED_SQUARES ? current.routeJumps() : new Uint32Array();
    result.all = { count: current.count(), squares, jumps };
  } else if (view === "watch") {
    result.trace = traceQueue(puzzle.start, puzzle.goal, current.strides(), current.legalStrides());
  }
  return transfer(result, [distances.buffer]);
}

/** On the map of the last question. */
function moves(from: number): Uint32Array {
  return search?.moves(from) ?? new Uint32Array();
}

async function picture(
  { puzzle, view }: Question,
  route: Uint32Array,
  format: "svg" | "png",
): Promise<Uint8Array> {
  const pictures = await import("../generated/pictures");
  await pictures.default();
  return pictures.picture(puzzle, puzzle.piece, route, view, format);
}

function onceLoaded<Args extends unknown[], Result>(
  job: (...args: Args) => Result,
): (...args: Args) => Promise<Result> {
  return (...args) => loading.then(() => job(...args));
}

const api = {
  answer: onceLoaded(answer),
  moves: onceLoaded(moves),
  read: onceLoaded(wasm.read),
  generate: onceLoaded(wasm.generate),
  contestInput: onceLoaded(wasm.contestInput),
  facts: onceLoaded(() => ({ pieces: wasm.pieceNames(), heat: wasm.heatShades() })),
  picture,
};

export type Engine = typeof api;

expose(api);
