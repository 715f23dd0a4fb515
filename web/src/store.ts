import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";

/** Holds one state, which only plain functions of that state change. */
export class Store<State> {
  readonly #state: Signal<State>;

  constructor(initial: State) {
    this.#state = signal(initial);
  }

  /** The state at this moment. Reading it subscribes to nothing. */
  get now(): State {
    return this.#state.peek();
  }

  update<Args extends unknown[]>(change: (state: State, ...args: Args) => State, ...args: Args): void {
    this.#state.value = change(this.now, ...args);
  }

  /** Sets fields on which no other field depends. */
  set(fields: Partial<State>): void {
    this.update((state) => ({ ...state, ...fields }));
  }

  /** A part of the state, for whatever must follow it. */
  select<Part>(part: (state: State) => Part): ReadonlySignal<Part> {
    return computed(() => part(this.#state.value));
  }
}
