/** One whole test of a source: fetch its compiler, build it, and let the Rust reasoning run it. */

import { expose } from "comlink";
import load, * as contest from "../../generated/contest";
import type { Known } from "../languages";
import { unpackDownloads } from "./downloads";
import type { Python } from "./python";
import type { Program } from "./runner";

export type Language = contest.Build["language"];
export type Stage = "fetching" | "building" | Parameters<contest.Host["begin"]>[0];

export interface Progress {
  stage: Stage;
  done: number;
  total?: number;
}

export interface Submission {
  /** The first that builds is used. */
  languages: Language[];
  source: string;
  problem: string;
  /** The text of a problem file, in place of that name. */
  problemFile?: string;
  /** As for `--files`, or empty. */
  files: string;
}

export interface Verdict {
  report: contest.Report;
  language: Known;
  dialect?: string;
}

const FILES: Record<Language, string> = { C: "solution.c", "C++": "solution.cpp", Python: "solution.py" };
const REPORT_EVERY_MS = 100;

/** Tells the page of progress a few times a second. Its silence means that a run is stuck. */
class Reporter {
  #progress: Progress = { stage: "fetching", done: 0 };
  #last = 0;

  constructor(readonly tell: (progress: Progress) => void) {}

  begin(stage: Stage, total?: number): void {
    this.#progress = { stage, done: 0, total };
    this.tell(this.#progress);
  }

  add(done: number): void {
    this.#progress.done += done;
    if (performance.now() - this.#last < REPORT_EVERY_MS) return;
    this.#last = performance.now();
    this.tell(this.#progress);
  }
}

const loading = load();
let reporter: Reporter | undefined;
let python: Python | undefined;
let clang: typeof import("./clang") | undefined;

unpackDownloads((bytes) => reporter?.add(bytes));

async function build(language: Language, source: string, reporter: Reporter): Promise<Program> {
  const onAlive = (): void => reporter.add(0);
  if (language === "Python") {
    if (!python) reporter.begin("fetching", UNPACKED_BYTES.python);
    python ??= await (await import("./python")).Python.load();
    reporter.begin("building");
    return python.build(source, onAlive);
  }
  if (!clang) reporter.begin("fetching", UNPACKED_BYTES.clang);
  clang ??= await import("./clang");
  await clang.loadClang();
  reporter.begin("building");
  return clang.buildWithClang(language, FILES[language], source, onAlive);
}

async function test(submission: Submission, tell: (progress: Progress) => void): Promise<Verdict> {
  const { languages, source, problem, problemFile, files } = submission;
  const progress = new Reporter(tell);
  reporter = progress;
  await loading;
  const refusals: Verdict[] = [];
  for (const language of languages) {
    const { printed, dialect, run } = await build(language, source, progress);
    const built = { language, file: FILES[language], source, printed };
    if (!run) {
      refusals.push({ report: contest.notBuilt(built), language });
      continue;
    }
    const host: contest.Host = {
      begin: (stage, runs) => progress.begin(stage, runs),
      run: (order) => {
        progress.add(1);
        return run(order);
      },
    };
    return { report: contest.stress(problem, problemFile, files, built, host), language, dialect };
  }
  return refusals[0];
}

const api = {
  test,
  problems: () => loading.then(contest.problems),
  describe: (file: string) => loading.then(() => contest.describe(file)),
  decode: (bytes: Uint8Array) => loading.then(() => contest.decode(bytes)),
};

export type Judge = typeof api;

expose(api);
