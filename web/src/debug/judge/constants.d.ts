/** Defined by `build/compilers.ts`. */

/** From the worker's script. */
declare const PYODIDE_FOLDER: string;
declare const PYODIDE_SCRIPT: string;
declare const COMPILER_VERSIONS: string;
declare const UNPACKED_BYTES: { clang: number; python: number };
