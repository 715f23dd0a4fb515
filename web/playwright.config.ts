import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

// A subfolder, as on most static hosts.
const [port, folder] = [4179, "/some/folder/"];
const onPath = process.env.PATH?.split(delimiter).map((directory) => join(directory, "chromium"));

export default defineConfig({
  projects: [
    { name: "units", testDir: "units" },
    { name: "tests", testDir: "tests" },
    { name: "firefox", testDir: "browsers" },
    { name: "webkit", testDir: "browsers" },
    { name: "sweep", testDir: "sweep" },
    { name: "bench", testDir: "bench" },
  ],
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: "list",
  webServer: {
    command: `vite preview --host 127.0.0.1 --port ${port} --strictPort --bypass-lock --base ${folder}`,
    port,
  },
  use: {
    baseURL: `http://127.0.0.1:${port}${folder}`,
    viewport: { width: 1280, height: 800 },
    permissions: ["clipboard-read", "clipboard-write"],
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? onPath?.find(existsSync),
      args: ["--disable-gpu", "--disable-quic"],
    },
  },
});
