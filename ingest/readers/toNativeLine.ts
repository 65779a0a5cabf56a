import type { LabelledMessage } from "./reading.ts";

/** One line of the native format, without its line feed. `readNative` reads it back unchanged. */
export function toNativeLine({ message, label }: LabelledMessage): string {
  const createdAt = new Date(message.createdAt).toISOString().replace(".000Z", "Z");
  // JSON leaves the C1 control characters raw, and some terminals obey them.
  return JSON.stringify({ ...message, createdAt, label }).replace(
    /\p{Cc}/gu,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
