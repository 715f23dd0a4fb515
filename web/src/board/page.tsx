/** The board, with its answer above it and its panels beside it. */

import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import { Eraser, Hand, Maximize, Pencil, Redo2, Undo2, ZoomIn, ZoomOut } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { engine } from "../engine/client";
import { Choice, IconButton } from "../parts/buttons";
import { counted } from "../text";
import { BoardCanvas } from "./canvas";
import { openMap } from "./jobs";
import { isTyping, KEYS, onPageKey, ZOOM_STEP } from "./keys";
import { NoticeArea } from "./notice";
import { Findings } from "./panels/findings";
import { Inspector } from "./panels/inspector";
import { MapPanel } from "./panels/map";
import { OpenPanel } from "./panels/open";
import { SharePanel } from "./panels/share";
import { redo, toolOf, undo } from "./state";
import { board, isCurrent, isStopped, moment, study, view } from "./store";
import { askAgain, VIEWS } from "./study";
import { fit, zoom } from "./viewport";

/** Work that ends sooner than this needs no word. */
const PATIENCE_MS = 400;

const history = board.select((state) => state.history);
const tool = board.select(toolOf);

export function BoardPage(): VNode {
  useEffect(listenToPage, []);
  // The debugger may have been scrolled.
  useEffect(() => void scrollTo(0, 0), []);
  return (
    <main class="board-page">
      <div class="stage">
        <div class="headline">
          <Answer />
          <Choice
            label="View"
            options={VIEWS}
            value={view.value}
            onChoose={(chosen) => board.set({ view: chosen })}
          />
        </div>
        <p class="instruction">
          {tool.value === "pan"
            ? "Drag to move a close-up. Choose Draw to edit the map."
            : "Drag the knight or the hay. Draw on the squares to add or remove obstacles."}
        </p>
        <BoardCanvas />
        <Inspector />
        <Toolbar />
      </div>
      <div class="panels">
        <NoticeArea />
        <Findings />
        <MapPanel />
        <OpenPanel />
        <SharePanel />
        <details>
          <summary>Keyboard</summary>
          <p id="keys">{KEYS} Ctrl+Z undoes, and Ctrl+Y redoes.</p>
        </details>
      </div>
    </main>
  );
}

/** A map can be pasted or dropped anywhere. */
function listenToPage(): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  const receive = (event: Event, data: DataTransfer | null): void => {
    const [file, text] = [data?.files[0], data?.getData("text/plain")];
    if (event.type === "drop" ? !file && isTyping(event) : isTyping(event)) return;
    event.preventDefault();
    // A spreadsheet copies a picture of its cells along with their text.
    const map = event.type === "paste" && text ? new Blob([text]) : (file ?? (text && new Blob([text])));
    if (map) openMap(map);
  };
  addEventListener("keydown", onPageKey, options);
  addEventListener("dragover", (event) => event.preventDefault(), options);
  addEventListener("drop", (event) => receive(event, event.dataTransfer), options);
  document.addEventListener("paste", (event) => receive(event, event.clipboardData), options);
  return () => listening.abort();
}

function answerText(): string {
  const [found, now] = [study.value, moment.value];
  if (isStopped.value) return "Stopped";
  if (!found) return "Working…";
  if (view.value === "watch" && now?.action !== "found" && now?.action !== "exhausted") return "Searching…";
  return found.route.length === 0 ? "No route" : counted(found.route.length - 1, "jump");
}

function Answer(): VNode {
  const isSlow = useSignal(false);
  const isBusy = useComputed(() => engine.isBusy.value || !(isCurrent.value || isStopped.value));
  useSignalEffect(() => {
    isSlow.value = false;
    const timer = isBusy.value ? setTimeout(() => (isSlow.value = true), PATIENCE_MS) : undefined;
    return () => clearTimeout(timer);
  });
  const isWaiting = isSlow.value && isBusy.value;
  return (
    <div class="answer">
      <p role="status">{isWaiting ? "Working…" : answerText()}</p>
      {isWaiting && (
        <button type="button" onClick={() => engine.stop()}>
          Cancel
        </button>
      )}
      {isStopped.value && (
        <button type="button" onClick={() => board.update(askAgain)}>
          Try again
        </button>
      )}
    </div>
  );
}

function Toolbar(): VNode {
  const { past, future } = history.value;
  return (
    <div class="toolbar">
      <Choice
        label="Tool"
        options={{ draw: "Draw", erase: "Erase", pan: "Pan" }}
        icons={{ draw: Pencil, erase: Eraser, pan: Hand }}
        value={tool.value}
        onChoose={(chosen) => board.set({ chosenTool: chosen })}
      />
      <div>
        <IconButton
          icon={Undo2}
          label="Undo"
          onClick={() => board.update(undo)}
          isDisabled={past.length === 0}
        />
        <IconButton
          icon={Redo2}
          label="Redo"
          onClick={() => board.update(redo)}
          isDisabled={future.length === 0}
        />
      </div>
      <div>
        <IconButton icon={ZoomOut} label="Zoom out" onClick={() => board.update(zoom, 1 / ZOOM_STEP)} />
        <IconButton icon={ZoomIn} label="Zoom in" onClick={() => board.update(zoom, ZOOM_STEP)} />
        <IconButton icon={Maximize} label="Fit the map" onClick={() => board.update(fit)} />
      </div>
    </div>
  );
}
