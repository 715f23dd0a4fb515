import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the site live in any folder.
  base: "./",
  worker: { format: "es" },
});
