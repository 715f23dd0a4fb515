import type { VNode } from "preact";

/** Our sentences have their code between backticks. */
export function Sentence({ text }: { text: string }): VNode {
  return (
    <p>{text.split("`").map((part, index) => (index % 2 === 0 ? part : <code key={part}>{part}</code>))}</p>
  );
}
