/** A failed download. It goes by its name, since a worker's errors lose their class on the way out. */
const DOWNLOAD_ERROR = "DownloadError";

export function downloadError(what: string, cause?: unknown): Error {
  const message = `${what} could not be downloaded; check your connection`;
  return Object.assign(new Error(message, { cause }), { name: DOWNLOAD_ERROR });
}

/** Says what was being downloaded if that fails, which a browser's own errors do not. */
export function downloaded<Result>(what: string, download: Promise<Result>): Promise<Result> {
  return download.catch((cause: unknown) => {
    throw downloadError(what, cause);
  });
}

export function isDownloadError(error: unknown): error is Error {
  return error instanceof Error && error.name === DOWNLOAD_ERROR;
}
