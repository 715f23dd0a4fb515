import type { VNode } from "preact";
import { BoardPage } from "./board/page";
import icon from "./icon.svg";

export function App(): VNode {
  return (
    <>
      <header class="masthead">
        <h1>
          <img src={icon} alt="" width="28" height="28" />
          knightpath
        </h1>
      </header>
      <BoardPage />
    </>
  );
}
