/** Which of the site's files are stored with gzip. The build packs them, and the worker unpacks them. */

/** Not `.gz`, which some hosts would unpack on the way. */
export const PACKED = ".packed";

export function isPacked(path: string): boolean {
  return /\/(llvm\.core-[\w-]+\.wasm|llvm-resources-[\w-]+\.tar|pyodide\.asm\.wasm|python_stdlib\.zip)$/.test(
    path,
  );
}
