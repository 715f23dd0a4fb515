/** The one message above the board. */

import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { IconButton } from "../parts/buttons";
import { capitalised, messageOf } from "../text";
import { Stopped } from "../thread";

export const notice = signal<{ isError: boolean; content: ComponentChildren } | undefined>();

export function inform(content: ComponentChildren): void {
  notice.value = { isError: false, content };
}

export function complain(error: unknown): void {
  if (error instanceof Stopped) return;
  notice.value = { isError: true, content: <p>{capitalised(messageOf(error))}.</p> };
}

export function dismiss(): void {
  notice.value = undefined;
}

export function Notice(): VNode {
  const shown = notice.value;
  return (
    <div aria-live="polite">
      {shown && (
        <div class={shown.isError ? "notice error" : "notice"}>
          <div role={shown.isError ? "alert" : "note"}>{shown.content}</div>
          <IconButton icon={X} label="Dismiss" onClick={dismiss} />
        </div>
      )}
    </div>
  );
}
