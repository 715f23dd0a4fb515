/** Runs a built C or C++ program, each time in an instance and a folder of its own. */

import {
  ConsoleStdout,
  Directory,
  File,
  type Inode,
  OpenFile,
  PreopenDirectory,
  WASI,
} from "@bjorn3/browser_wasi_shim";
import type { End, Order, Outcome } from "../../generated/contest";
import { Ended, ofBrowserError, ofExitCode, STDERR_TAIL, textOf } from "./runner";
import { Stopwatch } from "./stopwatch";

/** As much as the command gives. It holds the variables; the calls are on the browser's own stack. */
export const STACK = 256 << 20;

/** What a judge's machine takes, in seconds. */
const BRANCH = 1e-9;
const SYSTEM_CALL = 5e-7;
/** The library's own branches are not counted, so the clock is a second limit, with room for our slowness. */
const SLOWDOWN = 4;
/** The time limits that a run may take to fill its memory. */
const FILLING_LEEWAY = 4;

export interface Compiled {
  module: WebAssembly.Module;
  /** Whether the source has a `catch`. */
  catches: boolean;
  lineOf: (offsets: number[]) => number;
  onAlive: () => void;
}

interface Exports {
  memory: WebAssembly.Memory;
  __stack_pointer: WebAssembly.Global;
  _start: () => void;
}

export function runnerOf(program: Compiled): (order: Order) => Outcome {
  // The checks are always on, so a run in which none failed need not be repeated to hear from them.
  const clean = new Map<string, Outcome>();
  return (order) => {
    const key = [order.inputFile, order.outputFile, order.input].join();
    const known = order.isSanitized && clean.get(key);
    if (known) return known;
    const run = new Run(program, order);
    const outcome = outcomeOf(run);
    if (outcome.end === "normal" && !run.hasFailedCheck) clean.set(key, { ...outcome, stdout: "" });
    return outcome;
  };
}

function outcomeOf(run: Run): Outcome {
  let end: End;
  try {
    end = ofExitCode(run.start());
  } catch (error) {
    end =
      error instanceof Ended
        ? error.end
        : error instanceof WebAssembly.RuntimeError
          ? run.crash(error)
          : ofBrowserError(error);
  }
  return run.outcome(end);
}

class Run {
  readonly #folder = new Map<string, Inode>();
  readonly #stdout: Uint8Array[] = [];
  readonly #stopwatch: Stopwatch;
  hasFailedCheck = false;
  #printed = 0;
  #stderr = "";
  #counted = 0;
  #exports: Exports | undefined;

  constructor(
    readonly program: Compiled,
    readonly order: Order,
  ) {
    this.#stopwatch = new Stopwatch(program.onAlive);
  }

  /** Returns the exit code. */
  start(): number {
    const wasi = this.#system();
    const charged = Object.entries(wasi.wasiImport).map(([name, call]) => [
      name,
      (...args: unknown[]) => {
        const result = call(...args);
        this.#spend(SYSTEM_CALL);
        return result;
      },
    ]);
    const instance = new WebAssembly.Instance(this.program.module, {
      wasi_snapshot_preview1: Object.fromEntries(charged),
      judge: {
        spend: (branches: number) => this.#spend(branches * BRANCH),
        allocate: (bytes: number) => this.#allocate(bytes >>> 0),
        stopsAtFailedCheck: () => {
          this.hasFailedCheck = true;
          return this.order.isSanitized;
        },
        callersLine: () => this.program.lineOf(offsetsOnStack()),
      },
    });
    this.#exports = instance.exports as unknown as Exports;
    if (this.#memory() > this.order.mostMemory) throw reservesAtOnce(this.#memory());
    return wasi.start({ exports: this.#exports });
  }

  crash(trap: WebAssembly.RuntimeError): End {
    // The stack grows down from its size, so a pointer below 0 has run out of it.
    if (this.#exports?.__stack_pointer.value < 0) this.#stderr += "It overflowed its stack.\n";
    if (this.program.catches && this.#stderr.includes("exception")) {
      return { unjudged: "it throws an exception that it may catch, and the page's C++ cannot catch any" };
    }
    if (/signature/.test(trap.message)) {
      return { unjudged: "it calls a function by another type than its own, which a browser refuses" };
    }
    return { crash: /unreachable/.test(trap.message) ? "aborted" : trap.message };
  }

  outcome(end: End): Outcome {
    const output = this.#outputFile();
    const chunks = this.order.outputFile ? [output?.data ?? new Uint8Array()] : this.#stdout;
    const decoder = new TextDecoder();
    const isLate = end === "normal" && this.#seconds() > this.order.mostSeconds;
    return {
      end: isLate ? "outOfTime" : end,
      stdout: chunks
        .map((chunk) => decoder.decode(chunk, { stream: true }))
        .join("")
        .slice(0, this.order.mostOutput),
      stderr: this.#stderr,
      seconds: this.#seconds(),
      memory: this.#memory(),
      files: [...this.#folder].filter(([, node]) => node instanceof File).map(([name]) => name),
    };
  }

  #system(): WASI {
    const input = new File(new TextEncoder().encode(this.order.input));
    const stdin = this.order.inputFile ? new File([]) : input;
    if (this.order.inputFile) this.#folder.set(this.order.inputFile, input);
    this.#folder.set("dev", new Directory([["stdin", stdin]]));
    const stdout = new ConsoleStdout((bytes) => {
      this.#stdout.push(bytes.slice(0, this.order.mostOutput));
      this.#printed += bytes.length;
    });
    const stderr = new ConsoleStdout((bytes) => {
      this.#stderr += textOf(bytes.subarray(-STDERR_TAIL));
      if (this.#stderr.length > 2 * STDERR_TAIL) this.#stderr = this.#stderr.slice(-STDERR_TAIL);
    });
    const streams = [new OpenFile(stdin), stdout, stderr, new PreopenDirectory("/", this.#folder)];
    return new WASI(["solution"], [], streams, { debug: false });
  }

  #outputFile(): File | undefined {
    const file = this.#folder.get(this.order.outputFile ?? "");
    return file instanceof File ? file : undefined;
  }

  #memory(): number {
    return (this.#exports?.memory.buffer.byteLength ?? STACK) - STACK;
  }

  #seconds(): number {
    return Math.max(this.#counted, this.#stopwatch.seconds() / SLOWDOWN);
  }

  #spend(seconds: number): void {
    this.#counted += seconds;
    const { mostOutput, mostFiles, mostMemory, mostSeconds } = this.order;
    if (Math.max(this.#printed, this.#outputFile()?.data.length ?? 0) >= mostOutput)
      throw new Ended("tooMuchOutput");
    for (const node of this.#folder.values()) {
      if (node instanceof File && node.data.length >= mostFiles) throw new Ended("filesTooLarge");
    }
    // As in the command, a run that is filling its memory gets the time to show that.
    const leeway = Math.max(1, (FILLING_LEEWAY * this.#memory()) / mostMemory);
    if (this.#seconds() > mostSeconds * leeway) throw new Ended("outOfTime");
  }

  #allocate(bytes: number): void {
    if (this.#memory() + bytes <= this.order.mostMemory) return;
    // Memory that grew bit by bit, or by doubling, was in use.
    throw this.#memory() > this.order.mostMemory / 4 ? new Ended("outOfMemory") : reservesAtOnce(bytes);
  }
}

function reservesAtOnce(bytes: number): Ended {
  const cause = "which is more than the page can give; most judges count only the part that is used";
  return new Ended({
    unjudged: `it reserves ${Math.round(bytes / 2 ** 20)} MiB of memory at once, ${cause}`,
  });
}

/** Where each running function of the program is, innermost first. Safari does not say. */
function offsetsOnStack(): number[] {
  const frames = new Error().stack?.matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)/g) ?? [];
  return Array.from(frames, (frame) => Number(frame[1]));
}
