import { EXTENSIONS, type Known } from "./languages";
import { type Draft, OWN } from "./state";

/** The line that tests the same source with the command. */
export function commandFor({ problem, own, files }: Draft, language: Known): string {
  const quoted = (word: string): string =>
    /^[\w.,-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
  const name = problem === OWN && own ? own.name : problem;
  const options = [problem !== "cow" && `--problem ${quoted(name)}`, files && `--files ${quoted(files)}`];
  return ["knightpath stress", ...options, `solution.${EXTENSIONS[language][0]}`].filter(Boolean).join(" ");
}
