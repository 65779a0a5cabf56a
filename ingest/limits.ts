// The bounds that keep a damaged or hostile file from using up memory or time.

export const MIB: number = 1024 * 1024;

/** One line, row, JSON record or feed item. The largest real ones, pages of 500 tweets, take about 3 MiB. */
export const MAX_RECORD_BYTES: number = 16 * MIB;
export const MAX_TEXT_LENGTH: number = MIB;
/** How deeply JSON and XML may be nested. Real records reach about 25 levels. */
export const MAX_DEPTH = 100;
/** Compressed files within compressed files. */
export const MAX_PACKING_DEPTH = 4;
/** Decompressed bytes for each compressed one, once past `FREE_EXPANSION_BYTES`. Real dumps stay under 30. */
export const MAX_EXPANSION = 500;
export const FREE_EXPANSION_BYTES: number = 32 * MIB;
/** The most blank lines in a row. A worksheet that is formatted to its end has a million blank rows. */
export const MAX_BLANK_RUN = 2_000_000;
export const MAX_REJECTED_RUN = 100_000;
export const MAX_ARCHIVE_ENTRIES = 500_000;
export const MAX_COLUMNS = 16_384;
/** A page of a Parquet file, which is decoded whole. Most writers end one at 1 MiB, and DuckDB at 100. */
export const MAX_PAGE_BYTES: number = 256 * MIB;
export const MAX_PAGE_VALUES: number = 2 ** 24;
/** A workbook keeps its texts in one list that all rows point into, so that list must be held whole. */
export const MAX_SHARED_TEXT_BYTES: number = 400 * MIB;
