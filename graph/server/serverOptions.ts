export interface ServerOptions {
  /** The server's own folder: its data, settings, password and logs. */
  directory: string;
  /** Where the server's jars are kept, for every such folder. */
  cacheDirectory: string;
  onProgress?: (line: string) => void;
  signal?: AbortSignal;
}
