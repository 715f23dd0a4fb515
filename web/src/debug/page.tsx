/** The debugger: a source on one side, and what is wrong with it on the other. */

import "../styles/debug.css";

import { FolderOpen, Play, Square, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import wrongPython from "../../../examples/wrong.py?raw";
import { Button, FileButton } from "../parts/buttons";
import { Select } from "../parts/fields";
import { inForce } from "./draft";
import { Editor } from "./editor";
import wrongC from "./examples/wrong.c?raw";
import wrongCpp from "./examples/wrong.cpp?raw";
import { openFile, stop, test } from "./jobs";
import { EXTENSIONS, type Known } from "./languages";
import { Outcome } from "./outcome";
import { ExamplesProblem, ProblemChoice, Statement } from "./problem";
import { bringBack, choose, replaceSource } from "./state";
import { draft, guessedLanguage, run, session, setAside } from "./store";

export { startDebugger } from "./jobs";

const EXAMPLES: Record<string, string> = { C: wrongC, "C++": wrongCpp, Python: wrongPython };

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
        <ExamplesProblem />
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
  const { language, source } = inForce(draft.value);
  const names = Object.keys(EXTENSIONS).map((name) => [name, name]);
  const guess = source.trim() === "" ? "Recognise it" : `${guessedLanguage.value}, recognised`;
  return (
    <div class="choices">
      <ProblemChoice />
      <div class="row">
        <Select<Known | "">
          label="Language"
          options={{ "": guess, ...Object.fromEntries(names) }}
          value={language ?? ""}
          onChoose={(name) => session.update(choose, { language: name || undefined })}
        />
        <FileButton icon={FolderOpen} label="Open a source" name="source" onFile={openFile} />
      </div>
    </div>
  );
}

function Actions(): VNode {
  const isRunning = run.value.kind === "running";
  const examples = Object.keys(EXAMPLES).map((name) => (
    <option key={name} value={name}>
      A wrong {name} program
    </option>
  ));
  const load = (list: HTMLSelectElement): void => {
    const attached = { problem: "cow", files: "", language: list.value as Known };
    session.update(replaceSource, { source: EXAMPLES[list.value], isExample: true, attached });
    list.value = "";
  };
  return (
    <div class="row actions">
      <Button
        icon={isRunning ? Square : Play}
        label={isRunning ? "Stop" : "Test"}
        onClick={isRunning ? stop : test}
        isPrimary
      />
      <select aria-label="Examples" onChange={(event) => load(event.currentTarget)}>
        <option value="" hidden>
          Try an example…
        </option>
        {examples}
      </select>
      {setAside.value.length > 0 && (
        <Button icon={Undo2} label="Bring back my source" onClick={() => session.update(bringBack)} />
      )}
    </div>
  );
}
