/** Builds C and C++ with Clang, as nearly as can be as a judge's GCC would. */

import { commands, Exit, runLLVM, type Tree } from "@yowasp/clang";
import checks from "../../../../src/run/checks.c?raw";
import everything from "../../../../src/contest/judge/stdc++.h?raw";
import assertionHandler from "./c/__assertion_handler?raw";
import runtimeSource from "./c/runtime.c?raw";
import { runnerOf, STACK } from "./compiled";
import { type Program, textOf } from "./runner";

export type Family = "C" | "C++";

/** GCC's own comes first. The others are tried in turn if that refuses the source. */
const DIALECTS = { C: ["gnu17", "gnu23"], "C++": ["gnu++17", "gnu++23", "gnu++14", "gnu++98"] };

/** Errors of Clang's that GCC only warns of. */
const LENIENCE = {
  C: [
    "implicit-function-declaration",
    "implicit-int",
    "int-conversion",
    "incompatible-pointer-types",
    "return-mismatch",
  ],
  "C++": ["c++11-narrowing", "register", "reserved-user-defined-literal", "non-pod-varargs"],
};

const FLAGS = [
  "-O2 -gline-tables-only -Wall -Wempty-body -Wno-deprecated-declarations -DONLINE_JUDGE -isystem supplied",
  "-D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_MMAN",
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
  // The driver knows that this target has no sanitizer libraries, so these go past it. runtime.c has the hooks.
  "-Xclang -fsanitize=array-bounds,null,return -Xclang -fsanitize-recover=array-bounds,null",
  "-Xclang -fsanitize-ignorelist=supplied/unchecked",
  // Without the last, an empty loop would be left uncounted.
  "-Xclang -fsanitize-coverage-type=2 -Xclang -fsanitize-coverage-trace-pc -Xclang -fsanitize-coverage-no-prune",
  // A plain object file would spell out each zero of a large array, which takes minutes here.
  "-flto",
  "runtime.o -o program -lc-printscan-long-double",
  "-lwasi-emulated-process-clocks -lwasi-emulated-signal -lwasi-emulated-mman",
  `-Wl,--stack-first,-z,stack-size=${STACK},--export=__stack_pointer,--wrap=sbrk`,
].flatMap((flags) => flags.split(" "));

const SUPPLIED: Tree = {
  __assertion_handler: assertionHandler,
  bits: { "stdc++.h": everything },
  unchecked: "src:/usr/*\nsrc:usr/*\n",
};

let runtime: Tree | undefined;

export async function loadClang(): Promise<void> {
  // With no arguments it only fetches. The progress is counted elsewhere, and would be logged.
  await runLLVM(undefined, {}, { fetchProgress: () => {} });
  runtime ??= await commands.clang(["-std=gnu23", "-O2", "-c", "runtime.c"], {
    "runtime.c": runtimeSource,
    "checks.c": checks,
  });
}

/** If no dialect builds the source, the usual one's complaint stands. */
export async function buildWithClang(
  family: Family,
  file: string,
  typed: string,
  onAlive: () => void,
): Promise<Program> {
  // GCC lets the type of `main` be left out.
  const source = family === "C++" ? typed.replace(/^([ \t]*)(main[ \t]*\()/m, withType) : typed;
  const [usual, ...others] = DIALECTS[family];
  const first = await compile(family, file, source, usual);
  let [built, dialect] = [first, undefined as string | undefined];
  for (const other of /error: expected '[;)}]'|file not found|wasm-ld|itself failed/.test(first.printed)
    ? []
    : others) {
    if (built.binary) break;
    onAlive();
    [built, dialect] = [await compile(family, file, source, other), other];
  }
  if (!built.binary) return { printed: first.printed };

  const { printed } = built;
  // WebAssembly refuses to call a function by another type. The warning about it stays.
  if (printed.includes("[-Wmain-return-type]")) {
    built = await compile(family, file, source.replace(/\bvoid(\s+main\b)/, "int$1"), dialect ?? usual);
  }
  const { binary } = built;
  if (!binary) return { printed: built.printed };
  const module = await WebAssembly.compile(binary);
  const about = { module, catches: /\bcatch\s*\(/.test(source), lineOf: lineFinder(binary, file), onAlive };
  return { printed, dialect, run: runnerOf(about) };
}

function withType(_: string, indent: string, main: string, at: number, source: string): string {
  const hasType = /\b(int|signed|int32_t|auto|void)\s*$/.test(source.slice(0, at).replace(/^\s*#.*$/gm, ""));
  return `${indent}${hasType ? "" : "signed "}${main}`;
}

async function compile(
  family: Family,
  file: string,
  source: string,
  dialect: string,
): Promise<{ printed: string; binary?: Uint8Array<ArrayBuffer> }> {
  const lenience = LENIENCE[family].map((warning) => `-Wno-error=${warning}`);
  const args = [`-std=${dialect}`, file, ...FLAGS, ...lenience];
  const output = new Output();
  try {
    const options = { stdout: output.write, stderr: output.write, decodeASCII: false };
    const files = await commands[family === "C" ? "clang" : "clang++"](
      args,
      { ...runtime, supplied: SUPPLIED, [file]: source },
      options,
    );
    return { printed: output.text(), binary: files?.program as Uint8Array<ArrayBuffer> };
  } catch (error) {
    return { printed: error instanceof Exit ? output.text() : `error: the compiler itself failed: ${error}` };
  }
}

/** Finds the source's innermost line among some offsets into the binary, innermost first; or else 0. */
function lineFinder(binary: Uint8Array, file: string): (offsets: number[]) => number {
  const inspect = (...args: string[]): string => {
    const output = new Output();
    runLLVM(args, { program: binary }, { stdout: output.write, stderr: null, synchronously: true });
    return output.text();
  };
  const known = new Map<string, number>();
  return (offsets) => {
    const key = offsets.join();
    if (!known.has(key)) {
      // Debug information counts from the start of the code.
      const code = Number(`0x${/ CODE +\w+ (\w+)/.exec(inspect("objdump", "-h", "program"))?.[1]}`);
      const addresses = offsets.map((offset) => String(offset - code));
      const places = inspect("symbolizer", "--obj=program", ...addresses)
        .split(`${file}:`)
        .slice(1);
      known.set(key, places.map((place) => Number.parseInt(place, 10)).find((line) => line > 0) ?? 0);
    }
    return known.get(key) ?? 0;
  };
}

class Output {
  readonly #bytes: number[] = [];

  readonly write = (bytes: Uint8Array | null): void => {
    for (const byte of bytes ?? []) this.#bytes.push(byte);
  };

  text(): string {
    return textOf(Uint8Array.from(this.#bytes));
  }
}
