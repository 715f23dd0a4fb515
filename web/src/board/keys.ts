/** The keyboard: a cursor on the board, and undo anywhere on its page. */

import { isObstacle, moved, painted } from "./puzzle";
import { edit, redo, undo } from "./state";
import { board } from "./store";
import { cursorOf, fit, moveCursor, zoomAtCursor } from "./viewport";

export const KEYS =
  "Arrows move the cursor, ten squares with Shift. Space sets or clears an obstacle. K puts the knight there, and H the hay. Plus and minus zoom, and 0 fits the map.";

export const ZOOM_STEP = 1.6;

export function onBoardKey(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const stride = event.shiftKey ? 10 : 1;
  const cursor = cursorOf(board.now);
  const toggle = (): void => board.update(edit, (now) => painted(now, [cursor], !isObstacle(now, cursor)));
  const actions: Record<string, (() => void) | undefined> = {
    arrowleft: () => board.update(moveCursor, [-stride, 0]),
    arrowright: () => board.update(moveCursor, [stride, 0]),
    arrowup: () => board.update(moveCursor, [0, -stride]),
    arrowdown: () => board.update(moveCursor, [0, stride]),
    " ": toggle,
    enter: toggle,
    k: () => board.update(edit, (now) => moved(now, "start", cursor)),
    h: () => board.update(edit, (now) => moved(now, "goal", cursor)),
    "+": () => board.update(zoomAtCursor, ZOOM_STEP),
    "=": () => board.update(zoomAtCursor, ZOOM_STEP),
    "-": () => board.update(zoomAtCursor, 1 / ZOOM_STEP),
    "0": () => board.update(fit),
  };
  const action = actions[event.key.toLowerCase()];
  if (action) {
    event.preventDefault();
    action();
  }
}

export function onPageKey(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || isTyping(event) || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  board.update(key === "y" || event.shiftKey ? redo : undo);
}

/** Whether the event belongs to a field of text. */
export function isTyping({ target }: Event): boolean {
  return target instanceof Element && target.matches("textarea, input[type=text], input[type=number]");
}
