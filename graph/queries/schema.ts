export const MESSAGE_SEARCH_INDEX = "message_search";

export const QUERIES_SCHEMA: string[] = [
  `CREATE FULLTEXT INDEX ${MESSAGE_SEARCH_INDEX} IF NOT EXISTS FOR (m:Message) ON EACH [m.searchText]
   OPTIONS {indexConfig: {\`fulltext.analyzer\`: 'standard-no-stop-words'}}`,
  "CREATE INDEX event_version_visible IF NOT EXISTS FOR (v:EventVersion) ON (v.run, v.knownUntil)",
];
