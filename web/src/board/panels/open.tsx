import { useSignal } from "@preact/signals";
import { ClipboardPaste, FolderOpen } from "lucide-preact";
import type { VNode } from "preact";
import { Button, FileButton } from "../../parts/buttons";
import { openMap } from "../jobs";

export function OpenPanel(): VNode {
  const text = useSignal("");
  const cells = useSignal("");
  return (
    <section>
      <h2>Your own map</h2>
      <div class="row">
        <FileButton icon={FolderOpen} label="Open a file" name="map" onFile={openMap} />
        <span class="aside">or paste or drop it anywhere</span>
      </div>
      <details>
        <summary>Type it</summary>
        <label class="field">
          The map's text
          <textarea
            rows={5}
            wrap="off"
            spellcheck={false}
            placeholder={"5 3\nK....\n..*..\n....H"}
            onInput={(event) => (text.value = event.currentTarget.value)}
          />
        </label>
        <label class="field">
          Its cells, if they are not . * K H
          <input
            type="text"
            spellcheck={false}
            autocapitalize="none"
            placeholder="open=0,blocked=1,start=S,goal=E"
            onInput={(event) => (cells.value = event.currentTarget.value)}
          />
        </label>
        <Button
          icon={ClipboardPaste}
          label="Read the text"
          onClick={() => openMap(new Blob([text.value]), cells.value)}
        />
      </details>
    </section>
  );
}
