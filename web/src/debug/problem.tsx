/** The problem: choosing it, and its statement. */

import { useSignal } from "@preact/signals";
import { FileCog, Link } from "lucide-preact";
import type { VNode } from "preact";
import { complaintOf } from "../complaint";
import type { About } from "../generated/contest";
import { FileButton } from "../parts/buttons";
import { CopyButton } from "../parts/copy";
import { Select } from "../parts/fields";
import { inForce, OWN } from "./draft";
import { openProblem } from "./jobs";
import { OwnInput } from "./own-input";
import { choose } from "./state";
import { draft, problemLink, problems, session } from "./store";

/** Those with every word in their names and title, or failing that, anywhere. */
function matching(all: About[], query: string): About[] {
  const words = query.normalize("NFKC").toLowerCase().split(/\s+/);
  const within = (textOf: (about: About) => string[]): About[] =>
    all.filter((about) => words.every((word) => textOf(about).join(" ").toLowerCase().includes(word)));
  const named = within(({ names, title }) => [...names, title]);
  return named.length > 0 ? named : within(({ names, title, statement }) => [...names, title, statement]);
}

/** Typing only lists the matches. The problem changes when one of them is chosen. */
export function ProblemChoice(): VNode {
  const { problem, own } = draft.value;
  const query = useSignal("");
  const isSearching = query.value.trim() !== "" && problems.value.length > 0;
  const found = isSearching ? matching(problems.value, query.value) : [];
  const pick = (problem: string): void => {
    session.update(choose, { problem });
    query.value = "";
  };
  const pickTheOnlyOne = (event: KeyboardEvent): void => {
    if (event.key === "Enter" && !event.isComposing && found.length === 1) pick(found[0].names[0]);
  };
  // The problem in use goes by its bare name until the list has loaded.
  const titles = problems.value.map(({ names, title }) => [names[0], title]);
  if (titles.length === 0 && problem !== OWN) titles.push([problem, problem]);
  if (own) titles.push([OWN, own.name]);
  return (
    <div class="row problem">
      <label class="field search">
        <span aria-live="polite">{isSearching ? `${found.length || "None"} found` : "Search"}</span>
        <input
          type="search"
          aria-label="Search"
          spellcheck={false}
          autocapitalize="none"
          placeholder="Name or number"
          value={query.value}
          onInput={(event) => {
            query.value = event.currentTarget.value;
          }}
          onKeyDown={pickTheOnlyOne}
        />
      </label>
      {found.length > 0 && (
        <ul class="matches" aria-label="Matches">
          {found.map(({ names, title }) => (
            <li key={names[0]}>
              <button type="button" onClick={() => pick(names[0])}>
                {title}
              </button>
            </li>
          ))}
        </ul>
      )}
      <Select<string> label="Problem" options={Object.fromEntries(titles)} value={problem} onChoose={pick} />
      <FileButton icon={FileCog} label="Open a .toml" name="problem" onFile={openProblem} />
    </div>
  );
}

/** Says so where an example is not tested on the problem that the user chose. */
export function ExamplesProblem(): VNode | null {
  const { problem } = inForce(draft.value);
  if (problem === draft.value.problem) return null;
  return (
    <p class="aside">
      This example solves {problem}, and is tested on that. Your own source will be tested on your problem.
    </p>
  );
}

async function link(): Promise<string> {
  if (!problemLink.value) throw new Error("this problem's file is too large for a link; share the file");
  return new URL(problemLink.value, location.href).href;
}

function complain(error: unknown): void {
  session.set({ complaint: complaintOf(error) });
}

export function Statement(): VNode {
  const { problem, own, files } = inForce(draft.value);
  const chosen = problem === OWN ? own : undefined;
  const about = chosen?.about ?? problems.value.find(({ names }) => names[0] === problem);
  return (
    <section>
      <h2>{about?.title || chosen?.name}</h2>
      {about?.statement && <p class="statement">{about.statement}</p>}
      {about && <p>An input of this problem, and its output:</p>}
      {about && (
        <div class="evidence">
          <pre class="block">{about.input}</pre>
          <pre class="block">{about.output}</pre>
        </div>
      )}
      {about && <OwnInput key={about.input} example={about.input} />}
      <div class="row">
        <CopyButton icon={Link} label="Copy link" text={link} onError={complain} />
      </div>
      <label class="field">
        If your judge wants files, their names (--files)
        <input
          type="text"
          spellcheck={false}
          autocapitalize="none"
          placeholder="cow.in,cow.out"
          value={files}
          onInput={(event) => session.update(choose, { files: event.currentTarget.value.trim() })}
        />
      </label>
    </section>
  );
}
