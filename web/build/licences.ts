/** Writes `licences.txt`: ours, and that of each crate, package and compiler that the site holds. */

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Plugin } from "vite";

const web = join(import.meta.dirname, "..");
const read = (...path: string[]): string => readFileSync(join(...path), "utf8").trim();

interface Part {
  title: string;
  folder: string;
}

function packages(): Part[] {
  const locked: Record<string, { dev?: boolean; version: string; license: string }> = JSON.parse(
    read(web, "package-lock.json"),
  ).packages;
  return Object.entries(locked)
    .filter(([path, { dev }]) => path !== "" && !dev)
    .map(([path, { version, license }]) => ({
      title: `${path.replace(/.*node_modules\//, "")} ${version} (npm, ${license})`,
      folder: join(web, path),
    }));
}

function crates(): Part[] {
  const cargo = (args: string): string =>
    execFileSync("cargo", `${args} --locked`.split(" "), {
      cwd: join(web, "wasm"),
      encoding: "utf8",
      maxBuffer: 1 << 28,
    });
  const target = "wasm32-unknown-unknown";
  const linked = cargo(
    `tree --package knightpath-web --edges normal,no-proc-macro --prefix none --target ${target}`,
  );
  const all: { name: string; version: string; license: string; source?: string; manifest_path: string }[] =
    JSON.parse(cargo(`metadata --format-version 1 --filter-platform ${target}`)).packages;
  return all
    .filter(({ name, version, source }) => source && linked.includes(`\n${name} v${version}`))
    .map(({ name, version, license, manifest_path }) => ({
      title: `${name} ${version} (Rust, ${license})`,
      folder: dirname(manifest_path),
    }));
}

function licencesText(): string {
  const parts = [
    { title: "knightpath", folder: join(web, "..") },
    { title: "The font of knightpath's pictures", folder: join(web, "../src/draw/picture/font") },
    ...packages(),
    ...crates(),
  ];
  // Many parts have the very same text.
  const titles = new Map<string, string[]>();
  for (const { title, folder } of parts) {
    const files = readdirSync(folder).filter((name) => /^(licen[cs]e|copyright|notice)/i.test(name));
    const texts = files.map((name) => read(folder, name));
    for (const text of texts.length > 0
      ? texts
      : ["These have no file of their own. See the same licence here."]) {
      titles.set(text, [...(titles.get(text) ?? []), title]);
    }
  }
  const compilers = readdirSync(join(web, "licences")).map((name) => read(web, "licences", name));
  const sections = [...titles].map(([text, owners]) => `${owners.join("\n")}\n\n${text}`);
  return [...sections, ...compilers].join(`\n\n${"=".repeat(100)}\n\n`);
}

export function licences(): Plugin {
  return {
    name: "licences",
    generateBundle() {
      // The mark tells a browser the encoding where the host does not.
      this.emitFile({ type: "asset", fileName: "licences.txt", source: `\ufeff${licencesText()}\n` });
    },
  };
}
