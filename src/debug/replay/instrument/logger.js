// Logs for the replay, in the form that log.rs reads. A function may be called above its text.
// biome-ignore lint/correctness/noUnusedVariables: the program that it is added to calls it
function knightpath_log(site, value, ...keys) {
  knightpath_log.counts ??= new Uint32Array(SITE_COUNT);
  const { counts } = knightpath_log;
  if (counts[site] === MAX_RECORDS) return value;
  counts[site]++;
  const isNumber = typeof value === "number" || typeof value === "boolean";
  const isPair = (key) => (Array.isArray(key) || typeof key === "string") && key.length < 20;
  const texts = keys.map((key) => (typeof key === "number" || isPair(key) ? String(key) : ""));
  const line = `@@${site};${isNumber ? Number(value) : ""};${texts}\n`;
  // The usual stream keeps what a full pipe refuses, and loses it if the program never ends.
  const { writeSync } = globalThis.process.getBuiltinModule?.("fs") ?? require("node:fs");
  for (;;) {
    try {
      writeSync(2, line);
      return value;
    } catch (error) {
      if (error.code !== "EAGAIN") return value;
    }
  }
}
