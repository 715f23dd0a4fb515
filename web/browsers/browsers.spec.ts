/** The board and a source in each language, in the stock Firefox and WebKitGTK that Playwright cannot drive. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { By, Capabilities, Key, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { program } from "../tests/debugger";
import { knightpath, worded } from "../tests/support";

const PORT = 4180;
/** Each project's driver, and what to ask it for. */
const DRIVERS = {
  firefox: [
    "geckodriver",
    { "moz:firefoxOptions": { args: ["-headless"], prefs: { "browser.shell.checkDefaultBrowser": false } } },
  ],
  webkit: ["WebKitWebDriver", {}],
};

const test = base.extend({
  driver: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the names in this pattern
    async ({}, use, { project }) => {
      const [command, capabilities] = DRIVERS[project.name];
      const server = spawn(command, [`--port=${PORT}`], { stdio: "ignore" });
      await once(server, "spawn");
      try {
        const address = `http://127.0.0.1:${PORT}`;
        await expect(() => fetch(`${address}/status`)).toPass();
        const driver = WebDriver.createSession(
          new Executor(new HttpClient(address)),
          new Capabilities(capabilities),
        );
        await driver.manage().window().setRect({ width: 1280, height: 900 });
        await use(driver);
        await driver.quit();
      } finally {
        server.kill();
      }
    },
    { scope: "worker" },
  ],
  tab: ({ driver, baseURL }, use, { outputDir }) => use(new Tab(driver, baseURL, outputDir)),
});

class Tab {
  constructor(driver, baseURL, folder) {
    Object.assign(this, { driver, baseURL, folder });
  }

  goto(address) {
    return this.driver.get(this.baseURL + address);
  }

  async find(selector) {
    await expect
      .poll(async () => (await this.driver.findElements(By.css(selector))).length)
      .toBeGreaterThan(0);
    return this.driver.findElement(By.css(selector));
  }

  text(selector) {
    return this.driver.executeScript(
      "return document.querySelector(arguments[0])?.textContent ?? ''",
      selector,
    );
  }

  shows(selector, text, timeout) {
    return expect.poll(() => this.text(selector), { timeout }).toContain(text);
  }

  async click(text) {
    await this.driver
      .findElement(By.xpath(`//*[self::button or self::label][normalize-space()="${text}"]`))
      .then((it) => it.click());
  }

  async give(input, name, text) {
    mkdirSync(this.folder, { recursive: true });
    writeFileSync(join(this.folder, name), text);
    await (await this.find(`input[name=${input}]`)).sendKeys(join(this.folder, name));
  }
}

test.describe.configure({ timeout: 1_200_000 });

test("the board opens a map, is edited, shows each view, and survives a reload and Back", async ({
  tab,
  driver,
}) => {
  await tab.goto("");
  await tab.shows("[role=status]", "5 jumps");
  const large = knightpath(["generate", "--size", "700x700"]).out;
  const answer = worded(Number(knightpath(["solve"], large).out));
  await tab.give("map", "large.txt", large);
  await tab.shows("[role=status]", answer);
  await tab.goto("#v1/4x2/1,3/1,2/4,1/YwIA/633bde88");
  await tab.shows("[role=status]", "1 jump");
  await (await tab.find("canvas")).sendKeys(Key.ARROW_DOWN, "k");
  await tab.shows("[role=status]", "No route");
  await driver.navigate().back();
  await tab.shows("[role=status]", answer);
  await driver.navigate().refresh();
  await tab.shows("[role=status]", answer);
  for (const [view, words] of [
    ["All routes", "shortest route"],
    ["Distances", "Jumps to every square"],
    ["Watch", "Step 0 of"],
  ]) {
    await tab.click(view);
    await tab.shows(".findings", words);
  }
  await tab.click("Play");
  await tab.shows(".findings", "every square that is");
});

for (const [name, file, source, words, absent] of [
  ["right C", "a.c", program("cow.c"), "Passed"],
  ["C that aborts", "a.c", "#include <stdlib.h>\nint main() { abort(); }", "aborted", "nreachable"],
  [
    "wrong C++ with the whole library",
    "a.cpp",
    program("cow-stl.cpp", ["<cstdio>", "<bits/stdc++.h>"], ["&& c >= 0", "&& c > 0"]),
    "skips-edge",
  ],
  ["right Python", "a.py", program("cow.py"), "Passed"],
  ["an endless loop in Python", "a.py", "while 1: pass", "never ends", "Error"],
]) {
  test(name, async ({ tab }) => {
    await tab.goto("#debug");
    await tab.give("source", file, source);
    await tab.shows("[role=status]", "Why is it wrong?");
    await tab.shows(".cm-content", source.slice(0, source.search(/\n|$/)));
    await tab.click("Test");
    await expect
      .poll(() => tab.text("[role=status][class], [role=alert]:not([hidden] *)"), { timeout: 1_100_000 })
      .not.toBe("");
    const report = await tab.text(".outcome");
    expect(report).toContain(words);
    if (absent) expect(report).not.toContain(absent);
  });
}
