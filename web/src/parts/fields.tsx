import type { VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

interface NumberFieldProps {
  label: string;
  value: number;
  least: number;
  most: number;
  /** Takes a whole number in the range, once it is entered. Anything else gets a message at the field. */
  onEnter: (value: number) => void;
}

export function NumberField({ label, value, least, most, onEnter }: NumberFieldProps): VNode {
  const enter = (input: HTMLInputElement): void => {
    if (input.reportValidity()) onEnter(input.valueAsNumber);
  };
  // Rendering must not undo what is being typed, so the text is set only when the value changes.
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (input.current) input.current.value = String(value);
  }, [value]);
  return (
    <label class="field">
      {label}
      <input
        ref={input}
        type="number"
        required
        min={least}
        max={most}
        onChange={(event) => enter(event.currentTarget)}
      />
    </label>
  );
}

interface SelectProps<Value extends string> {
  label: string;
  options: Record<Value, string>;
  value: Value;
  onChoose: (value: Value) => void;
}

export function Select<Value extends string>({ label, options, value, onChoose }: SelectProps<Value>): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChoose(event.currentTarget.value as Value)}>
        {Object.entries<string>(options).map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}
