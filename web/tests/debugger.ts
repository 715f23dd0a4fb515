import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { test as base, root } from "./support";

/** A file of the repository, with each of some texts replaced once. */
export function edited(path, ...edits) {
  let source = readFileSync(join(root, path), "utf8");
  for (const [from, to] of edits) {
    expect(source).toContain(from);
    source = source.replace(from, () => to);
  }
  return source;
}

export const program = (name, ...edits) => edited(`tests/programs/${name}`, ...edits);

export const PROBLEM_COUNT = readdirSync(join(root, "problems")).length;

export const BROUGHT = "tests/inputs/programs";

/** The table of programs and verdicts that the command's tests also run. */
export const VERDICTS = readFileSync(join(root, BROUGHT, "cases.tsv"), "utf8")
  .split("\n")
  .slice(1, -1)
  .map((row) => row.split("\t"))
  .map(([file, problem, verdict, inThePage, words]) => ({ file, problem, verdict, inThePage, words }))
  .filter(({ inThePage }) => inThePage !== "in the sweep");

export class Debugger {
  constructor(page) {
    this.page = page;
    this.status = page.getByRole("status");
    this.report = page.locator(".outcome");
    this.editor = page.getByRole("textbox", { name: "Your solution" });
    this.marked = page.locator(".cm-line:has(.cm-lintRange-error)");
    this.wrongLine = page.getByRole("region", { name: "The wrong line" });
    this.located = page.locator(".cm-line:has(.located)");
  }

  async press(name) {
    await this.page.getByRole("button", { name, exact: true }).click();
  }

  async example(language) {
    await this.page.getByLabel("Examples").selectOption(language);
  }

  /** The page reads the file in its own time. Test waits for that, and a reload does not. */
  async give(name, source) {
    const file = { name, mimeType: "text/plain", buffer: Buffer.from(source) };
    await this.page.locator("input[name=source]").setInputFiles(file);
  }

  /** Gives a clean source, and waits until the tab has kept it. */
  async open(name, source) {
    await this.give(name, source);
    const kept = () => this.page.evaluate(() => JSON.parse(sessionStorage["knightpath.draft"]).source);
    await expect.poll(kept).toBe(source);
  }

  /** Waits for a verdict, and returns its title, or for a failure its cause. */
  async verdict() {
    await expect(this.status.and(this.page.locator("[class]")).or(this.page.getByRole("alert"))).toBeVisible({
      timeout: 540_000,
    });
    return (await this.status.textContent()).replace(/.*(Likely cause: |(?=No known cause))/, "");
  }

  /** Waits for the end of the search that follows a failure, and returns what it says. */
  async location() {
    await expect(this.wrongLine).toHaveAttribute("aria-busy", "false", { timeout: 540_000 });
    return this.wrongLine.locator("p").textContent();
  }

  async test(name, source, problem = "cow") {
    if (problem.endsWith(".toml")) {
      await this.page.locator("input[name=problem]").setInputFiles(join(root, BROUGHT, problem));
      const name = edited(`${BROUGHT}/${problem}`).match(/^title = "(.*)"/m)?.[1] ?? problem;
      await expect(this.page.getByRole("heading", { name })).toBeVisible();
    } else {
      await this.page.getByLabel("Problem").selectOption(problem);
    }
    await this.page.getByLabel("--files").fill("");
    await this.give(name, source);
    // The last verdict must not be taken for this one.
    await expect(this.status).toHaveText("Why is it wrong?");
    await this.press("Test");
    return this.verdict();
  }
}

/** `judge` is one tab for all the tests of a file, so that each compiler is loaded once. */
export const test = base.extend({
  judge: [
    async ({ browser }, use, { project }) => {
      const { baseURL, viewport, permissions } = project.use;
      const page = await browser.newPage({ baseURL, viewport, permissions });
      await page.goto("#debug");
      await use(new Debugger(page));
      await page.close();
    },
    { scope: "worker" },
  ],
});
