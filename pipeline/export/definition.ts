// What an export says about itself. The `/exports/FILE` route, the `exports` query and the export dialog all take
// their names and wording from this.

import type { ExportSource } from "./selection.ts";

export interface ExportDefinition extends Subject {
  /** Its name in the address, and the end of the name under which it is saved. */
  file: string;
  mediaType: string;
  /** The format's name for people, such as "CSV". */
  format: string;
  /** Whether it follows an analyst's `choices` when one event is exported. */
  takesChoices?: boolean;
  /** Gives the file a piece at a time. All that users wrote must pass through the source's mask. */
  write(source: ExportSource): AsyncIterable<string>;
}

/** What an export holds, whatever its format. The dialog offers the exports with one label side by side. */
interface Subject {
  label: string;
  /** What it holds when one event is exported. */
  eventDescription: string;
  /** What it holds when the results of a search and a filter are exported. */
  viewDescription: string;
}

export const MESSAGES: Subject = {
  label: "Messages",
  eventDescription: "All of them, with reposts and copies",
  viewDescription: "All that match, in an event or not",
};

export const EVENTS: Subject = {
  label: "Events",
  eventDescription: "Figures and summaries of it and its sub-stories",
  viewDescription: "Figures and summaries of all that match",
};

export const TIES: Subject = {
  label: "Ties",
  eventDescription: "Who reposts, answers, quotes and mentions whom in it, and when",
  viewDescription: "Who reposts, answers, quotes and mentions whom, and when",
};

export const STORIES: Subject = {
  label: "Stories",
  eventDescription: "Its whole timeline, with first reports, sources and verdicts",
  viewDescription: "All that match, with first reports, sources and verdicts",
};
