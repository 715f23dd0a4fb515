/** How the test stands: its progress or its report, and any complaint. */

import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Complaint } from "../complaint";
import { asSentence } from "../text";
import type { Progress, Stage } from "./judge/worker";
import { ReportBody, ReportTitle } from "./report";
import { isOutdated, type Run } from "./state";
import { run, session } from "./store";

const STAGES: Record<Stage, string> = {
  fetching: "Fetching the compiler",
  building: "Building",
  testing: "Testing",
  checking: "Checking indexes",
  shrinking: "Shrinking the input",
  explaining: "Explaining",
  replaying: "Replaying its search",
  repairing: "Looking for the line",
  proving: "Testing a change",
};

const complaint = session.select((state) => state.complaint);
const isOld = session.select(isOutdated);

export function Outcome(): VNode {
  const now = run.value;
  const status = useRef<HTMLDivElement>(null);
  // On a phone it lies below the editor. A verdict comes in its own time, and must not pull the page from a typist.
  useEffect(() => {
    if (now.kind === "running" || complaint.value) status.current?.scrollIntoView({ block: "nearest" });
  }, [now.kind, complaint.value]);
  return (
    <section class="outcome">
      <div ref={status}>
        {complaint.value && <Alert {...complaint.value} />}
        <p role="status" class={now.kind === "done" ? now.verdict.report.kind : undefined}>
          {titleOf(now)}
        </p>
      </div>
      {isOld.value && <p class="aside">This is the report from before your last change.</p>}
      {now.kind === "done" && <ReportBody done={now} />}
      {now.kind === "running" && <Meter progress={now.progress} />}
      {now.kind === "idle" && (
        <p>
          Paste a solution in C, C++ or Python, and press Test. You get a tiny input on which it is wrong, the
          likely cause and often the line. It is built and run in this tab, and nothing is uploaded.
        </p>
      )}
    </section>
  );
}

function titleOf(now: Run): VNode | string {
  if (now.kind === "done") return <ReportTitle report={now.verdict.report} />;
  if (now.kind === "running") return `${STAGES[now.progress.stage]}…`;
  return now.kind === "stopped" ? "Stopped" : "Why is it wrong?";
}

function Alert({ message, retry }: Complaint): VNode {
  const again = (): void => {
    session.set({ complaint: undefined });
    retry?.();
  };
  return (
    <div role="alert" class="complaint">
      <p>{asSentence(message)}</p>
      {retry && (
        <button type="button" onClick={again}>
          Try again
        </button>
      )}
    </div>
  );
}

function Meter({ progress: { stage, done, total } }: { progress: Progress }): VNode {
  const detail = {
    fetching: "Only the first time: up to 27 MB, which the browser then keeps.",
    building:
      "C++ takes some seconds, or some minutes in a slow browser. That does not count against your program.",
  };
  return (
    <>
      <progress key={stage} aria-label={STAGES[stage]} max={total} value={total ? done : undefined} />
      <p class="aside">{stage === "fetching" || stage === "building" ? detail[stage] : `Run ${done}`}</p>
    </>
  );
}
