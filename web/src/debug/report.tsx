/** A verdict, below its title: the cause first, then the evidence. */

import { Copy, FileInput, Grid3x3, Play } from "lucide-preact";
import type { VNode } from "preact";
import { showOnBoard } from "../board/address";
import type { Puzzle } from "../board/puzzle";
import { complaintOf } from "../complaint";
import type { Failure, Picture, Report } from "../generated/contest";
import { Button } from "../parts/buttons";
import { CopyButton } from "../parts/copy";
import { asSentence, counted } from "../text";
import { commandFor } from "./command";
import { test } from "./jobs";
import { Routes } from "./picture";
import { ReplayView } from "./replay/view";
import { Sentence } from "./sentence";
import { attachFiles, choose, type Done } from "./state";
import { session } from "./store";
import { WrongLine } from "./wrong-line";

const MAX_LINES = 14;
const MAX_WIDTH = 160;

const TITLES = {
  passed: "Passed",
  notBuilt: "Does not build",
  unjudged: "Cannot judge this here",
  noSolution: "No verdict",
};

export function ReportTitle({ report }: { report: Report }): VNode {
  if (report.kind !== "failed") return <>{TITLES[report.kind]}</>;
  const cause = report.suspects.join(" and ");
  return (
    <>
      {report.summary} <small>{cause ? `Likely cause: ${cause}` : "No known cause"}</small>
    </>
  );
}

export function ReportBody({ done: { tested, verdict } }: { done: Done }): VNode {
  const { report, language, problem, warnings, replay } = verdict;
  const ownSearch = replay && <ReplayView replay={replay} source={tested.source} />;
  const command = <pre class="block">{commandFor(tested, language)}</pre>;
  return (
    <>
      {problem && (
        <p class="aside">
          {problem} {tested.files && `Files: ${tested.files}.`}
        </p>
      )}
      {report.kind === "noSolution" && <NoSolution report={report} />}
      {report.kind === "failed" && <Failed failure={report} ownSearch={ownSearch} />}
      {report.kind === "passed" && <Passed report={report} isCompiled={language !== "Python"} />}
      {report.kind === "passed" && ownSearch}
      {report.kind === "notBuilt" && (
        <>
          <pre class="block">{report.message}</pre>
          {report.hint && <Sentence text={`Hint: ${report.hint}.`} />}
          <p class="aside">
            The page has{" "}
            {language === "Python" ? "Python 3" : "Clang, and a judge's GCC accepts a little more"}. If it
            builds on your computer, test it there:
          </p>
          {command}
        </>
      )}
      {report.kind === "unjudged" && (
        <>
          <Sentence text={asSentence(report.reason)} />
          <p>That is no verdict on your program. The command can judge it, on your own computer:</p>
          {command}
        </>
      )}
      {warnings.map((warning) => (
        <Sentence key={warning} text={`${report.kind === "passed" ? "But" : "Also,"} ${warning}.`} />
      ))}
    </>
  );
}

function NoSolution({
  report: { reason, other, hint },
}: {
  report: Extract<Report, { kind: "noSolution" }>;
}): VNode {
  const testOn = (problem: string): void => {
    session.update(choose, { problem });
    void test();
  };
  return (
    <>
      <Sentence text={asSentence(reason)} />
      {hint && <Sentence text={asSentence(hint)} />}
      {other && <Button icon={Play} label={`Test it on ${other}`} onClick={() => testOn(other)} />}
    </>
  );
}

function Passed({
  report,
  isCompiled,
}: {
  report: Extract<Report, { kind: "passed" }>;
  isCompiled: boolean;
}): VNode {
  return (
    <>
      <p>
        {report.hasOwnInput
          ? "It is right on your input. Only this input was tried."
          : `It is right on all ${counted(report.tests, "input")}: tiny ones, middling ones, and the largest and hardest that the statement allows.`}
        {isCompiled && " Each index into an array or a container was checked."}
      </p>
      <p>
        {report.hasOwnInput ? "The run" : "The slowest run"} would take about {report.seconds.toFixed(2)} s on
        a judge. The most memory was {report.mebibytes} MiB.
      </p>
    </>
  );
}

function Failed({ failure, ownSearch }: { failure: Failure; ownSearch?: VNode }): VNode {
  const { findings, advice, headline, input, place, expected, got, stderr, picture, files } = failure;
  const board = picture && boardOf(picture);
  const againWith = (files: string): void => {
    session.update(attachFiles, files);
    void test();
  };
  return (
    <>
      {findings.map((finding) => (
        <Sentence key={finding} text={finding} />
      ))}
      {advice.length > 0 && (
        <div class="advice">
          {advice.map((text) => (
            <Sentence key={text} text={text} />
          ))}
        </div>
      )}
      <WrongLine />
      {files && <Button icon={FileInput} label="Run it with those files" onClick={() => againWith(files)} />}
      <h2>{headline} on this input</h2>
      <div class="evidence">
        <Text label="Input" text={input} keepsLines />
        <Text label="Expected" text={expected} />
        <Text label="Got" text={got} />
      </div>
      {place && <p>{place}</p>}
      {stderr.trim() && <Text label="Its error output" text={stderr} showsEnd />}
      {/* A right table shows a right route too. */}
      {picture && (!ownSearch || picture.wrong) && <Routes picture={picture} />}
      {ownSearch}
      <div class="row">
        <CopyButton
          icon={Copy}
          label="Copy the input"
          text={async () => input}
          onError={(error) => session.set({ complaint: complaintOf(error) })}
        />
        {board && <Button icon={Grid3x3} label="Open on the board" onClick={() => showOnBoard(board)} />}
      </div>
    </>
  );
}

/** The board needs two different ends, and a piece that it knows. */
function boardOf({ diagram: { layout }, piece }: Picture): Puzzle | undefined {
  return piece && layout.start !== layout.goal ? { ...layout, piece } : undefined;
}

interface TextProps {
  label: string;
  text: string;
  showsEnd?: boolean;
  keepsLines?: boolean;
}

function Text({ label, text, showsEnd, keepsLines }: TextProps): VNode {
  const lines = text.trimEnd().split("\n");
  const shown = showsEnd ? lines.slice(-MAX_LINES) : lines.slice(0, MAX_LINES);
  const cut = shown.map((line) => (line.length > MAX_WIDTH ? `${line.slice(0, MAX_WIDTH)}…` : line));
  const rest = lines.length > MAX_LINES ? ` (${MAX_LINES} of ${lines.length} lines)` : "";
  return (
    <section aria-label={label}>
      <h3>
        {label}
        {rest}
      </h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <pre class={keepsLines ? "block unwrapped" : "block"} tabIndex={0}>
        {text.trim() === "" ? <i>nothing</i> : cut.join("\n")}
      </pre>
    </section>
  );
}
