/** Which of the site's files are stored with gzip. The build packs them, and the worker unpacks them. */

/** Some hosts would unpack a `.gz` on the way, and IIS serves no extension that it does not know. */
export const PACKED = ".bin";

export function isPacked(path: string): boolean {
  return /\/(llvm\.core-[\w-]+\.wasm|llvm-resources-[\w-]+\.tar|pyodide\.asm\.wasm|python_stdlib\.zip)$/.test(
    path,
  );
}
