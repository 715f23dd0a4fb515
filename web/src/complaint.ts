import { isDownloadError } from "./downloaded";
import { messageOf } from "./text";

/** An error as the user is told of it. */
export interface Complaint {
  message: string;
  retry?: () => void;
}

/** Only a download may go better a second time. */
export function complaintOf(error: unknown, retry?: () => void): Complaint {
  return { message: messageOf(error), retry: isDownloadError(error) ? retry : undefined };
}
