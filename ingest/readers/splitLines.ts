const LINE_FEED = 0x0a;

/** The lines that each chunk completes. One longer than `maxBytes` is null, and is never held whole. */
export async function* splitLines(
  chunks: AsyncIterable<Uint8Array>,
  maxBytes: number,
): AsyncGenerator<(Uint8Array | null)[]> {
  let pieces: Uint8Array[] = [];
  let length = 0;

  function add(piece: Uint8Array): void {
    length += piece.length;
    if (length <= maxBytes) pieces.push(piece);
  }

  function finish(): Uint8Array | null {
    const whole = pieces.length === 1 ? pieces[0] : Buffer.concat(pieces);
    const line = length > maxBytes ? null : whole;
    pieces = [];
    length = 0;
    return line;
  }

  for await (const chunk of chunks) {
    const lines: (Uint8Array | null)[] = [];
    let start = 0;
    for (let end = chunk.indexOf(LINE_FEED); end >= 0; end = chunk.indexOf(LINE_FEED, start)) {
      add(chunk.subarray(start, end));
      lines.push(finish());
      start = end + 1;
    }
    add(chunk.subarray(start));
    yield lines;
  }
  if (length > 0) yield [finish()];
}
