// Written by `npm run codegen`. Edit the .graphql files instead.
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
export type Maybe<T> = T | null;
export type InputMaybe<T> = Maybe<T>;
export type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
export type MakeOptional<T, K extends keyof T> = Omit<T, K> & { [SubKey in K]?: Maybe<T[SubKey]> };
export type MakeMaybe<T, K extends keyof T> = Omit<T, K> & { [SubKey in K]: Maybe<T[SubKey]> };
export type MakeEmpty<T extends { [key: string]: unknown }, K extends keyof T> = { [_ in K]?: never };
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** All built-in and custom scalars, mapped to their actual values */
export type Scalars = {
  ID: { input: string; output: string; }
  String: { input: string; output: string; }
  Boolean: { input: boolean; output: boolean; }
  Int: { input: number; output: number; }
  Float: { input: number; output: number; }
  DateTime: { input: string; output: string; }
};

export type Role =
  | 'VIEWER'
  | 'ANALYST'
  | 'ADMIN';

export type TieKind =
  | 'REPOST'
  | 'REPLY'
  | 'QUOTE'
  | 'MENTION';

export type AccountRole =
  | 'SOURCE'
  | 'AMPLIFIER'
  | 'BRIDGE';

export type CommunityChangeKind =
  | 'FORMED'
  | 'SPLIT'
  | 'MERGED'
  | 'DISSOLVED';

export type BackupStatus =
  | 'RUNNING'
  | 'READY'
  | 'FAILED';

export type BriefSectionKind =
  | 'LEAD'
  | 'NOTES'
  | 'FIGURES'
  | 'URGENT'
  | 'DEVELOPMENTS'
  | 'DISPUTED'
  | 'PLACES';

export type BriefSpanStyle =
  | 'PLAIN'
  | 'STRONG'
  | 'WARNING'
  | 'QUIET'
  | 'QUOTATION'
  | 'CITATION';

export type Feed =
  | 'EVENTS'
  | 'STORIES';

export type ChangeKind =
  | 'CREATED'
  | 'UPDATED'
  | 'SPLIT'
  | 'MERGED'
  | 'REMOVED'
  | 'RESET';

export type SharingKind =
  | 'TEXT'
  | 'REWORDING'
  | 'LINK'
  | 'REPOST'
  | 'HASHTAGS';

export type MessageFilter = {
  coordinated?: InputMaybe<Scalars['Boolean']['input']>;
  from?: InputMaybe<Scalars['DateTime']['input']>;
  until?: InputMaybe<Scalars['DateTime']['input']>;
  languages?: InputMaybe<Array<Scalars['String']['input']>>;
  authors?: InputMaybe<Array<Scalars['String']['input']>>;
  place?: InputMaybe<Scalars['ID']['input']>;
  platforms?: InputMaybe<Array<Scalars['String']['input']>>;
  importIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  sourceIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  kinds?: InputMaybe<Array<MessageKind>>;
  minUrgency?: InputMaybe<Scalars['Float']['input']>;
  eyewitness?: InputMaybe<Scalars['Boolean']['input']>;
  eventTypes?: InputMaybe<Array<EventType>>;
};

export type EventFilter = {
  coordinated?: InputMaybe<Scalars['Boolean']['input']>;
  from?: InputMaybe<Scalars['DateTime']['input']>;
  until?: InputMaybe<Scalars['DateTime']['input']>;
  languages?: InputMaybe<Array<Scalars['String']['input']>>;
  statuses?: InputMaybe<Array<EventStatus>>;
  place?: InputMaybe<Scalars['ID']['input']>;
  platforms?: InputMaybe<Array<Scalars['String']['input']>>;
  importIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  sourceIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  dismissed?: InputMaybe<Scalars['Boolean']['input']>;
  eventTypes?: InputMaybe<Array<EventType>>;
  kinds?: InputMaybe<Array<MessageKind>>;
  minUrgency?: InputMaybe<Scalars['Float']['input']>;
  eyewitness?: InputMaybe<Scalars['Boolean']['input']>;
};

export type StoryFilter = {
  coordinated?: InputMaybe<Scalars['Boolean']['input']>;
  from?: InputMaybe<Scalars['DateTime']['input']>;
  until?: InputMaybe<Scalars['DateTime']['input']>;
  since?: InputMaybe<Scalars['DateTime']['input']>;
  genres?: InputMaybe<Array<Genre>>;
  languages?: InputMaybe<Array<Scalars['String']['input']>>;
  minMessages?: InputMaybe<Scalars['Int']['input']>;
  keyOnly?: InputMaybe<Scalars['Boolean']['input']>;
  kinds?: InputMaybe<Array<MessageKind>>;
  minUrgency?: InputMaybe<Scalars['Float']['input']>;
  eyewitness?: InputMaybe<Scalars['Boolean']['input']>;
};

export type CorrectionState =
  | 'APPLIED'
  | 'SKIPPED'
  | 'PENDING'
  | 'UNDONE';

export type SkipReason =
  | 'EVENT_GONE'
  | 'EVENT_DIFFERS'
  | 'MESSAGES_GONE'
  | 'ALREADY_ONE'
  | 'DIFFERENT_EVENTS';

export type CorrectionKind =
  | 'RENAME'
  | 'MERGE'
  | 'SPLIT'
  | 'MOVE'
  | 'DISMISS'
  | 'CONFIRM'
  | 'ANNOTATE'
  | 'TRIAGE'
  | 'RETYPE'
  | 'VERDICT'
  | 'PLACE'
  | 'MUTE'
  | 'CLEAR';

export type Pace =
  | 'INSTANT'
  | 'HOURLY'
  | 'DAILY';

export type DestinationStatus =
  | 'WORKING'
  | 'RETRYING'
  | 'STOPPED';

export type ScheduleInput = {
  pace?: InputMaybe<Pace>;
  digestTime?: InputMaybe<Scalars['String']['input']>;
  timeZone?: InputMaybe<Scalars['String']['input']>;
  isPseudonymous?: InputMaybe<Scalars['Boolean']['input']>;
};

export type DoubtKind =
  | 'DENIAL'
  | 'QUESTION';

export type Genre =
  | 'REPORT'
  | 'COMMENT'
  | 'SYMPATHY'
  | 'SPAM';

export type EventStatus =
  | 'EMERGING'
  | 'GROWING'
  | 'STEADY'
  | 'FADING'
  | 'ENDED';

export type Verdict =
  | 'TRUE'
  | 'FALSE'
  | 'UNVERIFIED';

export type Review =
  | 'CONFIRMED'
  | 'DISMISSED';

export type EventOrder =
  | 'SCORE'
  | 'NEWEST'
  | 'OLDEST'
  | 'LAST_ACTIVE'
  | 'MESSAGE_COUNT'
  | 'AUTHOR_COUNT';

export type LinkStatus =
  | 'SAME'
  | 'SUCCESSOR'
  | 'NOT_YET'
  | 'GONE'
  | 'UNKNOWN';

export type EvolutionKind =
  | 'CONTINUES'
  | 'SPLITS'
  | 'MERGES';

export type UploadOptionsInput = {
  id: Scalars['ID']['input'];
  options: ReadOptions;
};

export type EarlierChoice =
  | 'REFUSE'
  | 'REPLACE'
  | 'KEEP';

export type ImportStatus =
  | 'RUNNING'
  | 'INTERRUPTED'
  | 'FAILED'
  | 'FINISHED'
  | 'UNDOING'
  | 'UNDONE';

export type JobStatus =
  | 'QUEUED'
  | 'RUNNING'
  | 'SUCCEEDED'
  | 'FAILED'
  | 'CANCELLED';

export type Backend =
  | 'AUTO'
  | 'TENSORFLOW'
  | 'WEBGPU'
  | 'WASM';

export type JobKind =
  | 'IMPORT'
  | 'DETECT'
  | 'REDETECT'
  | 'REANALYSE'
  | 'TRAIN'
  | 'EVALUATE'
  | 'INSPECT'
  | 'ERASE';

export type ReasonKind =
  | 'SIMILAR'
  | 'COPY'
  | 'REPOST'
  | 'REPLY'
  | 'TOPIC'
  | 'CORRECTION';

export type MessageOrder =
  | 'OLDEST'
  | 'NEWEST';

export type ModelOrigin =
  | 'TRAINED'
  | 'MAINTAINED'
  | 'ADDED';

export type Encoder =
  | 'GAT'
  | 'TEMPORAL';

export type LabelSource =
  | 'CORRECTIONS'
  | 'IMPORTED'
  | 'DETECTOR';

export type Outlook =
  | 'GOOD'
  | 'UNCERTAIN'
  | 'POOR';

export type NodeKind =
  | 'EVENT'
  | 'ACCOUNT'
  | 'HASHTAG'
  | 'ENTITY'
  | 'PLACE';

export type StreamState =
  | 'LIVE'
  | 'STALE'
  | 'CATCHING_UP'
  | 'RECORDED'
  | 'PAST';

export type Momentum =
  | 'NEW'
  | 'RISING'
  | 'STEADY'
  | 'SLOWING';

export type Precision =
  | 'CITY'
  | 'REGION'
  | 'COUNTRY';

export type LocationSource =
  | 'COORDINATES'
  | 'PROFILE'
  | 'TEXT';

export type PlaceRole =
  | 'NAMED'
  | 'SENT_FROM';

export type Area = {
  south: Scalars['Float']['input'];
  north: Scalars['Float']['input'];
  west: Scalars['Float']['input'];
  east: Scalars['Float']['input'];
};

export type SourceOptionType =
  | 'TEXT'
  | 'ADDRESS'
  | 'LIST'
  | 'NUMBER'
  | 'SWITCH'
  | 'SECRET';

export type SourceHealth =
  | 'WAITING'
  | 'HEALTHY'
  | 'RETRYING'
  | 'RATE_LIMITED'
  | 'FAILING'
  | 'PAUSED';

export type MessageInput = {
  id: Scalars['String']['input'];
  text: Scalars['String']['input'];
  createdAt: Scalars['DateTime']['input'];
  editedAt?: InputMaybe<Scalars['DateTime']['input']>;
  author?: InputMaybe<Scalars['String']['input']>;
  authorLocation?: InputMaybe<Scalars['String']['input']>;
  coordinates?: InputMaybe<CoordinatesInput>;
  lang?: InputMaybe<Scalars['String']['input']>;
  url?: InputMaybe<Scalars['String']['input']>;
  platform?: InputMaybe<Scalars['String']['input']>;
  repostOf?: InputMaybe<Scalars['String']['input']>;
  replyTo?: InputMaybe<Scalars['String']['input']>;
  quoteOf?: InputMaybe<Scalars['String']['input']>;
};

export type CoordinatesInput = {
  latitude: Scalars['Float']['input'];
  longitude: Scalars['Float']['input'];
};

export type Novelty =
  | 'NEW'
  | 'GROWN';

export type TollKind =
  | 'DEAD'
  | 'INJURED'
  | 'MISSING'
  | 'EVACUATED'
  | 'ARRESTED';

export type TollQualifier =
  | 'EXACTLY'
  | 'AT_LEAST'
  | 'MORE_THAN'
  | 'ABOUT';

export type TranslationStatus =
  | 'DONE'
  | 'PENDING'
  | 'FAILED'
  | 'NOT_NEEDED';

export type MessageKind =
  | 'AFFECTED'
  | 'DAMAGE'
  | 'ADVICE'
  | 'AID'
  | 'SYMPATHY'
  | 'OTHER';

export type EventType =
  | 'FLOOD'
  | 'STORM'
  | 'EARTHQUAKE'
  | 'FIRE'
  | 'HAZARD'
  | 'EXPLOSION'
  | 'ACCIDENT'
  | 'ATTACK'
  | 'HEALTH'
  | 'PROTEST'
  | 'CRIME'
  | 'POLITICS'
  | 'BUSINESS'
  | 'SPORT'
  | 'CULTURE'
  | 'SCIENCE'
  | 'OTHER';

export type ReadOptions = {
  format?: InputMaybe<Scalars['String']['input']>;
  mapping?: InputMaybe<Array<MappedColumnInput>>;
  dateOrder?: InputMaybe<DateOrder>;
  timeZone?: InputMaybe<Scalars['String']['input']>;
  sheet?: InputMaybe<Scalars['String']['input']>;
  encoding?: InputMaybe<Scalars['String']['input']>;
};

export type DateOrder =
  | 'DMY'
  | 'MDY'
  | 'YMD';

export type MappedColumnInput = {
  field: Scalars['String']['input'];
  column: Scalars['String']['input'];
};

export type CallOrder =
  | 'PRIORITY'
  | 'URGENCY'
  | 'NEWEST';

export type Trigger =
  | 'NEW_EVENT'
  | 'NEW_STORY'
  | 'SURGE'
  | 'FORECAST'
  | 'TOLL'
  | 'URGENT';

export type WatchlistInput = {
  name?: InputMaybe<Scalars['String']['input']>;
  keywords?: InputMaybe<Array<Scalars['String']['input']>>;
  place?: InputMaybe<Scalars['ID']['input']>;
  minMessages?: InputMaybe<Scalars['Int']['input']>;
  triggers?: InputMaybe<Array<Trigger>>;
  query?: InputMaybe<Scalars['String']['input']>;
  byMeaning?: InputMaybe<Scalars['Boolean']['input']>;
  radiusKm?: InputMaybe<Scalars['Float']['input']>;
  eventTypes?: InputMaybe<Array<EventType>>;
  minForecast?: InputMaybe<Scalars['Int']['input']>;
  minUrgency?: InputMaybe<Scalars['Float']['input']>;
  alertsPerHour?: InputMaybe<Scalars['Int']['input']>;
};

export type AlertOrder =
  | 'NEWEST'
  | 'OLDEST';

export type OriginKind =
  | 'PLATFORM'
  | 'IMPORT'
  | 'SOURCE';

export type Granularity =
  | 'FINE'
  | 'NORMAL'
  | 'BROAD';

export type SourceKind =
  | 'JETSTREAM'
  | 'MASTODON'
  | 'FEED'
  | 'FOLDER';

export type Channel =
  | 'SLACK'
  | 'DISCORD'
  | 'TEAMS'
  | 'EMAIL'
  | 'ATOM'
  | 'WEBHOOK';

export type DestinationSettings = {
  url?: InputMaybe<Scalars['String']['input']>;
  to?: InputMaybe<Array<Scalars['String']['input']>>;
  from?: InputMaybe<Scalars['String']['input']>;
  host?: InputMaybe<Scalars['String']['input']>;
  port?: InputMaybe<Scalars['Int']['input']>;
  username?: InputMaybe<Scalars['String']['input']>;
  password?: InputMaybe<Scalars['String']['input']>;
  startsWithTls?: InputMaybe<Scalars['Boolean']['input']>;
  isUnencrypted?: InputMaybe<Scalars['Boolean']['input']>;
};

export type MeQueryVariables = Exact<{ [key: string]: never; }>;


export type MeQuery = { me: { id: string, name: string, role?: Role | null } };

export type AccountQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run?: InputMaybe<Scalars['ID']['input']>;
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  id: Scalars['ID']['input'];
}>;


export type AccountQuery = { account?: { id: string, name: string, coordinatedGroup?: { id: string, accountCount: number, isCleared: boolean } | null, sent: { messageCount: number, firstAt?: string | null, lastAt?: string | null } } | null };

export type AccountEventsQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run?: InputMaybe<Scalars['ID']['input']>;
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  id: Scalars['ID']['input'];
}>;


export type AccountEventsQuery = { account?: { firstReports: { totalCount: number, nodes: Array<{ startedAt: string, messageCount: number, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null, parent?: { id: string } | null }> }, events: { totalCount: number, nodes: Array<{ messageCount: number, firstAt: string, event: { startedAt: string, messageCount: number, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } }> } } | null };

export type AccountCounterpartsQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run?: InputMaybe<Scalars['ID']['input']>;
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  id: Scalars['ID']['input'];
  isSent: Scalars['Boolean']['input'];
}>;


export type AccountCounterpartsQuery = { account?: { sent?: { accounts: { totalCount: number, amplifyingCount: number, repostCount: number, quoteCount: number, replyCount: number, mentionCount: number, nodes: Array<{ id: string, name: string, repostCount: number, quoteCount: number, replyCount: number, mentionCount: number }> } }, received?: { accounts: { totalCount: number, amplifyingCount: number, repostCount: number, quoteCount: number, replyCount: number, mentionCount: number, nodes: Array<{ id: string, name: string, repostCount: number, quoteCount: number, replyCount: number, mentionCount: number }> } } } | null };

export type TrafficAccountsFragment = { accounts: { totalCount: number, amplifyingCount: number, repostCount: number, quoteCount: number, replyCount: number, mentionCount: number, nodes: Array<{ id: string, name: string, repostCount: number, quoteCount: number, replyCount: number, mentionCount: number }> } };

export type AccountVolumeQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run?: InputMaybe<Scalars['ID']['input']>;
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  id: Scalars['ID']['input'];
  isSent: Scalars['Boolean']['input'];
  filter?: InputMaybe<MessageFilter>;
}>;


export type AccountVolumeQuery = { account?: { sent?: { volume: { intervalMinutes: number, buckets: Array<{ start: string, messageCount: number, languages: Array<{ language: string, messageCount: number }> }> } }, received?: { volume: { intervalMinutes: number, buckets: Array<{ start: string, messageCount: number, languages: Array<{ language: string, messageCount: number }> }> } } } | null };

export type TrafficVolumeFragment = { volume: { intervalMinutes: number, buckets: Array<{ start: string, messageCount: number, languages: Array<{ language: string, messageCount: number }> }> } };

export type AccountMessagesQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run?: InputMaybe<Scalars['ID']['input']>;
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  id: Scalars['ID']['input'];
  isSent: Scalars['Boolean']['input'];
  filter?: InputMaybe<MessageFilter>;
  event?: InputMaybe<Scalars['ID']['input']>;
  other?: InputMaybe<Scalars['ID']['input']>;
  orderBy: MessageOrder;
  after?: InputMaybe<Scalars['String']['input']>;
  isCounted: Scalars['Boolean']['input'];
}>;


export type AccountMessagesQuery = { account?: { sent?: { messages: { totalCount?: number, nodes: Array<{ id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean, repostOf?: { author?: string | null } | null, repostedPost?: { author?: string | null } | null, event?: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } | null, substory?: { messageCount: number, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } | null }>, pageInfo: { hasNextPage: boolean, endCursor?: string | null } } }, received?: { messages: { totalCount?: number, nodes: Array<{ id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean, repostOf?: { author?: string | null } | null, repostedPost?: { author?: string | null } | null, event?: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } | null, substory?: { messageCount: number, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } | null }>, pageInfo: { hasNextPage: boolean, endCursor?: string | null } } } } | null };

export type TrafficMessagesFragment = { messages: { totalCount?: number, nodes: Array<{ id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean, repostOf?: { author?: string | null } | null, repostedPost?: { author?: string | null } | null, event?: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } | null, substory?: { messageCount: number, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } | null }>, pageInfo: { hasNextPage: boolean, endCursor?: string | null } } };

export type JourneyQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run?: InputMaybe<Scalars['ID']['input']>;
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  id: Scalars['ID']['input'];
}>;


export type JourneyQuery = { event?: { messageCount: number, journey: Array<{ at: string, lagSeconds: number, isFirstReport: boolean, messageCount: number, takenFrom?: string | null, message?: { id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean } | null, account?: { name: string, messageCount: number } | null, language?: { name: string, messageCount: number } | null, place?: { name: string, messageCount: number } | null }> } | null };

export type BriefQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run?: InputMaybe<Scalars['ID']['input']>;
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  id: Scalars['ID']['input'];
  since?: InputMaybe<Scalars['DateTime']['input']>;
  pinned?: InputMaybe<Array<Scalars['ID']['input']> | Scalars['ID']['input']>;
  dropped?: InputMaybe<Array<Scalars['ID']['input']> | Scalars['ID']['input']>;
  timeZone: Scalars['String']['input'];
  pseudonymise: Scalars['Boolean']['input'];
  language?: InputMaybe<Scalars['String']['input']>;
}>;


export type BriefQuery = { event?: { messageCount: number, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null, brief: { title: string, subtitle: string, notices: Array<string>, footnote: string, until: string, pendingTranslations: number, html: string, markdown: string, sections: Array<{ kind: BriefSectionKind, heading: string, items: Array<{ id: string, formerIds: Array<string>, isStory: boolean, isPinned: boolean, time?: string | null, text: string, details: Array<{ id: string, formerIds: Array<string>, isStory: boolean, isPinned: boolean, time?: string | null, text: string, spans: Array<{ style: BriefSpanStyle, text: string, language?: string | null, isRightToLeft: boolean, citation?: { messageId: string } | null }> }>, spans: Array<{ style: BriefSpanStyle, text: string, language?: string | null, isRightToLeft: boolean, citation?: { messageId: string } | null }> }> }>, references: Array<{ number: number, description: string, url?: string | null }>, dropped: Array<{ id: string, formerIds: Array<string>, isStory: boolean, isPinned: boolean, time?: string | null, text: string, spans: Array<{ style: BriefSpanStyle, text: string, language?: string | null, isRightToLeft: boolean, citation?: { messageId: string } | null }> }> } } | null };

export type BriefFragment = { title: string, subtitle: string, notices: Array<string>, footnote: string, until: string, pendingTranslations: number, html: string, markdown: string, sections: Array<{ kind: BriefSectionKind, heading: string, items: Array<{ id: string, formerIds: Array<string>, isStory: boolean, isPinned: boolean, time?: string | null, text: string, details: Array<{ id: string, formerIds: Array<string>, isStory: boolean, isPinned: boolean, time?: string | null, text: string, spans: Array<{ style: BriefSpanStyle, text: string, language?: string | null, isRightToLeft: boolean, citation?: { messageId: string } | null }> }>, spans: Array<{ style: BriefSpanStyle, text: string, language?: string | null, isRightToLeft: boolean, citation?: { messageId: string } | null }> }> }>, references: Array<{ number: number, description: string, url?: string | null }>, dropped: Array<{ id: string, formerIds: Array<string>, isStory: boolean, isPinned: boolean, time?: string | null, text: string, spans: Array<{ style: BriefSpanStyle, text: string, language?: string | null, isRightToLeft: boolean, citation?: { messageId: string } | null }> }> };

export type BriefLineFragment = { id: string, formerIds: Array<string>, isStory: boolean, isPinned: boolean, time?: string | null, text: string, spans: Array<{ style: BriefSpanStyle, text: string, language?: string | null, isRightToLeft: boolean, citation?: { messageId: string } | null }> };

export type BriefStoriesQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run?: InputMaybe<Scalars['ID']['input']>;
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  id: Scalars['ID']['input'];
  filter?: InputMaybe<StoryFilter>;
  orderBy: EventOrder;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type BriefStoriesQuery = { event?: { stories: { totalCount: number, nodes: Array<{ startedAt: string, sourceCount: number, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null }>, pageInfo: { hasNextPage: boolean, endCursor?: string | null } } } | null };

export type FindBriefStoriesQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run?: InputMaybe<Scalars['ID']['input']>;
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  query: Scalars['String']['input'];
}>;


export type FindBriefStoriesQuery = { search: { stories: { nodes: Array<{ startedAt: string, sourceCount: number, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null, parent?: { id: string } | null }> } } };

export type BriefStoryFragment = { startedAt: string, sourceCount: number, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null };

export type CoordinatedGroupsQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run?: InputMaybe<Scalars['ID']['input']>;
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  cleared: Scalars['Boolean']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type CoordinatedGroupsQuery = { coordinatedGroups: { totalCount: number, nodes: Array<{ id: string, accountCount: number, formedAt: string, lastSeenAt: string, evidence: Array<{ kind: SharingKind, messageCount: number, examples: Array<{ id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean }> }>, accounts: Array<{ author: string }>, evidenceCounts: Array<{ kind: SharingKind, count: number }> }>, pageInfo: { hasNextPage: boolean, endCursor?: string | null } } };

export type CoordinatedGroupQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run?: InputMaybe<Scalars['ID']['input']>;
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  id: Scalars['ID']['input'];
}>;


export type CoordinatedGroupQuery = { coordinatedGroup?: { id: string, accountCount: number, formedAt: string, lastSeenAt: string, messages: { totalCount: number }, clearance?: { id: string, madeAt: string, note?: string | null, accountCount: number } | null, events: Array<{ messageCount: number, event: { messageCount: number, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } }>, accounts: Array<{ author: string }>, evidenceCounts: Array<{ kind: SharingKind, count: number }> } | null };

export type GroupEvidenceQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run?: InputMaybe<Scalars['ID']['input']>;
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  id: Scalars['ID']['input'];
  kind?: InputMaybe<SharingKind>;
  skip: Scalars['Int']['input'];
}>;


export type GroupEvidenceQuery = { coordinatedGroup?: { evidence: Array<{ kind: SharingKind, messageCount: number, examples: Array<{ id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean }> }> } | null };

export type GroupAccountsQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run?: InputMaybe<Scalars['ID']['input']>;
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  id: Scalars['ID']['input'];
  skip: Scalars['Int']['input'];
}>;


export type GroupAccountsQuery = { coordinatedGroup?: { accounts: Array<{ author: string, messageCount: number }> } | null };

export type EventCoordinationQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run?: InputMaybe<Scalars['ID']['input']>;
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  id: Scalars['ID']['input'];
}>;


export type EventCoordinationQuery = { event?: { coordination: { messageCount: number, share: number, accountCount: number, isNotable: boolean, groups: Array<{ messageCount: number, group: { id: string, accountCount: number } }> } } | null };

export type EventCountsQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run?: InputMaybe<Scalars['ID']['input']>;
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  id: Scalars['ID']['input'];
  filter: MessageFilter;
}>;


export type EventCountsQuery = { event?: { counts: { messageCount: number, distinctMessageCount: number, authorCount: number } } | null };

export type ClearGroupMutationVariables = Exact<{
  workspace: Scalars['String']['input'];
  id: Scalars['ID']['input'];
  note?: InputMaybe<Scalars['String']['input']>;
}>;


export type ClearGroupMutation = { made: { id: string, state: CorrectionState, skipReason?: SkipReason | null } };

export type GroupSummaryFragment = { id: string, accountCount: number, formedAt: string, lastSeenAt: string, accounts: Array<{ author: string }>, evidenceCounts: Array<{ kind: SharingKind, count: number }> };

export type GroupDetailsFragment = { id: string, accountCount: number, formedAt: string, lastSeenAt: string, messages: { totalCount: number }, clearance?: { id: string, madeAt: string, note?: string | null, accountCount: number } | null, events: Array<{ messageCount: number, event: { messageCount: number, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } }>, accounts: Array<{ author: string }>, evidenceCounts: Array<{ kind: SharingKind, count: number }> };

export type SharedThingFragment = { kind: SharingKind, messageCount: number, examples: Array<{ id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean }> };

export type CorrectionsQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run?: InputMaybe<Scalars['ID']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type CorrectionsQuery = { corrections: { totalCount: number, nodes: Array<{ id: string, kind: CorrectionKind, madeAt: string, undoneAt?: string | null, state: CorrectionState, skipReason?: SkipReason | null, takesOut: boolean, title?: string | null, note?: string | null, verdict?: Verdict | null, eventType?: EventType | null, author?: string | null, accountCount: number, name?: string | null, messageCount: number, madeBy?: { name: string } | null, undoneBy?: { name: string } | null, undoBlockedBy?: { id: string, kind: CorrectionKind, madeAt: string } | null, triage?: { kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null } | null, group?: { id: string } | null, place?: { fullName: string } | null, event?: { messageCount: number, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null, parent?: { id: string } | null } | null, source?: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } | null, eventHeadline?: { id: string, text: string } | null, sourceHeadline?: { id: string, text: string } | null, messages: Array<{ id: string }> }>, pageInfo: { hasNextPage: boolean, endCursor?: string | null } } };

export type CorrectionEntryFragment = { id: string, kind: CorrectionKind, madeAt: string, undoneAt?: string | null, state: CorrectionState, skipReason?: SkipReason | null, takesOut: boolean, title?: string | null, note?: string | null, verdict?: Verdict | null, eventType?: EventType | null, author?: string | null, accountCount: number, name?: string | null, messageCount: number, madeBy?: { name: string } | null, undoneBy?: { name: string } | null, undoBlockedBy?: { id: string, kind: CorrectionKind, madeAt: string } | null, triage?: { kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null } | null, group?: { id: string } | null, place?: { fullName: string } | null, event?: { messageCount: number, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null, parent?: { id: string } | null } | null, source?: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } | null, eventHeadline?: { id: string, text: string } | null, sourceHeadline?: { id: string, text: string } | null, messages: Array<{ id: string }> };

export type HeadlineFragment = { id: string, text: string };

export type UndoBlockersQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
}>;


export type UndoBlockersQuery = { corrections: { nodes: Array<{ id: string, undoBlockedBy?: { id: string } | null }> } };

export type CurrentEventQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  id: Scalars['ID']['input'];
}>;


export type CurrentEventQuery = { eventLink: { event?: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } | null } };

export type EventChoicesQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  id: Scalars['ID']['input'];
}>;


export type EventChoicesQuery = { event?: { related: Array<{ event: { messageCount: number, startedAt: string, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } }> } | null, events: { nodes: Array<{ messageCount: number, startedAt: string, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null }> } };

export type SearchEventChoicesQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  query: Scalars['String']['input'];
}>;


export type SearchEventChoicesQuery = { search: { events: { nodes: Array<{ messageCount: number, startedAt: string, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null }> } } };

export type StoryChoicesQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  id: Scalars['ID']['input'];
  besideId: Scalars['ID']['input'];
}>;


export type StoryChoicesQuery = { beside?: { keywords: Array<string> } | null, event?: { stories: { nodes: Array<{ keywords: Array<string>, messageCount: number, startedAt: string, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null }> } } | null };

export type SearchStoryChoicesQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  id: Scalars['ID']['input'];
  query: Scalars['String']['input'];
}>;


export type SearchStoryChoicesQuery = { event?: { messages: { nodes: Array<{ substory?: { messageCount: number, startedAt: string, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } | null }> } } | null };

export type LapsedVerdictsQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run?: InputMaybe<Scalars['ID']['input']>;
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  id: Scalars['ID']['input'];
}>;


export type LapsedVerdictsQuery = { event?: { verdict?: Verdict | null, lapsedVerdicts: Array<{ id: string, verdict?: Verdict | null, eventHeadline?: { id: string, text: string } | null }> } | null };

export type EventChoiceFragment = { messageCount: number, startedAt: string, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null };

export type MadeFragment = { id: string, state: CorrectionState, skipReason?: SkipReason | null };

export type RenameEventMutationVariables = Exact<{
  workspace: Scalars['String']['input'];
  id: Scalars['ID']['input'];
  title: Scalars['String']['input'];
}>;


export type RenameEventMutation = { made: { id: string, state: CorrectionState, skipReason?: SkipReason | null } };

export type MergeEventsMutationVariables = Exact<{
  workspace: Scalars['String']['input'];
  id: Scalars['ID']['input'];
  into: Scalars['ID']['input'];
}>;


export type MergeEventsMutation = { made: { id: string, state: CorrectionState, skipReason?: SkipReason | null } };

export type SplitEventMutationVariables = Exact<{
  workspace: Scalars['String']['input'];
  id: Scalars['ID']['input'];
  messageIds: Array<Scalars['ID']['input']> | Scalars['ID']['input'];
  withCopies: Scalars['Boolean']['input'];
}>;


export type SplitEventMutation = { made: { id: string, state: CorrectionState, skipReason?: SkipReason | null } };

export type MoveMessageMutationVariables = Exact<{
  workspace: Scalars['String']['input'];
  id: Scalars['ID']['input'];
  to?: InputMaybe<Scalars['ID']['input']>;
  withCopies: Scalars['Boolean']['input'];
}>;


export type MoveMessageMutation = { made: { id: string, state: CorrectionState, skipReason?: SkipReason | null } };

export type DismissEventMutationVariables = Exact<{
  workspace: Scalars['String']['input'];
  id: Scalars['ID']['input'];
}>;


export type DismissEventMutation = { made: { id: string, state: CorrectionState, skipReason?: SkipReason | null } };

export type ConfirmEventMutationVariables = Exact<{
  workspace: Scalars['String']['input'];
  id: Scalars['ID']['input'];
}>;


export type ConfirmEventMutation = { made: { id: string, state: CorrectionState, skipReason?: SkipReason | null } };

export type AnnotateEventMutationVariables = Exact<{
  workspace: Scalars['String']['input'];
  id: Scalars['ID']['input'];
  note: Scalars['String']['input'];
}>;


export type AnnotateEventMutation = { made: { id: string, state: CorrectionState, skipReason?: SkipReason | null } };

export type SetVerdictMutationVariables = Exact<{
  workspace: Scalars['String']['input'];
  id: Scalars['ID']['input'];
  verdict?: InputMaybe<Verdict>;
  note?: InputMaybe<Scalars['String']['input']>;
}>;


export type SetVerdictMutation = { made: { id: string, state: CorrectionState, skipReason?: SkipReason | null } };

export type MuteAuthorMutationVariables = Exact<{
  workspace: Scalars['String']['input'];
  author: Scalars['String']['input'];
}>;


export type MuteAuthorMutation = { made: { id: string, state: CorrectionState, skipReason?: SkipReason | null } };

export type UndoCorrectionMutationVariables = Exact<{
  workspace: Scalars['String']['input'];
  id: Scalars['ID']['input'];
}>;


export type UndoCorrectionMutation = { undoCorrection: { id: string, state: CorrectionState, skipReason?: SkipReason | null } };

export type HoldingsQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
}>;


export type HoldingsQuery = { messages: { totalCount: number }, events: { totalCount: number } };

export type DetectionQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
}>;


export type DetectionQuery = { workspace: { detectionBacklog: number, lastMessageAt?: string | null }, jobs: { totalCount: number }, imports: { totalCount: number }, latest: { nodes: Array<{ failure?: string | null }> } };

export type StartDetectionMutationVariables = Exact<{
  workspace: Scalars['String']['input'];
}>;


export type StartDetectionMutation = { startDetection: { id: string } };

export type WorkspaceListQueryVariables = Exact<{
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type WorkspaceListQuery = { workspaces: { totalCount: number, nodes: Array<{ name: string, role: Role, isPrivate: boolean, isSample: boolean, firstMessageAt?: string | null, lastMessageAt?: string | null }>, pageInfo: { hasNextPage: boolean, endCursor?: string | null } } };

export type ListedWorkspaceFragment = { name: string, role: Role, isPrivate: boolean, isSample: boolean, firstMessageAt?: string | null, lastMessageAt?: string | null };

export type CreateWorkspaceMutationVariables = Exact<{
  name: Scalars['String']['input'];
}>;


export type CreateWorkspaceMutation = { createWorkspace: { name: string } };

export type EmptyWorkspaceMutationVariables = Exact<{
  name: Scalars['String']['input'];
}>;


export type EmptyWorkspaceMutation = { emptyWorkspace: { name: string } };

export type DeleteWorkspaceMutationVariables = Exact<{
  name: Scalars['String']['input'];
}>;


export type DeleteWorkspaceMutation = { deleteWorkspace: string };

export type DeliveryStatusQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
}>;


export type DeliveryStatusQuery = { watchlists: Array<{ id: string, name: string, destinations: Array<{ id: string, channelLabel: string, pace: Pace, status: DestinationStatus, refusedCount: number }> }> };

export type DestinationsQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
}>;


export type DestinationsQuery = { publicOrigin: string, channels: Array<{ channel: Channel, label: string, summary: string, isFeed: boolean, options: Array<{ name: string, type: SourceOptionType, label: string, help: string, example?: string | null, isRequired: boolean, isShort: boolean, min?: number | null, max?: number | null }> }>, watchlists: Array<{ id: string, name: string, destinations: Array<{ id: string, channel: Channel, channelLabel: string, address: string, pace: Pace, digestTime: string, timeZone: string, isPseudonymous: boolean, status: DestinationStatus, problem?: string | null, dueAt?: string | null, waitingCount: number, refusedCount: number, lastRefusal?: string | null, lastSentAt?: string | null, settings: Array<{ name: string, value: string }> }> }> };

export type ChannelFormFragment = { channel: Channel, label: string, summary: string, isFeed: boolean, options: Array<{ name: string, type: SourceOptionType, label: string, help: string, example?: string | null, isRequired: boolean, isShort: boolean, min?: number | null, max?: number | null }> };

export type DestinationFragment = { id: string, channel: Channel, channelLabel: string, address: string, pace: Pace, digestTime: string, timeZone: string, isPseudonymous: boolean, status: DestinationStatus, problem?: string | null, dueAt?: string | null, waitingCount: number, refusedCount: number, lastRefusal?: string | null, lastSentAt?: string | null, settings: Array<{ name: string, value: string }> };

export type AddDestinationMutationVariables = Exact<{
  workspace: Scalars['String']['input'];
  watchlist: Scalars['ID']['input'];
  channel: Channel;
  settings?: InputMaybe<DestinationSettings>;
  schedule?: InputMaybe<ScheduleInput>;
  copyOf?: InputMaybe<Scalars['ID']['input']>;
}>;


export type AddDestinationMutation = { addDestination: { signingSecret?: string | null, feedUrl?: string | null } };

export type UpdateDestinationMutationVariables = Exact<{
  workspace: Scalars['String']['input'];
  id: Scalars['ID']['input'];
  settings?: InputMaybe<DestinationSettings>;
  schedule?: InputMaybe<ScheduleInput>;
}>;


export type UpdateDestinationMutation = { updateDestination: { id: string } };

export type TestDestinationMutationVariables = Exact<{
  workspace: Scalars['String']['input'];
  id: Scalars['ID']['input'];
}>;


export type TestDestinationMutation = { testDestination: { id: string } };

export type ResumeDestinationMutationVariables = Exact<{
  workspace: Scalars['String']['input'];
  id: Scalars['ID']['input'];
  skipWaiting: Scalars['Boolean']['input'];
}>;


export type ResumeDestinationMutation = { resumeDestination: { id: string } };

export type RemoveDestinationMutationVariables = Exact<{
  workspace: Scalars['String']['input'];
  id: Scalars['ID']['input'];
}>;


export type RemoveDestinationMutation = { removeDestination: string };

export type AlertRaisedSubscriptionVariables = Exact<{
  workspace: Scalars['String']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type AlertRaisedSubscription = { alertRaised: { id: string, cursor: string, findingCount: number, watchlist: { name: string }, findings: Array<{ headline: string, what: string, since?: string | null, path: string, where: Array<{ fullName: string }>, firstReport?: { text: string } | null }> } };

export type DoubtsFragment = { denialCount: number, questionCount: number, doubts: Array<{ kind: DoubtKind, messageCount: number, message?: { id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean } | null, ownStory?: { id: string } | null }> };

export type EventQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run?: InputMaybe<Scalars['ID']['input']>;
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  id: Scalars['ID']['input'];
}>;


export type EventQuery = { event?: { id: string, title: string, keywords: Array<string>, type: EventType, status: EventStatus, coordinated: boolean, review?: Review | null, verdict?: Verdict | null, verdictNote?: string | null, notes: Array<string>, messageCount: number, distinctMessageCount: number, authorCount: number, sourceCount: number, genre: Genre, startedAt: string, lastMessageAt: string, parent?: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } | null, summary: Array<{ id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean }>, languages: Array<{ language: string, messageCount: number, lagSeconds: number, firstMessage?: { id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean } | null }>, reports: { totalCount: number }, related: Array<{ sharedKeywords: Array<string>, event: { messageCount: number, startedAt: string, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } }>, stages: Array<{ start: string, end: string, messageCount: number, newKeywords: Array<string> }>, evolution: Array<{ kind: EvolutionKind, knownFrom: string, from: { event: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } }, to: { event: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } } }> } | null };

export type EventFateQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run?: InputMaybe<Scalars['ID']['input']>;
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  id: Scalars['ID']['input'];
}>;


export type EventFateQuery = { eventLink: { status: LinkStatus, scatteredInto: Array<{ messageCount: number, startedAt: string, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null }> } };

export type EventDetailsFragment = { id: string, title: string, keywords: Array<string>, type: EventType, status: EventStatus, coordinated: boolean, review?: Review | null, verdict?: Verdict | null, verdictNote?: string | null, notes: Array<string>, messageCount: number, distinctMessageCount: number, authorCount: number, sourceCount: number, genre: Genre, startedAt: string, lastMessageAt: string, parent?: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } | null, summary: Array<{ id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean }>, languages: Array<{ language: string, messageCount: number, lagSeconds: number, firstMessage?: { id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean } | null }>, reports: { totalCount: number }, related: Array<{ sharedKeywords: Array<string>, event: { messageCount: number, startedAt: string, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } }>, stages: Array<{ start: string, end: string, messageCount: number, newKeywords: Array<string> }>, evolution: Array<{ kind: EvolutionKind, knownFrom: string, from: { event: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } }, to: { event: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } } }> };

export type EventVolumeQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run?: InputMaybe<Scalars['ID']['input']>;
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  id: Scalars['ID']['input'];
  filter?: InputMaybe<MessageFilter>;
}>;


export type EventVolumeQuery = { event?: { forecast?: { at: string, low: number, median: number, high: number, doublingChance: number } | null, volume: { intervalMinutes: number, buckets: Array<{ start: string, messageCount: number, languages: Array<{ language: string, messageCount: number }> }> } } | null };

export type EventTermsQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run?: InputMaybe<Scalars['ID']['input']>;
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  id: Scalars['ID']['input'];
  filter?: InputMaybe<MessageFilter>;
}>;


export type EventTermsQuery = { event?: { accounts: Array<{ author: string, messageCount: number, repostCount: number }>, hashtags: Array<{ id: string, term: string, messageCount: number }>, entities: Array<{ id: string, term: string, messageCount: number }> } | null };

export type EventMessagesQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run?: InputMaybe<Scalars['ID']['input']>;
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  id: Scalars['ID']['input'];
  filter?: InputMaybe<MessageFilter>;
  query?: InputMaybe<Scalars['String']['input']>;
  foldCopies: Scalars['Boolean']['input'];
  orderBy: MessageOrder;
  isCounted: Scalars['Boolean']['input'];
  first?: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type EventMessagesQuery = { event?: { messages: { totalCount?: number, nodes: Array<{ foldedCount: number, id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean, reason?: { kind: ReasonKind, sharedTerms: Array<string>, similarity?: number | null, via?: { id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean } | null } | null }>, pageInfo: { hasNextPage: boolean, endCursor?: string | null } } } | null };

export type EventMessageIdsQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  id: Scalars['ID']['input'];
  filter?: InputMaybe<MessageFilter>;
  query?: InputMaybe<Scalars['String']['input']>;
  foldCopies: Scalars['Boolean']['input'];
}>;


export type EventMessageIdsQuery = { event?: { messageIds: Array<string> } | null };

export type MessageQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run?: InputMaybe<Scalars['ID']['input']>;
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  id: Scalars['ID']['input'];
}>;


export type MessageQuery = { message?: { platform?: string | null, file?: string | null, line?: number | null, editedAt?: string | null, foldedCount: number, id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean, event?: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } | null, substory?: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } | null, location?: { source: LocationSource, place: { fullName: string } } | null, namedPlaces: Array<{ place: { fullName: string } }>, repostOf?: { id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean } | null, replyTo?: { id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean } | null, quoteOf?: { id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean } | null, reason?: { kind: ReasonKind, sharedTerms: Array<string>, similarity?: number | null, via?: { id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean } | null } | null } | null };

export type EventTollsQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run?: InputMaybe<Scalars['ID']['input']>;
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  id: Scalars['ID']['input'];
}>;


export type EventTollsQuery = { event?: { tolls: Array<{ kind: TollKind, latest?: { count: number, qualifier: TollQualifier, firstReportedAt: string, lastReportedAt: string, sourceCount: number, message?: { id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean } | null } | null, conflicting: Array<{ count: number, qualifier: TollQualifier, firstReportedAt: string, lastReportedAt: string, sourceCount: number, message?: { id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean } | null }>, figures: Array<{ count: number, qualifier: TollQualifier, firstReportedAt: string, lastReportedAt: string, sourceCount: number, message?: { id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean } | null }>, elsewhere: Array<{ count: number, qualifier: TollQualifier, firstReportedAt: string, lastReportedAt: string, sourceCount: number, message?: { id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean } | null }>, denials: Array<{ count?: number | null, firstAt: string, lastAt: string, sourceCount: number, reportSourceCount: number, message?: { id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean } | null, report?: { id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean } | null }> }> } | null };

export type TollFragment = { kind: TollKind, latest?: { count: number, qualifier: TollQualifier, firstReportedAt: string, lastReportedAt: string, sourceCount: number, message?: { id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean } | null } | null, conflicting: Array<{ count: number, qualifier: TollQualifier, firstReportedAt: string, lastReportedAt: string, sourceCount: number, message?: { id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean } | null }>, figures: Array<{ count: number, qualifier: TollQualifier, firstReportedAt: string, lastReportedAt: string, sourceCount: number, message?: { id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean } | null }>, elsewhere: Array<{ count: number, qualifier: TollQualifier, firstReportedAt: string, lastReportedAt: string, sourceCount: number, message?: { id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean } | null }>, denials: Array<{ count?: number | null, firstAt: string, lastAt: string, sourceCount: number, reportSourceCount: number, message?: { id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean } | null, report?: { id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean } | null }> };

export type TollFigureFragment = { count: number, qualifier: TollQualifier, firstReportedAt: string, lastReportedAt: string, sourceCount: number, message?: { id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean } | null };

export type EvolutionQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run?: InputMaybe<Scalars['ID']['input']>;
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  filter?: InputMaybe<EventFilter>;
  first: Scalars['Int']['input'];
  stepMinutes: Scalars['Int']['input'];
  isFine: Scalars['Boolean']['input'];
  from?: InputMaybe<Scalars['DateTime']['input']>;
  until?: InputMaybe<Scalars['DateTime']['input']>;
}>;


export type EvolutionQuery = { events: { totalCount: number, nodes: Array<{ status: EventStatus, messageCount: number, startedAt: string, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null, tributaries: Array<{ knownFrom: string, from: { event: { status: EventStatus, messageCount: number, startedAt: string, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null, parent?: { id: string } | null, activity: { stepMinutes: number, minutes: Array<number>, counts: Array<number> } } } }>, splits: Array<{ from: { event: { id: string } }, to: { start: string, event: { id: string } } }>, parent?: { id: string } | null, activity: { stepMinutes: number, minutes: Array<number>, counts: Array<number> } }> }, workspace: { activity: { stepMinutes: number, minutes: Array<number>, counts: Array<number> }, inView?: { stepMinutes: number, minutes: Array<number>, counts: Array<number> } } };

export type SearchEvolutionQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run?: InputMaybe<Scalars['ID']['input']>;
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  filter?: InputMaybe<EventFilter>;
  first: Scalars['Int']['input'];
  query: Scalars['String']['input'];
  byMeaning: Scalars['Boolean']['input'];
  stepMinutes: Scalars['Int']['input'];
  isFine: Scalars['Boolean']['input'];
  from?: InputMaybe<Scalars['DateTime']['input']>;
  until?: InputMaybe<Scalars['DateTime']['input']>;
}>;


export type SearchEvolutionQuery = { search: { events: { totalCount: number, nodes: Array<{ status: EventStatus, messageCount: number, startedAt: string, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null, tributaries: Array<{ knownFrom: string, from: { event: { status: EventStatus, messageCount: number, startedAt: string, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null, parent?: { id: string } | null, activity: { stepMinutes: number, minutes: Array<number>, counts: Array<number> } } } }>, splits: Array<{ from: { event: { id: string } }, to: { start: string, event: { id: string } } }>, parent?: { id: string } | null, activity: { stepMinutes: number, minutes: Array<number>, counts: Array<number> } }> } }, workspace: { activity: { stepMinutes: number, minutes: Array<number>, counts: Array<number> }, inView?: { stepMinutes: number, minutes: Array<number>, counts: Array<number> } } };

export type EventEvolutionQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run?: InputMaybe<Scalars['ID']['input']>;
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  id: Scalars['ID']['input'];
  stepMinutes: Scalars['Int']['input'];
  isFine: Scalars['Boolean']['input'];
  from?: InputMaybe<Scalars['DateTime']['input']>;
  until?: InputMaybe<Scalars['DateTime']['input']>;
}>;


export type EventEvolutionQuery = { event?: { status: EventStatus, messageCount: number, startedAt: string, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null, stories: { nodes: Array<{ status: EventStatus, messageCount: number, startedAt: string, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null, parent?: { id: string } | null, activity: { stepMinutes: number, minutes: Array<number>, counts: Array<number> } }> }, offshoots: Array<{ from: { event: { status: EventStatus, messageCount: number, startedAt: string, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null, parent?: { id: string } | null, activity: { stepMinutes: number, minutes: Array<number>, counts: Array<number> } } }, to: { event: { status: EventStatus, messageCount: number, startedAt: string, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null, parent?: { id: string } | null, activity: { stepMinutes: number, minutes: Array<number>, counts: Array<number> } } } }>, tributaries: Array<{ knownFrom: string, from: { event: { status: EventStatus, messageCount: number, startedAt: string, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null, parent?: { id: string } | null, activity: { stepMinutes: number, minutes: Array<number>, counts: Array<number> } } } }>, splits: Array<{ from: { event: { id: string } }, to: { start: string, event: { id: string } } }>, parent?: { id: string } | null, activity: { stepMinutes: number, minutes: Array<number>, counts: Array<number> } } | null, workspace: { activity: { stepMinutes: number, minutes: Array<number>, counts: Array<number> }, inView?: { stepMinutes: number, minutes: Array<number>, counts: Array<number> } } };

export type EventTitleQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run?: InputMaybe<Scalars['ID']['input']>;
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  id: Scalars['ID']['input'];
}>;


export type EventTitleQuery = { event?: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } | null };

export type EventSpanQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run?: InputMaybe<Scalars['ID']['input']>;
  id: Scalars['ID']['input'];
}>;


export type EventSpanQuery = { event?: { messageCount: number, earliestAt: string, lastMessageAt: string } | null };

export type ReplayStopsQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
}>;


export type ReplayStopsQuery = { workspace: { activity: { hours: Array<number> } } };

export type KnownMessagesFragment = { workspace: { activity: { stepMinutes: number, minutes: Array<number>, counts: Array<number> }, inView?: { stepMinutes: number, minutes: Array<number>, counts: Array<number> } } };

export type CoursesFragment = { totalCount: number, nodes: Array<{ status: EventStatus, messageCount: number, startedAt: string, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null, tributaries: Array<{ knownFrom: string, from: { event: { status: EventStatus, messageCount: number, startedAt: string, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null, parent?: { id: string } | null, activity: { stepMinutes: number, minutes: Array<number>, counts: Array<number> } } } }>, splits: Array<{ from: { event: { id: string } }, to: { start: string, event: { id: string } } }>, parent?: { id: string } | null, activity: { stepMinutes: number, minutes: Array<number>, counts: Array<number> } }> };

export type RibbonFragment = { status: EventStatus, messageCount: number, startedAt: string, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null, parent?: { id: string } | null, activity: { stepMinutes: number, minutes: Array<number>, counts: Array<number> } };

export type CourseFragment = { status: EventStatus, messageCount: number, startedAt: string, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null, tributaries: Array<{ knownFrom: string, from: { event: { status: EventStatus, messageCount: number, startedAt: string, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null, parent?: { id: string } | null, activity: { stepMinutes: number, minutes: Array<number>, counts: Array<number> } } } }>, splits: Array<{ from: { event: { id: string } }, to: { start: string, event: { id: string } } }>, parent?: { id: string } | null, activity: { stepMinutes: number, minutes: Array<number>, counts: Array<number> } };

export type ExportsQueryVariables = Exact<{ [key: string]: never; }>;


export type ExportsQuery = { exports: Array<{ file: string, mediaType: string, format: string, label: string, eventDescription: string, viewDescription: string }> };

export type LanguageOptionsQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
}>;


export type LanguageOptionsQuery = { workspace: { languages: Array<{ language: string, messageCount: number }> } };

export type PlaceOptionsQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  name: Scalars['String']['input'];
}>;


export type PlaceOptionsQuery = { workspace: { places: Array<{ messageCount: number, place: { id: string, name: string, fullName: string } }> } };

export type PlaceNameQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  id: Scalars['String']['input'];
}>;


export type PlaceNameQuery = { workspace: { places: Array<{ place: { id: string, name: string } }> } };

export type OriginOptionsQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
}>;


export type OriginOptionsQuery = { workspace: { origins: Array<{ kind: OriginKind, id: string, name: string, messageCount: number }> } };

export type DetectorOptionsQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
}>;


export type DetectorOptionsQuery = { runs: { nodes: Array<{ id: string, isActive: boolean, hasBeenActive: boolean, detector: string, granularity: Granularity, topics?: number | null, modelVersion?: number | null, seed: number, activatedAt: string, detectorDetails?: { label: string, counts?: string | null } | null }> } };

export type ForecastFragment = { at: string, low: number, median: number, high: number, doublingChance: number };

export type ForecastReviewQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
}>;


export type ForecastReviewQuery = { workspace: { forecastReview?: { forecastCount: number, eventCount: number, from: string, until: string, error: number, baselineError?: number | null, coverage: number, shareBelow: number, shareAbove: number, doubling: Array<{ from: number, until: number, forecastCount: number, meanChance: number, doubledCount: number }>, misses: Array<{ messageCount: number, event: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null }, forecast: { at: string, low: number, median: number, high: number, doublingChance: number } }> } | null } };

export type ForecastReviewFragment = { forecastCount: number, eventCount: number, from: string, until: string, error: number, baselineError?: number | null, coverage: number, shareBelow: number, shareAbove: number, doubling: Array<{ from: number, until: number, forecastCount: number, meanChance: number, doubledCount: number }>, misses: Array<{ messageCount: number, event: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null }, forecast: { at: string, low: number, median: number, high: number, doublingChance: number } }> };

export type EventLinkFragment = { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null };

export type PostFragment = { id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean };

export type ActivityFragment = { stepMinutes: number, minutes: Array<number>, counts: Array<number> };

export type VolumeFragment = { intervalMinutes: number, buckets: Array<{ start: string, messageCount: number, languages: Array<{ language: string, messageCount: number }> }> };

export type MemberFragment = { foldedCount: number, id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean, reason?: { kind: ReasonKind, sharedTerms: Array<string>, similarity?: number | null, via?: { id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean } | null } | null };

export type UploadLimitQueryVariables = Exact<{ [key: string]: never; }>;


export type UploadLimitQuery = { uploadLimit: number };

export type UploadsQueryVariables = Exact<{
  ids: Array<Scalars['ID']['input']> | Scalars['ID']['input'];
}>;


export type UploadsQuery = { uploads: Array<{ name: string, size: number }> };

export type PreviewUploadQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  id: Scalars['ID']['input'];
  options?: InputMaybe<ReadOptions>;
}>;


export type PreviewUploadQuery = { previewUpload: { file: string, format?: string | null, formats: Array<string>, fields: Array<string>, notes: Array<string>, refusal?: string | null, table?: { columns: Array<string>, rows: Array<Array<string>>, sheets: Array<string>, signature: string, mapping: Array<{ field: string, column: string }> } | null, messages: Array<{ text: string, createdAt: string, author?: string | null, lang?: string | null }>, rejections: Array<{ file: string, line: number, reason: string }>, questions: Array<{ option: string, text: string }>, remembered?: { format?: string | null, dateOrder?: DateOrder | null, timeZone?: string | null, sheet?: string | null, encoding?: string | null, mapping: Array<{ field: string, column: string }> } | null, encodings: Array<{ name: string, label: string, text: string }> } };

export type PreviewFragment = { file: string, format?: string | null, formats: Array<string>, fields: Array<string>, notes: Array<string>, refusal?: string | null, table?: { columns: Array<string>, rows: Array<Array<string>>, sheets: Array<string>, signature: string, mapping: Array<{ field: string, column: string }> } | null, messages: Array<{ text: string, createdAt: string, author?: string | null, lang?: string | null }>, rejections: Array<{ file: string, line: number, reason: string }>, questions: Array<{ option: string, text: string }>, remembered?: { format?: string | null, dateOrder?: DateOrder | null, timeZone?: string | null, sheet?: string | null, encoding?: string | null, mapping: Array<{ field: string, column: string }> } | null, encodings: Array<{ name: string, label: string, text: string }> };

export type GivenOptionsFragment = { format?: string | null, dateOrder?: DateOrder | null, timeZone?: string | null, sheet?: string | null, encoding?: string | null, mapping: Array<{ field: string, column: string }> };

export type EarlierImportsQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  uploadIds: Array<Scalars['ID']['input']> | Scalars['ID']['input'];
  options?: InputMaybe<ReadOptions>;
  uploadOptions?: InputMaybe<Array<UploadOptionsInput> | UploadOptionsInput>;
}>;


export type EarlierImportsQuery = { earlierImports: Array<{ sharedFiles: Array<string>, changedFiles: Array<string>, otherFiles: Array<string>, import: { id: string, startedAt: string } }> };

export type OwnMessageCountQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  id: Scalars['ID']['input'];
}>;


export type OwnMessageCountQuery = { import?: { ownMessageCount: number } | null };

export type ImportProblemFragment = { file: string, line: number, reason: string };

export type ImportStateFragment = { id: string, inputs: Array<string>, isSample: boolean, status: ImportStatus, startedAt: string, finishedAt?: string | null, failure?: string | null, startedBy?: { name: string } | null, undoneBy?: { name: string } | null, job?: { id: string, status: JobStatus, isCancelling: boolean, activity?: string | null, fraction?: number | null } | null, report: { read: number, added: number, duplicate: number, skipped: number, rejected: number, edited: number, deleted: number } };

export type WholeImportFragment = { replaces: Array<string>, id: string, inputs: Array<string>, isSample: boolean, status: ImportStatus, startedAt: string, finishedAt?: string | null, failure?: string | null, uploads: Array<{ id: string }>, options: { format?: string | null, dateOrder?: DateOrder | null, timeZone?: string | null, sheet?: string | null, encoding?: string | null, mapping: Array<{ field: string, column: string }> }, uploadOptions: Array<{ id: string, options: { format?: string | null, dateOrder?: DateOrder | null, timeZone?: string | null, sheet?: string | null, encoding?: string | null, mapping: Array<{ field: string, column: string }> } }>, report: { warned: number, read: number, added: number, duplicate: number, skipped: number, rejected: number, edited: number, deleted: number, skips: Array<{ reason: string, count: number, file: string, line: number }>, rejections: Array<{ file: string, line: number, reason: string }>, warnings: Array<{ file: string, line: number, reason: string }>, files: Array<{ file: string, format: string, options: { format?: string | null, dateOrder?: DateOrder | null, timeZone?: string | null, sheet?: string | null, encoding?: string | null, mapping: Array<{ field: string, column: string }> }, mapping: Array<{ field: string, column: string }> }>, notes: Array<{ file: string, text: string }> }, startedBy?: { name: string } | null, undoneBy?: { name: string } | null, job?: { id: string, status: JobStatus, isCancelling: boolean, activity?: string | null, fraction?: number | null } | null };

export type ImportsQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type ImportsQuery = { imports: { totalCount: number, nodes: Array<{ id: string, inputs: Array<string>, isSample: boolean, status: ImportStatus, startedAt: string, finishedAt?: string | null, failure?: string | null, startedBy?: { name: string } | null, undoneBy?: { name: string } | null, job?: { id: string, status: JobStatus, isCancelling: boolean, activity?: string | null, fraction?: number | null } | null, report: { read: number, added: number, duplicate: number, skipped: number, rejected: number, edited: number, deleted: number } }>, pageInfo: { hasNextPage: boolean, endCursor?: string | null } } };

export type ImportQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  id: Scalars['ID']['input'];
}>;


export type ImportQuery = { import?: { replaces: Array<string>, id: string, inputs: Array<string>, isSample: boolean, status: ImportStatus, startedAt: string, finishedAt?: string | null, failure?: string | null, uploads: Array<{ id: string }>, options: { format?: string | null, dateOrder?: DateOrder | null, timeZone?: string | null, sheet?: string | null, encoding?: string | null, mapping: Array<{ field: string, column: string }> }, uploadOptions: Array<{ id: string, options: { format?: string | null, dateOrder?: DateOrder | null, timeZone?: string | null, sheet?: string | null, encoding?: string | null, mapping: Array<{ field: string, column: string }> } }>, report: { warned: number, read: number, added: number, duplicate: number, skipped: number, rejected: number, edited: number, deleted: number, skips: Array<{ reason: string, count: number, file: string, line: number }>, rejections: Array<{ file: string, line: number, reason: string }>, warnings: Array<{ file: string, line: number, reason: string }>, files: Array<{ file: string, format: string, options: { format?: string | null, dateOrder?: DateOrder | null, timeZone?: string | null, sheet?: string | null, encoding?: string | null, mapping: Array<{ field: string, column: string }> }, mapping: Array<{ field: string, column: string }> }>, notes: Array<{ file: string, text: string }> }, startedBy?: { name: string } | null, undoneBy?: { name: string } | null, job?: { id: string, status: JobStatus, isCancelling: boolean, activity?: string | null, fraction?: number | null } | null } | null };

export type DiscardUploadsMutationVariables = Exact<{
  ids: Array<Scalars['ID']['input']> | Scalars['ID']['input'];
}>;


export type DiscardUploadsMutation = { discardUploads: Array<string> };

export type StartImportMutationVariables = Exact<{
  workspace: Scalars['String']['input'];
  uploadIds: Array<Scalars['ID']['input']> | Scalars['ID']['input'];
  options?: InputMaybe<ReadOptions>;
  uploadOptions?: InputMaybe<Array<UploadOptionsInput> | UploadOptionsInput>;
  earlier: EarlierChoice;
}>;


export type StartImportMutation = { startImport: { id: string } };

export type CancelImportMutationVariables = Exact<{
  jobId: Scalars['ID']['input'];
}>;


export type CancelImportMutation = { cancelJob: { id: string } };

export type ResumeImportMutationVariables = Exact<{
  workspace: Scalars['String']['input'];
  id: Scalars['ID']['input'];
}>;


export type ResumeImportMutation = { resumeImport: { id: string } };

export type UndoImportMutationVariables = Exact<{
  workspace: Scalars['String']['input'];
  id: Scalars['ID']['input'];
}>;


export type UndoImportMutation = { undoImport: { id: string } };

export type ColumnMappingsQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type ColumnMappingsQuery = { columnMappings: { totalCount: number, nodes: Array<{ signature: string, columns: Array<string>, dateOrder?: DateOrder | null, timeZone?: string | null, mapping: Array<{ field: string, column: string }> }>, pageInfo: { hasNextPage: boolean, endCursor?: string | null } } };

export type RememberedTableFragment = { signature: string, columns: Array<string>, dateOrder?: DateOrder | null, timeZone?: string | null, mapping: Array<{ field: string, column: string }> };

export type ForgetColumnMappingMutationVariables = Exact<{
  workspace: Scalars['String']['input'];
  signature: Scalars['String']['input'];
}>;


export type ForgetColumnMappingMutation = { forgetColumnMapping: boolean };

export type FileFormatsQueryVariables = Exact<{ [key: string]: never; }>;


export type FileFormatsQuery = { fileFormats: Array<{ name: string, label: string }> };

export type ModelSetUpQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
}>;


export type ModelSetUpQuery = { detectors: Array<{ name: string, label: string, description: string, isDefault: boolean, counts?: string | null, options: Array<{ name: string, label: string, min?: number | null, max?: number | null }> }>, workspace: { activeModelVersion: number, previousModelVersion?: number | null, recommendedModel?: { version: number, refinement?: { messages: number, ami: number, defaultAmi: number, beatsDefault: boolean } | null } | null, maintenance?: { everyBlocks: number, labels: Array<LabelSource> } | null }, runs: { nodes: Array<{ id: string, isActive: boolean, isUpToDate: boolean, detector: string, granularity: Granularity, topics?: number | null, seed: number, modelVersion?: number | null, detectorDetails?: { label: string, counts?: string | null } | null }> } };

export type RecommendedFragment = { version: number, refinement?: { messages: number, ami: number, defaultAmi: number, beatsDefault: boolean } | null };

export type RefinedFragment = { messages: number, ami: number, defaultAmi: number, beatsDefault: boolean };

export type OfferedDetectorFragment = { name: string, label: string, description: string, isDefault: boolean, counts?: string | null, options: Array<{ name: string, label: string, min?: number | null, max?: number | null }> };

export type KeptRunFragment = { id: string, isActive: boolean, isUpToDate: boolean, detector: string, granularity: Granularity, topics?: number | null, seed: number, modelVersion?: number | null, detectorDetails?: { label: string, counts?: string | null } | null };

export type ModelJobsQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
}>;


export type ModelJobsQuery = { open: { nodes: Array<{ id: string, title: string, status: JobStatus, isCancelling: boolean, activity?: string | null, fraction?: number | null, device?: string | null, curves: Array<{ name: string, points: Array<{ step: number, loss: number }> }> }> }, ended: { totalCount: number, nodes: Array<{ id: string, kind: JobKind, title: string, status: JobStatus, summary?: string | null, failure?: string | null, finishedAt?: string | null }> } };

export type OpenJobFragment = { id: string, title: string, status: JobStatus, isCancelling: boolean, activity?: string | null, fraction?: number | null, device?: string | null, curves: Array<{ name: string, points: Array<{ step: number, loss: number }> }> };

export type EndedJobFragment = { id: string, kind: JobKind, title: string, status: JobStatus, summary?: string | null, failure?: string | null, finishedAt?: string | null };

export type CurveFragment = { name: string, points: Array<{ step: number, loss: number }> };

export type CancelModelJobMutationVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type CancelModelJobMutation = { cancelJob: { id: string } };

export type SetDetectorMutationVariables = Exact<{
  workspace: Scalars['String']['input'];
  detector: Scalars['String']['input'];
  granularity?: InputMaybe<Granularity>;
  topics?: InputMaybe<Scalars['Int']['input']>;
  seed?: InputMaybe<Scalars['Int']['input']>;
  trial: Scalars['Boolean']['input'];
}>;


export type SetDetectorMutation = { setDetector: { id: string } };

export type RunResultsQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
}>;


export type RunResultsQuery = { runs: { nodes: Array<{ hasBeenActive: boolean, activatedAt: string, id: string, isActive: boolean, isUpToDate: boolean, detector: string, granularity: Granularity, topics?: number | null, seed: number, modelVersion?: number | null, detected?: { messages: number, eventCount: number, messagesInEvents: number, medianEvent: number, largestEvents: Array<{ messageCount: number, event: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } }> } | null, detectorDetails?: { label: string, counts?: string | null } | null }> } };

export type RunResultFragment = { hasBeenActive: boolean, activatedAt: string, id: string, isActive: boolean, isUpToDate: boolean, detector: string, granularity: Granularity, topics?: number | null, seed: number, modelVersion?: number | null, detected?: { messages: number, eventCount: number, messagesInEvents: number, medianEvent: number, largestEvents: Array<{ messageCount: number, event: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } }> } | null, detectorDetails?: { label: string, counts?: string | null } | null };

export type RunScoresQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
}>;


export type RunScoresQuery = { runs: { nodes: Array<{ id: string, evaluation?: { ami: number, nmi: number, ari: number, messages: number } | null }> } };

export type ActivateRunMutationVariables = Exact<{
  workspace: Scalars['String']['input'];
  id: Scalars['ID']['input'];
}>;


export type ActivateRunMutation = { activateRun: { id: string } };

export type DeleteRunMutationVariables = Exact<{
  workspace: Scalars['String']['input'];
  id: Scalars['ID']['input'];
}>;


export type DeleteRunMutation = { deleteRun: string };

export type ModelVersionsQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type ModelVersionsQuery = { models: { totalCount: number, nodes: Array<{ version: number, createdAt: string, origin: ModelOrigin, startVersion?: number | null, teacherVersion?: number | null, data: { labelled: number, events: number }, labelCounts: Array<{ source: LabelSource, count: number }>, refinement?: { messages: number, ami: number, defaultAmi: number, beatsDefault: boolean } | null, comparison?: { rivalVersion: number, messages: number, isModelLabelled: boolean, scores: { ami: number }, rivalScores: { ami: number } } | null }>, pageInfo: { hasNextPage: boolean, endCursor?: string | null } } };

export type ModelVersionFragment = { version: number, createdAt: string, origin: ModelOrigin, startVersion?: number | null, teacherVersion?: number | null, data: { labelled: number, events: number }, labelCounts: Array<{ source: LabelSource, count: number }>, refinement?: { messages: number, ami: number, defaultAmi: number, beatsDefault: boolean } | null, comparison?: { rivalVersion: number, messages: number, isModelLabelled: boolean, scores: { ami: number }, rivalScores: { ami: number } } | null };

export type ModelTrainingQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  version: Scalars['Int']['input'];
}>;


export type ModelTrainingQuery = { model?: { data: { sources: Array<string>, messages: number, labelled: number, events: number, languages: Array<string> }, settings: Array<{ name: string, value: string }>, curves: Array<{ name: string, points: Array<{ step: number, loss: number }> }> } | null };

export type TrainModelMutationVariables = Exact<{
  workspace: Scalars['String']['input'];
  labels: Array<LabelSource> | LabelSource;
  teacher?: InputMaybe<Scalars['Int']['input']>;
  continues: Scalars['Boolean']['input'];
  encoder?: InputMaybe<Encoder>;
  epochs?: InputMaybe<Scalars['Int']['input']>;
  seed?: InputMaybe<Scalars['Int']['input']>;
}>;


export type TrainModelMutation = { trainModel: { id: string } };

export type ActivateModelMutationVariables = Exact<{
  workspace: Scalars['String']['input'];
  version: Scalars['Int']['input'];
}>;


export type ActivateModelMutation = { activateModel: { version: number } };

export type RollBackModelMutationVariables = Exact<{
  workspace: Scalars['String']['input'];
}>;


export type RollBackModelMutation = { rollBackModel: { version: number } };

export type SetMaintenanceMutationVariables = Exact<{
  workspace: Scalars['String']['input'];
  everyBlocks: Scalars['Int']['input'];
  labels: Array<LabelSource> | LabelSource;
}>;


export type SetMaintenanceMutation = { setMaintenance?: { id: string } | null };

export type EmbeddingQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  version: Scalars['Int']['input'];
}>;


export type EmbeddingQuery = { projection?: { points: Array<{ x: number, y: number, message: { id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean, event?: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } | null } }> } | null };

export type EmbeddedMessageFragment = { x: number, y: number, message: { id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean, event?: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } | null } };

export type StartProjectionMutationVariables = Exact<{
  workspace: Scalars['String']['input'];
  version: Scalars['Int']['input'];
}>;


export type StartProjectionMutation = { startProjection: { id: string } };

export type TransferChecksQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
}>;


export type TransferChecksQuery = { jobs: { nodes: Array<{ modelVersion?: number | null, summary?: string | null, transfer?: Array<{ language: string, messages: number, events: number, outlook: Outlook, teacher: { ami: number }, untrained: { ami: number }, timeAlone: { ami: number } }> | null }> } };

export type LanguageTransferFragment = { language: string, messages: number, events: number, outlook: Outlook, teacher: { ami: number }, untrained: { ami: number }, timeAlone: { ami: number } };

export type StartTransferCheckMutationVariables = Exact<{
  workspace: Scalars['String']['input'];
  version: Scalars['Int']['input'];
  labels: Array<LabelSource> | LabelSource;
}>;


export type StartTransferCheckMutation = { startTransferCheck: { id: string } };

export type TopicDriftQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run: Scalars['ID']['input'];
  knownAt?: InputMaybe<Scalars['DateTime']['input']>;
}>;


export type TopicDriftQuery = { topicSlots: { nodes: Array<{ start: string, messageCount: number, divergence?: number | null, retrained: boolean, topics: Array<{ number: number, share: number }> }>, pageInfo: { hasNextPage: boolean } } };

export type DriftSlotFragment = { start: string, messageCount: number, divergence?: number | null, retrained: boolean, topics: Array<{ number: number, share: number }> };

export type SlotTopicsQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run: Scalars['ID']['input'];
  knownAt?: InputMaybe<Scalars['DateTime']['input']>;
}>;


export type SlotTopicsQuery = { topicSlots: { nodes: Array<{ topics: Array<{ number: number, share: number, event?: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } | null, words: Array<{ text: string }>, hashtags: Array<{ text: string }>, places: Array<{ place: { name: string } }> }> }> } };

export type SlotTopicFragment = { number: number, share: number, event?: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } | null, words: Array<{ text: string }>, hashtags: Array<{ text: string }>, places: Array<{ place: { name: string } }> };

export type NeighbourhoodQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run?: InputMaybe<Scalars['ID']['input']>;
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  kind: NodeKind;
  id: Scalars['ID']['input'];
  EVENT: Scalars['Int']['input'];
  ACCOUNT: Scalars['Int']['input'];
  HASHTAG: Scalars['Int']['input'];
  ENTITY: Scalars['Int']['input'];
  PLACE: Scalars['Int']['input'];
}>;


export type NeighbourhoodQuery = { networkNode?: { kind: NodeKind, id: string, name: string, verdict?: Verdict | null, messageCount: number, EVENT: { totalCount: number, nodes: Array<{ kind: NodeKind, id: string, name: string, verdict?: Verdict | null, messageCount: number }> }, ACCOUNT: { totalCount: number, nodes: Array<{ kind: NodeKind, id: string, name: string, verdict?: Verdict | null, messageCount: number }> }, HASHTAG: { totalCount: number, nodes: Array<{ kind: NodeKind, id: string, name: string, verdict?: Verdict | null, messageCount: number }> }, ENTITY: { totalCount: number, nodes: Array<{ kind: NodeKind, id: string, name: string, verdict?: Verdict | null, messageCount: number }> }, PLACE: { totalCount: number, nodes: Array<{ kind: NodeKind, id: string, name: string, verdict?: Verdict | null, messageCount: number }> } } | null };

export type NeighbourhoodFragment = { kind: NodeKind, id: string, name: string, verdict?: Verdict | null, messageCount: number, EVENT: { totalCount: number, nodes: Array<{ kind: NodeKind, id: string, name: string, verdict?: Verdict | null, messageCount: number }> }, ACCOUNT: { totalCount: number, nodes: Array<{ kind: NodeKind, id: string, name: string, verdict?: Verdict | null, messageCount: number }> }, HASHTAG: { totalCount: number, nodes: Array<{ kind: NodeKind, id: string, name: string, verdict?: Verdict | null, messageCount: number }> }, ENTITY: { totalCount: number, nodes: Array<{ kind: NodeKind, id: string, name: string, verdict?: Verdict | null, messageCount: number }> }, PLACE: { totalCount: number, nodes: Array<{ kind: NodeKind, id: string, name: string, verdict?: Verdict | null, messageCount: number }> } };

export type NeighboursFragment = { totalCount: number, nodes: Array<{ kind: NodeKind, id: string, name: string, verdict?: Verdict | null, messageCount: number }> };

export type NodesNamedQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run?: InputMaybe<Scalars['ID']['input']>;
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  name: Scalars['String']['input'];
}>;


export type NodesNamedQuery = { networkNodes: Array<{ kind: NodeKind, id: string, name: string, verdict?: Verdict | null, messageCount: number }> };

export type LeadingEventsQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run?: InputMaybe<Scalars['ID']['input']>;
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
}>;


export type LeadingEventsQuery = { events: { nodes: Array<{ id: string, verdict?: Verdict | null, messageCount: number, name: string }> } };

export type NodeMessagesQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run?: InputMaybe<Scalars['ID']['input']>;
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  kind: NodeKind;
  id: Scalars['ID']['input'];
  event?: InputMaybe<Scalars['ID']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type NodeMessagesQuery = { networkNode?: { messages: { totalCount: number, nodes: Array<{ id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean }>, pageInfo: { hasNextPage: boolean, endCursor?: string | null } } } | null };

export type NowQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run?: InputMaybe<Scalars['ID']['input']>;
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  filter?: InputMaybe<EventFilter>;
}>;


export type NowQuery = { now: { at?: string | null, state: StreamState, lateSources: Array<string>, rows: Array<{ momentum: Momentum, acceleration: number, urgency: number, urgentCount: number, forecast: { at: string, low: number, median: number, high: number, doublingChance: number }, activity: { stepMinutes: number, minutes: Array<number>, counts: Array<number> }, event: { type: EventType, review?: Review | null, coordinated: boolean, startedAt: string, messageCount: number, sourceCount: number, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null, mainPlaces: Array<{ name: string }> }, developments: Array<{ startedAt: string, sourceCount: number, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null }> }> } };

export type NowChangedSubscriptionVariables = Exact<{
  workspace: Scalars['String']['input'];
  filter?: InputMaybe<EventFilter>;
}>;


export type NowChangedSubscription = { nowChanged: { at?: string | null, state: StreamState, lateSources: Array<string>, rows: Array<{ momentum: Momentum, acceleration: number, urgency: number, urgentCount: number, forecast: { at: string, low: number, median: number, high: number, doublingChance: number }, activity: { stepMinutes: number, minutes: Array<number>, counts: Array<number> }, event: { type: EventType, review?: Review | null, coordinated: boolean, startedAt: string, messageCount: number, sourceCount: number, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null, mainPlaces: Array<{ name: string }> }, developments: Array<{ startedAt: string, sourceCount: number, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null }> }> } };

export type NowViewFragment = { at?: string | null, state: StreamState, lateSources: Array<string>, rows: Array<{ momentum: Momentum, acceleration: number, urgency: number, urgentCount: number, forecast: { at: string, low: number, median: number, high: number, doublingChance: number }, activity: { stepMinutes: number, minutes: Array<number>, counts: Array<number> }, event: { type: EventType, review?: Review | null, coordinated: boolean, startedAt: string, messageCount: number, sourceCount: number, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null, mainPlaces: Array<{ name: string }> }, developments: Array<{ startedAt: string, sourceCount: number, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null }> }> };

export type NowRowFragment = { momentum: Momentum, acceleration: number, urgency: number, urgentCount: number, forecast: { at: string, low: number, median: number, high: number, doublingChance: number }, activity: { stepMinutes: number, minutes: Array<number>, counts: Array<number> }, event: { type: EventType, review?: Review | null, coordinated: boolean, startedAt: string, messageCount: number, sourceCount: number, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null, mainPlaces: Array<{ name: string }> }, developments: Array<{ startedAt: string, sourceCount: number, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null }> };

export type EventsQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run?: InputMaybe<Scalars['ID']['input']>;
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  filter?: InputMaybe<EventFilter>;
  orderBy: EventOrder;
  stepMinutes: Scalars['Int']['input'];
  isFine: Scalars['Boolean']['input'];
  from?: InputMaybe<Scalars['DateTime']['input']>;
  until?: InputMaybe<Scalars['DateTime']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type EventsQuery = { events: { totalCount: number, nodes: Array<{ keywords: Array<string>, type: EventType, status: EventStatus, coordinated: boolean, review?: Review | null, messageCount: number, authorCount: number, startedAt: string, lastMessageAt: string, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null, languages: Array<{ language: string, messageCount: number }>, mainPlaces: Array<{ name: string, fullName: string }>, activity: { stepMinutes: number, minutes: Array<number>, counts: Array<number> }, inPeriod?: { stepMinutes: number, minutes: Array<number>, counts: Array<number> } }>, pageInfo: { hasNextPage: boolean, endCursor?: string | null } } };

export type SearchEventsQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run?: InputMaybe<Scalars['ID']['input']>;
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  filter?: InputMaybe<EventFilter>;
  query: Scalars['String']['input'];
  byMeaning: Scalars['Boolean']['input'];
  orderBy?: InputMaybe<EventOrder>;
  upTo: Scalars['Int']['input'];
  stepMinutes: Scalars['Int']['input'];
  isFine: Scalars['Boolean']['input'];
  from?: InputMaybe<Scalars['DateTime']['input']>;
  until?: InputMaybe<Scalars['DateTime']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type SearchEventsQuery = { search: { events: { totalCount: number, nodes: Array<{ keywords: Array<string>, type: EventType, status: EventStatus, coordinated: boolean, review?: Review | null, messageCount: number, authorCount: number, startedAt: string, lastMessageAt: string, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null, languages: Array<{ language: string, messageCount: number }>, mainPlaces: Array<{ name: string, fullName: string }>, activity: { stepMinutes: number, minutes: Array<number>, counts: Array<number> }, inPeriod?: { stepMinutes: number, minutes: Array<number>, counts: Array<number> } }>, pageInfo: { hasNextPage: boolean, endCursor?: string | null } } } };

export type EventPageFragment = { nodes: Array<{ keywords: Array<string>, type: EventType, status: EventStatus, coordinated: boolean, review?: Review | null, messageCount: number, authorCount: number, startedAt: string, lastMessageAt: string, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null, languages: Array<{ language: string, messageCount: number }>, mainPlaces: Array<{ name: string, fullName: string }>, activity: { stepMinutes: number, minutes: Array<number>, counts: Array<number> }, inPeriod?: { stepMinutes: number, minutes: Array<number>, counts: Array<number> } }>, pageInfo: { hasNextPage: boolean, endCursor?: string | null } };

export type EventListingFragment = { keywords: Array<string>, type: EventType, status: EventStatus, coordinated: boolean, review?: Review | null, messageCount: number, authorCount: number, startedAt: string, lastMessageAt: string, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null, languages: Array<{ language: string, messageCount: number }>, mainPlaces: Array<{ name: string, fullName: string }>, activity: { stepMinutes: number, minutes: Array<number>, counts: Array<number> }, inPeriod?: { stepMinutes: number, minutes: Array<number>, counts: Array<number> } };

export type SearchStoriesQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run?: InputMaybe<Scalars['ID']['input']>;
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  filter?: InputMaybe<EventFilter>;
  query: Scalars['String']['input'];
  byMeaning: Scalars['Boolean']['input'];
  orderBy?: InputMaybe<EventOrder>;
  upTo: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type SearchStoriesQuery = { search: { stories: { totalCount: number, nodes: Array<{ startedAt: string, messageCount: number, sourceCount: number, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null, parent?: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } | null }>, pageInfo: { hasNextPage: boolean, endCursor?: string | null } } } };

export type SearchMessagesQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run?: InputMaybe<Scalars['ID']['input']>;
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  filter?: InputMaybe<MessageFilter>;
  query: Scalars['String']['input'];
  byMeaning: Scalars['Boolean']['input'];
  unassigned: Scalars['Boolean']['input'];
  foldCopies: Scalars['Boolean']['input'];
  orderBy?: InputMaybe<MessageOrder>;
  upTo: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type SearchMessagesQuery = { search: { messages: { totalCount: number, nodes: Array<{ foldedCount: number, missingWords: Array<string>, id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean, nearWords: Array<{ word: string, queryWord: string }>, event?: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } | null }>, pageInfo: { hasNextPage: boolean, endCursor?: string | null } } } };

export type FoundMessageFragment = { foldedCount: number, missingWords: Array<string>, id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean, nearWords: Array<{ word: string, queryWord: string }>, event?: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } | null };

export type WorkspaceActivityQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  filter?: InputMaybe<MessageFilter>;
  stepMinutes: Scalars['Int']['input'];
}>;


export type WorkspaceActivityQuery = { workspace: { activity: { stepMinutes: number, minutes: Array<number>, counts: Array<number> } } };

export type GazetteerQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  name: Scalars['String']['input'];
}>;


export type GazetteerQuery = { gazetteer: Array<{ id: string, fullName: string, precision: Precision }> };

export type EventPlacesQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run?: InputMaybe<Scalars['ID']['input']>;
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  id: Scalars['ID']['input'];
  filter?: InputMaybe<MessageFilter>;
}>;


export type EventPlacesQuery = { event?: { id: string, scene: { intervalMinutes: number, places: Array<{ messageCount: number, place: { id: string, name: string, fullName: string, precision: Precision, latitude: number, longitude: number }, buckets: Array<{ start: string, kind: MessageKind, messageCount: number, urgentCount: number }> }> }, origins: Array<{ messageCount: number, place: { id: string, name: string, fullName: string, precision: Precision, latitude: number, longitude: number } }>, retweetFlows: Array<{ count: number, from: { id: string, name: string, fullName: string, precision: Precision, latitude: number, longitude: number }, to: { id: string, name: string, fullName: string, precision: Precision, latitude: number, longitude: number } }> } | null };

export type GeographyFragment = { id: string, scene: { intervalMinutes: number, places: Array<{ messageCount: number, place: { id: string, name: string, fullName: string, precision: Precision, latitude: number, longitude: number }, buckets: Array<{ start: string, kind: MessageKind, messageCount: number, urgentCount: number }> }> }, origins: Array<{ messageCount: number, place: { id: string, name: string, fullName: string, precision: Precision, latitude: number, longitude: number } }>, retweetFlows: Array<{ count: number, from: { id: string, name: string, fullName: string, precision: Precision, latitude: number, longitude: number }, to: { id: string, name: string, fullName: string, precision: Precision, latitude: number, longitude: number } }> };

export type SceneFragment = { intervalMinutes: number, places: Array<{ messageCount: number, place: { id: string, name: string, fullName: string, precision: Precision, latitude: number, longitude: number }, buckets: Array<{ start: string, kind: MessageKind, messageCount: number, urgentCount: number }> }> };

export type PlaceCountFragment = { messageCount: number, place: { id: string, name: string, fullName: string, precision: Precision, latitude: number, longitude: number } };

export type MappedPlaceFragment = { id: string, name: string, fullName: string, precision: Precision, latitude: number, longitude: number };

export type TownsQueryVariables = Exact<{
  area: Area;
}>;


export type TownsQuery = { towns: Array<{ id: string, name: string, fullName: string, precision: Precision, latitude: number, longitude: number }> };

export type PlaceMessagesQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run?: InputMaybe<Scalars['ID']['input']>;
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  id: Scalars['ID']['input'];
  filter: MessageFilter;
  first: Scalars['Int']['input'];
}>;


export type PlaceMessagesQuery = { event?: { urgent: { nodes: Array<{ message?: { id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean } | null }> }, latest: { nodes: Array<{ id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean }> } } | null };

export type MessagePlaceNamesQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  id: Scalars['ID']['input'];
}>;


export type MessagePlaceNamesQuery = { message?: { id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean, namedPlaces: Array<{ writtenAs?: string | null, place: { id: string, name: string, fullName: string } }> } | null };

export type EventPlaceNamesQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  id: Scalars['ID']['input'];
  place: Scalars['ID']['input'];
}>;


export type EventPlaceNamesQuery = { event?: { messages: { nodes: Array<{ id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean, namedPlaces: Array<{ writtenAs?: string | null, place: { id: string, name: string, fullName: string } }> }> } } | null };

export type PlaceNamesFragment = { id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean, namedPlaces: Array<{ writtenAs?: string | null, place: { id: string, name: string, fullName: string } }> };

export type CorrectPlaceMutationVariables = Exact<{
  workspace: Scalars['String']['input'];
  name: Scalars['String']['input'];
  place?: InputMaybe<Scalars['ID']['input']>;
}>;


export type CorrectPlaceMutation = { made: { id: string, state: CorrectionState, skipReason?: SkipReason | null } };

export type WorkspaceMembersQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
}>;


export type WorkspaceMembersQuery = { workspace: { isPrivate: boolean, members: Array<{ id: string, name: string, isPerson: boolean, role?: Role | null, grantedRole?: Role | null, installationRole?: Role | null }> } };

export type WorkspaceMemberFragment = { id: string, name: string, isPerson: boolean, role?: Role | null, grantedRole?: Role | null, installationRole?: Role | null };

export type GrantRightMutationVariables = Exact<{
  workspace: Scalars['String']['input'];
  caller: Scalars['ID']['input'];
  role: Role;
}>;


export type GrantRightMutation = { grantRight: { id: string } };

export type RevokeRightMutationVariables = Exact<{
  workspace: Scalars['String']['input'];
  caller: Scalars['ID']['input'];
}>;


export type RevokeRightMutation = { revokeRight: { id: string } };

export type SetPrivacyMutationVariables = Exact<{
  workspace: Scalars['String']['input'];
  isPrivate: Scalars['Boolean']['input'];
}>;


export type SetPrivacyMutation = { setPrivacy: boolean };

export type AuditLogQueryVariables = Exact<{
  workspace?: InputMaybe<Scalars['String']['input']>;
  actor?: InputMaybe<Scalars['ID']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type AuditLogQuery = { auditLog: { totalCount: number, nodes: Array<{ id: string, at: string, action: string, workspace?: string | null, subjectId?: string | null, subjectName?: string | null, actor: { id: string, name: string }, details: Array<{ name: string, value: string }> }>, pageInfo: { hasNextPage: boolean, endCursor?: string | null } } };

export type AuditEntryFragment = { id: string, at: string, action: string, workspace?: string | null, subjectId?: string | null, subjectName?: string | null, actor: { id: string, name: string }, details: Array<{ name: string, value: string }> };

export type LastLookQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  id: Scalars['ID']['input'];
}>;


export type LastLookQuery = { me: { id: string }, event?: { lastLookAt?: string | null } | null };

export type NoteLookMutationVariables = Exact<{
  workspace: Scalars['String']['input'];
  id: Scalars['ID']['input'];
  at: Scalars['DateTime']['input'];
  replaces: Scalars['Boolean']['input'];
}>;


export type NoteLookMutation = { noteLook: string };

export type OwnAccountQueryVariables = Exact<{ [key: string]: never; }>;


export type OwnAccountQuery = { me: { name: string, role?: Role | null, person?: { id: string, name: string, email?: string | null, role?: Role | null, isOwner: boolean, hasPassword: boolean, usesProvider: boolean, invitedUntil?: string | null, tokenNames: Array<string>, lastSignInAt?: string | null, memberships: Array<{ workspace: string, role: Role }> } | null } };

export type PeopleQueryVariables = Exact<{
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type PeopleQuery = { people: { totalCount: number, nodes: Array<{ id: string, name: string, email?: string | null, role?: Role | null, isOwner: boolean, hasPassword: boolean, usesProvider: boolean, invitedUntil?: string | null, tokenNames: Array<string>, lastSignInAt?: string | null, memberships: Array<{ workspace: string, role: Role }> }>, pageInfo: { hasNextPage: boolean, endCursor?: string | null } } };

export type ListedPersonFragment = { id: string, name: string, email?: string | null, role?: Role | null, isOwner: boolean, hasPassword: boolean, usesProvider: boolean, invitedUntil?: string | null, tokenNames: Array<string>, lastSignInAt?: string | null, memberships: Array<{ workspace: string, role: Role }> };

export type InvitePersonMutationVariables = Exact<{
  name: Scalars['String']['input'];
  email?: InputMaybe<Scalars['String']['input']>;
  role?: InputMaybe<Role>;
}>;


export type InvitePersonMutation = { invitePerson: { link: string, person: { id: string, name: string } } };

export type ResetPersonMutationVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type ResetPersonMutation = { resetPerson: { link: string, person: { id: string, name: string } } };

export type NewInvitationFragment = { link: string, person: { id: string, name: string } };

export type UpdatePersonMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  name: Scalars['String']['input'];
  email?: InputMaybe<Scalars['String']['input']>;
  role?: InputMaybe<Role>;
}>;


export type UpdatePersonMutation = { updatePerson: { id: string } };

export type RemovePersonMutationVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type RemovePersonMutation = { removePerson: string };

export type GrantFirstRightMutationVariables = Exact<{
  workspace: Scalars['String']['input'];
  caller: Scalars['ID']['input'];
  role: Role;
}>;


export type GrantFirstRightMutation = { grantRight: { id: string } };

export type TokensQueryVariables = Exact<{
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type TokensQuery = { tokens: { totalCount: number, nodes: Array<{ id: string, name: string, role?: Role | null, createdAt: string, browserCount: number, memberships: Array<{ workspace: string, role: Role }> }>, pageInfo: { hasNextPage: boolean, endCursor?: string | null } } };

export type ListedTokenFragment = { id: string, name: string, role?: Role | null, createdAt: string, browserCount: number, memberships: Array<{ workspace: string, role: Role }> };

export type CreateTokenMutationVariables = Exact<{
  name: Scalars['String']['input'];
  role?: InputMaybe<Role>;
}>;


export type CreateTokenMutation = { createToken: { id: string, secret: string } };

export type RevokeTokenMutationVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type RevokeTokenMutation = { revokeToken: string };

export type LatestBackupQueryVariables = Exact<{ [key: string]: never; }>;


export type LatestBackupQuery = { backup?: { startedAt: string, status: BackupStatus, path?: string | null, bytes?: number | null, problem?: string | null } | null };

export type CreateBackupMutationVariables = Exact<{ [key: string]: never; }>;


export type CreateBackupMutation = { createBackup: { status: BackupStatus } };

export type WorkspaceSettingsQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
}>;


export type WorkspaceSettingsQuery = { workspace: { retentionDays?: number | null, storesOnlyEvents: boolean }, models: { nodes: Array<{ version: number, createdAt: string, origin: ModelOrigin, isActive: boolean }> } };

export type OldMessagesQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  until: Scalars['DateTime']['input'];
}>;


export type OldMessagesQuery = { messages: { totalCount: number } };

export type ErasedAccountQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  author: Scalars['ID']['input'];
}>;


export type ErasedAccountQuery = { networkNode?: { messageCount: number } | null };

export type ErasuresQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
}>;


export type ErasuresQuery = { jobs: { nodes: Array<{ id: string, kind: JobKind, title: string, status: JobStatus, summary?: string | null, failure?: string | null, finishedAt?: string | null }> } };

export type SetRetentionMutationVariables = Exact<{
  workspace: Scalars['String']['input'];
  days?: InputMaybe<Scalars['Int']['input']>;
  deletesExisting: Scalars['Boolean']['input'];
}>;


export type SetRetentionMutation = { setRetention: { retentionDays?: number | null } };

export type SetStoresOnlyEventsMutationVariables = Exact<{
  workspace: Scalars['String']['input'];
  storesOnlyEvents: Scalars['Boolean']['input'];
}>;


export type SetStoresOnlyEventsMutation = { setStoresOnlyEvents: { storesOnlyEvents: boolean } };

export type EraseAuthorMutationVariables = Exact<{
  workspace: Scalars['String']['input'];
  author: Scalars['String']['input'];
}>;


export type EraseAuthorMutation = { eraseAuthor: { id: string } };

export type DeleteModelMutationVariables = Exact<{
  workspace: Scalars['String']['input'];
  version: Scalars['Int']['input'];
}>;


export type DeleteModelMutation = { deleteModel: number };

export type WorkspaceQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
}>;


export type WorkspaceQuery = { workspace: { name: string, role: Role, revision: string, isSample: boolean, firstMessageAt?: string | null, lastMessageAt?: string | null } };

export type KnownSpanQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
}>;


export type KnownSpanQuery = { workspace: { firstMessageAt?: string | null, lastMessageAt?: string | null } };

export type WorkspaceChangedSubscriptionVariables = Exact<{
  workspace: Scalars['String']['input'];
}>;


export type WorkspaceChangedSubscription = { workspaceChanged: { content: string, alerts: string, jobs: string, sources: string, translator: string } };

export type WorkspaceNamesQueryVariables = Exact<{
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type WorkspaceNamesQuery = { workspaces: { totalCount: number, nodes: Array<{ name: string, isSample: boolean }>, pageInfo: { hasNextPage: boolean, endCursor?: string | null } } };

export type SourcesQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type SourcesQuery = { sources: { totalCount: number, nodes: Array<{ id: string, name: string, kindLabel: string, shortUrl: string, path?: string | null, files: Array<string>, readOptions: Array<string>, keywords: Array<string>, languages: Array<string>, hashtag?: string | null, localOnly: boolean, pollSeconds: number, hasToken: boolean, health: SourceHealth, problem?: string | null, retryAt?: string | null, lagSeconds?: number | null, lastRejection?: string | null, counts: { added: number, edited: number, deleted: number, skipped: number, rejected: number }, gaps: { totalCount: number, nodes: Array<{ from: string, to: string, reason: string }> } }>, pageInfo: { hasNextPage: boolean, endCursor?: string | null } } };

export type LiveSourceFragment = { id: string, name: string, kindLabel: string, shortUrl: string, path?: string | null, files: Array<string>, readOptions: Array<string>, keywords: Array<string>, languages: Array<string>, hashtag?: string | null, localOnly: boolean, pollSeconds: number, hasToken: boolean, health: SourceHealth, problem?: string | null, retryAt?: string | null, lagSeconds?: number | null, lastRejection?: string | null, counts: { added: number, edited: number, deleted: number, skipped: number, rejected: number }, gaps: { totalCount: number, nodes: Array<{ from: string, to: string, reason: string }> } };

export type SourceKindsQueryVariables = Exact<{ [key: string]: never; }>;


export type SourceKindsQuery = { sourceKinds: Array<{ kind: SourceKind, label: string, options: Array<{ name: string, type: SourceOptionType, label: string, help: string, example?: string | null, isRequired: boolean, isShort: boolean, min?: number | null, max?: number | null }> }> };

export type SourceFieldFragment = { name: string, type: SourceOptionType, label: string, help: string, example?: string | null, isRequired: boolean, isShort: boolean, min?: number | null, max?: number | null };

export type PauseSourceMutationVariables = Exact<{
  workspace: Scalars['String']['input'];
  name: Scalars['String']['input'];
}>;


export type PauseSourceMutation = { pauseSource: { id: string } };

export type ResumeSourceMutationVariables = Exact<{
  workspace: Scalars['String']['input'];
  name: Scalars['String']['input'];
}>;


export type ResumeSourceMutation = { resumeSource: { id: string } };

export type RemoveSourceMutationVariables = Exact<{
  workspace: Scalars['String']['input'];
  name: Scalars['String']['input'];
}>;


export type RemoveSourceMutation = { removeSource: { id: string } };

export type SpreadQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run?: InputMaybe<Scalars['ID']['input']>;
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  id: Scalars['ID']['input'];
  kinds: Array<TieKind> | TieKind;
  coordinated?: InputMaybe<Scalars['Boolean']['input']>;
}>;


export type SpreadQuery = { event?: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null, activity: { stepMinutes: number, minutes: Array<number>, counts: Array<number> }, network: { columns: { names: Array<string>, communities: Array<number>, coordinated: Array<number>, sources: Array<number>, targets: Array<number> }, communities: Array<{ id: string, name: string, terms: Array<string>, accountCount: number, leader: { id: string } }>, sources: { nodes: Array<{ id: string, name: string, roles: Array<AccountRole>, reach: number, passedOnCount: number, onwardReach: number, bridgedCount: number, community?: { id: string } | null }> }, amplifiers: { nodes: Array<{ id: string, name: string, roles: Array<AccountRole>, reach: number, passedOnCount: number, onwardReach: number, bridgedCount: number, community?: { id: string } | null }> }, bridges: { nodes: Array<{ id: string, name: string, roles: Array<AccountRole>, reach: number, passedOnCount: number, onwardReach: number, bridgedCount: number, community?: { id: string } | null }> }, history: { times: Array<string>, courses: Array<{ id: string, leader: string, accountCounts: Array<number> }> }, changes: Array<{ kind: CommunityChangeKind, at: string, community: { id: string, leader: string, accountCount: number }, other?: { leader: string } | null }> } } | null };

export type SpreadStopsQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run?: InputMaybe<Scalars['ID']['input']>;
  id: Scalars['ID']['input'];
}>;


export type SpreadStopsQuery = { event?: { messageCount: number, earliestAt: string, activity: { hours: Array<number> } } | null };

export type SpreadFragment = { columns: { names: Array<string>, communities: Array<number>, coordinated: Array<number>, sources: Array<number>, targets: Array<number> }, communities: Array<{ id: string, name: string, terms: Array<string>, accountCount: number, leader: { id: string } }>, sources: { nodes: Array<{ id: string, name: string, roles: Array<AccountRole>, reach: number, passedOnCount: number, onwardReach: number, bridgedCount: number, community?: { id: string } | null }> }, amplifiers: { nodes: Array<{ id: string, name: string, roles: Array<AccountRole>, reach: number, passedOnCount: number, onwardReach: number, bridgedCount: number, community?: { id: string } | null }> }, bridges: { nodes: Array<{ id: string, name: string, roles: Array<AccountRole>, reach: number, passedOnCount: number, onwardReach: number, bridgedCount: number, community?: { id: string } | null }> }, history: { times: Array<string>, courses: Array<{ id: string, leader: string, accountCounts: Array<number> }> }, changes: Array<{ kind: CommunityChangeKind, at: string, community: { id: string, leader: string, accountCount: number }, other?: { leader: string } | null }> };

export type StandingFragment = { id: string, name: string, roles: Array<AccountRole>, reach: number, passedOnCount: number, onwardReach: number, bridgedCount: number, community?: { id: string } | null };

export type SpreadAccountQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run?: InputMaybe<Scalars['ID']['input']>;
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  id: Scalars['ID']['input'];
  kinds: Array<TieKind> | TieKind;
  coordinated?: InputMaybe<Scalars['Boolean']['input']>;
  account: Scalars['ID']['input'];
}>;


export type SpreadAccountQuery = { event?: { id: string, network: { account?: { name: string, roles: Array<AccountRole>, firstAt: string, coordinatedGroup?: { id: string, accountCount: number, isCleared: boolean } | null, community?: { id: string, name: string } | null, own: { totalCount: number, nodes: Array<{ kind: TieKind, target: { id: string, name: string } }> }, addressed: { nodes: Array<{ message?: { id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean } | null }> }, REPOST: { totalCount: number }, REPLY: { totalCount: number }, QUOTE: { totalCount: number }, MENTION: { totalCount: number } } | null } } | null };

export type SpreadCommunityQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run?: InputMaybe<Scalars['ID']['input']>;
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  id: Scalars['ID']['input'];
  kinds: Array<TieKind> | TieKind;
  coordinated?: InputMaybe<Scalars['Boolean']['input']>;
  community: Scalars['ID']['input'];
}>;


export type SpreadCommunityQuery = { event?: { network: { community?: { name: string, accountCount: number, typicalMessage?: { id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean } | null, accounts: { nodes: Array<{ id: string, name: string, partnerCount: number }> } } | null } } | null };

export type StoriesQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run?: InputMaybe<Scalars['ID']['input']>;
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  id: Scalars['ID']['input'];
  filter?: InputMaybe<StoryFilter>;
  orderBy: EventOrder;
  since?: InputMaybe<Scalars['DateTime']['input']>;
  first: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type StoriesQuery = { event?: { stories: { totalCount: number, nodes: Array<{ novelty?: Novelty | null, review?: Review | null, coordinated: boolean, startedAt: string, messageCount: number, distinctMessageCount: number, sourceCount: number, firstAuthor?: string | null, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null, denialCount: number, questionCount: number, firstReport?: { id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean } | null, languages: Array<{ language: string, messageCount: number }>, doubts: Array<{ kind: DoubtKind, messageCount: number, message?: { id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean } | null, ownStory?: { id: string } | null }> }>, pageInfo: { hasNextPage: boolean, endCursor?: string | null } } } | null };

export type StoryFragment = { review?: Review | null, coordinated: boolean, startedAt: string, messageCount: number, distinctMessageCount: number, sourceCount: number, firstAuthor?: string | null, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null, denialCount: number, questionCount: number, firstReport?: { id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean } | null, languages: Array<{ language: string, messageCount: number }>, doubts: Array<{ kind: DoubtKind, messageCount: number, message?: { id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean } | null, ownStory?: { id: string } | null }> };

export type StoryCountsQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run?: InputMaybe<Scalars['ID']['input']>;
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  id: Scalars['ID']['input'];
  from?: InputMaybe<Scalars['DateTime']['input']>;
  until?: InputMaybe<Scalars['DateTime']['input']>;
  languages?: InputMaybe<Array<Scalars['String']['input']> | Scalars['String']['input']>;
  kinds?: InputMaybe<Array<MessageKind> | MessageKind>;
  minUrgency?: InputMaybe<Scalars['Float']['input']>;
  eyewitness?: InputMaybe<Scalars['Boolean']['input']>;
  coordinated?: InputMaybe<Scalars['Boolean']['input']>;
}>;


export type StoryCountsQuery = { event?: { knownAt: string, storyCounts: Array<{ genre: Genre, storyCount: number, messageCount: number }> } | null };

export type StoryOriginQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run?: InputMaybe<Scalars['ID']['input']>;
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  id: Scalars['ID']['input'];
}>;


export type StoryOriginQuery = { event?: { review?: Review | null, coordinated: boolean, startedAt: string, messageCount: number, distinctMessageCount: number, sourceCount: number, firstAuthor?: string | null, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null, denialCount: number, questionCount: number, firstReport?: { id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean } | null, languages: Array<{ language: string, messageCount: number }>, doubts: Array<{ kind: DoubtKind, messageCount: number, message?: { id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean } | null, ownStory?: { id: string } | null }> } | null };

export type LargestEventQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run?: InputMaybe<Scalars['ID']['input']>;
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
}>;


export type LargestEventQuery = { events: { nodes: Array<{ type: EventType, status: EventStatus, review?: Review | null, coordinated: boolean, messageCount: number, sourceCount: number, lastMessageAt: string, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null, languages: Array<{ language: string, messageCount: number }>, reports: { totalCount: number } }> } };

export type MainEventFragment = { type: EventType, status: EventStatus, review?: Review | null, coordinated: boolean, messageCount: number, sourceCount: number, lastMessageAt: string, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null, languages: Array<{ language: string, messageCount: number }>, reports: { totalCount: number } };

export type TranslatorQueryVariables = Exact<{ [key: string]: never; }>;


export type TranslatorQuery = { translator: { model: string, isLocal: boolean, languages: Array<string>, preparation?: string | null, problem?: string | null } };

export type TranslationsQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run?: InputMaybe<Scalars['ID']['input']>;
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  language: Scalars['String']['input'];
  messageIds: Array<Scalars['ID']['input']> | Scalars['ID']['input'];
  eventIds: Array<Scalars['ID']['input']> | Scalars['ID']['input'];
}>;


export type TranslationsQuery = { translations: { messages: Array<{ status: TranslationStatus, text?: string | null, original: string, sourceLanguage: string, problem?: string | null } | null>, titles: Array<{ status: TranslationStatus, text?: string | null, original: string, sourceLanguage: string, problem?: string | null } | null> } };

export type TranslationFragment = { status: TranslationStatus, text?: string | null, original: string, sourceLanguage: string, problem?: string | null };

export type QueueQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  run?: InputMaybe<Scalars['ID']['input']>;
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  id: Scalars['ID']['input'];
  isOfEvent: Scalars['Boolean']['input'];
  filter?: InputMaybe<MessageFilter>;
  handled: Scalars['Boolean']['input'];
  orderBy: CallOrder;
  first: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type QueueQuery = { urgent?: { totalCount: number, openCount: number, criticalCount: number, handledCount: number, isCut: boolean, nodes: Array<{ id: string, urgency: number, messageCount: number, firstAt: string, lastAt: string, handledAt?: string | null, handledBy?: string | null, similar: Array<{ id: string, urgency: number, messageCount: number, firstAt: string, lastAt: string, handledAt?: string | null, handledBy?: string | null, message?: { id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean, namedPlaces: Array<{ place: { id: string, name: string, fullName: string } }>, event?: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } | null, substory?: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } | null } | null }>, message?: { id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean, namedPlaces: Array<{ place: { id: string, name: string, fullName: string } }>, event?: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } | null, substory?: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } | null } | null }>, pageInfo: { hasNextPage: boolean, endCursor?: string | null } }, event?: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null, urgent: { totalCount: number, openCount: number, criticalCount: number, handledCount: number, isCut: boolean, nodes: Array<{ id: string, urgency: number, messageCount: number, firstAt: string, lastAt: string, handledAt?: string | null, handledBy?: string | null, similar: Array<{ id: string, urgency: number, messageCount: number, firstAt: string, lastAt: string, handledAt?: string | null, handledBy?: string | null, message?: { id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean, namedPlaces: Array<{ place: { id: string, name: string, fullName: string } }>, event?: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } | null, substory?: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } | null } | null }>, message?: { id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean, namedPlaces: Array<{ place: { id: string, name: string, fullName: string } }>, event?: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } | null, substory?: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } | null } | null }>, pageInfo: { hasNextPage: boolean, endCursor?: string | null } } } | null };

export type QueuePageFragment = { totalCount: number, openCount: number, criticalCount: number, handledCount: number, isCut: boolean, nodes: Array<{ id: string, urgency: number, messageCount: number, firstAt: string, lastAt: string, handledAt?: string | null, handledBy?: string | null, similar: Array<{ id: string, urgency: number, messageCount: number, firstAt: string, lastAt: string, handledAt?: string | null, handledBy?: string | null, message?: { id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean, namedPlaces: Array<{ place: { id: string, name: string, fullName: string } }>, event?: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } | null, substory?: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } | null } | null }>, message?: { id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean, namedPlaces: Array<{ place: { id: string, name: string, fullName: string } }>, event?: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } | null, substory?: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } | null } | null }>, pageInfo: { hasNextPage: boolean, endCursor?: string | null } };

export type CallFragment = { id: string, urgency: number, messageCount: number, firstAt: string, lastAt: string, handledAt?: string | null, handledBy?: string | null, message?: { id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean, namedPlaces: Array<{ place: { id: string, name: string, fullName: string } }>, event?: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } | null, substory?: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } | null } | null };

export type SetHandledMutationVariables = Exact<{
  workspace: Scalars['String']['input'];
  id: Scalars['ID']['input'];
  handled: Scalars['Boolean']['input'];
}>;


export type SetHandledMutation = { setHandled: boolean };

export type CorrectTriageMutationVariables = Exact<{
  workspace: Scalars['String']['input'];
  id: Scalars['ID']['input'];
  kind?: InputMaybe<MessageKind>;
  urgency?: InputMaybe<Scalars['Float']['input']>;
  isEyewitness?: InputMaybe<Scalars['Boolean']['input']>;
}>;


export type CorrectTriageMutation = { made: { id: string, state: CorrectionState, skipReason?: SkipReason | null } };

export type RetypeEventMutationVariables = Exact<{
  workspace: Scalars['String']['input'];
  id: Scalars['ID']['input'];
  type: EventType;
}>;


export type RetypeEventMutation = { made: { id: string, state: CorrectionState, skipReason?: SkipReason | null } };

export type WatchlistsQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
}>;


export type WatchlistsQuery = { watchlists: Array<{ alertCount: number, id: string, name: string, keywords: Array<string>, minMessages?: number | null, triggers: Array<Trigger>, query?: string | null, byMeaning: boolean, radiusKm?: number | null, eventTypes: Array<EventType>, minForecast?: number | null, minUrgency?: number | null, alertsPerHour?: number | null, unreadCount: number, held?: { count: number, until: string } | null, place?: { id: string, fullName: string } | null }> };

export type WatchlistFragment = { id: string, name: string, keywords: Array<string>, minMessages?: number | null, triggers: Array<Trigger>, query?: string | null, byMeaning: boolean, radiusKm?: number | null, eventTypes: Array<EventType>, minForecast?: number | null, minUrgency?: number | null, alertsPerHour?: number | null, place?: { id: string, fullName: string } | null };

export type PreviewWatchlistQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  input: WatchlistInput;
  until?: InputMaybe<Scalars['DateTime']['input']>;
  first: Scalars['Int']['input'];
  skip: Scalars['Int']['input'];
}>;


export type PreviewWatchlistQuery = { previewWatchlist: { from?: string | null, until?: string | null, messageCount: number, isCut: boolean, alertCount: number, findingCount: number, times: Array<string>, alerts: Array<{ at: string, findingCount: number, findings: Array<{ trigger: Trigger, at: string, headline: string, what: string, path: string, message?: { text: string } | null }> }> } };

export type AlertsQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  watchlist?: InputMaybe<Scalars['ID']['input']>;
  unread: Scalars['Boolean']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type AlertsQuery = { alerts: { totalCount: number, nodes: Array<{ id: string, number: number, raisedAt: string, isRead: boolean, findingCount: number, watchlist: { name: string }, event?: { status: EventStatus, messageCount: number, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } | null, message?: { id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean } | null, findings: Array<{ trigger: Trigger, at: string, headline: string, what: string, where: Array<{ name: string }>, event?: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } | null, story?: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } | null, message?: { id: string } | null }> }>, pageInfo: { hasNextPage: boolean, endCursor?: string | null } } };

export type AlertFragment = { id: string, number: number, raisedAt: string, isRead: boolean, findingCount: number, watchlist: { name: string }, event?: { status: EventStatus, messageCount: number, id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } | null, message?: { id: string, text: string, createdAt: string, language: string, author?: string | null, url?: string | null, kind?: MessageKind | null, urgency?: number | null, isEyewitness?: boolean | null, coordinated: boolean } | null, findings: Array<{ trigger: Trigger, at: string, headline: string, what: string, where: Array<{ name: string }>, event?: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } | null, story?: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } | null, message?: { id: string } | null }> };

export type FindingFragment = { trigger: Trigger, at: string, headline: string, what: string, where: Array<{ name: string }>, event?: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } | null, story?: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } | null, message?: { id: string } | null };

export type AllFindingsQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
  number: Scalars['Int']['input'];
}>;


export type AllFindingsQuery = { alerts: { nodes: Array<{ findings: Array<{ trigger: Trigger, at: string, headline: string, what: string, where: Array<{ name: string }>, event?: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } | null, story?: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } | null, message?: { id: string } | null }> }> } };

export type UnreadAlertsQueryVariables = Exact<{
  workspace: Scalars['String']['input'];
}>;


export type UnreadAlertsQuery = { alerts: { totalCount: number, nodes: Array<{ id: string, number: number, findingCount: number, watchlist: { name: string }, event?: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } | null, findings: Array<{ trigger: Trigger, at: string, headline: string, what: string, where: Array<{ name: string }>, event?: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } | null, story?: { id: string, title: string, verdict?: Verdict | null, verdictNote?: string | null } | null, message?: { id: string } | null }> }> } };

export type CreateWatchlistMutationVariables = Exact<{
  workspace: Scalars['String']['input'];
  input: WatchlistInput;
}>;


export type CreateWatchlistMutation = { saved: { alertCount: number } };

export type UpdateWatchlistMutationVariables = Exact<{
  workspace: Scalars['String']['input'];
  id: Scalars['ID']['input'];
  input: WatchlistInput;
}>;


export type UpdateWatchlistMutation = { saved: { alertCount: number } };

export type DeleteWatchlistMutationVariables = Exact<{
  workspace: Scalars['String']['input'];
  id: Scalars['ID']['input'];
}>;


export type DeleteWatchlistMutation = { deleteWatchlist: string };

export type MarkAlertsReadMutationVariables = Exact<{
  workspace: Scalars['String']['input'];
  from?: Scalars['Int']['input'];
  through: Scalars['Int']['input'];
  watchlist?: InputMaybe<Scalars['ID']['input']>;
}>;


export type MarkAlertsReadMutation = { markAlertsRead: number };

export class TypedDocumentString<TResult, TVariables>
  extends String
  implements DocumentTypeDecoration<TResult, TVariables>
{
  __apiType?: NonNullable<DocumentTypeDecoration<TResult, TVariables>['__apiType']>;
  private value: string;
  public __meta__?: Record<string, any> | undefined;

  constructor(value: string, __meta__?: Record<string, any> | undefined) {
    super(value);
    this.value = value;
    this.__meta__ = __meta__;
  }

  override toString(): string & DocumentTypeDecoration<TResult, TVariables> {
    return this.value;
  }
}
export const TrafficAccountsFragmentDoc = new TypedDocumentString(`
    fragment TrafficAccounts on Traffic {
  accounts(first: 50) {
    totalCount
    amplifyingCount
    repostCount
    quoteCount
    replyCount
    mentionCount
    nodes {
      id
      name
      repostCount
      quoteCount
      replyCount
      mentionCount
    }
  }
}
    `, {"fragmentName":"TrafficAccounts"}) as unknown as TypedDocumentString<TrafficAccountsFragment, unknown>;
export const VolumeFragmentDoc = new TypedDocumentString(`
    fragment Volume on Volume {
  intervalMinutes
  buckets {
    start
    messageCount
    languages {
      language
      messageCount
    }
  }
}
    `, {"fragmentName":"Volume"}) as unknown as TypedDocumentString<VolumeFragment, unknown>;
export const TrafficVolumeFragmentDoc = new TypedDocumentString(`
    fragment TrafficVolume on Traffic {
  volume(filter: $filter) {
    ...Volume
  }
}
    fragment Volume on Volume {
  intervalMinutes
  buckets {
    start
    messageCount
    languages {
      language
      messageCount
    }
  }
}`, {"fragmentName":"TrafficVolume"}) as unknown as TypedDocumentString<TrafficVolumeFragment, unknown>;
export const PostFragmentDoc = new TypedDocumentString(`
    fragment Post on Message {
  id
  text
  createdAt
  language
  author
  url
  kind
  urgency
  isEyewitness
  coordinated
}
    `, {"fragmentName":"Post"}) as unknown as TypedDocumentString<PostFragment, unknown>;
export const EventLinkFragmentDoc = new TypedDocumentString(`
    fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}
    `, {"fragmentName":"EventLink"}) as unknown as TypedDocumentString<EventLinkFragment, unknown>;
export const TrafficMessagesFragmentDoc = new TypedDocumentString(`
    fragment TrafficMessages on Traffic {
  messages(
    filter: $filter
    event: $event
    account: $other
    orderBy: $orderBy
    after: $after
  ) {
    totalCount @include(if: $isCounted)
    nodes {
      ...Post
      repostOf {
        author
      }
      repostedPost {
        author
      }
      event {
        ...EventLink
      }
      substory {
        ...EventLink
        messageCount
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}
fragment Post on Message {
  id
  text
  createdAt
  language
  author
  url
  kind
  urgency
  isEyewitness
  coordinated
}`, {"fragmentName":"TrafficMessages"}) as unknown as TypedDocumentString<TrafficMessagesFragment, unknown>;
export const BriefLineFragmentDoc = new TypedDocumentString(`
    fragment BriefLine on BriefItem {
  id
  formerIds
  isStory
  isPinned
  time
  text
  spans {
    style
    text
    language
    isRightToLeft
    citation {
      messageId
    }
  }
}
    `, {"fragmentName":"BriefLine"}) as unknown as TypedDocumentString<BriefLineFragment, unknown>;
export const BriefFragmentDoc = new TypedDocumentString(`
    fragment Brief on Brief {
  title
  subtitle
  notices
  sections {
    kind
    heading
    items {
      ...BriefLine
      details {
        ...BriefLine
      }
    }
  }
  references {
    number
    description
    url
  }
  footnote
  dropped {
    ...BriefLine
  }
  until
  pendingTranslations
  html
  markdown
}
    fragment BriefLine on BriefItem {
  id
  formerIds
  isStory
  isPinned
  time
  text
  spans {
    style
    text
    language
    isRightToLeft
    citation {
      messageId
    }
  }
}`, {"fragmentName":"Brief"}) as unknown as TypedDocumentString<BriefFragment, unknown>;
export const BriefStoryFragmentDoc = new TypedDocumentString(`
    fragment BriefStory on Event {
  ...EventLink
  startedAt
  sourceCount
}
    fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}`, {"fragmentName":"BriefStory"}) as unknown as TypedDocumentString<BriefStoryFragment, unknown>;
export const GroupSummaryFragmentDoc = new TypedDocumentString(`
    fragment GroupSummary on CoordinatedGroup {
  id
  accountCount
  formedAt
  lastSeenAt
  accounts(first: 3) {
    author
  }
  evidenceCounts {
    kind
    count
  }
}
    `, {"fragmentName":"GroupSummary"}) as unknown as TypedDocumentString<GroupSummaryFragment, unknown>;
export const GroupDetailsFragmentDoc = new TypedDocumentString(`
    fragment GroupDetails on CoordinatedGroup {
  ...GroupSummary
  messages {
    totalCount
  }
  clearance {
    id
    madeAt
    note
    accountCount
  }
  events(first: 8) {
    messageCount
    event {
      ...EventLink
      messageCount
    }
  }
}
    fragment GroupSummary on CoordinatedGroup {
  id
  accountCount
  formedAt
  lastSeenAt
  accounts(first: 3) {
    author
  }
  evidenceCounts {
    kind
    count
  }
}
fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}`, {"fragmentName":"GroupDetails"}) as unknown as TypedDocumentString<GroupDetailsFragment, unknown>;
export const SharedThingFragmentDoc = new TypedDocumentString(`
    fragment SharedThing on Evidence {
  kind
  messageCount
  examples(first: 3) {
    ...Post
  }
}
    fragment Post on Message {
  id
  text
  createdAt
  language
  author
  url
  kind
  urgency
  isEyewitness
  coordinated
}`, {"fragmentName":"SharedThing"}) as unknown as TypedDocumentString<SharedThingFragment, unknown>;
export const HeadlineFragmentDoc = new TypedDocumentString(`
    fragment Headline on Message {
  id
  text
}
    `, {"fragmentName":"Headline"}) as unknown as TypedDocumentString<HeadlineFragment, unknown>;
export const CorrectionEntryFragmentDoc = new TypedDocumentString(`
    fragment CorrectionEntry on Correction {
  id
  kind
  madeAt
  undoneAt
  madeBy {
    name
  }
  undoneBy {
    name
  }
  state
  skipReason
  takesOut
  undoBlockedBy {
    id
    kind
    madeAt
  }
  title
  note
  verdict
  eventType
  triage {
    kind
    urgency
    isEyewitness
  }
  author
  accountCount
  group {
    id
  }
  name
  place {
    fullName
  }
  event {
    ...EventLink
    messageCount
    parent {
      id
    }
  }
  source {
    ...EventLink
  }
  eventHeadline {
    ...Headline
  }
  sourceHeadline {
    ...Headline
  }
  messageCount
  messages(first: 1) {
    id
  }
}
    fragment Headline on Message {
  id
  text
}
fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}`, {"fragmentName":"CorrectionEntry"}) as unknown as TypedDocumentString<CorrectionEntryFragment, unknown>;
export const EventChoiceFragmentDoc = new TypedDocumentString(`
    fragment EventChoice on Event {
  ...EventLink
  messageCount
  startedAt
}
    fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}`, {"fragmentName":"EventChoice"}) as unknown as TypedDocumentString<EventChoiceFragment, unknown>;
export const MadeFragmentDoc = new TypedDocumentString(`
    fragment Made on Correction {
  id
  state
  skipReason
}
    `, {"fragmentName":"Made"}) as unknown as TypedDocumentString<MadeFragment, unknown>;
export const ListedWorkspaceFragmentDoc = new TypedDocumentString(`
    fragment ListedWorkspace on Workspace {
  name
  role
  isPrivate
  isSample
  firstMessageAt
  lastMessageAt
}
    `, {"fragmentName":"ListedWorkspace"}) as unknown as TypedDocumentString<ListedWorkspaceFragment, unknown>;
export const SourceFieldFragmentDoc = new TypedDocumentString(`
    fragment SourceField on SourceOption {
  name
  type
  label
  help
  example
  isRequired
  isShort
  min
  max
}
    `, {"fragmentName":"SourceField"}) as unknown as TypedDocumentString<SourceFieldFragment, unknown>;
export const ChannelFormFragmentDoc = new TypedDocumentString(`
    fragment ChannelForm on ChannelDescription {
  channel
  label
  summary
  isFeed
  options {
    ...SourceField
  }
}
    fragment SourceField on SourceOption {
  name
  type
  label
  help
  example
  isRequired
  isShort
  min
  max
}`, {"fragmentName":"ChannelForm"}) as unknown as TypedDocumentString<ChannelFormFragment, unknown>;
export const DestinationFragmentDoc = new TypedDocumentString(`
    fragment Destination on Destination {
  id
  channel
  channelLabel
  address
  settings {
    name
    value
  }
  pace
  digestTime
  timeZone
  isPseudonymous
  status
  problem
  dueAt
  waitingCount
  refusedCount
  lastRefusal
  lastSentAt
}
    `, {"fragmentName":"Destination"}) as unknown as TypedDocumentString<DestinationFragment, unknown>;
export const EventDetailsFragmentDoc = new TypedDocumentString(`
    fragment EventDetails on Event {
  id
  title
  keywords
  type
  status
  coordinated
  review
  verdict
  verdictNote
  notes
  messageCount
  distinctMessageCount
  authorCount
  sourceCount
  genre
  startedAt
  lastMessageAt
  parent {
    ...EventLink
  }
  summary {
    ...Post
  }
  languages {
    language
    messageCount
    lagSeconds
    firstMessage {
      ...Post
    }
  }
  reports: stories(filter: {genres: [REPORT]}) {
    totalCount(upTo: 3)
  }
  related(first: 10) {
    event {
      ...EventLink
      messageCount
      startedAt
    }
    sharedKeywords
  }
  stages: combinedStages {
    start
    end
    messageCount
    newKeywords
  }
  evolution(kinds: [SPLITS, MERGES]) {
    kind
    knownFrom
    from {
      event {
        ...EventLink
      }
    }
    to {
      event {
        ...EventLink
      }
    }
  }
}
    fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}
fragment Post on Message {
  id
  text
  createdAt
  language
  author
  url
  kind
  urgency
  isEyewitness
  coordinated
}`, {"fragmentName":"EventDetails"}) as unknown as TypedDocumentString<EventDetailsFragment, unknown>;
export const TollFigureFragmentDoc = new TypedDocumentString(`
    fragment TollFigure on TollFigure {
  count
  qualifier
  firstReportedAt
  lastReportedAt
  sourceCount
  message {
    ...Post
  }
}
    fragment Post on Message {
  id
  text
  createdAt
  language
  author
  url
  kind
  urgency
  isEyewitness
  coordinated
}`, {"fragmentName":"TollFigure"}) as unknown as TypedDocumentString<TollFigureFragment, unknown>;
export const TollFragmentDoc = new TypedDocumentString(`
    fragment Toll on Toll {
  kind
  latest {
    ...TollFigure
  }
  conflicting {
    ...TollFigure
  }
  figures {
    ...TollFigure
  }
  elsewhere {
    ...TollFigure
  }
  denials {
    count
    firstAt
    lastAt
    sourceCount
    reportSourceCount
    message {
      ...Post
    }
    report {
      ...Post
    }
  }
}
    fragment TollFigure on TollFigure {
  count
  qualifier
  firstReportedAt
  lastReportedAt
  sourceCount
  message {
    ...Post
  }
}
fragment Post on Message {
  id
  text
  createdAt
  language
  author
  url
  kind
  urgency
  isEyewitness
  coordinated
}`, {"fragmentName":"Toll"}) as unknown as TypedDocumentString<TollFragment, unknown>;
export const ActivityFragmentDoc = new TypedDocumentString(`
    fragment Activity on Activity {
  stepMinutes
  minutes
  counts
}
    `, {"fragmentName":"Activity"}) as unknown as TypedDocumentString<ActivityFragment, unknown>;
export const KnownMessagesFragmentDoc = new TypedDocumentString(`
    fragment KnownMessages on Query {
  workspace(name: $workspace, asOf: $asOf) {
    activity {
      ...Activity
    }
    inView: activity(
      filter: {from: $from, until: $until}
      stepMinutes: $stepMinutes
    ) @include(if: $isFine) {
      ...Activity
    }
  }
}
    fragment Activity on Activity {
  stepMinutes
  minutes
  counts
}`, {"fragmentName":"KnownMessages"}) as unknown as TypedDocumentString<KnownMessagesFragment, unknown>;
export const RibbonFragmentDoc = new TypedDocumentString(`
    fragment Ribbon on Event {
  ...EventLink
  status
  messageCount
  startedAt
  parent {
    id
  }
  activity(stepMinutes: $stepMinutes) {
    ...Activity
  }
}
    fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}
fragment Activity on Activity {
  stepMinutes
  minutes
  counts
}`, {"fragmentName":"Ribbon"}) as unknown as TypedDocumentString<RibbonFragment, unknown>;
export const CourseFragmentDoc = new TypedDocumentString(`
    fragment Course on Event {
  ...Ribbon
  tributaries(first: 3) {
    knownFrom
    from {
      event {
        ...Ribbon
      }
    }
  }
  splits: evolution(kinds: [SPLITS]) {
    from {
      event {
        id
      }
    }
    to {
      start
      event {
        id
      }
    }
  }
}
    fragment Ribbon on Event {
  ...EventLink
  status
  messageCount
  startedAt
  parent {
    id
  }
  activity(stepMinutes: $stepMinutes) {
    ...Activity
  }
}
fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}
fragment Activity on Activity {
  stepMinutes
  minutes
  counts
}`, {"fragmentName":"Course"}) as unknown as TypedDocumentString<CourseFragment, unknown>;
export const CoursesFragmentDoc = new TypedDocumentString(`
    fragment Courses on EventConnection {
  totalCount
  nodes {
    ...Course
  }
}
    fragment Ribbon on Event {
  ...EventLink
  status
  messageCount
  startedAt
  parent {
    id
  }
  activity(stepMinutes: $stepMinutes) {
    ...Activity
  }
}
fragment Course on Event {
  ...Ribbon
  tributaries(first: 3) {
    knownFrom
    from {
      event {
        ...Ribbon
      }
    }
  }
  splits: evolution(kinds: [SPLITS]) {
    from {
      event {
        id
      }
    }
    to {
      start
      event {
        id
      }
    }
  }
}
fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}
fragment Activity on Activity {
  stepMinutes
  minutes
  counts
}`, {"fragmentName":"Courses"}) as unknown as TypedDocumentString<CoursesFragment, unknown>;
export const ForecastFragmentDoc = new TypedDocumentString(`
    fragment Forecast on Forecast {
  at
  low
  median
  high
  doublingChance
}
    `, {"fragmentName":"Forecast"}) as unknown as TypedDocumentString<ForecastFragment, unknown>;
export const ForecastReviewFragmentDoc = new TypedDocumentString(`
    fragment ForecastReview on ForecastReview {
  forecastCount
  eventCount
  from
  until
  error
  baselineError
  coverage
  shareBelow
  shareAbove
  doubling {
    from
    until
    forecastCount
    meanChance
    doubledCount
  }
  misses {
    event {
      ...EventLink
    }
    forecast {
      ...Forecast
    }
    messageCount
  }
}
    fragment Forecast on Forecast {
  at
  low
  median
  high
  doublingChance
}
fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}`, {"fragmentName":"ForecastReview"}) as unknown as TypedDocumentString<ForecastReviewFragment, unknown>;
export const MemberFragmentDoc = new TypedDocumentString(`
    fragment Member on Message {
  ...Post
  foldedCount
  reason {
    kind
    sharedTerms
    similarity
    via {
      ...Post
    }
  }
}
    fragment Post on Message {
  id
  text
  createdAt
  language
  author
  url
  kind
  urgency
  isEyewitness
  coordinated
}`, {"fragmentName":"Member"}) as unknown as TypedDocumentString<MemberFragment, unknown>;
export const ImportProblemFragmentDoc = new TypedDocumentString(`
    fragment ImportProblem on ImportProblem {
  file
  line
  reason
}
    `, {"fragmentName":"ImportProblem"}) as unknown as TypedDocumentString<ImportProblemFragment, unknown>;
export const GivenOptionsFragmentDoc = new TypedDocumentString(`
    fragment GivenOptions on GivenOptions {
  format
  mapping {
    field
    column
  }
  dateOrder
  timeZone
  sheet
  encoding
}
    `, {"fragmentName":"GivenOptions"}) as unknown as TypedDocumentString<GivenOptionsFragment, unknown>;
export const PreviewFragmentDoc = new TypedDocumentString(`
    fragment Preview on ImportPreview {
  file
  format
  formats
  fields
  table {
    columns
    rows
    sheets
    signature
    mapping {
      field
      column
    }
  }
  messages {
    text
    createdAt
    author
    lang
  }
  rejections {
    ...ImportProblem
  }
  notes
  questions {
    option
    text
  }
  remembered {
    ...GivenOptions
  }
  encodings {
    name
    label
    text
  }
  refusal
}
    fragment GivenOptions on GivenOptions {
  format
  mapping {
    field
    column
  }
  dateOrder
  timeZone
  sheet
  encoding
}
fragment ImportProblem on ImportProblem {
  file
  line
  reason
}`, {"fragmentName":"Preview"}) as unknown as TypedDocumentString<PreviewFragment, unknown>;
export const ImportStateFragmentDoc = new TypedDocumentString(`
    fragment ImportState on Import {
  id
  inputs
  isSample
  status
  startedAt
  startedBy {
    name
  }
  undoneBy {
    name
  }
  finishedAt
  failure
  job {
    id
    status
    isCancelling
    activity
    fraction
  }
  report {
    read
    added
    duplicate
    skipped
    rejected
    edited
    deleted
  }
}
    `, {"fragmentName":"ImportState"}) as unknown as TypedDocumentString<ImportStateFragment, unknown>;
export const WholeImportFragmentDoc = new TypedDocumentString(`
    fragment WholeImport on Import {
  ...ImportState
  uploads {
    id
  }
  replaces
  options {
    ...GivenOptions
  }
  uploadOptions {
    id
    options {
      ...GivenOptions
    }
  }
  report {
    warned
    skips {
      reason
      count
      file
      line
    }
    rejections {
      ...ImportProblem
    }
    warnings {
      ...ImportProblem
    }
    files {
      file
      format
      options {
        ...GivenOptions
      }
      mapping {
        field
        column
      }
    }
    notes {
      file
      text
    }
  }
}
    fragment GivenOptions on GivenOptions {
  format
  mapping {
    field
    column
  }
  dateOrder
  timeZone
  sheet
  encoding
}
fragment ImportProblem on ImportProblem {
  file
  line
  reason
}
fragment ImportState on Import {
  id
  inputs
  isSample
  status
  startedAt
  startedBy {
    name
  }
  undoneBy {
    name
  }
  finishedAt
  failure
  job {
    id
    status
    isCancelling
    activity
    fraction
  }
  report {
    read
    added
    duplicate
    skipped
    rejected
    edited
    deleted
  }
}`, {"fragmentName":"WholeImport"}) as unknown as TypedDocumentString<WholeImportFragment, unknown>;
export const RememberedTableFragmentDoc = new TypedDocumentString(`
    fragment RememberedTable on ColumnMapping {
  signature
  columns
  mapping {
    field
    column
  }
  dateOrder
  timeZone
}
    `, {"fragmentName":"RememberedTable"}) as unknown as TypedDocumentString<RememberedTableFragment, unknown>;
export const RefinedFragmentDoc = new TypedDocumentString(`
    fragment Refined on Refinement {
  messages
  ami
  defaultAmi
  beatsDefault
}
    `, {"fragmentName":"Refined"}) as unknown as TypedDocumentString<RefinedFragment, unknown>;
export const RecommendedFragmentDoc = new TypedDocumentString(`
    fragment Recommended on Model {
  version
  refinement {
    ...Refined
  }
}
    fragment Refined on Refinement {
  messages
  ami
  defaultAmi
  beatsDefault
}`, {"fragmentName":"Recommended"}) as unknown as TypedDocumentString<RecommendedFragment, unknown>;
export const OfferedDetectorFragmentDoc = new TypedDocumentString(`
    fragment OfferedDetector on Detector {
  name
  label
  description
  isDefault
  counts
  options {
    name
    label
    min
    max
  }
}
    `, {"fragmentName":"OfferedDetector"}) as unknown as TypedDocumentString<OfferedDetectorFragment, unknown>;
export const CurveFragmentDoc = new TypedDocumentString(`
    fragment Curve on LossCurve {
  name
  points {
    step
    loss
  }
}
    `, {"fragmentName":"Curve"}) as unknown as TypedDocumentString<CurveFragment, unknown>;
export const OpenJobFragmentDoc = new TypedDocumentString(`
    fragment OpenJob on Job {
  id
  title
  status
  isCancelling
  activity
  fraction
  device
  curves {
    ...Curve
  }
}
    fragment Curve on LossCurve {
  name
  points {
    step
    loss
  }
}`, {"fragmentName":"OpenJob"}) as unknown as TypedDocumentString<OpenJobFragment, unknown>;
export const EndedJobFragmentDoc = new TypedDocumentString(`
    fragment EndedJob on Job {
  id
  kind
  title
  status
  summary
  failure
  finishedAt
}
    `, {"fragmentName":"EndedJob"}) as unknown as TypedDocumentString<EndedJobFragment, unknown>;
export const KeptRunFragmentDoc = new TypedDocumentString(`
    fragment KeptRun on Run {
  id
  isActive
  isUpToDate
  detector
  detectorDetails {
    label
    counts
  }
  granularity
  topics
  seed
  modelVersion
}
    `, {"fragmentName":"KeptRun"}) as unknown as TypedDocumentString<KeptRunFragment, unknown>;
export const RunResultFragmentDoc = new TypedDocumentString(`
    fragment RunResult on Run {
  ...KeptRun
  hasBeenActive
  activatedAt
  detected {
    messages
    eventCount
    messagesInEvents
    medianEvent
    largestEvents {
      messageCount
      event {
        ...EventLink
      }
    }
  }
}
    fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}
fragment KeptRun on Run {
  id
  isActive
  isUpToDate
  detector
  detectorDetails {
    label
    counts
  }
  granularity
  topics
  seed
  modelVersion
}`, {"fragmentName":"RunResult"}) as unknown as TypedDocumentString<RunResultFragment, unknown>;
export const ModelVersionFragmentDoc = new TypedDocumentString(`
    fragment ModelVersion on Model {
  version
  createdAt
  origin
  startVersion
  teacherVersion
  data {
    labelled
    events
  }
  labelCounts {
    source
    count
  }
  refinement {
    ...Refined
  }
  comparison {
    rivalVersion
    messages
    isModelLabelled
    scores {
      ami
    }
    rivalScores {
      ami
    }
  }
}
    fragment Refined on Refinement {
  messages
  ami
  defaultAmi
  beatsDefault
}`, {"fragmentName":"ModelVersion"}) as unknown as TypedDocumentString<ModelVersionFragment, unknown>;
export const EmbeddedMessageFragmentDoc = new TypedDocumentString(`
    fragment EmbeddedMessage on ProjectedMessage {
  x
  y
  message {
    ...Post
    event {
      ...EventLink
    }
  }
}
    fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}
fragment Post on Message {
  id
  text
  createdAt
  language
  author
  url
  kind
  urgency
  isEyewitness
  coordinated
}`, {"fragmentName":"EmbeddedMessage"}) as unknown as TypedDocumentString<EmbeddedMessageFragment, unknown>;
export const LanguageTransferFragmentDoc = new TypedDocumentString(`
    fragment LanguageTransfer on Transfer {
  language
  messages
  events
  outlook
  teacher {
    ami
  }
  untrained {
    ami
  }
  timeAlone {
    ami
  }
}
    `, {"fragmentName":"LanguageTransfer"}) as unknown as TypedDocumentString<LanguageTransferFragment, unknown>;
export const DriftSlotFragmentDoc = new TypedDocumentString(`
    fragment DriftSlot on TopicSlot {
  start
  messageCount
  divergence
  retrained
  topics {
    number
    share
  }
}
    `, {"fragmentName":"DriftSlot"}) as unknown as TypedDocumentString<DriftSlotFragment, unknown>;
export const SlotTopicFragmentDoc = new TypedDocumentString(`
    fragment SlotTopic on Topic {
  number
  share
  event {
    ...EventLink
  }
  words {
    text
  }
  hashtags {
    text
  }
  places {
    place {
      name
    }
  }
}
    fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}`, {"fragmentName":"SlotTopic"}) as unknown as TypedDocumentString<SlotTopicFragment, unknown>;
export const NeighboursFragmentDoc = new TypedDocumentString(`
    fragment Neighbours on Neighbours {
  totalCount
  nodes {
    kind
    id
    name
    verdict
    messageCount
  }
}
    `, {"fragmentName":"Neighbours"}) as unknown as TypedDocumentString<NeighboursFragment, unknown>;
export const NeighbourhoodFragmentDoc = new TypedDocumentString(`
    fragment Neighbourhood on NetworkNode {
  kind
  id
  name
  verdict
  messageCount
  EVENT: neighbours(kind: EVENT, first: $EVENT) {
    ...Neighbours
  }
  ACCOUNT: neighbours(kind: ACCOUNT, first: $ACCOUNT) {
    ...Neighbours
  }
  HASHTAG: neighbours(kind: HASHTAG, first: $HASHTAG) {
    ...Neighbours
  }
  ENTITY: neighbours(kind: ENTITY, first: $ENTITY) {
    ...Neighbours
  }
  PLACE: neighbours(kind: PLACE, first: $PLACE) {
    ...Neighbours
  }
}
    fragment Neighbours on Neighbours {
  totalCount
  nodes {
    kind
    id
    name
    verdict
    messageCount
  }
}`, {"fragmentName":"Neighbourhood"}) as unknown as TypedDocumentString<NeighbourhoodFragment, unknown>;
export const NowRowFragmentDoc = new TypedDocumentString(`
    fragment NowRow on NowRow {
  momentum
  acceleration
  urgency
  urgentCount
  forecast {
    at
    low
    median
    high
    doublingChance
  }
  activity {
    ...Activity
  }
  event {
    ...EventLink
    type
    review
    coordinated
    startedAt
    messageCount
    sourceCount
    mainPlaces {
      name
    }
  }
  developments(first: 12) {
    ...EventLink
    startedAt
    sourceCount
  }
}
    fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}
fragment Activity on Activity {
  stepMinutes
  minutes
  counts
}`, {"fragmentName":"NowRow"}) as unknown as TypedDocumentString<NowRowFragment, unknown>;
export const NowViewFragmentDoc = new TypedDocumentString(`
    fragment NowView on Now {
  at
  state
  lateSources
  rows(first: 10) {
    ...NowRow
  }
}
    fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}
fragment Activity on Activity {
  stepMinutes
  minutes
  counts
}
fragment NowRow on NowRow {
  momentum
  acceleration
  urgency
  urgentCount
  forecast {
    at
    low
    median
    high
    doublingChance
  }
  activity {
    ...Activity
  }
  event {
    ...EventLink
    type
    review
    coordinated
    startedAt
    messageCount
    sourceCount
    mainPlaces {
      name
    }
  }
  developments(first: 12) {
    ...EventLink
    startedAt
    sourceCount
  }
}`, {"fragmentName":"NowView"}) as unknown as TypedDocumentString<NowViewFragment, unknown>;
export const EventListingFragmentDoc = new TypedDocumentString(`
    fragment EventListing on Event {
  ...EventLink
  keywords
  type
  status
  coordinated
  review
  messageCount
  authorCount
  startedAt
  lastMessageAt
  languages {
    language
    messageCount
  }
  mainPlaces {
    name
    fullName
  }
  activity(stepMinutes: null) {
    ...Activity
  }
  inPeriod: activity(stepMinutes: $stepMinutes, from: $from, until: $until) @include(if: $isFine) {
    ...Activity
  }
}
    fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}
fragment Activity on Activity {
  stepMinutes
  minutes
  counts
}`, {"fragmentName":"EventListing"}) as unknown as TypedDocumentString<EventListingFragment, unknown>;
export const EventPageFragmentDoc = new TypedDocumentString(`
    fragment EventPage on EventConnection {
  nodes {
    ...EventListing
  }
  pageInfo {
    hasNextPage
    endCursor
  }
}
    fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}
fragment Activity on Activity {
  stepMinutes
  minutes
  counts
}
fragment EventListing on Event {
  ...EventLink
  keywords
  type
  status
  coordinated
  review
  messageCount
  authorCount
  startedAt
  lastMessageAt
  languages {
    language
    messageCount
  }
  mainPlaces {
    name
    fullName
  }
  activity(stepMinutes: null) {
    ...Activity
  }
  inPeriod: activity(stepMinutes: $stepMinutes, from: $from, until: $until) @include(if: $isFine) {
    ...Activity
  }
}`, {"fragmentName":"EventPage"}) as unknown as TypedDocumentString<EventPageFragment, unknown>;
export const FoundMessageFragmentDoc = new TypedDocumentString(`
    fragment FoundMessage on Message {
  ...Post
  foldedCount
  nearWords {
    word
    queryWord
  }
  missingWords
  event {
    ...EventLink
  }
}
    fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}
fragment Post on Message {
  id
  text
  createdAt
  language
  author
  url
  kind
  urgency
  isEyewitness
  coordinated
}`, {"fragmentName":"FoundMessage"}) as unknown as TypedDocumentString<FoundMessageFragment, unknown>;
export const MappedPlaceFragmentDoc = new TypedDocumentString(`
    fragment MappedPlace on Place {
  id
  name
  fullName
  precision
  latitude
  longitude
}
    `, {"fragmentName":"MappedPlace"}) as unknown as TypedDocumentString<MappedPlaceFragment, unknown>;
export const SceneFragmentDoc = new TypedDocumentString(`
    fragment Scene on Scene {
  intervalMinutes
  places {
    place {
      ...MappedPlace
    }
    messageCount
    buckets {
      start
      kind
      messageCount
      urgentCount
    }
  }
}
    fragment MappedPlace on Place {
  id
  name
  fullName
  precision
  latitude
  longitude
}`, {"fragmentName":"Scene"}) as unknown as TypedDocumentString<SceneFragment, unknown>;
export const PlaceCountFragmentDoc = new TypedDocumentString(`
    fragment PlaceCount on PlaceCount {
  place {
    ...MappedPlace
  }
  messageCount
}
    fragment MappedPlace on Place {
  id
  name
  fullName
  precision
  latitude
  longitude
}`, {"fragmentName":"PlaceCount"}) as unknown as TypedDocumentString<PlaceCountFragment, unknown>;
export const GeographyFragmentDoc = new TypedDocumentString(`
    fragment Geography on Event {
  id
  scene(filter: $filter) {
    ...Scene
  }
  origins: places(role: SENT_FROM, filter: $filter, first: 100) {
    ...PlaceCount
  }
  retweetFlows(filter: $filter, first: 40) {
    from {
      ...MappedPlace
    }
    to {
      ...MappedPlace
    }
    count
  }
}
    fragment Scene on Scene {
  intervalMinutes
  places {
    place {
      ...MappedPlace
    }
    messageCount
    buckets {
      start
      kind
      messageCount
      urgentCount
    }
  }
}
fragment PlaceCount on PlaceCount {
  place {
    ...MappedPlace
  }
  messageCount
}
fragment MappedPlace on Place {
  id
  name
  fullName
  precision
  latitude
  longitude
}`, {"fragmentName":"Geography"}) as unknown as TypedDocumentString<GeographyFragment, unknown>;
export const PlaceNamesFragmentDoc = new TypedDocumentString(`
    fragment PlaceNames on Message {
  ...Post
  namedPlaces {
    writtenAs
    place {
      id
      name
      fullName
    }
  }
}
    fragment Post on Message {
  id
  text
  createdAt
  language
  author
  url
  kind
  urgency
  isEyewitness
  coordinated
}`, {"fragmentName":"PlaceNames"}) as unknown as TypedDocumentString<PlaceNamesFragment, unknown>;
export const WorkspaceMemberFragmentDoc = new TypedDocumentString(`
    fragment WorkspaceMember on Member {
  id
  name
  isPerson
  role
  grantedRole
  installationRole
}
    `, {"fragmentName":"WorkspaceMember"}) as unknown as TypedDocumentString<WorkspaceMemberFragment, unknown>;
export const AuditEntryFragmentDoc = new TypedDocumentString(`
    fragment AuditEntry on AuditEntry {
  id
  at
  actor {
    id
    name
  }
  action
  workspace
  subjectId
  subjectName
  details {
    name
    value
  }
}
    `, {"fragmentName":"AuditEntry"}) as unknown as TypedDocumentString<AuditEntryFragment, unknown>;
export const ListedPersonFragmentDoc = new TypedDocumentString(`
    fragment ListedPerson on Person {
  id
  name
  email
  role
  isOwner
  hasPassword
  usesProvider
  invitedUntil
  tokenNames
  lastSignInAt
  memberships {
    workspace
    role
  }
}
    `, {"fragmentName":"ListedPerson"}) as unknown as TypedDocumentString<ListedPersonFragment, unknown>;
export const NewInvitationFragmentDoc = new TypedDocumentString(`
    fragment NewInvitation on Invitation {
  link
  person {
    id
    name
  }
}
    `, {"fragmentName":"NewInvitation"}) as unknown as TypedDocumentString<NewInvitationFragment, unknown>;
export const ListedTokenFragmentDoc = new TypedDocumentString(`
    fragment ListedToken on Token {
  id
  name
  role
  createdAt
  browserCount
  memberships {
    workspace
    role
  }
}
    `, {"fragmentName":"ListedToken"}) as unknown as TypedDocumentString<ListedTokenFragment, unknown>;
export const LiveSourceFragmentDoc = new TypedDocumentString(`
    fragment LiveSource on Source {
  id
  name
  kindLabel
  shortUrl
  path
  files
  readOptions
  keywords
  languages
  hashtag
  localOnly
  pollSeconds
  hasToken
  health
  problem
  retryAt
  lagSeconds
  lastRejection
  counts {
    added
    edited
    deleted
    skipped
    rejected
  }
  gaps(first: 10) {
    totalCount
    nodes {
      from
      to
      reason
    }
  }
}
    `, {"fragmentName":"LiveSource"}) as unknown as TypedDocumentString<LiveSourceFragment, unknown>;
export const StandingFragmentDoc = new TypedDocumentString(`
    fragment Standing on TiedAccount {
  id
  name
  roles
  reach
  passedOnCount
  onwardReach
  bridgedCount
  community {
    id
  }
}
    `, {"fragmentName":"Standing"}) as unknown as TypedDocumentString<StandingFragment, unknown>;
export const SpreadFragmentDoc = new TypedDocumentString(`
    fragment Spread on AccountNetwork {
  columns {
    names
    communities
    coordinated
    sources
    targets
  }
  communities {
    id
    name
    terms
    accountCount
    leader {
      id
    }
  }
  sources: accounts(role: SOURCE) {
    nodes {
      ...Standing
    }
  }
  amplifiers: accounts(role: AMPLIFIER) {
    nodes {
      ...Standing
    }
  }
  bridges: accounts(role: BRIDGE) {
    nodes {
      ...Standing
    }
  }
  history {
    times
    courses {
      id
      leader
      accountCounts
    }
  }
  changes(kinds: [SPLIT, MERGED]) {
    kind
    at
    community {
      id
      leader
      accountCount
    }
    other {
      leader
    }
  }
}
    fragment Standing on TiedAccount {
  id
  name
  roles
  reach
  passedOnCount
  onwardReach
  bridgedCount
  community {
    id
  }
}`, {"fragmentName":"Spread"}) as unknown as TypedDocumentString<SpreadFragment, unknown>;
export const DoubtsFragmentDoc = new TypedDocumentString(`
    fragment Doubts on Event {
  denialCount: doubtCount(kind: DENIAL)
  questionCount: doubtCount(kind: QUESTION)
  doubts {
    kind
    messageCount
    message {
      ...Post
    }
    ownStory {
      id
    }
  }
}
    fragment Post on Message {
  id
  text
  createdAt
  language
  author
  url
  kind
  urgency
  isEyewitness
  coordinated
}`, {"fragmentName":"Doubts"}) as unknown as TypedDocumentString<DoubtsFragment, unknown>;
export const StoryFragmentDoc = new TypedDocumentString(`
    fragment Story on Event {
  ...EventLink
  ...Doubts
  review
  coordinated
  startedAt
  messageCount
  distinctMessageCount
  sourceCount
  firstAuthor
  firstReport {
    ...Post
  }
  languages {
    language
    messageCount
  }
}
    fragment Doubts on Event {
  denialCount: doubtCount(kind: DENIAL)
  questionCount: doubtCount(kind: QUESTION)
  doubts {
    kind
    messageCount
    message {
      ...Post
    }
    ownStory {
      id
    }
  }
}
fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}
fragment Post on Message {
  id
  text
  createdAt
  language
  author
  url
  kind
  urgency
  isEyewitness
  coordinated
}`, {"fragmentName":"Story"}) as unknown as TypedDocumentString<StoryFragment, unknown>;
export const MainEventFragmentDoc = new TypedDocumentString(`
    fragment MainEvent on Event {
  ...EventLink
  type
  status
  review
  coordinated
  messageCount
  sourceCount
  lastMessageAt
  languages {
    language
    messageCount
  }
  reports: stories(filter: {genres: [REPORT]}) {
    totalCount(upTo: 3)
  }
}
    fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}`, {"fragmentName":"MainEvent"}) as unknown as TypedDocumentString<MainEventFragment, unknown>;
export const TranslationFragmentDoc = new TypedDocumentString(`
    fragment Translation on Translation {
  status
  text
  original
  sourceLanguage
  problem
}
    `, {"fragmentName":"Translation"}) as unknown as TypedDocumentString<TranslationFragment, unknown>;
export const CallFragmentDoc = new TypedDocumentString(`
    fragment Call on Call {
  id
  urgency
  messageCount
  firstAt
  lastAt
  handledAt
  handledBy
  message {
    ...Post
    namedPlaces {
      place {
        id
        name
        fullName
      }
    }
    event {
      ...EventLink
    }
    substory {
      ...EventLink
    }
  }
}
    fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}
fragment Post on Message {
  id
  text
  createdAt
  language
  author
  url
  kind
  urgency
  isEyewitness
  coordinated
}`, {"fragmentName":"Call"}) as unknown as TypedDocumentString<CallFragment, unknown>;
export const QueuePageFragmentDoc = new TypedDocumentString(`
    fragment QueuePage on CallConnection {
  totalCount
  openCount
  criticalCount
  handledCount
  isCut
  nodes {
    ...Call
    similar {
      ...Call
    }
  }
  pageInfo {
    hasNextPage
    endCursor
  }
}
    fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}
fragment Post on Message {
  id
  text
  createdAt
  language
  author
  url
  kind
  urgency
  isEyewitness
  coordinated
}
fragment Call on Call {
  id
  urgency
  messageCount
  firstAt
  lastAt
  handledAt
  handledBy
  message {
    ...Post
    namedPlaces {
      place {
        id
        name
        fullName
      }
    }
    event {
      ...EventLink
    }
    substory {
      ...EventLink
    }
  }
}`, {"fragmentName":"QueuePage"}) as unknown as TypedDocumentString<QueuePageFragment, unknown>;
export const WatchlistFragmentDoc = new TypedDocumentString(`
    fragment Watchlist on Watchlist {
  id
  name
  keywords
  minMessages
  place {
    id
    fullName
  }
  triggers
  query
  byMeaning
  radiusKm
  eventTypes
  minForecast
  minUrgency
  alertsPerHour
}
    `, {"fragmentName":"Watchlist"}) as unknown as TypedDocumentString<WatchlistFragment, unknown>;
export const FindingFragmentDoc = new TypedDocumentString(`
    fragment Finding on Finding {
  trigger
  at
  headline
  what
  where {
    name
  }
  event {
    ...EventLink
  }
  story {
    ...EventLink
  }
  message {
    id
  }
}
    fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}`, {"fragmentName":"Finding"}) as unknown as TypedDocumentString<FindingFragment, unknown>;
export const AlertFragmentDoc = new TypedDocumentString(`
    fragment Alert on Alert {
  id
  number
  raisedAt
  isRead
  watchlist {
    name
  }
  event {
    ...EventLink
    status
    messageCount
  }
  message {
    ...Post
  }
  findingCount
  findings(first: 5) {
    ...Finding
  }
}
    fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}
fragment Post on Message {
  id
  text
  createdAt
  language
  author
  url
  kind
  urgency
  isEyewitness
  coordinated
}
fragment Finding on Finding {
  trigger
  at
  headline
  what
  where {
    name
  }
  event {
    ...EventLink
  }
  story {
    ...EventLink
  }
  message {
    id
  }
}`, {"fragmentName":"Alert"}) as unknown as TypedDocumentString<AlertFragment, unknown>;
export const MeDocument = new TypedDocumentString(`
    query Me {
  me {
    id
    name
    role
  }
}
    `) as unknown as TypedDocumentString<MeQuery, MeQueryVariables>;
export const AccountDocument = new TypedDocumentString(`
    query Account($workspace: String!, $run: ID, $asOf: DateTime, $id: ID!) {
  account(workspace: $workspace, run: $run, asOf: $asOf, id: $id) {
    id
    name
    coordinatedGroup {
      id
      accountCount
      isCleared
    }
    sent {
      messageCount
      firstAt
      lastAt
    }
  }
}
    `) as unknown as TypedDocumentString<AccountQuery, AccountQueryVariables>;
export const AccountEventsDocument = new TypedDocumentString(`
    query AccountEvents($workspace: String!, $run: ID, $asOf: DateTime, $id: ID!) {
  account(workspace: $workspace, run: $run, asOf: $asOf, id: $id) {
    firstReports(first: 50) {
      totalCount
      nodes {
        ...EventLink
        startedAt
        messageCount
        parent {
          id
        }
      }
    }
    events(first: 50) {
      totalCount
      nodes {
        messageCount
        firstAt
        event {
          ...EventLink
          startedAt
          messageCount
        }
      }
    }
  }
}
    fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}`) as unknown as TypedDocumentString<AccountEventsQuery, AccountEventsQueryVariables>;
export const AccountCounterpartsDocument = new TypedDocumentString(`
    query AccountCounterparts($workspace: String!, $run: ID, $asOf: DateTime, $id: ID!, $isSent: Boolean!) {
  account(workspace: $workspace, run: $run, asOf: $asOf, id: $id) {
    sent @include(if: $isSent) {
      ...TrafficAccounts
    }
    received @skip(if: $isSent) {
      ...TrafficAccounts
    }
  }
}
    fragment TrafficAccounts on Traffic {
  accounts(first: 50) {
    totalCount
    amplifyingCount
    repostCount
    quoteCount
    replyCount
    mentionCount
    nodes {
      id
      name
      repostCount
      quoteCount
      replyCount
      mentionCount
    }
  }
}`) as unknown as TypedDocumentString<AccountCounterpartsQuery, AccountCounterpartsQueryVariables>;
export const AccountVolumeDocument = new TypedDocumentString(`
    query AccountVolume($workspace: String!, $run: ID, $asOf: DateTime, $id: ID!, $isSent: Boolean!, $filter: MessageFilter) {
  account(workspace: $workspace, run: $run, asOf: $asOf, id: $id) {
    sent @include(if: $isSent) {
      ...TrafficVolume
    }
    received @skip(if: $isSent) {
      ...TrafficVolume
    }
  }
}
    fragment TrafficVolume on Traffic {
  volume(filter: $filter) {
    ...Volume
  }
}
fragment Volume on Volume {
  intervalMinutes
  buckets {
    start
    messageCount
    languages {
      language
      messageCount
    }
  }
}`) as unknown as TypedDocumentString<AccountVolumeQuery, AccountVolumeQueryVariables>;
export const AccountMessagesDocument = new TypedDocumentString(`
    query AccountMessages($workspace: String!, $run: ID, $asOf: DateTime, $id: ID!, $isSent: Boolean!, $filter: MessageFilter, $event: ID, $other: ID, $orderBy: MessageOrder!, $after: String, $isCounted: Boolean!) {
  account(workspace: $workspace, run: $run, asOf: $asOf, id: $id) {
    sent @include(if: $isSent) {
      ...TrafficMessages
    }
    received @skip(if: $isSent) {
      ...TrafficMessages
    }
  }
}
    fragment TrafficMessages on Traffic {
  messages(
    filter: $filter
    event: $event
    account: $other
    orderBy: $orderBy
    after: $after
  ) {
    totalCount @include(if: $isCounted)
    nodes {
      ...Post
      repostOf {
        author
      }
      repostedPost {
        author
      }
      event {
        ...EventLink
      }
      substory {
        ...EventLink
        messageCount
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}
fragment Post on Message {
  id
  text
  createdAt
  language
  author
  url
  kind
  urgency
  isEyewitness
  coordinated
}`) as unknown as TypedDocumentString<AccountMessagesQuery, AccountMessagesQueryVariables>;
export const JourneyDocument = new TypedDocumentString(`
    query Journey($workspace: String!, $run: ID, $asOf: DateTime, $id: ID!) {
  event(workspace: $workspace, run: $run, asOf: $asOf, id: $id) {
    messageCount
    journey {
      at
      lagSeconds
      isFirstReport
      messageCount
      takenFrom
      message {
        ...Post
      }
      account {
        name
        messageCount
      }
      language {
        name
        messageCount
      }
      place {
        name
        messageCount
      }
    }
  }
}
    fragment Post on Message {
  id
  text
  createdAt
  language
  author
  url
  kind
  urgency
  isEyewitness
  coordinated
}`) as unknown as TypedDocumentString<JourneyQuery, JourneyQueryVariables>;
export const BriefDocument = new TypedDocumentString(`
    query Brief($workspace: String!, $run: ID, $asOf: DateTime, $id: ID!, $since: DateTime, $pinned: [ID!], $dropped: [ID!], $timeZone: String!, $pseudonymise: Boolean!, $language: String) {
  event(workspace: $workspace, run: $run, asOf: $asOf, id: $id) {
    ...EventLink
    messageCount
    brief(
      since: $since
      pinned: $pinned
      dropped: $dropped
      timeZone: $timeZone
      pseudonymise: $pseudonymise
      language: $language
      wait: 0
    ) {
      ...Brief
    }
  }
}
    fragment Brief on Brief {
  title
  subtitle
  notices
  sections {
    kind
    heading
    items {
      ...BriefLine
      details {
        ...BriefLine
      }
    }
  }
  references {
    number
    description
    url
  }
  footnote
  dropped {
    ...BriefLine
  }
  until
  pendingTranslations
  html
  markdown
}
fragment BriefLine on BriefItem {
  id
  formerIds
  isStory
  isPinned
  time
  text
  spans {
    style
    text
    language
    isRightToLeft
    citation {
      messageId
    }
  }
}
fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}`) as unknown as TypedDocumentString<BriefQuery, BriefQueryVariables>;
export const BriefStoriesDocument = new TypedDocumentString(`
    query BriefStories($workspace: String!, $run: ID, $asOf: DateTime, $id: ID!, $filter: StoryFilter, $orderBy: EventOrder!, $after: String) {
  event(workspace: $workspace, run: $run, asOf: $asOf, id: $id) {
    stories(filter: $filter, orderBy: $orderBy, first: 40, after: $after) {
      totalCount
      nodes {
        ...BriefStory
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
}
    fragment BriefStory on Event {
  ...EventLink
  startedAt
  sourceCount
}
fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}`) as unknown as TypedDocumentString<BriefStoriesQuery, BriefStoriesQueryVariables>;
export const FindBriefStoriesDocument = new TypedDocumentString(`
    query FindBriefStories($workspace: String!, $run: ID, $asOf: DateTime, $query: String!) {
  search(workspace: $workspace, run: $run, asOf: $asOf, query: $query) {
    stories(first: 100) {
      nodes {
        ...BriefStory
        parent {
          id
        }
      }
    }
  }
}
    fragment BriefStory on Event {
  ...EventLink
  startedAt
  sourceCount
}
fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}`) as unknown as TypedDocumentString<FindBriefStoriesQuery, FindBriefStoriesQueryVariables>;
export const CoordinatedGroupsDocument = new TypedDocumentString(`
    query CoordinatedGroups($workspace: String!, $run: ID, $asOf: DateTime, $cleared: Boolean!, $after: String) {
  coordinatedGroups(
    workspace: $workspace
    run: $run
    asOf: $asOf
    cleared: $cleared
    first: 10
    after: $after
  ) {
    totalCount
    nodes {
      ...GroupSummary
      evidence(first: 1) {
        ...SharedThing
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment GroupSummary on CoordinatedGroup {
  id
  accountCount
  formedAt
  lastSeenAt
  accounts(first: 3) {
    author
  }
  evidenceCounts {
    kind
    count
  }
}
fragment SharedThing on Evidence {
  kind
  messageCount
  examples(first: 3) {
    ...Post
  }
}
fragment Post on Message {
  id
  text
  createdAt
  language
  author
  url
  kind
  urgency
  isEyewitness
  coordinated
}`) as unknown as TypedDocumentString<CoordinatedGroupsQuery, CoordinatedGroupsQueryVariables>;
export const CoordinatedGroupDocument = new TypedDocumentString(`
    query CoordinatedGroup($workspace: String!, $run: ID, $asOf: DateTime, $id: ID!) {
  coordinatedGroup(workspace: $workspace, run: $run, asOf: $asOf, id: $id) {
    ...GroupDetails
  }
}
    fragment GroupSummary on CoordinatedGroup {
  id
  accountCount
  formedAt
  lastSeenAt
  accounts(first: 3) {
    author
  }
  evidenceCounts {
    kind
    count
  }
}
fragment GroupDetails on CoordinatedGroup {
  ...GroupSummary
  messages {
    totalCount
  }
  clearance {
    id
    madeAt
    note
    accountCount
  }
  events(first: 8) {
    messageCount
    event {
      ...EventLink
      messageCount
    }
  }
}
fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}`) as unknown as TypedDocumentString<CoordinatedGroupQuery, CoordinatedGroupQueryVariables>;
export const GroupEvidenceDocument = new TypedDocumentString(`
    query GroupEvidence($workspace: String!, $run: ID, $asOf: DateTime, $id: ID!, $kind: SharingKind, $skip: Int!) {
  coordinatedGroup(workspace: $workspace, run: $run, asOf: $asOf, id: $id) {
    evidence(kind: $kind, first: 8, skip: $skip) {
      ...SharedThing
    }
  }
}
    fragment SharedThing on Evidence {
  kind
  messageCount
  examples(first: 3) {
    ...Post
  }
}
fragment Post on Message {
  id
  text
  createdAt
  language
  author
  url
  kind
  urgency
  isEyewitness
  coordinated
}`) as unknown as TypedDocumentString<GroupEvidenceQuery, GroupEvidenceQueryVariables>;
export const GroupAccountsDocument = new TypedDocumentString(`
    query GroupAccounts($workspace: String!, $run: ID, $asOf: DateTime, $id: ID!, $skip: Int!) {
  coordinatedGroup(workspace: $workspace, run: $run, asOf: $asOf, id: $id) {
    accounts(first: 20, skip: $skip) {
      author
      messageCount
    }
  }
}
    `) as unknown as TypedDocumentString<GroupAccountsQuery, GroupAccountsQueryVariables>;
export const EventCoordinationDocument = new TypedDocumentString(`
    query EventCoordination($workspace: String!, $run: ID, $asOf: DateTime, $id: ID!) {
  event(workspace: $workspace, run: $run, asOf: $asOf, id: $id) {
    coordination {
      messageCount
      share
      accountCount
      isNotable
      groups(first: 3) {
        messageCount
        group {
          id
          accountCount
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<EventCoordinationQuery, EventCoordinationQueryVariables>;
export const EventCountsDocument = new TypedDocumentString(`
    query EventCounts($workspace: String!, $run: ID, $asOf: DateTime, $id: ID!, $filter: MessageFilter!) {
  event(workspace: $workspace, run: $run, asOf: $asOf, id: $id) {
    counts(filter: $filter) {
      messageCount
      distinctMessageCount
      authorCount
    }
  }
}
    `) as unknown as TypedDocumentString<EventCountsQuery, EventCountsQueryVariables>;
export const ClearGroupDocument = new TypedDocumentString(`
    mutation ClearGroup($workspace: String!, $id: ID!, $note: String) {
  made: clearGroup(workspace: $workspace, id: $id, note: $note) {
    ...Made
  }
}
    fragment Made on Correction {
  id
  state
  skipReason
}`) as unknown as TypedDocumentString<ClearGroupMutation, ClearGroupMutationVariables>;
export const CorrectionsDocument = new TypedDocumentString(`
    query Corrections($workspace: String!, $run: ID, $after: String) {
  corrections(workspace: $workspace, run: $run, first: 50, after: $after) {
    totalCount
    nodes {
      ...CorrectionEntry
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment CorrectionEntry on Correction {
  id
  kind
  madeAt
  undoneAt
  madeBy {
    name
  }
  undoneBy {
    name
  }
  state
  skipReason
  takesOut
  undoBlockedBy {
    id
    kind
    madeAt
  }
  title
  note
  verdict
  eventType
  triage {
    kind
    urgency
    isEyewitness
  }
  author
  accountCount
  group {
    id
  }
  name
  place {
    fullName
  }
  event {
    ...EventLink
    messageCount
    parent {
      id
    }
  }
  source {
    ...EventLink
  }
  eventHeadline {
    ...Headline
  }
  sourceHeadline {
    ...Headline
  }
  messageCount
  messages(first: 1) {
    id
  }
}
fragment Headline on Message {
  id
  text
}
fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}`) as unknown as TypedDocumentString<CorrectionsQuery, CorrectionsQueryVariables>;
export const UndoBlockersDocument = new TypedDocumentString(`
    query UndoBlockers($workspace: String!) {
  corrections(workspace: $workspace, first: 50) {
    nodes {
      id
      undoBlockedBy {
        id
      }
    }
  }
}
    `) as unknown as TypedDocumentString<UndoBlockersQuery, UndoBlockersQueryVariables>;
export const CurrentEventDocument = new TypedDocumentString(`
    query CurrentEvent($workspace: String!, $id: ID!) {
  eventLink(workspace: $workspace, id: $id) {
    event {
      ...EventLink
    }
  }
}
    fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}`) as unknown as TypedDocumentString<CurrentEventQuery, CurrentEventQueryVariables>;
export const EventChoicesDocument = new TypedDocumentString(`
    query EventChoices($workspace: String!, $id: ID!) {
  event(workspace: $workspace, id: $id) {
    related(first: 5) {
      event {
        ...EventChoice
      }
    }
  }
  events(workspace: $workspace, first: 20) {
    nodes {
      ...EventChoice
    }
  }
}
    fragment EventChoice on Event {
  ...EventLink
  messageCount
  startedAt
}
fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}`) as unknown as TypedDocumentString<EventChoicesQuery, EventChoicesQueryVariables>;
export const SearchEventChoicesDocument = new TypedDocumentString(`
    query SearchEventChoices($workspace: String!, $query: String!) {
  search(workspace: $workspace, query: $query) {
    events(first: 20) {
      nodes {
        ...EventChoice
      }
    }
  }
}
    fragment EventChoice on Event {
  ...EventLink
  messageCount
  startedAt
}
fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}`) as unknown as TypedDocumentString<SearchEventChoicesQuery, SearchEventChoicesQueryVariables>;
export const StoryChoicesDocument = new TypedDocumentString(`
    query StoryChoices($workspace: String!, $id: ID!, $besideId: ID!) {
  beside: event(workspace: $workspace, id: $besideId) {
    keywords
  }
  event(workspace: $workspace, id: $id) {
    stories(orderBy: MESSAGE_COUNT, first: 100) {
      nodes {
        ...EventChoice
        keywords
      }
    }
  }
}
    fragment EventChoice on Event {
  ...EventLink
  messageCount
  startedAt
}
fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}`) as unknown as TypedDocumentString<StoryChoicesQuery, StoryChoicesQueryVariables>;
export const SearchStoryChoicesDocument = new TypedDocumentString(`
    query SearchStoryChoices($workspace: String!, $id: ID!, $query: String!) {
  event(workspace: $workspace, id: $id) {
    messages(query: $query, foldCopies: true, first: 100) {
      nodes {
        substory {
          ...EventChoice
        }
      }
    }
  }
}
    fragment EventChoice on Event {
  ...EventLink
  messageCount
  startedAt
}
fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}`) as unknown as TypedDocumentString<SearchStoryChoicesQuery, SearchStoryChoicesQueryVariables>;
export const LapsedVerdictsDocument = new TypedDocumentString(`
    query LapsedVerdicts($workspace: String!, $run: ID, $asOf: DateTime, $id: ID!) {
  event(workspace: $workspace, run: $run, asOf: $asOf, id: $id) {
    verdict
    lapsedVerdicts {
      id
      verdict
      eventHeadline {
        ...Headline
      }
    }
  }
}
    fragment Headline on Message {
  id
  text
}`) as unknown as TypedDocumentString<LapsedVerdictsQuery, LapsedVerdictsQueryVariables>;
export const RenameEventDocument = new TypedDocumentString(`
    mutation RenameEvent($workspace: String!, $id: ID!, $title: String!) {
  made: renameEvent(workspace: $workspace, id: $id, title: $title) {
    ...Made
  }
}
    fragment Made on Correction {
  id
  state
  skipReason
}`) as unknown as TypedDocumentString<RenameEventMutation, RenameEventMutationVariables>;
export const MergeEventsDocument = new TypedDocumentString(`
    mutation MergeEvents($workspace: String!, $id: ID!, $into: ID!) {
  made: mergeEvents(workspace: $workspace, id: $id, into: $into) {
    ...Made
  }
}
    fragment Made on Correction {
  id
  state
  skipReason
}`) as unknown as TypedDocumentString<MergeEventsMutation, MergeEventsMutationVariables>;
export const SplitEventDocument = new TypedDocumentString(`
    mutation SplitEvent($workspace: String!, $id: ID!, $messageIds: [ID!]!, $withCopies: Boolean!) {
  made: splitEvent(
    workspace: $workspace
    id: $id
    messageIds: $messageIds
    withCopies: $withCopies
  ) {
    ...Made
  }
}
    fragment Made on Correction {
  id
  state
  skipReason
}`) as unknown as TypedDocumentString<SplitEventMutation, SplitEventMutationVariables>;
export const MoveMessageDocument = new TypedDocumentString(`
    mutation MoveMessage($workspace: String!, $id: ID!, $to: ID, $withCopies: Boolean!) {
  made: moveMessage(
    workspace: $workspace
    id: $id
    to: $to
    withCopies: $withCopies
  ) {
    ...Made
  }
}
    fragment Made on Correction {
  id
  state
  skipReason
}`) as unknown as TypedDocumentString<MoveMessageMutation, MoveMessageMutationVariables>;
export const DismissEventDocument = new TypedDocumentString(`
    mutation DismissEvent($workspace: String!, $id: ID!) {
  made: dismissEvent(workspace: $workspace, id: $id) {
    ...Made
  }
}
    fragment Made on Correction {
  id
  state
  skipReason
}`) as unknown as TypedDocumentString<DismissEventMutation, DismissEventMutationVariables>;
export const ConfirmEventDocument = new TypedDocumentString(`
    mutation ConfirmEvent($workspace: String!, $id: ID!) {
  made: confirmEvent(workspace: $workspace, id: $id) {
    ...Made
  }
}
    fragment Made on Correction {
  id
  state
  skipReason
}`) as unknown as TypedDocumentString<ConfirmEventMutation, ConfirmEventMutationVariables>;
export const AnnotateEventDocument = new TypedDocumentString(`
    mutation AnnotateEvent($workspace: String!, $id: ID!, $note: String!) {
  made: annotateEvent(workspace: $workspace, id: $id, note: $note) {
    ...Made
  }
}
    fragment Made on Correction {
  id
  state
  skipReason
}`) as unknown as TypedDocumentString<AnnotateEventMutation, AnnotateEventMutationVariables>;
export const SetVerdictDocument = new TypedDocumentString(`
    mutation SetVerdict($workspace: String!, $id: ID!, $verdict: Verdict, $note: String) {
  made: setVerdict(workspace: $workspace, id: $id, verdict: $verdict, note: $note) {
    ...Made
  }
}
    fragment Made on Correction {
  id
  state
  skipReason
}`) as unknown as TypedDocumentString<SetVerdictMutation, SetVerdictMutationVariables>;
export const MuteAuthorDocument = new TypedDocumentString(`
    mutation MuteAuthor($workspace: String!, $author: String!) {
  made: muteAuthor(workspace: $workspace, author: $author) {
    ...Made
  }
}
    fragment Made on Correction {
  id
  state
  skipReason
}`) as unknown as TypedDocumentString<MuteAuthorMutation, MuteAuthorMutationVariables>;
export const UndoCorrectionDocument = new TypedDocumentString(`
    mutation UndoCorrection($workspace: String!, $id: ID!) {
  undoCorrection(workspace: $workspace, id: $id) {
    ...Made
  }
}
    fragment Made on Correction {
  id
  state
  skipReason
}`) as unknown as TypedDocumentString<UndoCorrectionMutation, UndoCorrectionMutationVariables>;
export const HoldingsDocument = new TypedDocumentString(`
    query Holdings($workspace: String!, $asOf: DateTime) {
  messages(workspace: $workspace, asOf: $asOf, first: 0) {
    totalCount
  }
  events(workspace: $workspace, asOf: $asOf, first: 0) {
    totalCount
  }
}
    `) as unknown as TypedDocumentString<HoldingsQuery, HoldingsQueryVariables>;
export const DetectionDocument = new TypedDocumentString(`
    query Detection($workspace: String!) {
  workspace(name: $workspace) {
    detectionBacklog
    lastMessageAt
  }
  jobs(
    workspace: $workspace
    kinds: [IMPORT, DETECT, REDETECT]
    statuses: [QUEUED, RUNNING]
    first: 0
  ) {
    totalCount
  }
  imports: jobs(
    workspace: $workspace
    kinds: [IMPORT]
    statuses: [QUEUED, RUNNING]
    first: 0
  ) {
    totalCount
  }
  latest: jobs(workspace: $workspace, kinds: [DETECT, REDETECT], first: 1) {
    nodes {
      failure
    }
  }
}
    `) as unknown as TypedDocumentString<DetectionQuery, DetectionQueryVariables>;
export const StartDetectionDocument = new TypedDocumentString(`
    mutation StartDetection($workspace: String!) {
  startDetection(workspace: $workspace) {
    id
  }
}
    `) as unknown as TypedDocumentString<StartDetectionMutation, StartDetectionMutationVariables>;
export const WorkspaceListDocument = new TypedDocumentString(`
    query WorkspaceList($after: String) {
  workspaces(first: 10, after: $after) {
    totalCount
    nodes {
      ...ListedWorkspace
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment ListedWorkspace on Workspace {
  name
  role
  isPrivate
  isSample
  firstMessageAt
  lastMessageAt
}`) as unknown as TypedDocumentString<WorkspaceListQuery, WorkspaceListQueryVariables>;
export const CreateWorkspaceDocument = new TypedDocumentString(`
    mutation CreateWorkspace($name: String!) {
  createWorkspace(name: $name) {
    name
  }
}
    `) as unknown as TypedDocumentString<CreateWorkspaceMutation, CreateWorkspaceMutationVariables>;
export const EmptyWorkspaceDocument = new TypedDocumentString(`
    mutation EmptyWorkspace($name: String!) {
  emptyWorkspace(name: $name) {
    name
  }
}
    `) as unknown as TypedDocumentString<EmptyWorkspaceMutation, EmptyWorkspaceMutationVariables>;
export const DeleteWorkspaceDocument = new TypedDocumentString(`
    mutation DeleteWorkspace($name: String!) {
  deleteWorkspace(name: $name)
}
    `) as unknown as TypedDocumentString<DeleteWorkspaceMutation, DeleteWorkspaceMutationVariables>;
export const DeliveryStatusDocument = new TypedDocumentString(`
    query DeliveryStatus($workspace: String!) {
  watchlists(workspace: $workspace) {
    id
    name
    destinations {
      id
      channelLabel
      pace
      status
      refusedCount
    }
  }
}
    `) as unknown as TypedDocumentString<DeliveryStatusQuery, DeliveryStatusQueryVariables>;
export const DestinationsDocument = new TypedDocumentString(`
    query Destinations($workspace: String!) {
  publicOrigin
  channels {
    ...ChannelForm
  }
  watchlists(workspace: $workspace) {
    id
    name
    destinations {
      ...Destination
    }
  }
}
    fragment ChannelForm on ChannelDescription {
  channel
  label
  summary
  isFeed
  options {
    ...SourceField
  }
}
fragment Destination on Destination {
  id
  channel
  channelLabel
  address
  settings {
    name
    value
  }
  pace
  digestTime
  timeZone
  isPseudonymous
  status
  problem
  dueAt
  waitingCount
  refusedCount
  lastRefusal
  lastSentAt
}
fragment SourceField on SourceOption {
  name
  type
  label
  help
  example
  isRequired
  isShort
  min
  max
}`) as unknown as TypedDocumentString<DestinationsQuery, DestinationsQueryVariables>;
export const AddDestinationDocument = new TypedDocumentString(`
    mutation AddDestination($workspace: String!, $watchlist: ID!, $channel: Channel!, $settings: DestinationSettings, $schedule: ScheduleInput, $copyOf: ID) {
  addDestination(
    workspace: $workspace
    watchlist: $watchlist
    channel: $channel
    settings: $settings
    schedule: $schedule
    copyOf: $copyOf
  ) {
    signingSecret
    feedUrl
  }
}
    `) as unknown as TypedDocumentString<AddDestinationMutation, AddDestinationMutationVariables>;
export const UpdateDestinationDocument = new TypedDocumentString(`
    mutation UpdateDestination($workspace: String!, $id: ID!, $settings: DestinationSettings, $schedule: ScheduleInput) {
  updateDestination(
    workspace: $workspace
    id: $id
    settings: $settings
    schedule: $schedule
  ) {
    id
  }
}
    `) as unknown as TypedDocumentString<UpdateDestinationMutation, UpdateDestinationMutationVariables>;
export const TestDestinationDocument = new TypedDocumentString(`
    mutation TestDestination($workspace: String!, $id: ID!) {
  testDestination(workspace: $workspace, id: $id) {
    id
  }
}
    `) as unknown as TypedDocumentString<TestDestinationMutation, TestDestinationMutationVariables>;
export const ResumeDestinationDocument = new TypedDocumentString(`
    mutation ResumeDestination($workspace: String!, $id: ID!, $skipWaiting: Boolean!) {
  resumeDestination(workspace: $workspace, id: $id, skipWaiting: $skipWaiting) {
    id
  }
}
    `) as unknown as TypedDocumentString<ResumeDestinationMutation, ResumeDestinationMutationVariables>;
export const RemoveDestinationDocument = new TypedDocumentString(`
    mutation RemoveDestination($workspace: String!, $id: ID!) {
  removeDestination(workspace: $workspace, id: $id)
}
    `) as unknown as TypedDocumentString<RemoveDestinationMutation, RemoveDestinationMutationVariables>;
export const AlertRaisedDocument = new TypedDocumentString(`
    subscription AlertRaised($workspace: String!, $after: String) {
  alertRaised(workspace: $workspace, after: $after) {
    id
    cursor
    watchlist {
      name
    }
    findingCount
    findings(first: 1) {
      headline
      what
      where {
        fullName
      }
      since
      firstReport {
        text
      }
      path
    }
  }
}
    `) as unknown as TypedDocumentString<AlertRaisedSubscription, AlertRaisedSubscriptionVariables>;
export const EventDocument = new TypedDocumentString(`
    query Event($workspace: String!, $run: ID, $asOf: DateTime, $id: ID!) {
  event(workspace: $workspace, run: $run, asOf: $asOf, id: $id) {
    ...EventDetails
  }
}
    fragment EventDetails on Event {
  id
  title
  keywords
  type
  status
  coordinated
  review
  verdict
  verdictNote
  notes
  messageCount
  distinctMessageCount
  authorCount
  sourceCount
  genre
  startedAt
  lastMessageAt
  parent {
    ...EventLink
  }
  summary {
    ...Post
  }
  languages {
    language
    messageCount
    lagSeconds
    firstMessage {
      ...Post
    }
  }
  reports: stories(filter: {genres: [REPORT]}) {
    totalCount(upTo: 3)
  }
  related(first: 10) {
    event {
      ...EventLink
      messageCount
      startedAt
    }
    sharedKeywords
  }
  stages: combinedStages {
    start
    end
    messageCount
    newKeywords
  }
  evolution(kinds: [SPLITS, MERGES]) {
    kind
    knownFrom
    from {
      event {
        ...EventLink
      }
    }
    to {
      event {
        ...EventLink
      }
    }
  }
}
fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}
fragment Post on Message {
  id
  text
  createdAt
  language
  author
  url
  kind
  urgency
  isEyewitness
  coordinated
}`) as unknown as TypedDocumentString<EventQuery, EventQueryVariables>;
export const EventFateDocument = new TypedDocumentString(`
    query EventFate($workspace: String!, $run: ID, $asOf: DateTime, $id: ID!) {
  eventLink(workspace: $workspace, run: $run, asOf: $asOf, id: $id) {
    status
    scatteredInto {
      ...EventChoice
    }
  }
}
    fragment EventChoice on Event {
  ...EventLink
  messageCount
  startedAt
}
fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}`) as unknown as TypedDocumentString<EventFateQuery, EventFateQueryVariables>;
export const EventVolumeDocument = new TypedDocumentString(`
    query EventVolume($workspace: String!, $run: ID, $asOf: DateTime, $id: ID!, $filter: MessageFilter) {
  event(workspace: $workspace, run: $run, asOf: $asOf, id: $id) {
    forecast {
      ...Forecast
    }
    volume(filter: $filter) {
      ...Volume
    }
  }
}
    fragment Forecast on Forecast {
  at
  low
  median
  high
  doublingChance
}
fragment Volume on Volume {
  intervalMinutes
  buckets {
    start
    messageCount
    languages {
      language
      messageCount
    }
  }
}`) as unknown as TypedDocumentString<EventVolumeQuery, EventVolumeQueryVariables>;
export const EventTermsDocument = new TypedDocumentString(`
    query EventTerms($workspace: String!, $run: ID, $asOf: DateTime, $id: ID!, $filter: MessageFilter) {
  event(workspace: $workspace, run: $run, asOf: $asOf, id: $id) {
    accounts(filter: $filter, first: 6) {
      author
      messageCount
      repostCount
    }
    hashtags(filter: $filter, first: 6) {
      id
      term
      messageCount
    }
    entities(filter: $filter, first: 6) {
      id
      term
      messageCount
    }
  }
}
    `) as unknown as TypedDocumentString<EventTermsQuery, EventTermsQueryVariables>;
export const EventMessagesDocument = new TypedDocumentString(`
    query EventMessages($workspace: String!, $run: ID, $asOf: DateTime, $id: ID!, $filter: MessageFilter, $query: String, $foldCopies: Boolean!, $orderBy: MessageOrder!, $isCounted: Boolean!, $first: Int! = 25, $after: String) {
  event(workspace: $workspace, run: $run, asOf: $asOf, id: $id) {
    messages(
      filter: $filter
      query: $query
      foldCopies: $foldCopies
      orderBy: $orderBy
      first: $first
      after: $after
    ) {
      totalCount @include(if: $isCounted)
      nodes {
        ...Member
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
}
    fragment Post on Message {
  id
  text
  createdAt
  language
  author
  url
  kind
  urgency
  isEyewitness
  coordinated
}
fragment Member on Message {
  ...Post
  foldedCount
  reason {
    kind
    sharedTerms
    similarity
    via {
      ...Post
    }
  }
}`) as unknown as TypedDocumentString<EventMessagesQuery, EventMessagesQueryVariables>;
export const EventMessageIdsDocument = new TypedDocumentString(`
    query EventMessageIds($workspace: String!, $id: ID!, $filter: MessageFilter, $query: String, $foldCopies: Boolean!) {
  event(workspace: $workspace, id: $id) {
    messageIds(filter: $filter, query: $query, foldCopies: $foldCopies)
  }
}
    `) as unknown as TypedDocumentString<EventMessageIdsQuery, EventMessageIdsQueryVariables>;
export const MessageDocument = new TypedDocumentString(`
    query Message($workspace: String!, $run: ID, $asOf: DateTime, $id: ID!) {
  message(workspace: $workspace, run: $run, asOf: $asOf, id: $id) {
    ...Member
    platform
    file
    line
    editedAt
    event {
      ...EventLink
    }
    substory {
      ...EventLink
    }
    location {
      source
      place {
        fullName
      }
    }
    namedPlaces {
      place {
        fullName
      }
    }
    repostOf {
      ...Post
    }
    replyTo {
      ...Post
    }
    quoteOf {
      ...Post
    }
  }
}
    fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}
fragment Post on Message {
  id
  text
  createdAt
  language
  author
  url
  kind
  urgency
  isEyewitness
  coordinated
}
fragment Member on Message {
  ...Post
  foldedCount
  reason {
    kind
    sharedTerms
    similarity
    via {
      ...Post
    }
  }
}`) as unknown as TypedDocumentString<MessageQuery, MessageQueryVariables>;
export const EventTollsDocument = new TypedDocumentString(`
    query EventTolls($workspace: String!, $run: ID, $asOf: DateTime, $id: ID!) {
  event(workspace: $workspace, run: $run, asOf: $asOf, id: $id) {
    tolls {
      ...Toll
    }
  }
}
    fragment Toll on Toll {
  kind
  latest {
    ...TollFigure
  }
  conflicting {
    ...TollFigure
  }
  figures {
    ...TollFigure
  }
  elsewhere {
    ...TollFigure
  }
  denials {
    count
    firstAt
    lastAt
    sourceCount
    reportSourceCount
    message {
      ...Post
    }
    report {
      ...Post
    }
  }
}
fragment TollFigure on TollFigure {
  count
  qualifier
  firstReportedAt
  lastReportedAt
  sourceCount
  message {
    ...Post
  }
}
fragment Post on Message {
  id
  text
  createdAt
  language
  author
  url
  kind
  urgency
  isEyewitness
  coordinated
}`) as unknown as TypedDocumentString<EventTollsQuery, EventTollsQueryVariables>;
export const EvolutionDocument = new TypedDocumentString(`
    query Evolution($workspace: String!, $run: ID, $asOf: DateTime, $filter: EventFilter, $first: Int!, $stepMinutes: Int!, $isFine: Boolean!, $from: DateTime, $until: DateTime) {
  ...KnownMessages
  events(
    workspace: $workspace
    run: $run
    asOf: $asOf
    filter: $filter
    first: $first
  ) {
    ...Courses
  }
}
    fragment KnownMessages on Query {
  workspace(name: $workspace, asOf: $asOf) {
    activity {
      ...Activity
    }
    inView: activity(
      filter: {from: $from, until: $until}
      stepMinutes: $stepMinutes
    ) @include(if: $isFine) {
      ...Activity
    }
  }
}
fragment Courses on EventConnection {
  totalCount
  nodes {
    ...Course
  }
}
fragment Ribbon on Event {
  ...EventLink
  status
  messageCount
  startedAt
  parent {
    id
  }
  activity(stepMinutes: $stepMinutes) {
    ...Activity
  }
}
fragment Course on Event {
  ...Ribbon
  tributaries(first: 3) {
    knownFrom
    from {
      event {
        ...Ribbon
      }
    }
  }
  splits: evolution(kinds: [SPLITS]) {
    from {
      event {
        id
      }
    }
    to {
      start
      event {
        id
      }
    }
  }
}
fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}
fragment Activity on Activity {
  stepMinutes
  minutes
  counts
}`) as unknown as TypedDocumentString<EvolutionQuery, EvolutionQueryVariables>;
export const SearchEvolutionDocument = new TypedDocumentString(`
    query SearchEvolution($workspace: String!, $run: ID, $asOf: DateTime, $filter: EventFilter, $first: Int!, $query: String!, $byMeaning: Boolean!, $stepMinutes: Int!, $isFine: Boolean!, $from: DateTime, $until: DateTime) {
  ...KnownMessages
  search(workspace: $workspace, run: $run, asOf: $asOf, query: $query) {
    events(filter: $filter, byMeaning: $byMeaning, first: $first) {
      ...Courses
    }
  }
}
    fragment KnownMessages on Query {
  workspace(name: $workspace, asOf: $asOf) {
    activity {
      ...Activity
    }
    inView: activity(
      filter: {from: $from, until: $until}
      stepMinutes: $stepMinutes
    ) @include(if: $isFine) {
      ...Activity
    }
  }
}
fragment Courses on EventConnection {
  totalCount
  nodes {
    ...Course
  }
}
fragment Ribbon on Event {
  ...EventLink
  status
  messageCount
  startedAt
  parent {
    id
  }
  activity(stepMinutes: $stepMinutes) {
    ...Activity
  }
}
fragment Course on Event {
  ...Ribbon
  tributaries(first: 3) {
    knownFrom
    from {
      event {
        ...Ribbon
      }
    }
  }
  splits: evolution(kinds: [SPLITS]) {
    from {
      event {
        id
      }
    }
    to {
      start
      event {
        id
      }
    }
  }
}
fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}
fragment Activity on Activity {
  stepMinutes
  minutes
  counts
}`) as unknown as TypedDocumentString<SearchEvolutionQuery, SearchEvolutionQueryVariables>;
export const EventEvolutionDocument = new TypedDocumentString(`
    query EventEvolution($workspace: String!, $run: ID, $asOf: DateTime, $id: ID!, $stepMinutes: Int!, $isFine: Boolean!, $from: DateTime, $until: DateTime) {
  ...KnownMessages
  event(workspace: $workspace, run: $run, asOf: $asOf, id: $id) {
    ...Course
    stories(filter: {keyOnly: true, from: $from, until: $until}, first: 100) {
      nodes {
        ...Ribbon
      }
    }
    offshoots: evolution(kinds: [SPLITS]) {
      from {
        event {
          ...Ribbon
        }
      }
      to {
        event {
          ...Ribbon
        }
      }
    }
  }
}
    fragment KnownMessages on Query {
  workspace(name: $workspace, asOf: $asOf) {
    activity {
      ...Activity
    }
    inView: activity(
      filter: {from: $from, until: $until}
      stepMinutes: $stepMinutes
    ) @include(if: $isFine) {
      ...Activity
    }
  }
}
fragment Ribbon on Event {
  ...EventLink
  status
  messageCount
  startedAt
  parent {
    id
  }
  activity(stepMinutes: $stepMinutes) {
    ...Activity
  }
}
fragment Course on Event {
  ...Ribbon
  tributaries(first: 3) {
    knownFrom
    from {
      event {
        ...Ribbon
      }
    }
  }
  splits: evolution(kinds: [SPLITS]) {
    from {
      event {
        id
      }
    }
    to {
      start
      event {
        id
      }
    }
  }
}
fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}
fragment Activity on Activity {
  stepMinutes
  minutes
  counts
}`) as unknown as TypedDocumentString<EventEvolutionQuery, EventEvolutionQueryVariables>;
export const EventTitleDocument = new TypedDocumentString(`
    query EventTitle($workspace: String!, $run: ID, $asOf: DateTime, $id: ID!) {
  event(workspace: $workspace, run: $run, asOf: $asOf, id: $id) {
    ...EventLink
  }
}
    fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}`) as unknown as TypedDocumentString<EventTitleQuery, EventTitleQueryVariables>;
export const EventSpanDocument = new TypedDocumentString(`
    query EventSpan($workspace: String!, $run: ID, $id: ID!) {
  event(workspace: $workspace, run: $run, id: $id) {
    messageCount
    earliestAt
    lastMessageAt
  }
}
    `) as unknown as TypedDocumentString<EventSpanQuery, EventSpanQueryVariables>;
export const ReplayStopsDocument = new TypedDocumentString(`
    query ReplayStops($workspace: String!) {
  workspace(name: $workspace) {
    activity {
      hours
    }
  }
}
    `) as unknown as TypedDocumentString<ReplayStopsQuery, ReplayStopsQueryVariables>;
export const ExportsDocument = new TypedDocumentString(`
    query Exports {
  exports {
    file
    mediaType
    format
    label
    eventDescription
    viewDescription
  }
}
    `) as unknown as TypedDocumentString<ExportsQuery, ExportsQueryVariables>;
export const LanguageOptionsDocument = new TypedDocumentString(`
    query LanguageOptions($workspace: String!, $asOf: DateTime) {
  workspace(name: $workspace, asOf: $asOf) {
    languages {
      language
      messageCount
    }
  }
}
    `) as unknown as TypedDocumentString<LanguageOptionsQuery, LanguageOptionsQueryVariables>;
export const PlaceOptionsDocument = new TypedDocumentString(`
    query PlaceOptions($workspace: String!, $asOf: DateTime, $name: String!) {
  workspace(name: $workspace, asOf: $asOf) {
    places(name: $name, first: 30) {
      place {
        id
        name
        fullName
      }
      messageCount
    }
  }
}
    `) as unknown as TypedDocumentString<PlaceOptionsQuery, PlaceOptionsQueryVariables>;
export const PlaceNameDocument = new TypedDocumentString(`
    query PlaceName($workspace: String!, $id: String!) {
  workspace(name: $workspace) {
    places(name: $id, first: 30) {
      place {
        id
        name
      }
    }
  }
}
    `) as unknown as TypedDocumentString<PlaceNameQuery, PlaceNameQueryVariables>;
export const OriginOptionsDocument = new TypedDocumentString(`
    query OriginOptions($workspace: String!, $asOf: DateTime) {
  workspace(name: $workspace, asOf: $asOf) {
    origins {
      kind
      id
      name
      messageCount
    }
  }
}
    `) as unknown as TypedDocumentString<OriginOptionsQuery, OriginOptionsQueryVariables>;
export const DetectorOptionsDocument = new TypedDocumentString(`
    query DetectorOptions($workspace: String!) {
  runs(workspace: $workspace) {
    nodes {
      id
      isActive
      hasBeenActive
      detector
      detectorDetails {
        label
        counts
      }
      granularity
      topics
      modelVersion
      seed
      activatedAt
    }
  }
}
    `) as unknown as TypedDocumentString<DetectorOptionsQuery, DetectorOptionsQueryVariables>;
export const ForecastReviewDocument = new TypedDocumentString(`
    query ForecastReview($workspace: String!, $asOf: DateTime) {
  workspace(name: $workspace, asOf: $asOf) {
    forecastReview {
      ...ForecastReview
    }
  }
}
    fragment Forecast on Forecast {
  at
  low
  median
  high
  doublingChance
}
fragment ForecastReview on ForecastReview {
  forecastCount
  eventCount
  from
  until
  error
  baselineError
  coverage
  shareBelow
  shareAbove
  doubling {
    from
    until
    forecastCount
    meanChance
    doubledCount
  }
  misses {
    event {
      ...EventLink
    }
    forecast {
      ...Forecast
    }
    messageCount
  }
}
fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}`) as unknown as TypedDocumentString<ForecastReviewQuery, ForecastReviewQueryVariables>;
export const UploadLimitDocument = new TypedDocumentString(`
    query UploadLimit {
  uploadLimit
}
    `) as unknown as TypedDocumentString<UploadLimitQuery, UploadLimitQueryVariables>;
export const UploadsDocument = new TypedDocumentString(`
    query Uploads($ids: [ID!]!) {
  uploads(ids: $ids) {
    name
    size
  }
}
    `) as unknown as TypedDocumentString<UploadsQuery, UploadsQueryVariables>;
export const PreviewUploadDocument = new TypedDocumentString(`
    query PreviewUpload($workspace: String!, $id: ID!, $options: ReadOptions) {
  previewUpload(workspace: $workspace, id: $id, options: $options) {
    ...Preview
  }
}
    fragment Preview on ImportPreview {
  file
  format
  formats
  fields
  table {
    columns
    rows
    sheets
    signature
    mapping {
      field
      column
    }
  }
  messages {
    text
    createdAt
    author
    lang
  }
  rejections {
    ...ImportProblem
  }
  notes
  questions {
    option
    text
  }
  remembered {
    ...GivenOptions
  }
  encodings {
    name
    label
    text
  }
  refusal
}
fragment GivenOptions on GivenOptions {
  format
  mapping {
    field
    column
  }
  dateOrder
  timeZone
  sheet
  encoding
}
fragment ImportProblem on ImportProblem {
  file
  line
  reason
}`) as unknown as TypedDocumentString<PreviewUploadQuery, PreviewUploadQueryVariables>;
export const EarlierImportsDocument = new TypedDocumentString(`
    query EarlierImports($workspace: String!, $uploadIds: [ID!]!, $options: ReadOptions, $uploadOptions: [UploadOptionsInput!]) {
  earlierImports(
    workspace: $workspace
    uploadIds: $uploadIds
    options: $options
    uploadOptions: $uploadOptions
  ) {
    import {
      id
      startedAt
    }
    sharedFiles
    changedFiles
    otherFiles
  }
}
    `) as unknown as TypedDocumentString<EarlierImportsQuery, EarlierImportsQueryVariables>;
export const OwnMessageCountDocument = new TypedDocumentString(`
    query OwnMessageCount($workspace: String!, $id: ID!) {
  import(workspace: $workspace, id: $id) {
    ownMessageCount
  }
}
    `) as unknown as TypedDocumentString<OwnMessageCountQuery, OwnMessageCountQueryVariables>;
export const ImportsDocument = new TypedDocumentString(`
    query Imports($workspace: String!, $after: String) {
  imports(workspace: $workspace, first: 5, after: $after) {
    totalCount
    nodes {
      ...ImportState
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment ImportState on Import {
  id
  inputs
  isSample
  status
  startedAt
  startedBy {
    name
  }
  undoneBy {
    name
  }
  finishedAt
  failure
  job {
    id
    status
    isCancelling
    activity
    fraction
  }
  report {
    read
    added
    duplicate
    skipped
    rejected
    edited
    deleted
  }
}`) as unknown as TypedDocumentString<ImportsQuery, ImportsQueryVariables>;
export const ImportDocument = new TypedDocumentString(`
    query Import($workspace: String!, $id: ID!) {
  import(workspace: $workspace, id: $id) {
    ...WholeImport
  }
}
    fragment GivenOptions on GivenOptions {
  format
  mapping {
    field
    column
  }
  dateOrder
  timeZone
  sheet
  encoding
}
fragment ImportProblem on ImportProblem {
  file
  line
  reason
}
fragment ImportState on Import {
  id
  inputs
  isSample
  status
  startedAt
  startedBy {
    name
  }
  undoneBy {
    name
  }
  finishedAt
  failure
  job {
    id
    status
    isCancelling
    activity
    fraction
  }
  report {
    read
    added
    duplicate
    skipped
    rejected
    edited
    deleted
  }
}
fragment WholeImport on Import {
  ...ImportState
  uploads {
    id
  }
  replaces
  options {
    ...GivenOptions
  }
  uploadOptions {
    id
    options {
      ...GivenOptions
    }
  }
  report {
    warned
    skips {
      reason
      count
      file
      line
    }
    rejections {
      ...ImportProblem
    }
    warnings {
      ...ImportProblem
    }
    files {
      file
      format
      options {
        ...GivenOptions
      }
      mapping {
        field
        column
      }
    }
    notes {
      file
      text
    }
  }
}`) as unknown as TypedDocumentString<ImportQuery, ImportQueryVariables>;
export const DiscardUploadsDocument = new TypedDocumentString(`
    mutation DiscardUploads($ids: [ID!]!) {
  discardUploads(ids: $ids)
}
    `) as unknown as TypedDocumentString<DiscardUploadsMutation, DiscardUploadsMutationVariables>;
export const StartImportDocument = new TypedDocumentString(`
    mutation StartImport($workspace: String!, $uploadIds: [ID!]!, $options: ReadOptions, $uploadOptions: [UploadOptionsInput!], $earlier: EarlierChoice!) {
  startImport(
    workspace: $workspace
    uploadIds: $uploadIds
    options: $options
    uploadOptions: $uploadOptions
    earlier: $earlier
  ) {
    id
  }
}
    `) as unknown as TypedDocumentString<StartImportMutation, StartImportMutationVariables>;
export const CancelImportDocument = new TypedDocumentString(`
    mutation CancelImport($jobId: ID!) {
  cancelJob(id: $jobId) {
    id
  }
}
    `) as unknown as TypedDocumentString<CancelImportMutation, CancelImportMutationVariables>;
export const ResumeImportDocument = new TypedDocumentString(`
    mutation ResumeImport($workspace: String!, $id: ID!) {
  resumeImport(workspace: $workspace, id: $id) {
    id
  }
}
    `) as unknown as TypedDocumentString<ResumeImportMutation, ResumeImportMutationVariables>;
export const UndoImportDocument = new TypedDocumentString(`
    mutation UndoImport($workspace: String!, $id: ID!) {
  undoImport(workspace: $workspace, id: $id) {
    id
  }
}
    `) as unknown as TypedDocumentString<UndoImportMutation, UndoImportMutationVariables>;
export const ColumnMappingsDocument = new TypedDocumentString(`
    query ColumnMappings($workspace: String!, $after: String) {
  columnMappings(workspace: $workspace, after: $after) {
    totalCount
    nodes {
      ...RememberedTable
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment RememberedTable on ColumnMapping {
  signature
  columns
  mapping {
    field
    column
  }
  dateOrder
  timeZone
}`) as unknown as TypedDocumentString<ColumnMappingsQuery, ColumnMappingsQueryVariables>;
export const ForgetColumnMappingDocument = new TypedDocumentString(`
    mutation ForgetColumnMapping($workspace: String!, $signature: String!) {
  forgetColumnMapping(workspace: $workspace, signature: $signature)
}
    `) as unknown as TypedDocumentString<ForgetColumnMappingMutation, ForgetColumnMappingMutationVariables>;
export const FileFormatsDocument = new TypedDocumentString(`
    query FileFormats {
  fileFormats {
    name
    label
  }
}
    `) as unknown as TypedDocumentString<FileFormatsQuery, FileFormatsQueryVariables>;
export const ModelSetUpDocument = new TypedDocumentString(`
    query ModelSetUp($workspace: String!) {
  detectors {
    ...OfferedDetector
  }
  workspace(name: $workspace) {
    activeModelVersion
    previousModelVersion
    recommendedModel {
      ...Recommended
    }
    maintenance {
      everyBlocks
      labels
    }
  }
  runs(workspace: $workspace) {
    nodes {
      ...KeptRun
    }
  }
}
    fragment Recommended on Model {
  version
  refinement {
    ...Refined
  }
}
fragment Refined on Refinement {
  messages
  ami
  defaultAmi
  beatsDefault
}
fragment OfferedDetector on Detector {
  name
  label
  description
  isDefault
  counts
  options {
    name
    label
    min
    max
  }
}
fragment KeptRun on Run {
  id
  isActive
  isUpToDate
  detector
  detectorDetails {
    label
    counts
  }
  granularity
  topics
  seed
  modelVersion
}`) as unknown as TypedDocumentString<ModelSetUpQuery, ModelSetUpQueryVariables>;
export const ModelJobsDocument = new TypedDocumentString(`
    query ModelJobs($workspace: String!) {
  open: jobs(
    workspace: $workspace
    kinds: [REDETECT, TRAIN, INSPECT]
    statuses: [QUEUED, RUNNING]
  ) {
    nodes {
      ...OpenJob
    }
  }
  ended: jobs(
    workspace: $workspace
    kinds: [REDETECT, TRAIN, INSPECT]
    statuses: [SUCCEEDED, FAILED, CANCELLED]
    first: 1
  ) {
    totalCount
    nodes {
      ...EndedJob
    }
  }
}
    fragment OpenJob on Job {
  id
  title
  status
  isCancelling
  activity
  fraction
  device
  curves {
    ...Curve
  }
}
fragment EndedJob on Job {
  id
  kind
  title
  status
  summary
  failure
  finishedAt
}
fragment Curve on LossCurve {
  name
  points {
    step
    loss
  }
}`) as unknown as TypedDocumentString<ModelJobsQuery, ModelJobsQueryVariables>;
export const CancelModelJobDocument = new TypedDocumentString(`
    mutation CancelModelJob($id: ID!) {
  cancelJob(id: $id) {
    id
  }
}
    `) as unknown as TypedDocumentString<CancelModelJobMutation, CancelModelJobMutationVariables>;
export const SetDetectorDocument = new TypedDocumentString(`
    mutation SetDetector($workspace: String!, $detector: String!, $granularity: Granularity, $topics: Int, $seed: Int, $trial: Boolean!) {
  setDetector(
    workspace: $workspace
    detector: $detector
    granularity: $granularity
    topics: $topics
    seed: $seed
    trial: $trial
  ) {
    id
  }
}
    `) as unknown as TypedDocumentString<SetDetectorMutation, SetDetectorMutationVariables>;
export const RunResultsDocument = new TypedDocumentString(`
    query RunResults($workspace: String!) {
  runs(workspace: $workspace) {
    nodes {
      ...RunResult
    }
  }
}
    fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}
fragment KeptRun on Run {
  id
  isActive
  isUpToDate
  detector
  detectorDetails {
    label
    counts
  }
  granularity
  topics
  seed
  modelVersion
}
fragment RunResult on Run {
  ...KeptRun
  hasBeenActive
  activatedAt
  detected {
    messages
    eventCount
    messagesInEvents
    medianEvent
    largestEvents {
      messageCount
      event {
        ...EventLink
      }
    }
  }
}`) as unknown as TypedDocumentString<RunResultsQuery, RunResultsQueryVariables>;
export const RunScoresDocument = new TypedDocumentString(`
    query RunScores($workspace: String!) {
  runs(workspace: $workspace) {
    nodes {
      id
      evaluation {
        ami
        nmi
        ari
        messages
      }
    }
  }
}
    `) as unknown as TypedDocumentString<RunScoresQuery, RunScoresQueryVariables>;
export const ActivateRunDocument = new TypedDocumentString(`
    mutation ActivateRun($workspace: String!, $id: ID!) {
  activateRun(workspace: $workspace, id: $id) {
    id
  }
}
    `) as unknown as TypedDocumentString<ActivateRunMutation, ActivateRunMutationVariables>;
export const DeleteRunDocument = new TypedDocumentString(`
    mutation DeleteRun($workspace: String!, $id: ID!) {
  deleteRun(workspace: $workspace, id: $id)
}
    `) as unknown as TypedDocumentString<DeleteRunMutation, DeleteRunMutationVariables>;
export const ModelVersionsDocument = new TypedDocumentString(`
    query ModelVersions($workspace: String!, $after: String) {
  models(workspace: $workspace, first: 10, after: $after) {
    totalCount
    nodes {
      ...ModelVersion
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment Refined on Refinement {
  messages
  ami
  defaultAmi
  beatsDefault
}
fragment ModelVersion on Model {
  version
  createdAt
  origin
  startVersion
  teacherVersion
  data {
    labelled
    events
  }
  labelCounts {
    source
    count
  }
  refinement {
    ...Refined
  }
  comparison {
    rivalVersion
    messages
    isModelLabelled
    scores {
      ami
    }
    rivalScores {
      ami
    }
  }
}`) as unknown as TypedDocumentString<ModelVersionsQuery, ModelVersionsQueryVariables>;
export const ModelTrainingDocument = new TypedDocumentString(`
    query ModelTraining($workspace: String!, $version: Int!) {
  model(workspace: $workspace, version: $version) {
    data {
      sources
      messages
      labelled
      events
      languages
    }
    settings {
      name
      value
    }
    curves {
      ...Curve
    }
  }
}
    fragment Curve on LossCurve {
  name
  points {
    step
    loss
  }
}`) as unknown as TypedDocumentString<ModelTrainingQuery, ModelTrainingQueryVariables>;
export const TrainModelDocument = new TypedDocumentString(`
    mutation TrainModel($workspace: String!, $labels: [LabelSource!]!, $teacher: Int, $continues: Boolean!, $encoder: Encoder, $epochs: Int, $seed: Int) {
  trainModel(
    workspace: $workspace
    labels: $labels
    teacher: $teacher
    continues: $continues
    encoder: $encoder
    epochs: $epochs
    seed: $seed
  ) {
    id
  }
}
    `) as unknown as TypedDocumentString<TrainModelMutation, TrainModelMutationVariables>;
export const ActivateModelDocument = new TypedDocumentString(`
    mutation ActivateModel($workspace: String!, $version: Int!) {
  activateModel(workspace: $workspace, version: $version) {
    version
  }
}
    `) as unknown as TypedDocumentString<ActivateModelMutation, ActivateModelMutationVariables>;
export const RollBackModelDocument = new TypedDocumentString(`
    mutation RollBackModel($workspace: String!) {
  rollBackModel(workspace: $workspace) {
    version
  }
}
    `) as unknown as TypedDocumentString<RollBackModelMutation, RollBackModelMutationVariables>;
export const SetMaintenanceDocument = new TypedDocumentString(`
    mutation SetMaintenance($workspace: String!, $everyBlocks: Int!, $labels: [LabelSource!]!) {
  setMaintenance(
    workspace: $workspace
    everyBlocks: $everyBlocks
    labels: $labels
  ) {
    id
  }
}
    `) as unknown as TypedDocumentString<SetMaintenanceMutation, SetMaintenanceMutationVariables>;
export const EmbeddingDocument = new TypedDocumentString(`
    query Embedding($workspace: String!, $version: Int!) {
  projection(workspace: $workspace, version: $version) {
    points {
      ...EmbeddedMessage
    }
  }
}
    fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}
fragment Post on Message {
  id
  text
  createdAt
  language
  author
  url
  kind
  urgency
  isEyewitness
  coordinated
}
fragment EmbeddedMessage on ProjectedMessage {
  x
  y
  message {
    ...Post
    event {
      ...EventLink
    }
  }
}`) as unknown as TypedDocumentString<EmbeddingQuery, EmbeddingQueryVariables>;
export const StartProjectionDocument = new TypedDocumentString(`
    mutation StartProjection($workspace: String!, $version: Int!) {
  startProjection(workspace: $workspace, version: $version) {
    id
  }
}
    `) as unknown as TypedDocumentString<StartProjectionMutation, StartProjectionMutationVariables>;
export const TransferChecksDocument = new TypedDocumentString(`
    query TransferChecks($workspace: String!) {
  jobs(workspace: $workspace, kinds: [INSPECT], statuses: [SUCCEEDED], first: 100) {
    nodes {
      modelVersion
      summary
      transfer {
        ...LanguageTransfer
      }
    }
  }
}
    fragment LanguageTransfer on Transfer {
  language
  messages
  events
  outlook
  teacher {
    ami
  }
  untrained {
    ami
  }
  timeAlone {
    ami
  }
}`) as unknown as TypedDocumentString<TransferChecksQuery, TransferChecksQueryVariables>;
export const StartTransferCheckDocument = new TypedDocumentString(`
    mutation StartTransferCheck($workspace: String!, $version: Int!, $labels: [LabelSource!]!) {
  startTransferCheck(workspace: $workspace, teacher: $version, labels: $labels) {
    id
  }
}
    `) as unknown as TypedDocumentString<StartTransferCheckMutation, StartTransferCheckMutationVariables>;
export const TopicDriftDocument = new TypedDocumentString(`
    query TopicDrift($workspace: String!, $run: ID!, $knownAt: DateTime) {
  topicSlots(workspace: $workspace, run: $run, asOf: $knownAt, first: 96) {
    nodes {
      ...DriftSlot
    }
    pageInfo {
      hasNextPage
    }
  }
}
    fragment DriftSlot on TopicSlot {
  start
  messageCount
  divergence
  retrained
  topics {
    number
    share
  }
}`) as unknown as TypedDocumentString<TopicDriftQuery, TopicDriftQueryVariables>;
export const SlotTopicsDocument = new TypedDocumentString(`
    query SlotTopics($workspace: String!, $run: ID!, $knownAt: DateTime) {
  topicSlots(workspace: $workspace, run: $run, asOf: $knownAt, first: 2) {
    nodes {
      topics {
        ...SlotTopic
      }
    }
  }
}
    fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}
fragment SlotTopic on Topic {
  number
  share
  event {
    ...EventLink
  }
  words {
    text
  }
  hashtags {
    text
  }
  places {
    place {
      name
    }
  }
}`) as unknown as TypedDocumentString<SlotTopicsQuery, SlotTopicsQueryVariables>;
export const NeighbourhoodDocument = new TypedDocumentString(`
    query Neighbourhood($workspace: String!, $run: ID, $asOf: DateTime, $kind: NodeKind!, $id: ID!, $EVENT: Int!, $ACCOUNT: Int!, $HASHTAG: Int!, $ENTITY: Int!, $PLACE: Int!) {
  networkNode(workspace: $workspace, run: $run, asOf: $asOf, kind: $kind, id: $id) {
    ...Neighbourhood
  }
}
    fragment Neighbourhood on NetworkNode {
  kind
  id
  name
  verdict
  messageCount
  EVENT: neighbours(kind: EVENT, first: $EVENT) {
    ...Neighbours
  }
  ACCOUNT: neighbours(kind: ACCOUNT, first: $ACCOUNT) {
    ...Neighbours
  }
  HASHTAG: neighbours(kind: HASHTAG, first: $HASHTAG) {
    ...Neighbours
  }
  ENTITY: neighbours(kind: ENTITY, first: $ENTITY) {
    ...Neighbours
  }
  PLACE: neighbours(kind: PLACE, first: $PLACE) {
    ...Neighbours
  }
}
fragment Neighbours on Neighbours {
  totalCount
  nodes {
    kind
    id
    name
    verdict
    messageCount
  }
}`) as unknown as TypedDocumentString<NeighbourhoodQuery, NeighbourhoodQueryVariables>;
export const NodesNamedDocument = new TypedDocumentString(`
    query NodesNamed($workspace: String!, $run: ID, $asOf: DateTime, $name: String!) {
  networkNodes(
    workspace: $workspace
    run: $run
    asOf: $asOf
    name: $name
    first: 8
  ) {
    kind
    id
    name
    verdict
    messageCount
  }
}
    `) as unknown as TypedDocumentString<NodesNamedQuery, NodesNamedQueryVariables>;
export const LeadingEventsDocument = new TypedDocumentString(`
    query LeadingEvents($workspace: String!, $run: ID, $asOf: DateTime) {
  events(workspace: $workspace, run: $run, asOf: $asOf, first: 12) {
    nodes {
      id
      name: title
      verdict
      messageCount
    }
  }
}
    `) as unknown as TypedDocumentString<LeadingEventsQuery, LeadingEventsQueryVariables>;
export const NodeMessagesDocument = new TypedDocumentString(`
    query NodeMessages($workspace: String!, $run: ID, $asOf: DateTime, $kind: NodeKind!, $id: ID!, $event: ID, $after: String) {
  networkNode(workspace: $workspace, run: $run, asOf: $asOf, kind: $kind, id: $id) {
    messages(event: $event, first: 10, after: $after) {
      totalCount
      nodes {
        ...Post
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
}
    fragment Post on Message {
  id
  text
  createdAt
  language
  author
  url
  kind
  urgency
  isEyewitness
  coordinated
}`) as unknown as TypedDocumentString<NodeMessagesQuery, NodeMessagesQueryVariables>;
export const NowDocument = new TypedDocumentString(`
    query Now($workspace: String!, $run: ID, $asOf: DateTime, $filter: EventFilter) {
  now(workspace: $workspace, run: $run, asOf: $asOf, filter: $filter) {
    ...NowView
  }
}
    fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}
fragment Activity on Activity {
  stepMinutes
  minutes
  counts
}
fragment NowView on Now {
  at
  state
  lateSources
  rows(first: 10) {
    ...NowRow
  }
}
fragment NowRow on NowRow {
  momentum
  acceleration
  urgency
  urgentCount
  forecast {
    at
    low
    median
    high
    doublingChance
  }
  activity {
    ...Activity
  }
  event {
    ...EventLink
    type
    review
    coordinated
    startedAt
    messageCount
    sourceCount
    mainPlaces {
      name
    }
  }
  developments(first: 12) {
    ...EventLink
    startedAt
    sourceCount
  }
}`) as unknown as TypedDocumentString<NowQuery, NowQueryVariables>;
export const NowChangedDocument = new TypedDocumentString(`
    subscription NowChanged($workspace: String!, $filter: EventFilter) {
  nowChanged(workspace: $workspace, filter: $filter) {
    ...NowView
  }
}
    fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}
fragment Activity on Activity {
  stepMinutes
  minutes
  counts
}
fragment NowView on Now {
  at
  state
  lateSources
  rows(first: 10) {
    ...NowRow
  }
}
fragment NowRow on NowRow {
  momentum
  acceleration
  urgency
  urgentCount
  forecast {
    at
    low
    median
    high
    doublingChance
  }
  activity {
    ...Activity
  }
  event {
    ...EventLink
    type
    review
    coordinated
    startedAt
    messageCount
    sourceCount
    mainPlaces {
      name
    }
  }
  developments(first: 12) {
    ...EventLink
    startedAt
    sourceCount
  }
}`) as unknown as TypedDocumentString<NowChangedSubscription, NowChangedSubscriptionVariables>;
export const EventsDocument = new TypedDocumentString(`
    query Events($workspace: String!, $run: ID, $asOf: DateTime, $filter: EventFilter, $orderBy: EventOrder!, $stepMinutes: Int!, $isFine: Boolean!, $from: DateTime, $until: DateTime, $after: String) {
  events(
    workspace: $workspace
    run: $run
    asOf: $asOf
    filter: $filter
    orderBy: $orderBy
    first: 25
    after: $after
  ) {
    totalCount
    ...EventPage
  }
}
    fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}
fragment Activity on Activity {
  stepMinutes
  minutes
  counts
}
fragment EventPage on EventConnection {
  nodes {
    ...EventListing
  }
  pageInfo {
    hasNextPage
    endCursor
  }
}
fragment EventListing on Event {
  ...EventLink
  keywords
  type
  status
  coordinated
  review
  messageCount
  authorCount
  startedAt
  lastMessageAt
  languages {
    language
    messageCount
  }
  mainPlaces {
    name
    fullName
  }
  activity(stepMinutes: null) {
    ...Activity
  }
  inPeriod: activity(stepMinutes: $stepMinutes, from: $from, until: $until) @include(if: $isFine) {
    ...Activity
  }
}`) as unknown as TypedDocumentString<EventsQuery, EventsQueryVariables>;
export const SearchEventsDocument = new TypedDocumentString(`
    query SearchEvents($workspace: String!, $run: ID, $asOf: DateTime, $filter: EventFilter, $query: String!, $byMeaning: Boolean!, $orderBy: EventOrder, $upTo: Int!, $stepMinutes: Int!, $isFine: Boolean!, $from: DateTime, $until: DateTime, $after: String) {
  search(workspace: $workspace, run: $run, asOf: $asOf, query: $query) {
    events(
      filter: $filter
      byMeaning: $byMeaning
      orderBy: $orderBy
      first: 8
      after: $after
    ) {
      totalCount(upTo: $upTo)
      ...EventPage
    }
  }
}
    fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}
fragment Activity on Activity {
  stepMinutes
  minutes
  counts
}
fragment EventPage on EventConnection {
  nodes {
    ...EventListing
  }
  pageInfo {
    hasNextPage
    endCursor
  }
}
fragment EventListing on Event {
  ...EventLink
  keywords
  type
  status
  coordinated
  review
  messageCount
  authorCount
  startedAt
  lastMessageAt
  languages {
    language
    messageCount
  }
  mainPlaces {
    name
    fullName
  }
  activity(stepMinutes: null) {
    ...Activity
  }
  inPeriod: activity(stepMinutes: $stepMinutes, from: $from, until: $until) @include(if: $isFine) {
    ...Activity
  }
}`) as unknown as TypedDocumentString<SearchEventsQuery, SearchEventsQueryVariables>;
export const SearchStoriesDocument = new TypedDocumentString(`
    query SearchStories($workspace: String!, $run: ID, $asOf: DateTime, $filter: EventFilter, $query: String!, $byMeaning: Boolean!, $orderBy: EventOrder, $upTo: Int!, $after: String) {
  search(workspace: $workspace, run: $run, asOf: $asOf, query: $query) {
    stories(
      filter: $filter
      byMeaning: $byMeaning
      orderBy: $orderBy
      first: 8
      after: $after
    ) {
      totalCount(upTo: $upTo)
      nodes {
        ...EventLink
        startedAt
        messageCount
        sourceCount
        parent {
          ...EventLink
        }
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
}
    fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}`) as unknown as TypedDocumentString<SearchStoriesQuery, SearchStoriesQueryVariables>;
export const SearchMessagesDocument = new TypedDocumentString(`
    query SearchMessages($workspace: String!, $run: ID, $asOf: DateTime, $filter: MessageFilter, $query: String!, $byMeaning: Boolean!, $unassigned: Boolean!, $foldCopies: Boolean!, $orderBy: MessageOrder, $upTo: Int!, $after: String) {
  search(workspace: $workspace, run: $run, asOf: $asOf, query: $query) {
    messages(
      filter: $filter
      byMeaning: $byMeaning
      unassigned: $unassigned
      foldCopies: $foldCopies
      orderBy: $orderBy
      first: 15
      after: $after
    ) {
      totalCount(upTo: $upTo)
      nodes {
        ...FoundMessage
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
}
    fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}
fragment Post on Message {
  id
  text
  createdAt
  language
  author
  url
  kind
  urgency
  isEyewitness
  coordinated
}
fragment FoundMessage on Message {
  ...Post
  foldedCount
  nearWords {
    word
    queryWord
  }
  missingWords
  event {
    ...EventLink
  }
}`) as unknown as TypedDocumentString<SearchMessagesQuery, SearchMessagesQueryVariables>;
export const WorkspaceActivityDocument = new TypedDocumentString(`
    query WorkspaceActivity($workspace: String!, $asOf: DateTime, $filter: MessageFilter, $stepMinutes: Int!) {
  workspace(name: $workspace, asOf: $asOf) {
    activity(filter: $filter, stepMinutes: $stepMinutes) {
      ...Activity
    }
  }
}
    fragment Activity on Activity {
  stepMinutes
  minutes
  counts
}`) as unknown as TypedDocumentString<WorkspaceActivityQuery, WorkspaceActivityQueryVariables>;
export const GazetteerDocument = new TypedDocumentString(`
    query Gazetteer($workspace: String!, $name: String!) {
  gazetteer(workspace: $workspace, name: $name, partial: true, first: 6) {
    id
    fullName
    precision
  }
}
    `) as unknown as TypedDocumentString<GazetteerQuery, GazetteerQueryVariables>;
export const EventPlacesDocument = new TypedDocumentString(`
    query EventPlaces($workspace: String!, $run: ID, $asOf: DateTime, $id: ID!, $filter: MessageFilter) {
  event(workspace: $workspace, run: $run, asOf: $asOf, id: $id) {
    ...Geography
  }
}
    fragment Geography on Event {
  id
  scene(filter: $filter) {
    ...Scene
  }
  origins: places(role: SENT_FROM, filter: $filter, first: 100) {
    ...PlaceCount
  }
  retweetFlows(filter: $filter, first: 40) {
    from {
      ...MappedPlace
    }
    to {
      ...MappedPlace
    }
    count
  }
}
fragment Scene on Scene {
  intervalMinutes
  places {
    place {
      ...MappedPlace
    }
    messageCount
    buckets {
      start
      kind
      messageCount
      urgentCount
    }
  }
}
fragment PlaceCount on PlaceCount {
  place {
    ...MappedPlace
  }
  messageCount
}
fragment MappedPlace on Place {
  id
  name
  fullName
  precision
  latitude
  longitude
}`) as unknown as TypedDocumentString<EventPlacesQuery, EventPlacesQueryVariables>;
export const TownsDocument = new TypedDocumentString(`
    query Towns($area: Area!) {
  towns(area: $area, first: 100) {
    ...MappedPlace
  }
}
    fragment MappedPlace on Place {
  id
  name
  fullName
  precision
  latitude
  longitude
}`) as unknown as TypedDocumentString<TownsQuery, TownsQueryVariables>;
export const PlaceMessagesDocument = new TypedDocumentString(`
    query PlaceMessages($workspace: String!, $run: ID, $asOf: DateTime, $id: ID!, $filter: MessageFilter!, $first: Int!) {
  event(workspace: $workspace, run: $run, asOf: $asOf, id: $id) {
    urgent(filter: $filter, first: $first) {
      nodes {
        message {
          ...Post
        }
      }
    }
    latest: messages(
      filter: $filter
      foldCopies: true
      orderBy: NEWEST
      first: $first
    ) {
      nodes {
        ...Post
      }
    }
  }
}
    fragment Post on Message {
  id
  text
  createdAt
  language
  author
  url
  kind
  urgency
  isEyewitness
  coordinated
}`) as unknown as TypedDocumentString<PlaceMessagesQuery, PlaceMessagesQueryVariables>;
export const MessagePlaceNamesDocument = new TypedDocumentString(`
    query MessagePlaceNames($workspace: String!, $id: ID!) {
  message(workspace: $workspace, id: $id) {
    ...PlaceNames
  }
}
    fragment Post on Message {
  id
  text
  createdAt
  language
  author
  url
  kind
  urgency
  isEyewitness
  coordinated
}
fragment PlaceNames on Message {
  ...Post
  namedPlaces {
    writtenAs
    place {
      id
      name
      fullName
    }
  }
}`) as unknown as TypedDocumentString<MessagePlaceNamesQuery, MessagePlaceNamesQueryVariables>;
export const EventPlaceNamesDocument = new TypedDocumentString(`
    query EventPlaceNames($workspace: String!, $id: ID!, $place: ID!) {
  event(workspace: $workspace, id: $id) {
    messages(filter: {place: $place}, foldCopies: true, first: 50) {
      nodes {
        ...PlaceNames
      }
    }
  }
}
    fragment Post on Message {
  id
  text
  createdAt
  language
  author
  url
  kind
  urgency
  isEyewitness
  coordinated
}
fragment PlaceNames on Message {
  ...Post
  namedPlaces {
    writtenAs
    place {
      id
      name
      fullName
    }
  }
}`) as unknown as TypedDocumentString<EventPlaceNamesQuery, EventPlaceNamesQueryVariables>;
export const CorrectPlaceDocument = new TypedDocumentString(`
    mutation CorrectPlace($workspace: String!, $name: String!, $place: ID) {
  made: correctPlace(workspace: $workspace, name: $name, place: $place) {
    ...Made
  }
}
    fragment Made on Correction {
  id
  state
  skipReason
}`) as unknown as TypedDocumentString<CorrectPlaceMutation, CorrectPlaceMutationVariables>;
export const WorkspaceMembersDocument = new TypedDocumentString(`
    query WorkspaceMembers($workspace: String!) {
  workspace(name: $workspace) {
    isPrivate
    members(withOutsiders: true) {
      ...WorkspaceMember
    }
  }
}
    fragment WorkspaceMember on Member {
  id
  name
  isPerson
  role
  grantedRole
  installationRole
}`) as unknown as TypedDocumentString<WorkspaceMembersQuery, WorkspaceMembersQueryVariables>;
export const GrantRightDocument = new TypedDocumentString(`
    mutation GrantRight($workspace: String!, $caller: ID!, $role: Role!) {
  grantRight(workspace: $workspace, caller: $caller, role: $role) {
    id
  }
}
    `) as unknown as TypedDocumentString<GrantRightMutation, GrantRightMutationVariables>;
export const RevokeRightDocument = new TypedDocumentString(`
    mutation RevokeRight($workspace: String!, $caller: ID!) {
  revokeRight(workspace: $workspace, caller: $caller) {
    id
  }
}
    `) as unknown as TypedDocumentString<RevokeRightMutation, RevokeRightMutationVariables>;
export const SetPrivacyDocument = new TypedDocumentString(`
    mutation SetPrivacy($workspace: String!, $isPrivate: Boolean!) {
  setPrivacy(workspace: $workspace, isPrivate: $isPrivate)
}
    `) as unknown as TypedDocumentString<SetPrivacyMutation, SetPrivacyMutationVariables>;
export const AuditLogDocument = new TypedDocumentString(`
    query AuditLog($workspace: String, $actor: ID, $after: String) {
  auditLog(workspace: $workspace, actor: $actor, after: $after) {
    totalCount
    nodes {
      ...AuditEntry
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment AuditEntry on AuditEntry {
  id
  at
  actor {
    id
    name
  }
  action
  workspace
  subjectId
  subjectName
  details {
    name
    value
  }
}`) as unknown as TypedDocumentString<AuditLogQuery, AuditLogQueryVariables>;
export const LastLookDocument = new TypedDocumentString(`
    query LastLook($workspace: String!, $id: ID!) {
  me {
    id
  }
  event(workspace: $workspace, id: $id) {
    lastLookAt
  }
}
    `) as unknown as TypedDocumentString<LastLookQuery, LastLookQueryVariables>;
export const NoteLookDocument = new TypedDocumentString(`
    mutation NoteLook($workspace: String!, $id: ID!, $at: DateTime!, $replaces: Boolean!) {
  noteLook(workspace: $workspace, id: $id, at: $at, replaces: $replaces)
}
    `) as unknown as TypedDocumentString<NoteLookMutation, NoteLookMutationVariables>;
export const OwnAccountDocument = new TypedDocumentString(`
    query OwnAccount {
  me {
    name
    role
    person {
      ...ListedPerson
    }
  }
}
    fragment ListedPerson on Person {
  id
  name
  email
  role
  isOwner
  hasPassword
  usesProvider
  invitedUntil
  tokenNames
  lastSignInAt
  memberships {
    workspace
    role
  }
}`) as unknown as TypedDocumentString<OwnAccountQuery, OwnAccountQueryVariables>;
export const PeopleDocument = new TypedDocumentString(`
    query People($after: String) {
  people(first: 100, after: $after) {
    totalCount
    nodes {
      ...ListedPerson
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment ListedPerson on Person {
  id
  name
  email
  role
  isOwner
  hasPassword
  usesProvider
  invitedUntil
  tokenNames
  lastSignInAt
  memberships {
    workspace
    role
  }
}`) as unknown as TypedDocumentString<PeopleQuery, PeopleQueryVariables>;
export const InvitePersonDocument = new TypedDocumentString(`
    mutation InvitePerson($name: String!, $email: String, $role: Role) {
  invitePerson(name: $name, email: $email, role: $role) {
    ...NewInvitation
  }
}
    fragment NewInvitation on Invitation {
  link
  person {
    id
    name
  }
}`) as unknown as TypedDocumentString<InvitePersonMutation, InvitePersonMutationVariables>;
export const ResetPersonDocument = new TypedDocumentString(`
    mutation ResetPerson($id: ID!) {
  resetPerson(id: $id) {
    ...NewInvitation
  }
}
    fragment NewInvitation on Invitation {
  link
  person {
    id
    name
  }
}`) as unknown as TypedDocumentString<ResetPersonMutation, ResetPersonMutationVariables>;
export const UpdatePersonDocument = new TypedDocumentString(`
    mutation UpdatePerson($id: ID!, $name: String!, $email: String, $role: Role) {
  updatePerson(id: $id, name: $name, email: $email, role: $role) {
    id
  }
}
    `) as unknown as TypedDocumentString<UpdatePersonMutation, UpdatePersonMutationVariables>;
export const RemovePersonDocument = new TypedDocumentString(`
    mutation RemovePerson($id: ID!) {
  removePerson(id: $id)
}
    `) as unknown as TypedDocumentString<RemovePersonMutation, RemovePersonMutationVariables>;
export const GrantFirstRightDocument = new TypedDocumentString(`
    mutation GrantFirstRight($workspace: String!, $caller: ID!, $role: Role!) {
  grantRight(workspace: $workspace, caller: $caller, role: $role) {
    id
  }
}
    `) as unknown as TypedDocumentString<GrantFirstRightMutation, GrantFirstRightMutationVariables>;
export const TokensDocument = new TypedDocumentString(`
    query Tokens($after: String) {
  tokens(first: 100, after: $after) {
    totalCount
    nodes {
      ...ListedToken
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment ListedToken on Token {
  id
  name
  role
  createdAt
  browserCount
  memberships {
    workspace
    role
  }
}`) as unknown as TypedDocumentString<TokensQuery, TokensQueryVariables>;
export const CreateTokenDocument = new TypedDocumentString(`
    mutation CreateToken($name: String!, $role: Role) {
  createToken(name: $name, role: $role) {
    id
    secret
  }
}
    `) as unknown as TypedDocumentString<CreateTokenMutation, CreateTokenMutationVariables>;
export const RevokeTokenDocument = new TypedDocumentString(`
    mutation RevokeToken($id: ID!) {
  revokeToken(id: $id)
}
    `) as unknown as TypedDocumentString<RevokeTokenMutation, RevokeTokenMutationVariables>;
export const LatestBackupDocument = new TypedDocumentString(`
    query LatestBackup {
  backup {
    startedAt
    status
    path
    bytes
    problem
  }
}
    `) as unknown as TypedDocumentString<LatestBackupQuery, LatestBackupQueryVariables>;
export const CreateBackupDocument = new TypedDocumentString(`
    mutation CreateBackup {
  createBackup {
    status
  }
}
    `) as unknown as TypedDocumentString<CreateBackupMutation, CreateBackupMutationVariables>;
export const WorkspaceSettingsDocument = new TypedDocumentString(`
    query WorkspaceSettings($workspace: String!) {
  workspace(name: $workspace) {
    retentionDays
    storesOnlyEvents
  }
  models(workspace: $workspace, first: 100) {
    nodes {
      version
      createdAt
      origin
      isActive
    }
  }
}
    `) as unknown as TypedDocumentString<WorkspaceSettingsQuery, WorkspaceSettingsQueryVariables>;
export const OldMessagesDocument = new TypedDocumentString(`
    query OldMessages($workspace: String!, $until: DateTime!) {
  messages(workspace: $workspace, filter: {until: $until}, first: 0) {
    totalCount
  }
}
    `) as unknown as TypedDocumentString<OldMessagesQuery, OldMessagesQueryVariables>;
export const ErasedAccountDocument = new TypedDocumentString(`
    query ErasedAccount($workspace: String!, $author: ID!) {
  networkNode(workspace: $workspace, kind: ACCOUNT, id: $author) {
    messageCount
  }
}
    `) as unknown as TypedDocumentString<ErasedAccountQuery, ErasedAccountQueryVariables>;
export const ErasuresDocument = new TypedDocumentString(`
    query Erasures($workspace: String!) {
  jobs(workspace: $workspace, kinds: [ERASE], first: 3) {
    nodes {
      ...EndedJob
    }
  }
}
    fragment EndedJob on Job {
  id
  kind
  title
  status
  summary
  failure
  finishedAt
}`) as unknown as TypedDocumentString<ErasuresQuery, ErasuresQueryVariables>;
export const SetRetentionDocument = new TypedDocumentString(`
    mutation SetRetention($workspace: String!, $days: Int, $deletesExisting: Boolean!) {
  setRetention(
    workspace: $workspace
    days: $days
    deletesExisting: $deletesExisting
  ) {
    retentionDays
  }
}
    `) as unknown as TypedDocumentString<SetRetentionMutation, SetRetentionMutationVariables>;
export const SetStoresOnlyEventsDocument = new TypedDocumentString(`
    mutation SetStoresOnlyEvents($workspace: String!, $storesOnlyEvents: Boolean!) {
  setStoresOnlyEvents(workspace: $workspace, storesOnlyEvents: $storesOnlyEvents) {
    storesOnlyEvents
  }
}
    `) as unknown as TypedDocumentString<SetStoresOnlyEventsMutation, SetStoresOnlyEventsMutationVariables>;
export const EraseAuthorDocument = new TypedDocumentString(`
    mutation EraseAuthor($workspace: String!, $author: String!) {
  eraseAuthor(workspace: $workspace, author: $author) {
    id
  }
}
    `) as unknown as TypedDocumentString<EraseAuthorMutation, EraseAuthorMutationVariables>;
export const DeleteModelDocument = new TypedDocumentString(`
    mutation DeleteModel($workspace: String!, $version: Int!) {
  deleteModel(workspace: $workspace, version: $version)
}
    `) as unknown as TypedDocumentString<DeleteModelMutation, DeleteModelMutationVariables>;
export const WorkspaceDocument = new TypedDocumentString(`
    query Workspace($workspace: String!) {
  workspace(name: $workspace) {
    name
    role
    revision
    isSample
    firstMessageAt
    lastMessageAt
  }
}
    `) as unknown as TypedDocumentString<WorkspaceQuery, WorkspaceQueryVariables>;
export const KnownSpanDocument = new TypedDocumentString(`
    query KnownSpan($workspace: String!, $asOf: DateTime) {
  workspace(name: $workspace, asOf: $asOf) {
    firstMessageAt
    lastMessageAt
  }
}
    `) as unknown as TypedDocumentString<KnownSpanQuery, KnownSpanQueryVariables>;
export const WorkspaceChangedDocument = new TypedDocumentString(`
    subscription WorkspaceChanged($workspace: String!) {
  workspaceChanged(workspace: $workspace) {
    content
    alerts
    jobs
    sources
    translator
  }
}
    `) as unknown as TypedDocumentString<WorkspaceChangedSubscription, WorkspaceChangedSubscriptionVariables>;
export const WorkspaceNamesDocument = new TypedDocumentString(`
    query WorkspaceNames($after: String) {
  workspaces(first: 100, after: $after) {
    totalCount
    nodes {
      name
      isSample
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `) as unknown as TypedDocumentString<WorkspaceNamesQuery, WorkspaceNamesQueryVariables>;
export const SourcesDocument = new TypedDocumentString(`
    query Sources($workspace: String!, $after: String) {
  sources(workspace: $workspace, after: $after) {
    totalCount
    nodes {
      ...LiveSource
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment LiveSource on Source {
  id
  name
  kindLabel
  shortUrl
  path
  files
  readOptions
  keywords
  languages
  hashtag
  localOnly
  pollSeconds
  hasToken
  health
  problem
  retryAt
  lagSeconds
  lastRejection
  counts {
    added
    edited
    deleted
    skipped
    rejected
  }
  gaps(first: 10) {
    totalCount
    nodes {
      from
      to
      reason
    }
  }
}`) as unknown as TypedDocumentString<SourcesQuery, SourcesQueryVariables>;
export const SourceKindsDocument = new TypedDocumentString(`
    query SourceKinds {
  sourceKinds {
    kind
    label
    options {
      ...SourceField
    }
  }
}
    fragment SourceField on SourceOption {
  name
  type
  label
  help
  example
  isRequired
  isShort
  min
  max
}`) as unknown as TypedDocumentString<SourceKindsQuery, SourceKindsQueryVariables>;
export const PauseSourceDocument = new TypedDocumentString(`
    mutation PauseSource($workspace: String!, $name: String!) {
  pauseSource(workspace: $workspace, name: $name) {
    id
  }
}
    `) as unknown as TypedDocumentString<PauseSourceMutation, PauseSourceMutationVariables>;
export const ResumeSourceDocument = new TypedDocumentString(`
    mutation ResumeSource($workspace: String!, $name: String!) {
  resumeSource(workspace: $workspace, name: $name) {
    id
  }
}
    `) as unknown as TypedDocumentString<ResumeSourceMutation, ResumeSourceMutationVariables>;
export const RemoveSourceDocument = new TypedDocumentString(`
    mutation RemoveSource($workspace: String!, $name: String!) {
  removeSource(workspace: $workspace, name: $name) {
    id
  }
}
    `) as unknown as TypedDocumentString<RemoveSourceMutation, RemoveSourceMutationVariables>;
export const SpreadDocument = new TypedDocumentString(`
    query Spread($workspace: String!, $run: ID, $asOf: DateTime, $id: ID!, $kinds: [TieKind!]!, $coordinated: Boolean) {
  event(workspace: $workspace, run: $run, asOf: $asOf, id: $id) {
    ...EventLink
    activity(stepMinutes: 5) {
      ...Activity
    }
    network(kinds: $kinds, filter: {coordinated: $coordinated}) {
      ...Spread
    }
  }
}
    fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}
fragment Activity on Activity {
  stepMinutes
  minutes
  counts
}
fragment Spread on AccountNetwork {
  columns {
    names
    communities
    coordinated
    sources
    targets
  }
  communities {
    id
    name
    terms
    accountCount
    leader {
      id
    }
  }
  sources: accounts(role: SOURCE) {
    nodes {
      ...Standing
    }
  }
  amplifiers: accounts(role: AMPLIFIER) {
    nodes {
      ...Standing
    }
  }
  bridges: accounts(role: BRIDGE) {
    nodes {
      ...Standing
    }
  }
  history {
    times
    courses {
      id
      leader
      accountCounts
    }
  }
  changes(kinds: [SPLIT, MERGED]) {
    kind
    at
    community {
      id
      leader
      accountCount
    }
    other {
      leader
    }
  }
}
fragment Standing on TiedAccount {
  id
  name
  roles
  reach
  passedOnCount
  onwardReach
  bridgedCount
  community {
    id
  }
}`) as unknown as TypedDocumentString<SpreadQuery, SpreadQueryVariables>;
export const SpreadStopsDocument = new TypedDocumentString(`
    query SpreadStops($workspace: String!, $run: ID, $id: ID!) {
  event(workspace: $workspace, run: $run, id: $id) {
    messageCount
    earliestAt
    activity {
      hours
    }
  }
}
    `) as unknown as TypedDocumentString<SpreadStopsQuery, SpreadStopsQueryVariables>;
export const SpreadAccountDocument = new TypedDocumentString(`
    query SpreadAccount($workspace: String!, $run: ID, $asOf: DateTime, $id: ID!, $kinds: [TieKind!]!, $coordinated: Boolean, $account: ID!) {
  event(workspace: $workspace, run: $run, asOf: $asOf, id: $id) {
    id
    network(kinds: $kinds, filter: {coordinated: $coordinated}) {
      account(id: $account) {
        name
        roles
        firstAt
        coordinatedGroup {
          id
          accountCount
          isCleared
        }
        community {
          id
          name
        }
        own: ties(incoming: false, first: 100) {
          totalCount
          nodes {
            kind
            target {
              id
              name
            }
          }
        }
        addressed: ties(incoming: true, first: 3) {
          nodes {
            message {
              ...Post
            }
          }
        }
        REPOST: ties(incoming: true, kind: REPOST) {
          totalCount
        }
        REPLY: ties(incoming: true, kind: REPLY) {
          totalCount
        }
        QUOTE: ties(incoming: true, kind: QUOTE) {
          totalCount
        }
        MENTION: ties(incoming: true, kind: MENTION) {
          totalCount
        }
      }
    }
  }
}
    fragment Post on Message {
  id
  text
  createdAt
  language
  author
  url
  kind
  urgency
  isEyewitness
  coordinated
}`) as unknown as TypedDocumentString<SpreadAccountQuery, SpreadAccountQueryVariables>;
export const SpreadCommunityDocument = new TypedDocumentString(`
    query SpreadCommunity($workspace: String!, $run: ID, $asOf: DateTime, $id: ID!, $kinds: [TieKind!]!, $coordinated: Boolean, $community: ID!) {
  event(workspace: $workspace, run: $run, asOf: $asOf, id: $id) {
    network(kinds: $kinds, filter: {coordinated: $coordinated}) {
      community(id: $community) {
        name
        accountCount
        typicalMessage {
          ...Post
        }
        accounts(first: 50) {
          nodes {
            id
            name
            partnerCount
          }
        }
      }
    }
  }
}
    fragment Post on Message {
  id
  text
  createdAt
  language
  author
  url
  kind
  urgency
  isEyewitness
  coordinated
}`) as unknown as TypedDocumentString<SpreadCommunityQuery, SpreadCommunityQueryVariables>;
export const StoriesDocument = new TypedDocumentString(`
    query Stories($workspace: String!, $run: ID, $asOf: DateTime, $id: ID!, $filter: StoryFilter, $orderBy: EventOrder!, $since: DateTime, $first: Int!, $after: String) {
  event(workspace: $workspace, run: $run, asOf: $asOf, id: $id) {
    stories(filter: $filter, orderBy: $orderBy, first: $first, after: $after) {
      totalCount
      nodes {
        ...Story
        novelty(since: $since)
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
}
    fragment Doubts on Event {
  denialCount: doubtCount(kind: DENIAL)
  questionCount: doubtCount(kind: QUESTION)
  doubts {
    kind
    messageCount
    message {
      ...Post
    }
    ownStory {
      id
    }
  }
}
fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}
fragment Post on Message {
  id
  text
  createdAt
  language
  author
  url
  kind
  urgency
  isEyewitness
  coordinated
}
fragment Story on Event {
  ...EventLink
  ...Doubts
  review
  coordinated
  startedAt
  messageCount
  distinctMessageCount
  sourceCount
  firstAuthor
  firstReport {
    ...Post
  }
  languages {
    language
    messageCount
  }
}`) as unknown as TypedDocumentString<StoriesQuery, StoriesQueryVariables>;
export const StoryCountsDocument = new TypedDocumentString(`
    query StoryCounts($workspace: String!, $run: ID, $asOf: DateTime, $id: ID!, $from: DateTime, $until: DateTime, $languages: [String!], $kinds: [MessageKind!], $minUrgency: Float, $eyewitness: Boolean, $coordinated: Boolean) {
  event(workspace: $workspace, run: $run, asOf: $asOf, id: $id) {
    knownAt
    storyCounts(
      from: $from
      until: $until
      languages: $languages
      kinds: $kinds
      minUrgency: $minUrgency
      eyewitness: $eyewitness
      coordinated: $coordinated
    ) {
      genre
      storyCount
      messageCount
    }
  }
}
    `) as unknown as TypedDocumentString<StoryCountsQuery, StoryCountsQueryVariables>;
export const StoryOriginDocument = new TypedDocumentString(`
    query StoryOrigin($workspace: String!, $run: ID, $asOf: DateTime, $id: ID!) {
  event(workspace: $workspace, run: $run, asOf: $asOf, id: $id) {
    ...Story
  }
}
    fragment Doubts on Event {
  denialCount: doubtCount(kind: DENIAL)
  questionCount: doubtCount(kind: QUESTION)
  doubts {
    kind
    messageCount
    message {
      ...Post
    }
    ownStory {
      id
    }
  }
}
fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}
fragment Post on Message {
  id
  text
  createdAt
  language
  author
  url
  kind
  urgency
  isEyewitness
  coordinated
}
fragment Story on Event {
  ...EventLink
  ...Doubts
  review
  coordinated
  startedAt
  messageCount
  distinctMessageCount
  sourceCount
  firstAuthor
  firstReport {
    ...Post
  }
  languages {
    language
    messageCount
  }
}`) as unknown as TypedDocumentString<StoryOriginQuery, StoryOriginQueryVariables>;
export const LargestEventDocument = new TypedDocumentString(`
    query LargestEvent($workspace: String!, $run: ID, $asOf: DateTime) {
  events(
    workspace: $workspace
    run: $run
    asOf: $asOf
    orderBy: MESSAGE_COUNT
    first: 1
  ) {
    nodes {
      ...MainEvent
    }
  }
}
    fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}
fragment MainEvent on Event {
  ...EventLink
  type
  status
  review
  coordinated
  messageCount
  sourceCount
  lastMessageAt
  languages {
    language
    messageCount
  }
  reports: stories(filter: {genres: [REPORT]}) {
    totalCount(upTo: 3)
  }
}`) as unknown as TypedDocumentString<LargestEventQuery, LargestEventQueryVariables>;
export const TranslatorDocument = new TypedDocumentString(`
    query Translator {
  translator {
    model
    isLocal
    languages
    preparation
    problem
  }
}
    `) as unknown as TypedDocumentString<TranslatorQuery, TranslatorQueryVariables>;
export const TranslationsDocument = new TypedDocumentString(`
    query Translations($workspace: String!, $run: ID, $asOf: DateTime, $language: String!, $messageIds: [ID!]!, $eventIds: [ID!]!) {
  translations(
    workspace: $workspace
    run: $run
    asOf: $asOf
    language: $language
    messageIds: $messageIds
    eventIds: $eventIds
    wait: 0
  ) {
    messages {
      ...Translation
    }
    titles {
      ...Translation
    }
  }
}
    fragment Translation on Translation {
  status
  text
  original
  sourceLanguage
  problem
}`) as unknown as TypedDocumentString<TranslationsQuery, TranslationsQueryVariables>;
export const QueueDocument = new TypedDocumentString(`
    query Queue($workspace: String!, $run: ID, $asOf: DateTime, $id: ID!, $isOfEvent: Boolean!, $filter: MessageFilter, $handled: Boolean!, $orderBy: CallOrder!, $first: Int!, $after: String) {
  urgent(
    workspace: $workspace
    run: $run
    asOf: $asOf
    filter: $filter
    handled: $handled
    orderBy: $orderBy
    first: $first
    after: $after
  ) @skip(if: $isOfEvent) {
    ...QueuePage
  }
  event(workspace: $workspace, run: $run, asOf: $asOf, id: $id) @include(if: $isOfEvent) {
    ...EventLink
    urgent(
      filter: $filter
      handled: $handled
      orderBy: $orderBy
      first: $first
      after: $after
    ) {
      ...QueuePage
    }
  }
}
    fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}
fragment Post on Message {
  id
  text
  createdAt
  language
  author
  url
  kind
  urgency
  isEyewitness
  coordinated
}
fragment QueuePage on CallConnection {
  totalCount
  openCount
  criticalCount
  handledCount
  isCut
  nodes {
    ...Call
    similar {
      ...Call
    }
  }
  pageInfo {
    hasNextPage
    endCursor
  }
}
fragment Call on Call {
  id
  urgency
  messageCount
  firstAt
  lastAt
  handledAt
  handledBy
  message {
    ...Post
    namedPlaces {
      place {
        id
        name
        fullName
      }
    }
    event {
      ...EventLink
    }
    substory {
      ...EventLink
    }
  }
}`) as unknown as TypedDocumentString<QueueQuery, QueueQueryVariables>;
export const SetHandledDocument = new TypedDocumentString(`
    mutation SetHandled($workspace: String!, $id: ID!, $handled: Boolean!) {
  setHandled(workspace: $workspace, id: $id, handled: $handled)
}
    `) as unknown as TypedDocumentString<SetHandledMutation, SetHandledMutationVariables>;
export const CorrectTriageDocument = new TypedDocumentString(`
    mutation CorrectTriage($workspace: String!, $id: ID!, $kind: MessageKind, $urgency: Float, $isEyewitness: Boolean) {
  made: correctTriage(
    workspace: $workspace
    id: $id
    kind: $kind
    urgency: $urgency
    isEyewitness: $isEyewitness
  ) {
    ...Made
  }
}
    fragment Made on Correction {
  id
  state
  skipReason
}`) as unknown as TypedDocumentString<CorrectTriageMutation, CorrectTriageMutationVariables>;
export const RetypeEventDocument = new TypedDocumentString(`
    mutation RetypeEvent($workspace: String!, $id: ID!, $type: EventType!) {
  made: retypeEvent(workspace: $workspace, id: $id, type: $type) {
    ...Made
  }
}
    fragment Made on Correction {
  id
  state
  skipReason
}`) as unknown as TypedDocumentString<RetypeEventMutation, RetypeEventMutationVariables>;
export const WatchlistsDocument = new TypedDocumentString(`
    query Watchlists($workspace: String!) {
  watchlists(workspace: $workspace) {
    ...Watchlist
    alertCount
    unreadCount: alertCount(unread: true)
    held {
      count
      until
    }
  }
}
    fragment Watchlist on Watchlist {
  id
  name
  keywords
  minMessages
  place {
    id
    fullName
  }
  triggers
  query
  byMeaning
  radiusKm
  eventTypes
  minForecast
  minUrgency
  alertsPerHour
}`) as unknown as TypedDocumentString<WatchlistsQuery, WatchlistsQueryVariables>;
export const PreviewWatchlistDocument = new TypedDocumentString(`
    query PreviewWatchlist($workspace: String!, $input: WatchlistInput!, $until: DateTime, $first: Int!, $skip: Int!) {
  previewWatchlist(workspace: $workspace, input: $input, until: $until) {
    from
    until
    messageCount
    isCut
    alertCount
    findingCount
    times
    alerts(first: $first, skip: $skip) {
      at
      findingCount
      findings(first: 4) {
        trigger
        at
        headline
        what
        path
        message {
          text
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<PreviewWatchlistQuery, PreviewWatchlistQueryVariables>;
export const AlertsDocument = new TypedDocumentString(`
    query Alerts($workspace: String!, $watchlist: ID, $unread: Boolean!, $after: String) {
  alerts(
    workspace: $workspace
    watchlist: $watchlist
    unread: $unread
    after: $after
    first: 20
  ) {
    totalCount
    nodes {
      ...Alert
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}
fragment Post on Message {
  id
  text
  createdAt
  language
  author
  url
  kind
  urgency
  isEyewitness
  coordinated
}
fragment Alert on Alert {
  id
  number
  raisedAt
  isRead
  watchlist {
    name
  }
  event {
    ...EventLink
    status
    messageCount
  }
  message {
    ...Post
  }
  findingCount
  findings(first: 5) {
    ...Finding
  }
}
fragment Finding on Finding {
  trigger
  at
  headline
  what
  where {
    name
  }
  event {
    ...EventLink
  }
  story {
    ...EventLink
  }
  message {
    id
  }
}`) as unknown as TypedDocumentString<AlertsQuery, AlertsQueryVariables>;
export const AllFindingsDocument = new TypedDocumentString(`
    query AllFindings($workspace: String!, $number: Int!) {
  alerts(workspace: $workspace, number: $number, first: 1) {
    nodes {
      findings(first: 100) {
        ...Finding
      }
    }
  }
}
    fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}
fragment Finding on Finding {
  trigger
  at
  headline
  what
  where {
    name
  }
  event {
    ...EventLink
  }
  story {
    ...EventLink
  }
  message {
    id
  }
}`) as unknown as TypedDocumentString<AllFindingsQuery, AllFindingsQueryVariables>;
export const UnreadAlertsDocument = new TypedDocumentString(`
    query UnreadAlerts($workspace: String!) {
  alerts(workspace: $workspace, unread: true, first: 5) {
    totalCount
    nodes {
      id
      number
      watchlist {
        name
      }
      event {
        ...EventLink
      }
      findingCount
      findings(first: 1) {
        ...Finding
      }
    }
  }
}
    fragment EventLink on Event {
  id
  title
  verdict
  verdictNote
}
fragment Finding on Finding {
  trigger
  at
  headline
  what
  where {
    name
  }
  event {
    ...EventLink
  }
  story {
    ...EventLink
  }
  message {
    id
  }
}`) as unknown as TypedDocumentString<UnreadAlertsQuery, UnreadAlertsQueryVariables>;
export const CreateWatchlistDocument = new TypedDocumentString(`
    mutation CreateWatchlist($workspace: String!, $input: WatchlistInput!) {
  saved: createWatchlist(workspace: $workspace, input: $input) {
    alertCount
  }
}
    `) as unknown as TypedDocumentString<CreateWatchlistMutation, CreateWatchlistMutationVariables>;
export const UpdateWatchlistDocument = new TypedDocumentString(`
    mutation UpdateWatchlist($workspace: String!, $id: ID!, $input: WatchlistInput!) {
  saved: updateWatchlist(workspace: $workspace, id: $id, input: $input) {
    alertCount
  }
}
    `) as unknown as TypedDocumentString<UpdateWatchlistMutation, UpdateWatchlistMutationVariables>;
export const DeleteWatchlistDocument = new TypedDocumentString(`
    mutation DeleteWatchlist($workspace: String!, $id: ID!) {
  deleteWatchlist(workspace: $workspace, id: $id)
}
    `) as unknown as TypedDocumentString<DeleteWatchlistMutation, DeleteWatchlistMutationVariables>;
export const MarkAlertsReadDocument = new TypedDocumentString(`
    mutation MarkAlertsRead($workspace: String!, $from: Int! = 1, $through: Int!, $watchlist: ID) {
  markAlertsRead(
    workspace: $workspace
    from: $from
    through: $through
    watchlist: $watchlist
  )
}
    `) as unknown as TypedDocumentString<MarkAlertsReadMutation, MarkAlertsReadMutationVariables>;