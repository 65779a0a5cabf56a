export const MESSAGE_SEARCH_INDEX = "message_search";

export const EVENT_SORT_FIELDS = [
  "score",
  "startedAt",
  "lastMessageAt",
  "messageCount",
  "authorCount",
] as const;

export const QUERIES_SCHEMA: string[] = [
  `CREATE FULLTEXT INDEX ${MESSAGE_SEARCH_INDEX} IF NOT EXISTS FOR (m:Message) ON EACH [m.searchText, m.searchScope]
   OPTIONS {indexConfig: {\`fulltext.analyzer\`: 'standard-no-stop-words'}}`,
  "CREATE INDEX event_version_visible IF NOT EXISTS FOR (v:EventVersion) ON (v.run, v.knownUntil)",
  ...EVENT_SORT_FIELDS.map(
    (field) => `CREATE INDEX listed_by_${field} IF NOT EXISTS FOR (v:Listed) ON (v.run, v.${field})`,
  ),
];
