import { signal } from "@preact/signals";
import { type Remote, wrap } from "comlink";

/** How a job ends when its thread is stopped. */
export class Stopped extends Error {}

/** A worker that starts when it is first needed, and can be stopped in the middle of any job. */
export class Thread<Api> {
  readonly #start: () => Worker;
  readonly #rejections = new Set<(error: Error) => void>();
  #running: { worker: Worker; api: Remote<Api> } | undefined;
  readonly isBusy = signal(false);

  constructor(start: () => Worker) {
    this.#start = start;
  }

  async run<Result>(job: (api: Remote<Api>) => Result): Promise<Awaited<Result>> {
    let reject = (_: Error): void => {};
    const stopped = new Promise<never>((_, rejectStopped) => {
      reject = rejectStopped;
    });
    this.#rejections.add(reject);
    this.isBusy.value = true;
    try {
      return await Promise.race([job(this.#api()), stopped]);
    } finally {
      this.#rejections.delete(reject);
      this.isBusy.value = this.#rejections.size > 0;
    }
  }

  stop(error: Error = new Stopped()): void {
    this.#running?.worker.terminate();
    this.#running = undefined;
    for (const reject of this.#rejections) reject(error);
  }

  #api(): Remote<Api> {
    if (!this.#running) {
      const worker = this.#start();
      worker.onerror = () => this.stop(new Error("a part of it could not be loaded"));
      this.#running = { worker, api: wrap<Api>(worker) };
    }
    return this.#running.api;
  }
}
