import { signal } from "@preact/signals";
import { type Remote, wrap } from "comlink";
import { downloadError, isDownloadError } from "./downloaded";

/** How a job ends when its thread is stopped. */
export class Stopped extends Error {}

/** A worker that starts when it is first needed, and can be stopped in the middle of any job. */
export class Thread<Api> {
  readonly #name: string;
  readonly #start: () => Worker;
  readonly #rejections = new Set<(error: Error) => void>();
  #running: { worker: Worker; api: Remote<Api> } | undefined;
  readonly isBusy = signal(false);

  /** `name` is what an error calls the worker. */
  constructor(name: string, start: () => Worker) {
    this.#name = name;
    this.#start = start;
  }

  async run<Result>(job: (api: Remote<Api>) => Result): Promise<Awaited<Result>> {
    let reject = (_: Error): void => {};
    const stopped = new Promise<never>((_, rejectStopped) => {
      reject = rejectStopped;
    });
    const api = this.#api();
    this.#rejections.add(reject);
    this.isBusy.value = true;
    try {
      return await Promise.race([job(api), stopped]);
    } catch (error) {
      // A worker remembers a failed download for good, so only a new one can try again.
      if (isDownloadError(error) && this.#running?.api === api) this.stop(error);
      throw error;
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
      // A script that never ran has no message.
      worker.onerror = ({ message }) => this.stop(message ? new Error(message) : downloadError(this.#name));
      this.#running = { worker, api: wrap<Api>(worker) };
    }
    return this.#running.api;
  }
}
