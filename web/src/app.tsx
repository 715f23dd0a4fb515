import { signal } from "@preact/signals";
import type { ComponentType, VNode } from "preact";
import { DEBUG, isDebugging, showOnBoard } from "./board/address";
import { BoardPage } from "./board/page";
import icon from "./icon.svg";

const debugPage = signal<ComponentType>(() => <main aria-busy="true" />);

// The debugger is fetched only for those who open it.
isDebugging.subscribe((isWanted) => {
  if (!isWanted) return;
  import("./debug/page").then(
    ({ DebugPage }) => (debugPage.value = DebugPage),
    () =>
      (debugPage.value = () => (
        <main class="unable">The debugger could not be loaded. Reload the page.</main>
      )),
  );
});

export function App(): VNode {
  const Page = isDebugging.value ? debugPage.value : BoardPage;
  const toBoard = (event: Event): void => {
    event.preventDefault();
    if (isDebugging.value) showOnBoard();
  };
  return (
    <>
      <header class="masthead">
        <h1>
          <img src={icon} alt="" width="28" height="28" />
          knightpath
        </h1>
        <nav>
          <a href="./" aria-current={!isDebugging.value && "page"} onClick={toBoard}>
            Board
          </a>
          <a href={DEBUG} aria-current={isDebugging.value && "page"}>
            Debug a solution
          </a>
          <a href="licences.txt">Licences</a>
        </nav>
      </header>
      <Page />
    </>
  );
}
