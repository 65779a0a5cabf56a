export const PLACES_SCHEMA: string[] = [
  "CREATE CONSTRAINT place_key IF NOT EXISTS FOR (p:Place) REQUIRE p.key IS UNIQUE",
  "CREATE INDEX retweeted_to_key IF NOT EXISTS FOR ()-[edge:RETWEETED_TO]-() ON (edge.key)",
];
