/** The debugger: a source on one side, and what is wrong with it on the other. */

import "../styles/debug.css";

import { FileCog, FolderOpen, Play, Square } from "lucide-preact";
import type { VNode } from "preact";
import { Button, FileButton } from "../parts/buttons";
import { Select } from "../parts/fields";
import { capitalised } from "../text";
import { Editor } from "./editor";
import wrongC from "./examples/wrong.c?raw";
import wrongCpp from "./examples/wrong.cpp?raw";
import wrongPython from "./examples/wrong.py?raw";
import type { Progress, Stage } from "./judge/worker";
import { EXTENSIONS, type Known } from "./languages";
import { ReportBody, titleOf } from "./report";
import { Sentence } from "./sentence";
import {
  change,
  draft,
  guessedLanguage,
  OWN,
  openFile,
  openProblem,
  problems,
  replace,
  state,
  stop,
  test,
} from "./session";
import { STATEMENTS } from "./statements";

const EXAMPLES = { C: wrongC, "C++": wrongCpp, Python: wrongPython };

const STAGES: Record<Stage, string> = {
  fetching: "Fetching the compiler",
  building: "Building",
  testing: "Testing",
  checking: "Checking indexes",
  shrinking: "Shrinking the input",
  explaining: "Explaining",
};

export function DebugPage(): VNode {
  const drop = (event: DragEvent): void => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    openFile(file);
  };
  return (
    <main class="debug-page" onDragOver={(event) => event.preventDefault()} onDrop={drop}>
      <div class="workbench">
        <Choices />
        <Editor />
        <Actions />
      </div>
      <div class="panels">
        <Outcome />
        <Statement />
      </div>
    </main>
  );
}

function Choices(): VNode {
  const { problem, own, language, source } = draft.value;
  const titles = problems.value.map(({ names }) => [
    names[0],
    `${STATEMENTS[names[0]]?.title} (${names.join(", ")})`,
  ]);
  // Until the list has loaded, the chosen problem goes by its bare name.
  if (titles.length === 0 && problem !== OWN) titles.push([problem, problem]);
  if (own) titles.push([OWN, own.name]);
  const names = Object.keys(EXTENSIONS).map((name) => [name, name]);
  const guess = source.trim() === "" ? "Recognise it" : `${guessedLanguage.value}, recognised`;
  return (
    <div class="choices">
      <Select<string>
        label="Problem"
        options={Object.fromEntries(titles)}
        value={problem}
        onChoose={(problem) => change({ problem })}
      />
      <FileButton icon={FileCog} label="Open a .toml" name="problem" onFile={openProblem} />
      <Select<Known | "">
        label="Language"
        options={{ "": guess, ...Object.fromEntries(names) }}
        value={language ?? ""}
        onChoose={(name) => change({ language: name || undefined })}
      />
      <FileButton icon={FolderOpen} label="Open a source" name="source" onFile={openFile} />
    </div>
  );
}

function Actions(): VNode {
  const isRunning = state.value.kind === "running";
  return (
    <div class="row actions">
      <Button
        icon={isRunning ? Square : Play}
        label={isRunning ? "Stop" : "Test"}
        onClick={isRunning ? stop : test}
        isPrimary
      />
      <div class="row">
        <span class="aside">Wrong examples:</span>
        {Object.entries(EXAMPLES).map(([name, source]) => (
          <button
            key={name}
            type="button"
            onClick={() => replace({ source, language: undefined, problem: "cow", files: "" })}
          >
            {name}
          </button>
        ))}
      </div>
    </div>
  );
}

function Outcome(): VNode {
  const now = state.value;
  const title =
    now.kind === "done"
      ? titleOf(now.verdict.report)
      : now.kind === "running"
        ? `${STAGES[now.progress.stage]}…`
        : now.kind === "stopped"
          ? "Stopped"
          : "Why is it wrong?";
  const isNamed =
    now.kind === "done" && now.verdict.report.kind === "failed" && now.verdict.report.suspects.length > 0;
  const isOutdated =
    now.kind === "done" &&
    (now.tested.source !== draft.value.source || now.tested.problem !== draft.value.problem);
  return (
    <section class="outcome">
      <p role="status" class={now.kind === "done" ? now.verdict.report.kind : undefined}>
        {isNamed && <small>Likely cause: </small>}
        {title}
      </p>
      {isOutdated && <p class="aside">This is the report from before your last change.</p>}
      {now.kind === "done" && <ReportBody done={now} />}
      {now.kind === "running" && <Meter progress={now.progress} />}
      {now.kind === "error" && (
        <p role="alert" class="complaint">
          {capitalised(now.message)}.
        </p>
      )}
      {now.kind === "idle" && (
        <p>
          Paste a solution in C, C++ or Python, and press Test. You get a tiny input on which it is wrong, and
          the likely cause. It is built and run in this tab, and nothing is uploaded.
        </p>
      )}
    </section>
  );
}

function Meter({ progress: { stage, done, total } }: { progress: Progress }): VNode {
  const detail = {
    fetching: "Only the first time: up to 27 MB, which the browser then keeps.",
    building: "C++ takes a few seconds.",
  };
  return (
    <>
      <progress key={stage} aria-label={STAGES[stage]} max={total} value={total ? done : undefined} />
      <p class="aside">{stage === "fetching" || stage === "building" ? detail[stage] : `Run ${done}`}</p>
    </>
  );
}

function Statement(): VNode {
  const { problem, own, files } = draft.value;
  const [statement, chosen] = [STATEMENTS[problem], problem === OWN ? own : undefined];
  const about = chosen?.about ?? problems.value.find(({ names }) => names[0] === problem);
  return (
    <section>
      <h2>{chosen?.name ?? statement?.title}</h2>
      {chosen && <p>An input of this problem, and its output:</p>}
      {statement && <Sentence text={`Input: ${statement.input}`} />}
      {statement && <Sentence text={`Output: ${statement.output}`} />}
      {about && (
        <div class="evidence">
          <pre class="block">{about.input}</pre>
          <pre class="block">{about.output}</pre>
        </div>
      )}
      <label class="field">
        If your judge wants files, their names (--files)
        <input
          type="text"
          spellcheck={false}
          autocapitalize="none"
          placeholder="cow.in,cow.out"
          value={files}
          onInput={(event) => change({ files: event.currentTarget.value.trim() })}
        />
      </label>
    </section>
  );
}
