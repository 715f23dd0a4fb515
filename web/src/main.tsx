import "./styles/base.css";
import "./styles/board.css";

import { render } from "preact";
import { simd } from "wasm-feature-detect";
import { App } from "./app";
import { followAddress } from "./board/address";
import { followBoard } from "./board/study";
import { messageOf } from "./text";

async function start(): Promise<void> {
  if (typeof WebAssembly === "undefined" || !(await simd())) {
    throw new Error(
      "it needs WebAssembly with SIMD, which this browser lacks or has turned off. Try a current Chrome, Edge, Firefox or Safari",
    );
  }
  await followAddress();
  followBoard();
  render(<App />, document.body);
}

start().catch((error: unknown) => {
  render(
    <main class="unable">
      <h1>knightpath</h1>
      <p role="alert">The page cannot start: {messageOf(error)}.</p>
    </main>,
    document.body,
  );
});
