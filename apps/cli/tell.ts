/** Writes to stderr. Control characters, as from a file's name or contents, are shown rather than obeyed. */
export function tell(text: string): void {
  const escaped = (control: string): string => `\\x${control.charCodeAt(0).toString(16).padStart(2, "0")}`;
  process.stderr.write(`${text.replace(/(?!\n)\p{Cc}/gu, escaped)}\n`);
}
