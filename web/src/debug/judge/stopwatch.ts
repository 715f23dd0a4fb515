/**
 * How long a run would have taken on a judge's idle machine.
 *
 * A browser has no CPU clock, and the wall's would convict a program for a slow or busy computer. So a long
 * run takes turns with a probe: fixed work, which shows what share of a judge's speed we are getting.
 */

/** A probe outlasts a scheduler's time slice, or it could miss the load. */
const PROBE_MS = 40;
const TURN_MS = 160;
/** A longer silence is a sleeping computer, or one long call into a library. It is not held against the run. */
const LONGEST_GAP_MS = 1000;
/** About what a server of 2020 does. A faster computer gets no less time. */
const JUDGES_ROUNDS_PER_MS = 400_000;

export class Stopwatch {
  #last = performance.now();
  #ms = 0;
  #probes = { count: 0, ms: 0, rounds: 0 };

  /** `onAlive` is called a few times a second, for as long as the run is. */
  constructor(readonly onAlive: () => void) {}

  /** Must be called often during the run. */
  seconds(): number {
    const now = performance.now();
    this.#ms += Math.min(now - this.#last, LONGEST_GAP_MS);
    this.#last = now;
    // Each limit is longer than one turn, so no run is ended without a probe.
    if (this.#ms >= (this.#probes.count + 1) * TURN_MS) this.#probe();
    const { ms, rounds } = this.#probes;
    const share = ms === 0 ? 1 : Math.min(1, rounds / ms / JUDGES_ROUNDS_PER_MS);
    return (this.#ms * share) / 1000;
  }

  #probe(): void {
    const [start, probes] = [this.#last, this.#probes];
    while (this.#last - start < PROBE_MS) {
      probes.rounds += work();
      this.#last = performance.now();
    }
    probes.ms += this.#last - start;
    probes.count = Math.floor(this.#ms / TURN_MS);
    this.onAlive();
  }
}

let state = 1;

/** Rounds of xorshift, which no compiler can shorten. Returns how many. */
function work(): number {
  const ROUNDS = 20_000;
  let x = state;
  for (let round = 0; round < ROUNDS; round++) {
    x ^= x << 13;
    x ^= x >>> 17;
    x ^= x << 5;
  }
  state = x;
  return ROUNDS;
}
