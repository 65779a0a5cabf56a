/** The address if it is a web one. Any other scheme, such as `javascript:`, must never become a link. */
export function toWebAddress(text: string | null | undefined): string | undefined {
  return text && /^https?:\/\//i.test(text) && URL.canParse(text) ? text : undefined;
}
