/** How long an edit takes until its answer is drawn, beside the frame or tenth of a second that it may take. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { knightpath, test } from "../tests/support";

const EDITS = 30;
const corpus = process.env.KNIGHTPATH_CORPUS;
const generated = (...options) => knightpath(["generate", ...options]).out;
const MAPS = [
  ["150 x 150, 30% obstacles", 16, () => generated()],
  ["150 x 150 maze", 16, () => generated("--kind", "maze")],
  ["Berlin_0_1024", 100, corpus && (() => readFileSync(join(corpus, "movingai/Berlin_0_1024.map")))],
];

/** From the key's event until the pixels of the new answer can be read back. */
async function timeEdits(canvas, edits) {
  const press = (key) => canvas.dispatchEvent(new KeyboardEvent("keydown", { key }));
  const times = [];
  for (let edit = 0; edit < edits; edit++) {
    press(edit < edits / 2 ? "ArrowRight" : "ArrowLeft");
    await new Promise((resolve) => setTimeout(resolve, 200));
    const drawn = new Promise((resolve) => {
      const observer = new MutationObserver(() => canvas.ariaBusy === "false" && resolve(observer));
      observer.observe(canvas, { attributeFilter: ["aria-busy"] });
    });
    const start = performance.now();
    press(" ");
    if (canvas.ariaBusy === "false") continue;
    (await drawn).disconnect();
    canvas.getContext("2d").getImageData(0, 0, 1, 1);
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b);
}

for (const [name, budget, text] of MAPS) {
  test(name, async ({ board }) => {
    test.skip(!text, "set KNIGHTPATH_CORPUS");
    await board.give(text());
    await expect(board.canvas).not.toHaveAttribute("aria-label", /11 rows/);
    for (const view of ["Route", "Distances", "All routes", "Watch"]) {
      await board.choose(view);
      const times = await board.canvas.evaluate(timeEdits, EDITS);
      const [median, ninth] = [0.5, 0.9].map((share) => times[Math.floor(share * times.length)]);
      const cells = [name, view, median.toFixed(1), ninth.toFixed(1), (median / budget).toFixed(2)];
      console.log(`| ${cells.join(" | ")} |`);
    }
  });
}
