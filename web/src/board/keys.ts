/** The keyboard: a cursor on the board, and undo anywhere on its page. */

import { revealing } from "./camera";
import { commit, puzzle, redo, undo } from "./history";
import { isObstacle, moved, painted, pointOf, squareAt } from "./puzzle";
import { pointed } from "./study";
import { camera, fit, frame, look, zoom } from "./viewport";

export const KEYS =
  "Arrows move the cursor, ten squares with Shift. Space sets or clears an obstacle. K puts the knight there, and H the hay. Plus and minus zoom, and 0 fits the map.";

export const ZOOM_STEP = 1.6;

export function onBoardKey(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const [board, stride] = [puzzle.value, event.shiftKey ? 10 : 1];
  const cursor = pointed.value ?? board.start;
  const walk = (dx: number, dy: number): void => {
    const [x, y] = pointOf(board, cursor);
    pointed.value = squareAt(board, [x + dx * stride, y + dy * stride]);
    look(revealing(frame.value, camera.value, pointOf(board, pointed.value)));
  };
  const toggle = (): void => commit(painted(board, [cursor], !isObstacle(board, cursor)));
  const actions: Record<string, (() => void) | undefined> = {
    arrowleft: () => walk(-1, 0),
    arrowright: () => walk(1, 0),
    arrowup: () => walk(0, -1),
    arrowdown: () => walk(0, 1),
    " ": toggle,
    enter: toggle,
    k: () => commit(moved(board, "start", cursor)),
    h: () => commit(moved(board, "goal", cursor)),
    "+": () => zoom(ZOOM_STEP),
    "=": () => zoom(ZOOM_STEP),
    "-": () => zoom(1 / ZOOM_STEP),
    "0": fit,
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
  if (key === "y" || event.shiftKey) redo();
  else undo();
}

/** Whether the event belongs to a field of text. */
export function isTyping({ target }: Event): boolean {
  return target instanceof Element && target.matches("textarea, input[type=text], input[type=number]");
}
