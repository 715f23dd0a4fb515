/** Puts the debugger's compilers into the site. */

import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";
import { isPacked, PACKED } from "../src/debug/judge/packed.ts";

const packageFile = (path: string): string => join(import.meta.dirname, "../node_modules", path);
const versionOf = (name: string): string =>
  JSON.parse(readFileSync(packageFile(`${name}/package.json`), "utf8")).version;
const bytesOf = (...paths: string[]): number =>
  paths.reduce((sum, path) => sum + statSync(packageFile(path)).size, 0);

/** Pyodide looks for these by name, in one folder. */
const PYODIDE_FILES = ["pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"];

/** Stock nginx has no type for `.mjs`, and a browser refuses a module that has none. */
const PYODIDE_SCRIPT = { own: "pyodide.asm.mjs", served: "pyodide.asm.js" };

export function compilers(): Plugin {
  const folder = `pyodide-${versionOf("pyodide")}/`;
  return {
    name: "compilers",
    config: (_, { command }) => ({
      optimizeDeps: { exclude: ["@yowasp/clang", "@bjorn3/browser_wasi_shim", "pyodide"] },
      define: {
        PYODIDE_FOLDER: JSON.stringify(command === "serve" ? "/node_modules/pyodide/" : folder),
        PYODIDE_SCRIPT: JSON.stringify(command === "serve" ? PYODIDE_SCRIPT.own : PYODIDE_SCRIPT.served),
        COMPILER_VERSIONS: JSON.stringify(`${versionOf("@yowasp/clang")}-${versionOf("pyodide")}`),
        UNPACKED_BYTES: {
          clang: bytesOf("@yowasp/clang/gen/llvm.core.wasm", "@yowasp/clang/gen/llvm-resources.tar"),
          python: bytesOf("pyodide/pyodide.asm.wasm", "pyodide/python_stdlib.zip"),
        },
      },
    }),
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        const emit = (fileName: string, source: string | Uint8Array): void => {
          const packed = isPacked(fileName) && { fileName: fileName + PACKED, source: gzipSync(source) };
          this.emitFile({ type: "asset", ...(packed || { fileName, source }) });
        };
        for (const name of PYODIDE_FILES)
          emit(`assets/${folder}${name}`, readFileSync(packageFile(`pyodide/${name}`)));
        emit(
          `assets/${folder}${PYODIDE_SCRIPT.served}`,
          readFileSync(packageFile(`pyodide/${PYODIDE_SCRIPT.own}`)),
        );
        for (const [fileName, file] of Object.entries(bundle)) {
          if (file.type !== "asset" || !isPacked(fileName)) continue;
          emit(fileName, file.source);
          delete bundle[fileName];
        }
      },
    },
  };
}
