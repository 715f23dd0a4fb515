/** The source, the choices around it, and its test. Nothing runs but through `test`. */

import { computed, effect, signal } from "@preact/signals";
import { proxy } from "comlink";
import type { About, Verdict as Judged } from "../generated/contest";
import { keep, kept } from "../storage";
import { messageOf } from "../text";
import { Stopped, Thread } from "../thread";
import type { Judge, Progress } from "./judge/worker";
import { EXTENSIONS, isRunnable, type Known, ofFileName, recognised } from "./languages";

/** Judges take far less. */
const MOST_MIB = 1;
/** A working judge speaks many times a second, and a build takes a few. */
const MOST_SILENT_SECONDS = 90;

/** The `problem` of a draft whose own file is chosen. */
export const OWN = "own";

/** A problem file that was opened. */
export interface OwnProblem {
  name: string;
  text: string;
  about: About;
}

export interface Draft {
  source: string;
  /** Unless it is to be recognised. */
  language?: Known;
  problem: string;
  own?: OwnProblem;
  /** As for `--files`, or empty. */
  files: string;
}

/** The page also has a verdict of its own, on a language that it cannot run. */
type Verdict = Omit<Judged, "language"> & { language: Known };

export interface Done {
  kind: "done";
  tested: Draft;
  verdict: Verdict;
}

export type State =
  | { kind: "idle" | "stopped" }
  | { kind: "error"; message: string }
  | { kind: "running"; progress: Progress }
  | Done;

const judge = new Thread<Judge>(
  "the debugger",
  () => new Worker(new URL("./judge/worker.ts", import.meta.url), { type: "module" }),
);

export const draft = signal<Draft>({
  source: "",
  problem: "cow",
  files: "",
  ...JSON.parse(kept("draft") ?? "{}"),
});
export const state = signal<State>({ kind: "idle" });
export const problems = signal<About[]>([]);

const source = computed(() => draft.value.source);
export const guessedLanguage = computed(() => recognised(source.value));
export const language = computed(() => draft.value.language ?? guessedLanguage.value);

export function change(changes: Partial<Draft>): void {
  draft.value = { ...draft.value, ...changes };
}

/** A whole new source, to which the last report does not apply. */
export function replace(changes: Partial<Draft>): void {
  stop();
  change(changes);
  state.value = { kind: "idle" };
}

let opening = Promise.resolve();

function openSource(file: File): void {
  const read = async (): Promise<void> => {
    checkSize(file.size, "source");
    stop();
    const bytes = new Uint8Array(await file.arrayBuffer());
    const source = await judge.run((api) => api.decode(bytes));
    if (source.includes("\0"))
      throw new Error("this is not a text file; open the source, and not the built program");
    replace({ source, language: ofFileName(file.name) });
  };
  opening = opening.then(read).catch(fail);
}

export function openProblem(file: File): void {
  const read = async (): Promise<void> => {
    checkSize(file.size, "problem file");
    stop();
    const bytes = new Uint8Array(await file.arrayBuffer());
    const text = await judge.run((api) => api.decode(bytes));
    const about = await judge.run((api) => api.describe(text));
    replace({ problem: OWN, own: { name: file.name, text, about } });
  };
  opening = opening.then(read).catch((error: unknown) => fail(error, `In ${file.name}, `));
}

/** A file that is dropped or opened as a source may be a problem. */
export function openFile(file: File): void {
  if (/\.toml$/i.test(file.name)) openProblem(file);
  else openSource(file);
}

export async function test(): Promise<void> {
  await opening;
  if (state.value.kind === "running") return;
  const tested = draft.value;
  try {
    if (tested.source.trim() === "") throw new Error("there is no source yet; paste one, or try an example");
    checkSize(tested.source.length, "source");
    state.value = { kind: "done", tested, verdict: await verdictOn(tested, language.value) };
  } catch (error) {
    // After a fault of its own, the worker cannot be trusted.
    if (!(error instanceof Stopped)) judge.stop();
    fail(error);
  }
}

export function stop(): void {
  if (state.value.kind !== "running") return;
  judge.stop();
  state.value = { kind: "stopped" };
}

class Stuck extends Error {}

async function verdictOn(tested: Draft, language: Known): Promise<Verdict> {
  if (!isRunnable(language)) {
    return {
      report: { kind: "unjudged", reason: `the page runs C, C++ and Python, and this is ${language}` },
      language,
      warnings: [],
    };
  }
  // A source with only C's headers may still be C++.
  const languages = language === "C" && !tested.language ? (["C", "C++"] as const) : [language];
  let silentSeconds = 0;
  const hear = (progress: Progress): void => {
    silentSeconds = 0;
    if (state.value.kind === "running") state.value = { kind: "running", progress };
  };
  // Ticks stop while the computer sleeps, as the clock does not.
  const watchdog = setInterval(() => {
    const isFetching = state.value.kind === "running" && state.value.progress.stage === "fetching";
    if (!isFetching && ++silentSeconds > MOST_SILENT_SECONDS) judge.stop(new Stuck());
  }, 1000);
  state.value = { kind: "running", progress: { stage: "building", done: 0 } };
  try {
    const problemFile = tested.problem === OWN ? tested.own?.text : undefined;
    const submission = { ...tested, problemFile, languages: [...languages] };
    return await judge.run((api) => api.test(submission, proxy(hear)));
  } catch (error) {
    if (!(error instanceof Stuck)) throw error;
    const reason = "one step of it, such as a call into a library, did not end and could not be timed";
    return { report: { kind: "unjudged", reason }, language, warnings: [] };
  } finally {
    clearInterval(watchdog);
  }
}

/** The line that tests the same source with the command. */
export function commandFor({ problem, own, files }: Draft, language: Known): string {
  const quoted = (word: string): string =>
    /^[\w.,-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
  const name = problem === OWN && own ? own.name : problem;
  const options = [problem !== "cow" && `--problem ${quoted(name)}`, files && `--files ${quoted(files)}`];
  return ["knightpath stress", ...options, `solution.${EXTENSIONS[language][0]}`].filter(Boolean).join(" ");
}

function checkSize(bytes: number, kind: string): void {
  if (bytes > MOST_MIB << 20) throw new Error(`this ${kind} is over the limit of ${MOST_MIB} MiB`);
}

function fail(error: unknown, place = ""): void {
  if (!(error instanceof Stopped)) state.value = { kind: "error", message: place + messageOf(error) };
}

effect(() => keep("draft", JSON.stringify(draft.value)));
judge.run((api) => api.problems()).then((all) => (problems.value = all), fail);
