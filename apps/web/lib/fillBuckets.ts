interface Volume<Bucket> {
  intervalMinutes: number;
  buckets: Bucket[];
}

/** A quiet interval has no bucket in the API's answer, but takes up room on a time axis. */
export function fillBuckets<Bucket extends { start: string }>({
  intervalMinutes,
  buckets,
}: Volume<Bucket>): { start: number; bucket?: Bucket }[] {
  const byStart = new Map(buckets.map((bucket) => [Date.parse(bucket.start), bucket]));
  const last = Math.max(...byStart.keys());
  const filled = [];
  for (let start = Math.min(...byStart.keys()); start <= last; start += intervalMinutes * 60_000) {
    filled.push({ start, bucket: byStart.get(start) });
  }
  return filled;
}
