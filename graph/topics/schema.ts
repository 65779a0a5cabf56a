export const TOPICS_SCHEMA: string[] = [
  "CREATE INDEX topic_slot IF NOT EXISTS FOR (t:TopicSlot) ON (t.run, t.slot)",
];
