declare module "stopword" {
  /** By ISO 639-3 code. */
  const lists: Record<string, string[]>;
  export default lists;
}
