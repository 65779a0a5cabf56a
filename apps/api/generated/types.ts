// Written by `npm run codegen`. Edit the .graphql files instead.
import type { GraphQLResolveInfo, GraphQLScalarType, GraphQLScalarTypeConfig } from 'graphql';
import type { AccountNetworkNode, AccountNode, ActivityNode, AlertNode, AlertConnectionNode, AuditEntryNode, AuditEntryConnectionNode, BriefNode, BriefItemNode, BriefSpanNode, CallNode, CallConnectionNode, ChangeNode, ChangeConnectionNode, ColumnMappingConnectionNode, CoordinatedGroupNode, CoordinatedGroupConnectionNode, CoordinationNode, CommunityNode, CorrectionNode, CorrectionConnectionNode, DestinationNode, DoubtNode, EventNode, EventConnectionNode, EvidenceNode, EvolutionEdgeNode, GapConnectionNode, FindingNode, ImportNode, ImportConnectionNode, JobNode, JobConnectionNode, JourneyStepNode, LanguageShareNode, LocationNode, MessageNode, MessageConnectionNode, ModelNode, ModelConnectionNode, PersonNode, PersonConnectionNode, PreviewedAlertNode, ProjectionNode, NetworkNodeNode, NowNode, NowRowNode, ReasonNode, RunNode, RunConnectionNode, SearchResultsNode, SourceNode, SourceConnectionNode, StageNode, TieNode, TieConnectionNode, TiedAccountNode, TiedAccountConnectionNode, TokenNode, TokenConnectionNode, TollDenialNode, TollFigureNode, TopicNode, TopicSlotNode, TopicSlotConnectionNode, TrafficNode, WatchlistNode, WatchlistPreviewNode, WorkspaceNode, WorkspaceConnectionNode } from '../nodes.ts';
import type { Context } from '../view.ts';
export type Maybe<T> = T | null;
export type InputMaybe<T> = Maybe<T>;
export type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
export type MakeOptional<T, K extends keyof T> = Omit<T, K> & { [SubKey in K]?: Maybe<T[SubKey]> };
export type MakeMaybe<T, K extends keyof T> = Omit<T, K> & { [SubKey in K]: Maybe<T[SubKey]> };
export type MakeEmpty<T extends { [key: string]: unknown }, K extends keyof T> = { [_ in K]?: never };
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
export type RequireFields<T, K extends keyof T> = Omit<T, K> & { [P in K]-?: NonNullable<T[P]> };
/** All built-in and custom scalars, mapped to their actual values */
export type Scalars = {
  ID: { input: string; output: string; }
  String: { input: string; output: string; }
  Boolean: { input: boolean; output: boolean; }
  Int: { input: number; output: number; }
  Float: { input: number; output: number; }
  DateTime: { input: number; output: number; }
};

export type Role =
  | 'viewer'
  | 'analyst'
  | 'admin';

export type Caller = {
  id: Scalars['ID']['output'];
  name: Scalars['String']['output'];
  role?: Maybe<Role>;
  person?: Maybe<Person>;
};

export type Token = {
  id: Scalars['ID']['output'];
  name: Scalars['String']['output'];
  role?: Maybe<Role>;
  createdAt: Scalars['DateTime']['output'];
  browserCount: Scalars['Int']['output'];
  memberships: Array<Membership>;
};

export type NewToken = {
  id: Scalars['ID']['output'];
  secret: Scalars['String']['output'];
};

export type TokenConnection = {
  totalCount: Scalars['Int']['output'];
  nodes: Array<Token>;
  pageInfo: PageInfo;
};

export type Query = {
  me: Caller;
  tokens: TokenConnection;
  account?: Maybe<Account>;
  backup?: Maybe<Backup>;
  changes: ChangeConnection;
  coordinatedGroups: CoordinatedGroupConnection;
  coordinatedGroup?: Maybe<CoordinatedGroup>;
  channels: Array<ChannelDescription>;
  publicOrigin: Scalars['String']['output'];
  detectors: Array<Detector>;
  exports: Array<Export>;
  imports: ImportConnection;
  import?: Maybe<Import>;
  earlierImports: Array<EarlierImport>;
  job?: Maybe<Job>;
  jobs: JobConnection;
  models: ModelConnection;
  model?: Maybe<Model>;
  modelFile: Scalars['String']['output'];
  projection?: Maybe<Projection>;
  networkNode?: Maybe<NetworkNode>;
  networkNodes: Array<NetworkNode>;
  now: Now;
  people: PersonConnection;
  gazetteer: Array<Place>;
  towns: Array<Place>;
  events: EventConnection;
  event?: Maybe<Event>;
  eventLink: EventLink;
  messages: MessageConnection;
  message?: Maybe<Message>;
  search: SearchResults;
  corrections: CorrectionConnection;
  topicSlots: TopicSlotConnection;
  workspace: Workspace;
  auditLog: AuditEntryConnection;
  runs: RunConnection;
  sourceKinds: Array<SourceKindDescription>;
  sources: SourceConnection;
  source?: Maybe<Source>;
  translator: Translator;
  translations: Translations;
  fileFormats: Array<FileFormat>;
  uploadLimit: Scalars['Float']['output'];
  uploads: Array<Upload>;
  previewUpload: ImportPreview;
  columnMappings: ColumnMappingConnection;
  urgent: CallConnection;
  watchlists: Array<Watchlist>;
  alerts: AlertConnection;
  previewWatchlist: WatchlistPreview;
  workspaces: WorkspaceConnection;
};


export type QueryTokensArgs = {
  first?: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
};


export type QueryAccountArgs = {
  id: Scalars['ID']['input'];
  workspace?: Scalars['String']['input'];
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  run?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryChangesArgs = {
  feed?: Feed;
  first?: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
  workspace?: Scalars['String']['input'];
};


export type QueryCoordinatedGroupsArgs = {
  cleared?: InputMaybe<Scalars['Boolean']['input']>;
  first?: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
  workspace?: Scalars['String']['input'];
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  run?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryCoordinatedGroupArgs = {
  id: Scalars['ID']['input'];
  workspace?: Scalars['String']['input'];
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  run?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryImportsArgs = {
  first?: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
  workspace?: Scalars['String']['input'];
};


export type QueryImportArgs = {
  id: Scalars['ID']['input'];
  workspace?: Scalars['String']['input'];
};


export type QueryEarlierImportsArgs = {
  uploadIds: Array<Scalars['ID']['input']>;
  options?: InputMaybe<ReadOptions>;
  uploadOptions?: InputMaybe<Array<UploadOptionsInput>>;
  workspace?: Scalars['String']['input'];
};


export type QueryJobArgs = {
  id: Scalars['ID']['input'];
};


export type QueryJobsArgs = {
  kinds?: InputMaybe<Array<JobKind>>;
  statuses?: InputMaybe<Array<JobStatus>>;
  first?: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
  workspace?: Scalars['String']['input'];
};


export type QueryModelsArgs = {
  first?: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
  workspace?: Scalars['String']['input'];
};


export type QueryModelArgs = {
  version: Scalars['Int']['input'];
  workspace?: Scalars['String']['input'];
};


export type QueryModelFileArgs = {
  version: Scalars['Int']['input'];
  workspace?: Scalars['String']['input'];
};


export type QueryProjectionArgs = {
  version?: InputMaybe<Scalars['Int']['input']>;
  workspace?: Scalars['String']['input'];
};


export type QueryNetworkNodeArgs = {
  kind: NodeKind;
  id: Scalars['ID']['input'];
  workspace?: Scalars['String']['input'];
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  run?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryNetworkNodesArgs = {
  name: Scalars['String']['input'];
  first?: Scalars['Int']['input'];
  workspace?: Scalars['String']['input'];
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  run?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryNowArgs = {
  filter?: InputMaybe<EventFilter>;
  workspace?: Scalars['String']['input'];
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  run?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryPeopleArgs = {
  first?: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
};


export type QueryGazetteerArgs = {
  name: Scalars['String']['input'];
  partial?: Scalars['Boolean']['input'];
  workspace?: InputMaybe<Scalars['String']['input']>;
  first?: Scalars['Int']['input'];
};


export type QueryTownsArgs = {
  area: Area;
  first?: Scalars['Int']['input'];
};


export type QueryEventsArgs = {
  filter?: InputMaybe<EventFilter>;
  orderBy?: EventOrder;
  first?: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
  workspace?: Scalars['String']['input'];
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  run?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryEventArgs = {
  id: Scalars['ID']['input'];
  workspace?: Scalars['String']['input'];
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  run?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryEventLinkArgs = {
  id: Scalars['ID']['input'];
  workspace?: Scalars['String']['input'];
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  run?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryMessagesArgs = {
  filter?: InputMaybe<MessageFilter>;
  orderBy?: MessageOrder;
  first?: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
  workspace?: Scalars['String']['input'];
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  run?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryMessageArgs = {
  id: Scalars['ID']['input'];
  workspace?: Scalars['String']['input'];
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  run?: InputMaybe<Scalars['ID']['input']>;
};


export type QuerySearchArgs = {
  query: Scalars['String']['input'];
  workspace?: Scalars['String']['input'];
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  run?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryCorrectionsArgs = {
  first?: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
  workspace?: Scalars['String']['input'];
  run?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryTopicSlotsArgs = {
  first?: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
  workspace?: Scalars['String']['input'];
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  run?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryWorkspaceArgs = {
  name?: Scalars['String']['input'];
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
};


export type QueryAuditLogArgs = {
  workspace?: InputMaybe<Scalars['String']['input']>;
  actor?: InputMaybe<Scalars['ID']['input']>;
  actions?: InputMaybe<Array<Scalars['String']['input']>>;
  first?: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
};


export type QueryRunsArgs = {
  first?: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
  workspace?: Scalars['String']['input'];
};


export type QuerySourcesArgs = {
  first?: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
  workspace?: Scalars['String']['input'];
};


export type QuerySourceArgs = {
  name: Scalars['String']['input'];
  workspace?: Scalars['String']['input'];
};


export type QueryTranslationsArgs = {
  language: Scalars['String']['input'];
  messageIds?: Array<Scalars['ID']['input']>;
  eventIds?: Array<Scalars['ID']['input']>;
  wait?: Scalars['Int']['input'];
  workspace?: Scalars['String']['input'];
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  run?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryUploadsArgs = {
  ids: Array<Scalars['ID']['input']>;
};


export type QueryPreviewUploadArgs = {
  id: Scalars['ID']['input'];
  options?: InputMaybe<ReadOptions>;
  workspace?: Scalars['String']['input'];
};


export type QueryColumnMappingsArgs = {
  first?: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
  workspace?: Scalars['String']['input'];
};


export type QueryUrgentArgs = {
  filter?: InputMaybe<MessageFilter>;
  handled?: Scalars['Boolean']['input'];
  orderBy?: CallOrder;
  first?: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
  workspace?: Scalars['String']['input'];
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
  run?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryWatchlistsArgs = {
  workspace?: Scalars['String']['input'];
};


export type QueryAlertsArgs = {
  watchlist?: InputMaybe<Scalars['ID']['input']>;
  number?: InputMaybe<Scalars['Int']['input']>;
  unread?: Scalars['Boolean']['input'];
  orderBy?: AlertOrder;
  first?: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
  workspace?: Scalars['String']['input'];
  asOf?: InputMaybe<Scalars['DateTime']['input']>;
};


export type QueryPreviewWatchlistArgs = {
  input: WatchlistInput;
  from?: InputMaybe<Scalars['DateTime']['input']>;
  until?: InputMaybe<Scalars['DateTime']['input']>;
  workspace?: Scalars['String']['input'];
};


export type QueryWorkspacesArgs = {
  first?: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
};

export type Mutation = {
  createToken: NewToken;
  revokeToken: Scalars['ID']['output'];
  createBackup: Backup;
  clearGroup: Correction;
  addDestination: NewDestination;
  updateDestination: Destination;
  testDestination: Destination;
  resumeDestination: Destination;
  removeDestination: Scalars['ID']['output'];
  eraseAuthor: Job;
  setRetention: Workspace;
  setStoresOnlyEvents: Workspace;
  startImport: Import;
  resumeImport: Import;
  undoImport: Import;
  cancelJob: Job;
  startDetection: Job;
  startEvaluation: Job;
  noteLook: Scalars['DateTime']['output'];
  trainModel: Job;
  addModel: Job;
  activateModel: Activation;
  rollBackModel: Activation;
  deleteModel: Scalars['Int']['output'];
  setMaintenance?: Maybe<Job>;
  startTransferCheck: Job;
  startProjection: Job;
  renameEvent: Correction;
  mergeEvents: Correction;
  splitEvent: Correction;
  moveMessage: Correction;
  dismissEvent: Correction;
  confirmEvent: Correction;
  setVerdict: Correction;
  annotateEvent: Correction;
  muteAuthor: Correction;
  undoCorrection: Correction;
  setGranularity: Job;
  setDetector: Job;
  invitePerson: Invitation;
  updatePerson: Person;
  resetPerson: Invitation;
  removePerson: Scalars['ID']['output'];
  correctPlace: Correction;
  grantRight: Member;
  revokeRight: Member;
  setPrivacy: Scalars['Boolean']['output'];
  activateRun: Job;
  deleteRun: Scalars['ID']['output'];
  pauseSource: Source;
  resumeSource: Source;
  removeSource: Source;
  pushMessages: PushResult;
  correctTriage: Correction;
  retypeEvent: Correction;
  discardUploads: Array<Scalars['ID']['output']>;
  forgetColumnMapping: Scalars['Boolean']['output'];
  setHandled: Scalars['Boolean']['output'];
  createWatchlist: Watchlist;
  updateWatchlist: Watchlist;
  deleteWatchlist: Scalars['ID']['output'];
  markAlertsRead: Scalars['Int']['output'];
  setWebhook: Scalars['String']['output'];
  removeWebhook: Scalars['Boolean']['output'];
  createWorkspace: Workspace;
  emptyWorkspace: Workspace;
  deleteWorkspace: Scalars['String']['output'];
  addSource: Source;
};


export type MutationCreateTokenArgs = {
  name: Scalars['String']['input'];
  role?: InputMaybe<Role>;
};


export type MutationRevokeTokenArgs = {
  id: Scalars['ID']['input'];
};


export type MutationClearGroupArgs = {
  id: Scalars['ID']['input'];
  note?: InputMaybe<Scalars['String']['input']>;
  workspace?: Scalars['String']['input'];
};


export type MutationAddDestinationArgs = {
  watchlist: Scalars['ID']['input'];
  channel: Channel;
  settings?: InputMaybe<DestinationSettings>;
  schedule?: InputMaybe<ScheduleInput>;
  copyOf?: InputMaybe<Scalars['ID']['input']>;
  workspace?: Scalars['String']['input'];
};


export type MutationUpdateDestinationArgs = {
  id: Scalars['ID']['input'];
  settings?: InputMaybe<DestinationSettings>;
  schedule?: InputMaybe<ScheduleInput>;
  workspace?: Scalars['String']['input'];
};


export type MutationTestDestinationArgs = {
  id: Scalars['ID']['input'];
  workspace?: Scalars['String']['input'];
};


export type MutationResumeDestinationArgs = {
  id: Scalars['ID']['input'];
  skipWaiting?: Scalars['Boolean']['input'];
  workspace?: Scalars['String']['input'];
};


export type MutationRemoveDestinationArgs = {
  id: Scalars['ID']['input'];
  workspace?: Scalars['String']['input'];
};


export type MutationEraseAuthorArgs = {
  author: Scalars['String']['input'];
  workspace?: Scalars['String']['input'];
};


export type MutationSetRetentionArgs = {
  days?: InputMaybe<Scalars['Int']['input']>;
  deletesExisting?: Scalars['Boolean']['input'];
  workspace?: Scalars['String']['input'];
};


export type MutationSetStoresOnlyEventsArgs = {
  storesOnlyEvents: Scalars['Boolean']['input'];
  workspace?: Scalars['String']['input'];
};


export type MutationStartImportArgs = {
  uploadIds: Array<Scalars['ID']['input']>;
  options?: InputMaybe<ReadOptions>;
  uploadOptions?: InputMaybe<Array<UploadOptionsInput>>;
  earlier?: EarlierChoice;
  workspace?: Scalars['String']['input'];
};


export type MutationResumeImportArgs = {
  id: Scalars['ID']['input'];
  workspace?: Scalars['String']['input'];
};


export type MutationUndoImportArgs = {
  id: Scalars['ID']['input'];
  workspace?: Scalars['String']['input'];
};


export type MutationCancelJobArgs = {
  id: Scalars['ID']['input'];
};


export type MutationStartDetectionArgs = {
  workspace?: Scalars['String']['input'];
};


export type MutationStartEvaluationArgs = {
  detector?: InputMaybe<Scalars['String']['input']>;
  topics?: InputMaybe<Scalars['Int']['input']>;
  seed?: InputMaybe<Scalars['Int']['input']>;
  granularity?: InputMaybe<Granularity>;
  backend?: InputMaybe<Backend>;
  workspace?: Scalars['String']['input'];
};


export type MutationNoteLookArgs = {
  id: Scalars['ID']['input'];
  at: Scalars['DateTime']['input'];
  replaces?: Scalars['Boolean']['input'];
  workspace?: Scalars['String']['input'];
};


export type MutationTrainModelArgs = {
  labels?: Array<LabelSource>;
  teacher?: InputMaybe<Scalars['Int']['input']>;
  continues?: Scalars['Boolean']['input'];
  encoder?: InputMaybe<Encoder>;
  epochs?: InputMaybe<Scalars['Int']['input']>;
  seed?: InputMaybe<Scalars['Int']['input']>;
  backend?: InputMaybe<Backend>;
  workspace?: Scalars['String']['input'];
};


export type MutationAddModelArgs = {
  file: Scalars['String']['input'];
  workspace?: Scalars['String']['input'];
};


export type MutationActivateModelArgs = {
  version: Scalars['Int']['input'];
  workspace?: Scalars['String']['input'];
};


export type MutationRollBackModelArgs = {
  workspace?: Scalars['String']['input'];
};


export type MutationDeleteModelArgs = {
  version: Scalars['Int']['input'];
  workspace?: Scalars['String']['input'];
};


export type MutationSetMaintenanceArgs = {
  everyBlocks: Scalars['Int']['input'];
  labels?: Array<LabelSource>;
  workspace?: Scalars['String']['input'];
};


export type MutationStartTransferCheckArgs = {
  teacher?: Scalars['Int']['input'];
  labels?: Array<LabelSource>;
  workspace?: Scalars['String']['input'];
};


export type MutationStartProjectionArgs = {
  version?: InputMaybe<Scalars['Int']['input']>;
  workspace?: Scalars['String']['input'];
};


export type MutationRenameEventArgs = {
  id: Scalars['ID']['input'];
  title: Scalars['String']['input'];
  workspace?: Scalars['String']['input'];
};


export type MutationMergeEventsArgs = {
  id: Scalars['ID']['input'];
  into: Scalars['ID']['input'];
  workspace?: Scalars['String']['input'];
};


export type MutationSplitEventArgs = {
  id: Scalars['ID']['input'];
  messageIds: Array<Scalars['ID']['input']>;
  withCopies?: Scalars['Boolean']['input'];
  workspace?: Scalars['String']['input'];
};


export type MutationMoveMessageArgs = {
  id: Scalars['ID']['input'];
  to?: InputMaybe<Scalars['ID']['input']>;
  withCopies?: Scalars['Boolean']['input'];
  workspace?: Scalars['String']['input'];
};


export type MutationDismissEventArgs = {
  id: Scalars['ID']['input'];
  workspace?: Scalars['String']['input'];
};


export type MutationConfirmEventArgs = {
  id: Scalars['ID']['input'];
  workspace?: Scalars['String']['input'];
};


export type MutationSetVerdictArgs = {
  id: Scalars['ID']['input'];
  verdict?: InputMaybe<Verdict>;
  note?: InputMaybe<Scalars['String']['input']>;
  workspace?: Scalars['String']['input'];
};


export type MutationAnnotateEventArgs = {
  id: Scalars['ID']['input'];
  note: Scalars['String']['input'];
  workspace?: Scalars['String']['input'];
};


export type MutationMuteAuthorArgs = {
  author: Scalars['String']['input'];
  workspace?: Scalars['String']['input'];
};


export type MutationUndoCorrectionArgs = {
  id: Scalars['ID']['input'];
  workspace?: Scalars['String']['input'];
};


export type MutationSetGranularityArgs = {
  granularity: Granularity;
  workspace?: Scalars['String']['input'];
};


export type MutationSetDetectorArgs = {
  detector: Scalars['String']['input'];
  topics?: InputMaybe<Scalars['Int']['input']>;
  seed?: InputMaybe<Scalars['Int']['input']>;
  backend?: InputMaybe<Backend>;
  granularity?: InputMaybe<Granularity>;
  trial?: Scalars['Boolean']['input'];
  workspace?: Scalars['String']['input'];
};


export type MutationInvitePersonArgs = {
  name: Scalars['String']['input'];
  email?: InputMaybe<Scalars['String']['input']>;
  role?: InputMaybe<Role>;
};


export type MutationUpdatePersonArgs = {
  id: Scalars['ID']['input'];
  name?: InputMaybe<Scalars['String']['input']>;
  email?: InputMaybe<Scalars['String']['input']>;
  role?: InputMaybe<Role>;
};


export type MutationResetPersonArgs = {
  id: Scalars['ID']['input'];
};


export type MutationRemovePersonArgs = {
  id: Scalars['ID']['input'];
};


export type MutationCorrectPlaceArgs = {
  name: Scalars['String']['input'];
  place?: InputMaybe<Scalars['ID']['input']>;
  workspace?: Scalars['String']['input'];
};


export type MutationGrantRightArgs = {
  caller: Scalars['ID']['input'];
  role: Role;
  workspace?: Scalars['String']['input'];
};


export type MutationRevokeRightArgs = {
  caller: Scalars['ID']['input'];
  workspace?: Scalars['String']['input'];
};


export type MutationSetPrivacyArgs = {
  isPrivate: Scalars['Boolean']['input'];
  workspace?: Scalars['String']['input'];
};


export type MutationActivateRunArgs = {
  id: Scalars['ID']['input'];
  workspace?: Scalars['String']['input'];
};


export type MutationDeleteRunArgs = {
  id: Scalars['ID']['input'];
  workspace?: Scalars['String']['input'];
};


export type MutationPauseSourceArgs = {
  name: Scalars['String']['input'];
  workspace?: Scalars['String']['input'];
};


export type MutationResumeSourceArgs = {
  name: Scalars['String']['input'];
  workspace?: Scalars['String']['input'];
};


export type MutationRemoveSourceArgs = {
  name: Scalars['String']['input'];
  workspace?: Scalars['String']['input'];
};


export type MutationPushMessagesArgs = {
  messages?: Array<MessageInput>;
  deletions?: Array<Scalars['ID']['input']>;
  workspace?: Scalars['String']['input'];
};


export type MutationCorrectTriageArgs = {
  id: Scalars['ID']['input'];
  kind?: InputMaybe<MessageKind>;
  urgency?: InputMaybe<Scalars['Float']['input']>;
  isEyewitness?: InputMaybe<Scalars['Boolean']['input']>;
  workspace?: Scalars['String']['input'];
};


export type MutationRetypeEventArgs = {
  id: Scalars['ID']['input'];
  type: EventType;
  workspace?: Scalars['String']['input'];
};


export type MutationDiscardUploadsArgs = {
  ids: Array<Scalars['ID']['input']>;
};


export type MutationForgetColumnMappingArgs = {
  signature: Scalars['String']['input'];
  workspace?: Scalars['String']['input'];
};


export type MutationSetHandledArgs = {
  id: Scalars['ID']['input'];
  handled?: Scalars['Boolean']['input'];
  workspace?: Scalars['String']['input'];
};


export type MutationCreateWatchlistArgs = {
  input: WatchlistInput;
  workspace?: Scalars['String']['input'];
};


export type MutationUpdateWatchlistArgs = {
  id: Scalars['ID']['input'];
  input: WatchlistInput;
  workspace?: Scalars['String']['input'];
};


export type MutationDeleteWatchlistArgs = {
  id: Scalars['ID']['input'];
  workspace?: Scalars['String']['input'];
};


export type MutationMarkAlertsReadArgs = {
  from?: Scalars['Int']['input'];
  through: Scalars['Int']['input'];
  watchlist?: InputMaybe<Scalars['ID']['input']>;
  workspace?: Scalars['String']['input'];
};


export type MutationSetWebhookArgs = {
  watchlist: Scalars['ID']['input'];
  url: Scalars['String']['input'];
  workspace?: Scalars['String']['input'];
};


export type MutationRemoveWebhookArgs = {
  watchlist: Scalars['ID']['input'];
  workspace?: Scalars['String']['input'];
};


export type MutationCreateWorkspaceArgs = {
  name: Scalars['String']['input'];
};


export type MutationEmptyWorkspaceArgs = {
  name: Scalars['String']['input'];
};


export type MutationDeleteWorkspaceArgs = {
  name: Scalars['String']['input'];
};


export type MutationAddSourceArgs = {
  kind: SourceKind;
  keywords?: InputMaybe<Array<Scalars['String']['input']>>;
  languages?: InputMaybe<Array<Scalars['String']['input']>>;
  name?: InputMaybe<Scalars['String']['input']>;
  url?: InputMaybe<Scalars['String']['input']>;
  hashtag?: InputMaybe<Scalars['String']['input']>;
  token?: InputMaybe<Scalars['String']['input']>;
  localOnly?: InputMaybe<Scalars['Boolean']['input']>;
  pollSeconds?: InputMaybe<Scalars['Int']['input']>;
  timeZone?: InputMaybe<Scalars['String']['input']>;
  files?: InputMaybe<Array<Scalars['String']['input']>>;
  dateOrder?: InputMaybe<Scalars['String']['input']>;
  map?: InputMaybe<Array<Scalars['String']['input']>>;
  format?: InputMaybe<Scalars['String']['input']>;
  encoding?: InputMaybe<Scalars['String']['input']>;
  sheet?: InputMaybe<Scalars['String']['input']>;
  workspace?: Scalars['String']['input'];
};

export type Account = {
  id: Scalars['ID']['output'];
  name: Scalars['String']['output'];
  coordinatedGroup?: Maybe<CoordinatedGroup>;
  sent: Traffic;
  received: Traffic;
  events: Participations;
  firstReports: FirstReports;
};


export type AccountEventsArgs = {
  first?: Scalars['Int']['input'];
};


export type AccountFirstReportsArgs = {
  first?: Scalars['Int']['input'];
};

export type Traffic = {
  messageCount: Scalars['Int']['output'];
  firstAt?: Maybe<Scalars['DateTime']['output']>;
  lastAt?: Maybe<Scalars['DateTime']['output']>;
  messages: MessageConnection;
  volume: Volume;
  accounts: Counterparts;
};


export type TrafficMessagesArgs = {
  filter?: InputMaybe<MessageFilter>;
  event?: InputMaybe<Scalars['ID']['input']>;
  account?: InputMaybe<Scalars['ID']['input']>;
  orderBy?: MessageOrder;
  first?: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
};


export type TrafficVolumeArgs = {
  intervalMinutes?: InputMaybe<Scalars['Int']['input']>;
  filter?: InputMaybe<MessageFilter>;
};


export type TrafficAccountsArgs = {
  first?: Scalars['Int']['input'];
};

export type Counterparts = {
  totalCount: Scalars['Int']['output'];
  amplifyingCount: Scalars['Int']['output'];
  repostCount: Scalars['Int']['output'];
  quoteCount: Scalars['Int']['output'];
  replyCount: Scalars['Int']['output'];
  mentionCount: Scalars['Int']['output'];
  nodes: Array<Counterpart>;
};

export type Counterpart = {
  id: Scalars['ID']['output'];
  name: Scalars['String']['output'];
  repostCount: Scalars['Int']['output'];
  quoteCount: Scalars['Int']['output'];
  replyCount: Scalars['Int']['output'];
  mentionCount: Scalars['Int']['output'];
};

export type Participations = {
  totalCount: Scalars['Int']['output'];
  nodes: Array<Participation>;
};

export type Participation = {
  event: Event;
  messageCount: Scalars['Int']['output'];
  firstAt: Scalars['DateTime']['output'];
};

export type FirstReports = {
  totalCount: Scalars['Int']['output'];
  nodes: Array<Event>;
};

export type JourneyStep = {
  message?: Maybe<Message>;
  at: Scalars['DateTime']['output'];
  lagSeconds: Scalars['Int']['output'];
  isFirstReport: Scalars['Boolean']['output'];
  messageCount: Scalars['Int']['output'];
  takenFrom?: Maybe<Scalars['String']['output']>;
  account?: Maybe<Reached>;
  language?: Maybe<Reached>;
  place?: Maybe<Reached>;
};

export type Reached = {
  name: Scalars['String']['output'];
  messageCount: Scalars['Int']['output'];
};

export type Event = {
  journey: Array<JourneyStep>;
  network: AccountNetwork;
  brief: Brief;
  coordination: Coordination;
  counts: MessageCounts;
  lapsedVerdicts: Array<Correction>;
  id: Scalars['ID']['output'];
  title: Scalars['String']['output'];
  keywords: Array<Scalars['String']['output']>;
  summary: Array<Message>;
  messageCount: Scalars['Int']['output'];
  distinctMessageCount: Scalars['Int']['output'];
  authorCount: Scalars['Int']['output'];
  sourceCount: Scalars['Int']['output'];
  genre: Genre;
  firstReport?: Maybe<Message>;
  firstAuthor?: Maybe<Scalars['String']['output']>;
  languages: Array<LanguageShare>;
  startedAt: Scalars['DateTime']['output'];
  earliestAt: Scalars['DateTime']['output'];
  lastMessageAt: Scalars['DateTime']['output'];
  status: EventStatus;
  burst: Scalars['Float']['output'];
  score: Scalars['Float']['output'];
  coordinated: Scalars['Boolean']['output'];
  review?: Maybe<Review>;
  verdict?: Maybe<Verdict>;
  verdictNote?: Maybe<Scalars['String']['output']>;
  notes: Array<Scalars['String']['output']>;
  messages: MessageConnection;
  messageIds: Array<Scalars['ID']['output']>;
  volume: Volume;
  activity: Activity;
  tolls: Array<Toll>;
  doubts: Array<Doubt>;
  doubtCount: Scalars['Int']['output'];
  accounts: Array<AccountCount>;
  mainPlaces: Array<Place>;
  hashtags: Array<TermCount>;
  entities: Array<TermCount>;
  places: Array<PlaceCount>;
  retweetFlows: Array<RetweetFlow>;
  stages: Array<Stage>;
  combinedStages: Array<CombinedStage>;
  evolution: Array<EvolutionEdge>;
  tributaries: Array<EvolutionEdge>;
  related: Array<RelatedEvent>;
  cameFrom: Array<Event>;
  wentTo: Array<Event>;
  mergedInto?: Maybe<Event>;
  substories: Array<Event>;
  parent?: Maybe<Event>;
  forecast?: Maybe<Forecast>;
  lastLookAt?: Maybe<Scalars['DateTime']['output']>;
  scene: Scene;
  stories: EventConnection;
  storyCounts: Array<GenreCount>;
  detectedAt: Scalars['DateTime']['output'];
  knownAt: Scalars['DateTime']['output'];
  novelty?: Maybe<Novelty>;
  titleTranslation: Translation;
  type: EventType;
  urgent: CallConnection;
};


export type EventNetworkArgs = {
  kinds?: Array<TieKind>;
  filter?: InputMaybe<MessageFilter>;
};


export type EventBriefArgs = {
  since?: InputMaybe<Scalars['DateTime']['input']>;
  pinned?: InputMaybe<Array<Scalars['ID']['input']>>;
  dropped?: InputMaybe<Array<Scalars['ID']['input']>>;
  timeZone?: Scalars['String']['input'];
  pseudonymise?: Scalars['Boolean']['input'];
  language?: InputMaybe<Scalars['String']['input']>;
  wait?: Scalars['Int']['input'];
};


export type EventCountsArgs = {
  filter?: InputMaybe<MessageFilter>;
};


export type EventMessagesArgs = {
  filter?: InputMaybe<MessageFilter>;
  query?: InputMaybe<Scalars['String']['input']>;
  foldCopies?: Scalars['Boolean']['input'];
  orderBy?: MessageOrder;
  first?: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
};


export type EventMessageIdsArgs = {
  filter?: InputMaybe<MessageFilter>;
  query?: InputMaybe<Scalars['String']['input']>;
  foldCopies?: Scalars['Boolean']['input'];
};


export type EventVolumeArgs = {
  intervalMinutes?: InputMaybe<Scalars['Int']['input']>;
  filter?: InputMaybe<MessageFilter>;
};


export type EventActivityArgs = {
  stepMinutes?: InputMaybe<Scalars['Int']['input']>;
  from?: InputMaybe<Scalars['DateTime']['input']>;
  until?: InputMaybe<Scalars['DateTime']['input']>;
};


export type EventDoubtsArgs = {
  first?: Scalars['Int']['input'];
};


export type EventDoubtCountArgs = {
  kind?: InputMaybe<DoubtKind>;
};


export type EventAccountsArgs = {
  filter?: InputMaybe<MessageFilter>;
  first?: Scalars['Int']['input'];
};


export type EventHashtagsArgs = {
  filter?: InputMaybe<MessageFilter>;
  first?: Scalars['Int']['input'];
};


export type EventEntitiesArgs = {
  filter?: InputMaybe<MessageFilter>;
  first?: Scalars['Int']['input'];
};


export type EventPlacesArgs = {
  role?: PlaceRole;
  filter?: InputMaybe<MessageFilter>;
  first?: Scalars['Int']['input'];
};


export type EventRetweetFlowsArgs = {
  filter?: InputMaybe<MessageFilter>;
  first?: Scalars['Int']['input'];
};


export type EventEvolutionArgs = {
  kinds?: InputMaybe<Array<EvolutionKind>>;
};


export type EventTributariesArgs = {
  first?: Scalars['Int']['input'];
};


export type EventRelatedArgs = {
  first?: Scalars['Int']['input'];
};


export type EventSceneArgs = {
  filter?: InputMaybe<MessageFilter>;
};


export type EventStoriesArgs = {
  filter?: InputMaybe<StoryFilter>;
  orderBy?: EventOrder;
  first?: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
};


export type EventStoryCountsArgs = {
  from?: InputMaybe<Scalars['DateTime']['input']>;
  until?: InputMaybe<Scalars['DateTime']['input']>;
  languages?: InputMaybe<Array<Scalars['String']['input']>>;
  kinds?: InputMaybe<Array<MessageKind>>;
  minUrgency?: InputMaybe<Scalars['Float']['input']>;
  eyewitness?: InputMaybe<Scalars['Boolean']['input']>;
  coordinated?: InputMaybe<Scalars['Boolean']['input']>;
};


export type EventNoveltyArgs = {
  since?: InputMaybe<Scalars['DateTime']['input']>;
};


export type EventTitleTranslationArgs = {
  language: Scalars['String']['input'];
  wait?: Scalars['Int']['input'];
};


export type EventUrgentArgs = {
  filter?: InputMaybe<MessageFilter>;
  handled?: Scalars['Boolean']['input'];
  orderBy?: CallOrder;
  first?: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
};

export type AccountNetwork = {
  accounts: TiedAccountConnection;
  account?: Maybe<TiedAccount>;
  ties: TieConnection;
  communities: Array<Community>;
  community?: Maybe<Community>;
  changes: Array<CommunityChange>;
  history: CommunityHistory;
  columns: NetworkColumns;
};


export type AccountNetworkAccountsArgs = {
  role?: InputMaybe<AccountRole>;
  first?: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
};


export type AccountNetworkAccountArgs = {
  id: Scalars['ID']['input'];
};


export type AccountNetworkTiesArgs = {
  kind?: InputMaybe<TieKind>;
  first?: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
};


export type AccountNetworkCommunityArgs = {
  id: Scalars['ID']['input'];
};


export type AccountNetworkChangesArgs = {
  kinds?: InputMaybe<Array<CommunityChangeKind>>;
};

export type TieKind =
  | 'repost'
  | 'reply'
  | 'quote'
  | 'mention';

export type Tie = {
  kind: TieKind;
  source: TiedAccount;
  target: TiedAccount;
  createdAt: Scalars['DateTime']['output'];
  message?: Maybe<Message>;
};

export type TieConnection = {
  totalCount: Scalars['Int']['output'];
  nodes: Array<Tie>;
  pageInfo: PageInfo;
};

export type AccountRole =
  | 'source'
  | 'amplifier'
  | 'bridge';

export type TiedAccount = {
  id: Scalars['ID']['output'];
  name: Scalars['String']['output'];
  firstAt: Scalars['DateTime']['output'];
  roles: Array<AccountRole>;
  community?: Maybe<Community>;
  coordinatedGroup?: Maybe<CoordinatedGroup>;
  partnerCount: Scalars['Int']['output'];
  reach: Scalars['Int']['output'];
  passedOnCount: Scalars['Int']['output'];
  onwardReach: Scalars['Int']['output'];
  bridgedCount: Scalars['Int']['output'];
  ties: TieConnection;
};


export type TiedAccountTiesArgs = {
  incoming?: InputMaybe<Scalars['Boolean']['input']>;
  kind?: InputMaybe<TieKind>;
  first?: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
};

export type TiedAccountConnection = {
  totalCount: Scalars['Int']['output'];
  nodes: Array<TiedAccount>;
  pageInfo: PageInfo;
};

export type Community = {
  id: Scalars['ID']['output'];
  name: Scalars['String']['output'];
  leader: TiedAccount;
  terms: Array<Scalars['String']['output']>;
  language?: Maybe<Scalars['String']['output']>;
  typicalMessage?: Maybe<Message>;
  accountCount: Scalars['Int']['output'];
  accounts: TiedAccountConnection;
};


export type CommunityAccountsArgs = {
  first?: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
};

export type CommunityChangeKind =
  | 'formed'
  | 'split'
  | 'merged'
  | 'dissolved';

export type CommunityChange = {
  kind: CommunityChangeKind;
  at: Scalars['DateTime']['output'];
  community: CommunityState;
  other?: Maybe<CommunityState>;
};

export type CommunityState = {
  id: Scalars['ID']['output'];
  leader: Scalars['String']['output'];
  accountCount: Scalars['Int']['output'];
};

export type CommunityHistory = {
  times: Array<Scalars['DateTime']['output']>;
  courses: Array<CommunityCourse>;
};

export type CommunityCourse = {
  id: Scalars['ID']['output'];
  leader: Scalars['String']['output'];
  accountCounts: Array<Scalars['Int']['output']>;
};

export type NetworkColumns = {
  names: Array<Scalars['String']['output']>;
  communities: Array<Scalars['Int']['output']>;
  coordinated: Array<Scalars['Int']['output']>;
  sources: Array<Scalars['Int']['output']>;
  targets: Array<Scalars['Int']['output']>;
  kinds: Array<TieKind>;
  times: Array<Scalars['DateTime']['output']>;
};

export type Backup = {
  startedAt: Scalars['DateTime']['output'];
  status: BackupStatus;
  path?: Maybe<Scalars['String']['output']>;
  bytes?: Maybe<Scalars['Float']['output']>;
  problem?: Maybe<Scalars['String']['output']>;
};

export type BackupStatus =
  | 'running'
  | 'ready'
  | 'failed';

export type Brief = {
  title: Scalars['String']['output'];
  subtitle: Scalars['String']['output'];
  notices: Array<Scalars['String']['output']>;
  sections: Array<BriefSection>;
  references: Array<Citation>;
  footnote: Scalars['String']['output'];
  dropped: Array<BriefItem>;
  until: Scalars['DateTime']['output'];
  pendingTranslations: Scalars['Int']['output'];
  html: Scalars['String']['output'];
  markdown: Scalars['String']['output'];
};

export type BriefSection = {
  kind: BriefSectionKind;
  heading: Scalars['String']['output'];
  items: Array<BriefItem>;
};

export type BriefSectionKind =
  | 'lead'
  | 'notes'
  | 'figures'
  | 'urgent'
  | 'developments'
  | 'disputed'
  | 'places';

export type BriefItem = {
  id: Scalars['ID']['output'];
  formerIds: Array<Scalars['ID']['output']>;
  isStory: Scalars['Boolean']['output'];
  isPinned: Scalars['Boolean']['output'];
  time?: Maybe<Scalars['String']['output']>;
  text: Scalars['String']['output'];
  spans: Array<BriefSpan>;
  citations: Array<Citation>;
  details: Array<BriefItem>;
};

export type BriefSpan = {
  style: BriefSpanStyle;
  text: Scalars['String']['output'];
  language?: Maybe<Scalars['String']['output']>;
  isRightToLeft: Scalars['Boolean']['output'];
  original?: Maybe<Scalars['String']['output']>;
  citation?: Maybe<Citation>;
};

export type BriefSpanStyle =
  | 'plain'
  | 'strong'
  | 'warning'
  | 'quiet'
  | 'quotation'
  | 'citation';

export type Citation = {
  number: Scalars['Int']['output'];
  messageId: Scalars['ID']['output'];
  author?: Maybe<Scalars['String']['output']>;
  createdAt: Scalars['DateTime']['output'];
  url?: Maybe<Scalars['String']['output']>;
  description: Scalars['String']['output'];
};

export type Change = {
  cursor: Scalars['String']['output'];
  number: Scalars['Float']['output'];
  kind: ChangeKind;
  changedAt: Scalars['DateTime']['output'];
  eventId?: Maybe<Scalars['ID']['output']>;
  otherEventId?: Maybe<Scalars['ID']['output']>;
  event?: Maybe<Event>;
};

export type Feed =
  | 'events'
  | 'stories';

export type ChangeKind =
  | 'created'
  | 'updated'
  | 'split'
  | 'merged'
  | 'removed'
  | 'reset';

export type ChangeConnection = {
  totalCount: Scalars['Int']['output'];
  nodes: Array<Change>;
  pageInfo: PageInfo;
};

export type Workspace = {
  changeCursor: Scalars['String']['output'];
  retentionDays?: Maybe<Scalars['Int']['output']>;
  storesOnlyEvents: Scalars['Boolean']['output'];
  forecastReview?: Maybe<ForecastReview>;
  activeModelVersion: Scalars['Int']['output'];
  previousModelVersion?: Maybe<Scalars['Int']['output']>;
  recommendedModel?: Maybe<Model>;
  maintenance?: Maybe<Maintenance>;
  role: Role;
  isPrivate: Scalars['Boolean']['output'];
  members: Array<Member>;
  detectionBacklog: Scalars['Int']['output'];
  name: Scalars['String']['output'];
  granularity: Granularity;
  detector: Scalars['String']['output'];
  topics?: Maybe<Scalars['Int']['output']>;
  seed: Scalars['Float']['output'];
  isSample: Scalars['Boolean']['output'];
  firstMessageAt?: Maybe<Scalars['DateTime']['output']>;
  lastMessageAt?: Maybe<Scalars['DateTime']['output']>;
  revision: Scalars['String']['output'];
  activity: Activity;
  languages: Array<LanguageCount>;
  places: Array<PlaceCount>;
  origins: Array<OriginCount>;
};


export type WorkspaceChangeCursorArgs = {
  feed?: Feed;
};


export type WorkspaceMembersArgs = {
  withOutsiders?: Scalars['Boolean']['input'];
};


export type WorkspaceActivityArgs = {
  filter?: InputMaybe<MessageFilter>;
  stepMinutes?: Scalars['Int']['input'];
};


export type WorkspacePlacesArgs = {
  name?: Scalars['String']['input'];
  first?: Scalars['Int']['input'];
};

export type Revisions = {
  content: Scalars['String']['output'];
  alerts: Scalars['String']['output'];
  jobs: Scalars['String']['output'];
  sources: Scalars['String']['output'];
  translator: Scalars['String']['output'];
};

export type Subscription = {
  workspaceChanged: Revisions;
  eventChanged: Change;
  alertRaised: Alert;
  jobChanged: Job;
  nowChanged: Now;
};


export type SubscriptionWorkspaceChangedArgs = {
  workspace?: Scalars['String']['input'];
};


export type SubscriptionEventChangedArgs = {
  feed?: Feed;
  after?: InputMaybe<Scalars['String']['input']>;
  workspace?: Scalars['String']['input'];
};


export type SubscriptionAlertRaisedArgs = {
  watchlist?: InputMaybe<Scalars['ID']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
  workspace?: Scalars['String']['input'];
};


export type SubscriptionJobChangedArgs = {
  id?: InputMaybe<Scalars['ID']['input']>;
  workspace?: Scalars['String']['input'];
};


export type SubscriptionNowChangedArgs = {
  filter?: InputMaybe<EventFilter>;
  workspace?: Scalars['String']['input'];
};

export type CoordinatedGroup = {
  id: Scalars['ID']['output'];
  accountCount: Scalars['Int']['output'];
  accounts: Array<GroupAccount>;
  formedAt: Scalars['DateTime']['output'];
  lastSeenAt: Scalars['DateTime']['output'];
  isCleared: Scalars['Boolean']['output'];
  clearance?: Maybe<Correction>;
  evidence: Array<Evidence>;
  evidenceCounts: Array<EvidenceCount>;
  messages: MessageConnection;
  events: Array<GroupEvent>;
};


export type CoordinatedGroupAccountsArgs = {
  first?: Scalars['Int']['input'];
  skip?: Scalars['Int']['input'];
};


export type CoordinatedGroupEvidenceArgs = {
  kind?: InputMaybe<SharingKind>;
  first?: Scalars['Int']['input'];
  skip?: Scalars['Int']['input'];
};


export type CoordinatedGroupMessagesArgs = {
  orderBy?: MessageOrder;
  first?: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
};


export type CoordinatedGroupEventsArgs = {
  first?: Scalars['Int']['input'];
};

export type GroupAccount = {
  author: Scalars['String']['output'];
  messageCount: Scalars['Int']['output'];
};

export type GroupEvent = {
  event: Event;
  messageCount: Scalars['Int']['output'];
};

export type SharingKind =
  | 'text'
  | 'rewording'
  | 'link'
  | 'repost'
  | 'hashtags';

export type Evidence = {
  kind: SharingKind;
  messageCount: Scalars['Int']['output'];
  examples: Array<Message>;
};


export type EvidenceExamplesArgs = {
  first?: Scalars['Int']['input'];
};

export type EvidenceCount = {
  kind: SharingKind;
  count: Scalars['Int']['output'];
};

export type CoordinatedGroupConnection = {
  totalCount: Scalars['Int']['output'];
  nodes: Array<CoordinatedGroup>;
  pageInfo: PageInfo;
};

export type Coordination = {
  messageCount: Scalars['Int']['output'];
  share: Scalars['Float']['output'];
  isNotable: Scalars['Boolean']['output'];
  accountCount: Scalars['Int']['output'];
  groups: Array<GroupPart>;
};


export type CoordinationGroupsArgs = {
  first?: Scalars['Int']['input'];
};

export type GroupPart = {
  group: CoordinatedGroup;
  messageCount: Scalars['Int']['output'];
  accountCount: Scalars['Int']['output'];
};

export type MessageCounts = {
  messageCount: Scalars['Int']['output'];
  distinctMessageCount: Scalars['Int']['output'];
  authorCount: Scalars['Int']['output'];
};

export type Message = {
  coordinated: Scalars['Boolean']['output'];
  id: Scalars['ID']['output'];
  text: Scalars['String']['output'];
  createdAt: Scalars['DateTime']['output'];
  language: Scalars['String']['output'];
  author?: Maybe<Scalars['String']['output']>;
  url?: Maybe<Scalars['String']['output']>;
  hashtags: Array<Scalars['String']['output']>;
  entities: Array<Scalars['String']['output']>;
  location?: Maybe<Location>;
  namedPlaces: Array<Location>;
  repostOf?: Maybe<Message>;
  replyTo?: Maybe<Message>;
  quoteOf?: Maybe<Message>;
  repostedPost?: Maybe<Post>;
  quotedPost?: Maybe<Post>;
  platform?: Maybe<Scalars['String']['output']>;
  editedAt?: Maybe<Scalars['DateTime']['output']>;
  import?: Maybe<Import>;
  sourceId?: Maybe<Scalars['ID']['output']>;
  file?: Maybe<Scalars['String']['output']>;
  line?: Maybe<Scalars['Int']['output']>;
  foldedCount: Scalars['Int']['output'];
  nearWords: Array<NearWord>;
  missingWords: Array<Scalars['String']['output']>;
  event?: Maybe<Event>;
  substory?: Maybe<Event>;
  reason?: Maybe<Reason>;
  translation: Translation;
  kind?: Maybe<MessageKind>;
  urgency?: Maybe<Scalars['Float']['output']>;
  isEyewitness?: Maybe<Scalars['Boolean']['output']>;
};


export type MessageTranslationArgs = {
  language: Scalars['String']['input'];
  wait?: Scalars['Int']['input'];
};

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

export type NetworkNode = {
  coordinatedGroup?: Maybe<CoordinatedGroup>;
  kind: NodeKind;
  id: Scalars['ID']['output'];
  name: Scalars['String']['output'];
  verdict?: Maybe<Verdict>;
  messageCount: Scalars['Int']['output'];
  messages: MessageConnection;
  neighbours: Neighbours;
};


export type NetworkNodeMessagesArgs = {
  filter?: InputMaybe<MessageFilter>;
  event?: InputMaybe<Scalars['ID']['input']>;
  orderBy?: MessageOrder;
  first?: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
};


export type NetworkNodeNeighboursArgs = {
  kind: NodeKind;
  first?: Scalars['Int']['input'];
};

export type Correction = {
  group?: Maybe<CoordinatedGroup>;
  accountCount: Scalars['Int']['output'];
  id: Scalars['ID']['output'];
  kind: CorrectionKind;
  madeAt: Scalars['DateTime']['output'];
  undoneAt?: Maybe<Scalars['DateTime']['output']>;
  state: CorrectionState;
  skipReason?: Maybe<SkipReason>;
  takesOut: Scalars['Boolean']['output'];
  undoBlockedBy?: Maybe<Correction>;
  event?: Maybe<Event>;
  source?: Maybe<Event>;
  eventHeadline?: Maybe<Message>;
  sourceHeadline?: Maybe<Message>;
  title?: Maybe<Scalars['String']['output']>;
  note?: Maybe<Scalars['String']['output']>;
  verdict?: Maybe<Verdict>;
  name?: Maybe<Scalars['String']['output']>;
  place?: Maybe<Place>;
  author?: Maybe<Scalars['String']['output']>;
  messages: Array<Message>;
  messageCount: Scalars['Int']['output'];
  madeBy?: Maybe<Actor>;
  undoneBy?: Maybe<Actor>;
  triage?: Maybe<CorrectedTriage>;
  eventType?: Maybe<EventType>;
};


export type CorrectionMessagesArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};

export type CorrectionState =
  | 'applied'
  | 'skipped'
  | 'pending'
  | 'undone';

export type SkipReason =
  | 'event_gone'
  | 'event_differs'
  | 'messages_gone'
  | 'already_one'
  | 'different_events';

export type CorrectionKind =
  | 'rename'
  | 'merge'
  | 'split'
  | 'move'
  | 'dismiss'
  | 'confirm'
  | 'annotate'
  | 'triage'
  | 'retype'
  | 'verdict'
  | 'place'
  | 'mute'
  | 'clear';

export type CorrectionConnection = {
  totalCount: Scalars['Int']['output'];
  nodes: Array<Correction>;
  pageInfo: PageInfo;
};

export type Destination = {
  id: Scalars['ID']['output'];
  channel: Channel;
  channelLabel: Scalars['String']['output'];
  address: Scalars['String']['output'];
  settings: Array<DestinationSetting>;
  pace: Pace;
  digestTime: Scalars['String']['output'];
  timeZone: Scalars['String']['output'];
  isPseudonymous: Scalars['Boolean']['output'];
  status: DestinationStatus;
  problem?: Maybe<Scalars['String']['output']>;
  dueAt?: Maybe<Scalars['DateTime']['output']>;
  waitingCount: Scalars['Int']['output'];
  refusedCount: Scalars['Int']['output'];
  lastRefusal?: Maybe<Scalars['String']['output']>;
  lastSentAt?: Maybe<Scalars['DateTime']['output']>;
};

export type DestinationSetting = {
  name: Scalars['String']['output'];
  value: Scalars['String']['output'];
};

export type Pace =
  | 'instant'
  | 'hourly'
  | 'daily';

export type DestinationStatus =
  | 'working'
  | 'retrying'
  | 'stopped';

export type ScheduleInput = {
  pace?: InputMaybe<Pace>;
  digestTime?: InputMaybe<Scalars['String']['input']>;
  timeZone?: InputMaybe<Scalars['String']['input']>;
  isPseudonymous?: InputMaybe<Scalars['Boolean']['input']>;
};

export type NewDestination = {
  destination: Destination;
  signingSecret?: Maybe<Scalars['String']['output']>;
  feedUrl?: Maybe<Scalars['String']['output']>;
};

export type ChannelDescription = {
  channel: Channel;
  label: Scalars['String']['output'];
  summary: Scalars['String']['output'];
  isFeed: Scalars['Boolean']['output'];
  options: Array<SourceOption>;
};

export type Watchlist = {
  destinations: Array<Destination>;
  id: Scalars['ID']['output'];
  name: Scalars['String']['output'];
  keywords: Array<Scalars['String']['output']>;
  place?: Maybe<Place>;
  minMessages?: Maybe<Scalars['Int']['output']>;
  triggers: Array<Trigger>;
  query?: Maybe<Scalars['String']['output']>;
  byMeaning: Scalars['Boolean']['output'];
  radiusKm?: Maybe<Scalars['Float']['output']>;
  eventTypes: Array<EventType>;
  minForecast?: Maybe<Scalars['Int']['output']>;
  minUrgency?: Maybe<Scalars['Float']['output']>;
  alertsPerHour?: Maybe<Scalars['Int']['output']>;
  held?: Maybe<HeldFindings>;
  alertCount: Scalars['Int']['output'];
  webhook?: Maybe<Webhook>;
};


export type WatchlistAlertCountArgs = {
  unread?: Scalars['Boolean']['input'];
};

export type Detector = {
  name: Scalars['String']['output'];
  label: Scalars['String']['output'];
  description: Scalars['String']['output'];
  isDefault: Scalars['Boolean']['output'];
  counts?: Maybe<Scalars['String']['output']>;
  options: Array<DetectorOption>;
};

export type DetectorOption = {
  name: Scalars['String']['output'];
  label: Scalars['String']['output'];
  description: Scalars['String']['output'];
  initial: Scalars['String']['output'];
  min?: Maybe<Scalars['Int']['output']>;
  max?: Maybe<Scalars['Int']['output']>;
};

export type Doubt = {
  kind: DoubtKind;
  message?: Maybe<Message>;
  messageCount: Scalars['Int']['output'];
  firstAt: Scalars['DateTime']['output'];
  story?: Maybe<Event>;
  ownStory?: Maybe<Event>;
};

export type DoubtKind =
  | 'denial'
  | 'question';

export type Genre =
  | 'report'
  | 'comment'
  | 'sympathy'
  | 'spam';

export type EventStatus =
  | 'emerging'
  | 'growing'
  | 'steady'
  | 'fading'
  | 'ended';

export type Verdict =
  | 'true'
  | 'false'
  | 'unverified';

export type Review =
  | 'confirmed'
  | 'dismissed';

export type LanguageShare = {
  language: Scalars['String']['output'];
  messageCount: Scalars['Int']['output'];
  firstMessage?: Maybe<Message>;
  firstAt: Scalars['DateTime']['output'];
  lagSeconds: Scalars['Int']['output'];
};

export type Volume = {
  intervalMinutes: Scalars['Int']['output'];
  buckets: Array<VolumeBucket>;
};

export type Activity = {
  stepMinutes: Scalars['Int']['output'];
  minutes: Array<Scalars['Int']['output']>;
  hours: Array<Scalars['Int']['output']>;
  counts: Array<Scalars['Int']['output']>;
};

export type AccountCount = {
  author: Scalars['String']['output'];
  messageCount: Scalars['Int']['output'];
  repostCount: Scalars['Int']['output'];
};

export type RelatedEvent = {
  event: Event;
  sharedKeywords: Array<Scalars['String']['output']>;
};

export type VolumeBucket = {
  start: Scalars['DateTime']['output'];
  messageCount: Scalars['Int']['output'];
  languages: Array<LanguageCount>;
};

export type LanguageCount = {
  language: Scalars['String']['output'];
  messageCount: Scalars['Int']['output'];
};

export type TermCount = {
  id: Scalars['ID']['output'];
  term: Scalars['String']['output'];
  messageCount: Scalars['Int']['output'];
};

export type EventConnection = {
  totalCount: Scalars['Int']['output'];
  nodes: Array<Event>;
  pageInfo: PageInfo;
};


export type EventConnectionTotalCountArgs = {
  upTo?: InputMaybe<Scalars['Int']['input']>;
};

export type EventOrder =
  | 'score'
  | 'newest'
  | 'oldest'
  | 'last_active'
  | 'message_count'
  | 'author_count';

export type EventLink = {
  status: LinkStatus;
  event?: Maybe<Event>;
  scatteredInto: Array<Event>;
};

export type LinkStatus =
  | 'same'
  | 'successor'
  | 'not_yet'
  | 'gone'
  | 'unknown';

export type Stage = {
  event: Event;
  start: Scalars['DateTime']['output'];
  end: Scalars['DateTime']['output'];
  messageCount: Scalars['Int']['output'];
  authorCount: Scalars['Int']['output'];
  keywords: Array<Scalars['String']['output']>;
  newKeywords: Array<Scalars['String']['output']>;
};

export type CombinedStage = {
  start: Scalars['DateTime']['output'];
  end: Scalars['DateTime']['output'];
  messageCount: Scalars['Int']['output'];
  newKeywords: Array<Scalars['String']['output']>;
};

export type EvolutionEdge = {
  kind: EvolutionKind;
  from: Stage;
  to: Stage;
  knownFrom: Scalars['DateTime']['output'];
};

export type EvolutionKind =
  | 'continues'
  | 'splits'
  | 'merges';

export type Export = {
  file: Scalars['String']['output'];
  mediaType: Scalars['String']['output'];
  format: Scalars['String']['output'];
  label: Scalars['String']['output'];
  eventDescription: Scalars['String']['output'];
  viewDescription: Scalars['String']['output'];
};

export type Forecast = {
  at: Scalars['DateTime']['output'];
  low: Scalars['Int']['output'];
  median: Scalars['Int']['output'];
  high: Scalars['Int']['output'];
  doublingChance: Scalars['Float']['output'];
};

export type ForecastReview = {
  forecastCount: Scalars['Int']['output'];
  eventCount: Scalars['Int']['output'];
  from: Scalars['DateTime']['output'];
  until: Scalars['DateTime']['output'];
  error: Scalars['Float']['output'];
  baselineError?: Maybe<Scalars['Float']['output']>;
  coverage: Scalars['Float']['output'];
  shareBelow: Scalars['Float']['output'];
  shareAbove: Scalars['Float']['output'];
  doubling: Array<DoublingBand>;
  misses: Array<ForecastOutcome>;
};

export type DoublingBand = {
  from: Scalars['Float']['output'];
  until: Scalars['Float']['output'];
  forecastCount: Scalars['Int']['output'];
  meanChance: Scalars['Float']['output'];
  doubledCount: Scalars['Int']['output'];
};

export type ForecastOutcome = {
  event: Event;
  forecast: Forecast;
  messageCount: Scalars['Int']['output'];
};

export type UploadOptionsInput = {
  id: Scalars['ID']['input'];
  options: ReadOptions;
};

export type UploadOptions = {
  id: Scalars['ID']['output'];
  options: GivenOptions;
};

export type EarlierChoice =
  | 'refuse'
  | 'replace'
  | 'keep';

export type EarlierImport = {
  import: Import;
  sharedFiles: Array<Scalars['String']['output']>;
  changedFiles: Array<Scalars['String']['output']>;
  otherFiles: Array<Scalars['String']['output']>;
};

export type Import = {
  id: Scalars['ID']['output'];
  inputs: Array<Scalars['String']['output']>;
  uploads: Array<Upload>;
  options: GivenOptions;
  uploadOptions: Array<UploadOptions>;
  replaces: Array<Scalars['ID']['output']>;
  ownMessageCount: Scalars['Int']['output'];
  isSample: Scalars['Boolean']['output'];
  status: ImportStatus;
  startedAt: Scalars['DateTime']['output'];
  finishedAt?: Maybe<Scalars['DateTime']['output']>;
  failure?: Maybe<Scalars['String']['output']>;
  job?: Maybe<Job>;
  report: ImportReport;
  startedBy?: Maybe<Actor>;
  undoneBy?: Maybe<Actor>;
};

export type GivenOptions = {
  format?: Maybe<Scalars['String']['output']>;
  mapping: Array<MappedColumn>;
  dateOrder?: Maybe<DateOrder>;
  timeZone?: Maybe<Scalars['String']['output']>;
  sheet?: Maybe<Scalars['String']['output']>;
  encoding?: Maybe<Scalars['String']['output']>;
};

export type ImportStatus =
  | 'running'
  | 'interrupted'
  | 'failed'
  | 'finished'
  | 'undoing'
  | 'undone';

export type ImportReport = {
  read: Scalars['Int']['output'];
  added: Scalars['Int']['output'];
  duplicate: Scalars['Int']['output'];
  skipped: Scalars['Int']['output'];
  rejected: Scalars['Int']['output'];
  edited: Scalars['Int']['output'];
  deleted: Scalars['Int']['output'];
  warned: Scalars['Int']['output'];
  skips: Array<ImportSkip>;
  rejections: Array<ImportProblem>;
  warnings: Array<ImportProblem>;
  files: Array<ImportedFile>;
  notes: Array<ImportNote>;
};

export type ImportProblem = {
  file: Scalars['String']['output'];
  line: Scalars['Int']['output'];
  reason: Scalars['String']['output'];
};

export type ImportSkip = {
  reason: Scalars['String']['output'];
  count: Scalars['Int']['output'];
  file: Scalars['String']['output'];
  line: Scalars['Int']['output'];
};

export type ImportNote = {
  file: Scalars['String']['output'];
  text: Scalars['String']['output'];
};

export type ImportedFile = {
  file: Scalars['String']['output'];
  format: Scalars['String']['output'];
  mapping: Array<MappedColumn>;
  options: GivenOptions;
};

export type ImportConnection = {
  totalCount: Scalars['Int']['output'];
  nodes: Array<Import>;
  pageInfo: PageInfo;
};

export type Job = {
  id: Scalars['ID']['output'];
  kind: JobKind;
  workspace: Scalars['String']['output'];
  title: Scalars['String']['output'];
  status: JobStatus;
  isCancelling: Scalars['Boolean']['output'];
  activity?: Maybe<Scalars['String']['output']>;
  fraction?: Maybe<Scalars['Float']['output']>;
  done?: Maybe<Scalars['Float']['output']>;
  total?: Maybe<Scalars['Float']['output']>;
  unit?: Maybe<Scalars['String']['output']>;
  device?: Maybe<Scalars['String']['output']>;
  curves: Array<LossCurve>;
  summary?: Maybe<Scalars['String']['output']>;
  evaluation?: Maybe<Evaluation>;
  failure?: Maybe<Scalars['String']['output']>;
  attempts: Scalars['Int']['output'];
  worker?: Maybe<Scalars['String']['output']>;
  createdAt: Scalars['DateTime']['output'];
  startedAt?: Maybe<Scalars['DateTime']['output']>;
  finishedAt?: Maybe<Scalars['DateTime']['output']>;
  modelVersion?: Maybe<Scalars['Int']['output']>;
  transfer?: Maybe<Array<Transfer>>;
};

export type JobStatus =
  | 'queued'
  | 'running'
  | 'succeeded'
  | 'failed'
  | 'cancelled';

export type Backend =
  | 'auto'
  | 'tensorflow'
  | 'webgpu'
  | 'wasm';

export type LossCurve = {
  name: Scalars['String']['output'];
  points: Array<LossPoint>;
};

export type LossPoint = {
  step: Scalars['Int']['output'];
  loss: Scalars['Float']['output'];
};

export type Evaluation = {
  nmi: Scalars['Float']['output'];
  ami: Scalars['Float']['output'];
  ari: Scalars['Float']['output'];
  messages: Scalars['Int']['output'];
  labels: Scalars['Int']['output'];
  events: Scalars['Int']['output'];
  unassigned: Scalars['Int']['output'];
};

export type JobConnection = {
  totalCount: Scalars['Int']['output'];
  nodes: Array<Job>;
  pageInfo: PageInfo;
};

export type JobKind =
  | 'import'
  | 'detect'
  | 'redetect'
  | 'reanalyse'
  | 'train'
  | 'evaluate'
  | 'inspect'
  | 'erase';

export type NearWord = {
  word: Scalars['String']['output'];
  queryWord: Scalars['String']['output'];
};

export type Post = {
  id: Scalars['ID']['output'];
  text: Scalars['String']['output'];
  createdAt: Scalars['DateTime']['output'];
  author?: Maybe<Scalars['String']['output']>;
  authorLocation?: Maybe<Scalars['String']['output']>;
  lang?: Maybe<Scalars['String']['output']>;
  url?: Maybe<Scalars['String']['output']>;
  platform?: Maybe<Scalars['String']['output']>;
};

export type Reason = {
  kind: ReasonKind;
  via?: Maybe<Message>;
  sharedTerms: Array<Scalars['String']['output']>;
  similarity?: Maybe<Scalars['Float']['output']>;
};

export type ReasonKind =
  | 'similar'
  | 'copy'
  | 'repost'
  | 'reply'
  | 'topic'
  | 'correction';

export type MessageConnection = {
  totalCount: Scalars['Int']['output'];
  nodes: Array<Message>;
  pageInfo: PageInfo;
};


export type MessageConnectionTotalCountArgs = {
  upTo?: InputMaybe<Scalars['Int']['input']>;
};

export type MessageOrder =
  | 'oldest'
  | 'newest';

export type Model = {
  version: Scalars['Int']['output'];
  createdAt: Scalars['DateTime']['output'];
  isActive: Scalars['Boolean']['output'];
  origin: ModelOrigin;
  startVersion?: Maybe<Scalars['Int']['output']>;
  teacherVersion?: Maybe<Scalars['Int']['output']>;
  settings: Array<ModelSetting>;
  data: TrainingData;
  labelCounts: Array<LabelCount>;
  validation?: Maybe<ClusterScores>;
  curves: Array<LossCurve>;
  comparison?: Maybe<Comparison>;
  refinement?: Maybe<Refinement>;
};

export type Refinement = {
  messages: Scalars['Int']['output'];
  ami: Scalars['Float']['output'];
  rivalAmi: Scalars['Float']['output'];
  defaultAmi: Scalars['Float']['output'];
  beatsDefault: Scalars['Boolean']['output'];
};

export type ModelConnection = {
  totalCount: Scalars['Int']['output'];
  nodes: Array<Model>;
  pageInfo: PageInfo;
};

export type ModelOrigin =
  | 'trained'
  | 'maintained'
  | 'added';

export type Encoder =
  | 'gat'
  | 'temporal';

export type LabelSource =
  | 'corrections'
  | 'imported'
  | 'detector';

export type ModelSetting = {
  name: Scalars['String']['output'];
  value: Scalars['String']['output'];
};

export type TrainingData = {
  method: Scalars['String']['output'];
  sources: Array<Scalars['String']['output']>;
  messages: Scalars['Int']['output'];
  labelled: Scalars['Int']['output'];
  events: Scalars['Int']['output'];
  languages: Array<Scalars['String']['output']>;
};

export type LabelCount = {
  source: LabelSource;
  count: Scalars['Int']['output'];
};

export type ClusterScores = {
  nmi: Scalars['Float']['output'];
  ami: Scalars['Float']['output'];
  ari: Scalars['Float']['output'];
};

export type Comparison = {
  rivalVersion: Scalars['Int']['output'];
  messages: Scalars['Int']['output'];
  events: Scalars['Int']['output'];
  isModelLabelled: Scalars['Boolean']['output'];
  scores: ClusterScores;
  rivalScores: ClusterScores;
};

export type Activation = {
  version: Scalars['Int']['output'];
  job?: Maybe<Job>;
};

export type Maintenance = {
  everyBlocks: Scalars['Int']['output'];
  labels: Array<LabelSource>;
  trainedUntil?: Maybe<Scalars['DateTime']['output']>;
};

export type Projection = {
  version: Scalars['Int']['output'];
  createdAt: Scalars['DateTime']['output'];
  points: Array<ProjectedMessage>;
};

export type ProjectedMessage = {
  message: Message;
  x: Scalars['Float']['output'];
  y: Scalars['Float']['output'];
};

export type Transfer = {
  language: Scalars['String']['output'];
  messages: Scalars['Int']['output'];
  events: Scalars['Int']['output'];
  teacher: ClusterScores;
  untrained: ClusterScores;
  timeAlone: ClusterScores;
  outlook: Outlook;
};

export type Outlook =
  | 'good'
  | 'uncertain'
  | 'poor';

export type NodeKind =
  | 'event'
  | 'account'
  | 'hashtag'
  | 'entity'
  | 'place';

export type Neighbours = {
  totalCount: Scalars['Int']['output'];
  nodes: Array<Neighbour>;
};

export type Neighbour = {
  kind: NodeKind;
  id: Scalars['ID']['output'];
  name: Scalars['String']['output'];
  verdict?: Maybe<Verdict>;
  messageCount: Scalars['Int']['output'];
};

export type Now = {
  at?: Maybe<Scalars['DateTime']['output']>;
  state: StreamState;
  lateSources: Array<Scalars['String']['output']>;
  rows: Array<NowRow>;
};


export type NowRowsArgs = {
  first?: Scalars['Int']['input'];
};

export type StreamState =
  | 'live'
  | 'stale'
  | 'catching_up'
  | 'recorded'
  | 'past';

export type NowRow = {
  event: Event;
  score: Scalars['Float']['output'];
  momentum: Momentum;
  acceleration: Scalars['Float']['output'];
  forecast: Forecast;
  urgency: Scalars['Float']['output'];
  urgentCount: Scalars['Int']['output'];
  activity: Activity;
  developments: Array<Event>;
};


export type NowRowDevelopmentsArgs = {
  first?: Scalars['Int']['input'];
};

export type Momentum =
  | 'new'
  | 'rising'
  | 'steady'
  | 'slowing';

export type Person = {
  id: Scalars['ID']['output'];
  name: Scalars['String']['output'];
  email?: Maybe<Scalars['String']['output']>;
  role?: Maybe<Role>;
  memberships: Array<Membership>;
  isOwner: Scalars['Boolean']['output'];
  hasPassword: Scalars['Boolean']['output'];
  usesProvider: Scalars['Boolean']['output'];
  tokenNames: Array<Scalars['String']['output']>;
  invitedUntil?: Maybe<Scalars['DateTime']['output']>;
  createdAt: Scalars['DateTime']['output'];
  lastSignInAt?: Maybe<Scalars['DateTime']['output']>;
};

export type Membership = {
  workspace: Scalars['String']['output'];
  role: Role;
};

export type Invitation = {
  person: Person;
  link: Scalars['String']['output'];
};

export type PersonConnection = {
  totalCount: Scalars['Int']['output'];
  nodes: Array<Person>;
  pageInfo: PageInfo;
};

export type Place = {
  id: Scalars['ID']['output'];
  name: Scalars['String']['output'];
  fullName: Scalars['String']['output'];
  countryCode: Scalars['String']['output'];
  precision: Precision;
  latitude: Scalars['Float']['output'];
  longitude: Scalars['Float']['output'];
};

export type Precision =
  | 'city'
  | 'region'
  | 'country';

export type Location = {
  place: Place;
  source: LocationSource;
  writtenAs?: Maybe<Scalars['String']['output']>;
  precision: Precision;
};

export type LocationSource =
  | 'coordinates'
  | 'profile'
  | 'text';

export type PlaceRole =
  | 'named'
  | 'sent_from';

export type PlaceCount = {
  place: Place;
  messageCount: Scalars['Int']['output'];
};

export type Scene = {
  intervalMinutes: Scalars['Int']['output'];
  places: Array<ScenePlace>;
};

export type ScenePlace = {
  place: Place;
  messageCount: Scalars['Int']['output'];
  buckets: Array<SceneBucket>;
};

export type SceneBucket = {
  start: Scalars['DateTime']['output'];
  kind: MessageKind;
  messageCount: Scalars['Int']['output'];
  urgentCount: Scalars['Int']['output'];
};

export type RetweetFlow = {
  from: Place;
  to: Place;
  count: Scalars['Int']['output'];
  slots: Array<RetweetSlot>;
};

export type RetweetSlot = {
  start: Scalars['DateTime']['output'];
  count: Scalars['Int']['output'];
};

export type Area = {
  south: Scalars['Float']['input'];
  north: Scalars['Float']['input'];
  west: Scalars['Float']['input'];
  east: Scalars['Float']['input'];
};

export type SearchResults = {
  events: EventConnection;
  stories: EventConnection;
  messages: MessageConnection;
};


export type SearchResultsEventsArgs = {
  filter?: InputMaybe<EventFilter>;
  byMeaning?: Scalars['Boolean']['input'];
  orderBy?: InputMaybe<EventOrder>;
  first?: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
};


export type SearchResultsStoriesArgs = {
  filter?: InputMaybe<EventFilter>;
  byMeaning?: Scalars['Boolean']['input'];
  orderBy?: InputMaybe<EventOrder>;
  first?: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
};


export type SearchResultsMessagesArgs = {
  filter?: InputMaybe<MessageFilter>;
  unassigned?: Scalars['Boolean']['input'];
  byMeaning?: Scalars['Boolean']['input'];
  foldCopies?: Scalars['Boolean']['input'];
  orderBy?: InputMaybe<MessageOrder>;
  first?: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
};

export type PageInfo = {
  hasNextPage: Scalars['Boolean']['output'];
  endCursor?: Maybe<Scalars['String']['output']>;
};

export type Member = {
  id: Scalars['ID']['output'];
  name: Scalars['String']['output'];
  isPerson: Scalars['Boolean']['output'];
  role?: Maybe<Role>;
  grantedRole?: Maybe<Role>;
  installationRole?: Maybe<Role>;
};

export type Actor = {
  id: Scalars['ID']['output'];
  name: Scalars['String']['output'];
};

export type AuditEntry = {
  id: Scalars['ID']['output'];
  at: Scalars['DateTime']['output'];
  actor: Actor;
  action: Scalars['String']['output'];
  workspace?: Maybe<Scalars['String']['output']>;
  subjectId?: Maybe<Scalars['ID']['output']>;
  subjectName?: Maybe<Scalars['String']['output']>;
  details: Array<AuditDetail>;
};

export type AuditDetail = {
  name: Scalars['String']['output'];
  value: Scalars['String']['output'];
};

export type AuditEntryConnection = {
  totalCount: Scalars['Int']['output'];
  nodes: Array<AuditEntry>;
  pageInfo: PageInfo;
};

export type Run = {
  id: Scalars['ID']['output'];
  isActive: Scalars['Boolean']['output'];
  isUpToDate: Scalars['Boolean']['output'];
  hasBeenActive: Scalars['Boolean']['output'];
  activatedAt: Scalars['DateTime']['output'];
  detector: Scalars['String']['output'];
  detectorDetails?: Maybe<Detector>;
  granularity: Granularity;
  topics?: Maybe<Scalars['Int']['output']>;
  seed: Scalars['Float']['output'];
  modelVersion?: Maybe<Scalars['Int']['output']>;
  figures: RunFigures;
  detected?: Maybe<DetectedFigures>;
  evaluation?: Maybe<Evaluation>;
};

export type RunFigures = {
  eventCount: Scalars['Int']['output'];
  messagesInEvents: Scalars['Int']['output'];
  largestEvent: Scalars['Int']['output'];
  medianEvent: Scalars['Int']['output'];
};

export type DetectedFigures = {
  messages: Scalars['Int']['output'];
  eventCount: Scalars['Int']['output'];
  messagesInEvents: Scalars['Int']['output'];
  medianEvent: Scalars['Int']['output'];
  largestEvents: Array<DetectedEvent>;
};

export type DetectedEvent = {
  event: Event;
  messageCount: Scalars['Int']['output'];
};

export type RunConnection = {
  totalCount: Scalars['Int']['output'];
  nodes: Array<Run>;
  pageInfo: PageInfo;
};

export type Source = {
  id: Scalars['ID']['output'];
  name: Scalars['String']['output'];
  kind: SourceKind;
  url: Scalars['String']['output'];
  path?: Maybe<Scalars['String']['output']>;
  files: Array<Scalars['String']['output']>;
  readOptions: Array<Scalars['String']['output']>;
  kindLabel: Scalars['String']['output'];
  shortUrl: Scalars['String']['output'];
  keywords: Array<Scalars['String']['output']>;
  languages: Array<Scalars['String']['output']>;
  hashtag?: Maybe<Scalars['String']['output']>;
  localOnly: Scalars['Boolean']['output'];
  pollSeconds: Scalars['Int']['output'];
  hasToken: Scalars['Boolean']['output'];
  createdAt: Scalars['DateTime']['output'];
  health: SourceHealth;
  problem?: Maybe<Scalars['String']['output']>;
  retryAt?: Maybe<Scalars['DateTime']['output']>;
  readThrough?: Maybe<Scalars['DateTime']['output']>;
  lagSeconds?: Maybe<Scalars['Float']['output']>;
  counts: SourceCounts;
  lastRejection?: Maybe<Scalars['String']['output']>;
  gaps: GapConnection;
};


export type SourceGapsArgs = {
  first?: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
};

export type SourceKindDescription = {
  kind: SourceKind;
  label: Scalars['String']['output'];
  summary: Scalars['String']['output'];
  options: Array<SourceOption>;
};

export type SourceOption = {
  name: Scalars['String']['output'];
  type: SourceOptionType;
  label: Scalars['String']['output'];
  help: Scalars['String']['output'];
  example?: Maybe<Scalars['String']['output']>;
  isRequired: Scalars['Boolean']['output'];
  isShort: Scalars['Boolean']['output'];
  min?: Maybe<Scalars['Int']['output']>;
  max?: Maybe<Scalars['Int']['output']>;
};

export type SourceOptionType =
  | 'text'
  | 'address'
  | 'list'
  | 'number'
  | 'switch'
  | 'secret';

export type SourceHealth =
  | 'waiting'
  | 'healthy'
  | 'retrying'
  | 'rate_limited'
  | 'failing'
  | 'paused';

export type SourceCounts = {
  added: Scalars['Float']['output'];
  duplicate: Scalars['Float']['output'];
  edited: Scalars['Float']['output'];
  deleted: Scalars['Float']['output'];
  skipped: Scalars['Float']['output'];
  rejected: Scalars['Float']['output'];
};

export type Gap = {
  from: Scalars['DateTime']['output'];
  to: Scalars['DateTime']['output'];
  reason: Scalars['String']['output'];
};

export type SourceConnection = {
  totalCount: Scalars['Int']['output'];
  nodes: Array<Source>;
  pageInfo: PageInfo;
};

export type GapConnection = {
  totalCount: Scalars['Int']['output'];
  nodes: Array<Gap>;
  pageInfo: PageInfo;
};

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

export type PushResult = {
  added: Scalars['Int']['output'];
  duplicate: Scalars['Int']['output'];
  edited: Scalars['Int']['output'];
  deleted: Scalars['Int']['output'];
  skips: Array<PushProblem>;
  rejections: Array<PushProblem>;
  warnings: Array<PushProblem>;
};

export type PushProblem = {
  index: Scalars['Int']['output'];
  reason: Scalars['String']['output'];
};

export type Novelty =
  | 'new'
  | 'grown';

export type GenreCount = {
  genre: Genre;
  storyCount: Scalars['Int']['output'];
  messageCount: Scalars['Int']['output'];
};

export type Toll = {
  kind: TollKind;
  latest?: Maybe<TollFigure>;
  conflicting: Array<TollFigure>;
  figures: Array<TollFigure>;
  elsewhere: Array<TollFigure>;
  denials: Array<TollDenial>;
};

export type TollDenial = {
  count?: Maybe<Scalars['Int']['output']>;
  message?: Maybe<Message>;
  firstAt: Scalars['DateTime']['output'];
  lastAt: Scalars['DateTime']['output'];
  sourceCount: Scalars['Int']['output'];
  report?: Maybe<Message>;
  reportSourceCount: Scalars['Int']['output'];
};

export type TollFigure = {
  count: Scalars['Int']['output'];
  qualifier: TollQualifier;
  message?: Maybe<Message>;
  firstReportedAt: Scalars['DateTime']['output'];
  lastReportedAt: Scalars['DateTime']['output'];
  sourceCount: Scalars['Int']['output'];
};

export type TollKind =
  | 'dead'
  | 'injured'
  | 'missing'
  | 'evacuated'
  | 'arrested';

export type TollQualifier =
  | 'exactly'
  | 'at_least'
  | 'more_than'
  | 'about';

export type TopicSlot = {
  start: Scalars['DateTime']['output'];
  end: Scalars['DateTime']['output'];
  messageCount: Scalars['Int']['output'];
  divergence?: Maybe<Scalars['Float']['output']>;
  retrained: Scalars['Boolean']['output'];
  topicCount: Scalars['Int']['output'];
  topics: Array<Topic>;
};

export type TopicSlotConnection = {
  totalCount: Scalars['Int']['output'];
  nodes: Array<TopicSlot>;
  pageInfo: PageInfo;
};

export type Topic = {
  number: Scalars['Int']['output'];
  share: Scalars['Float']['output'];
  event?: Maybe<Event>;
  words: Array<TopicTerm>;
  hashtags: Array<TopicTerm>;
  places: Array<TopicPlace>;
};

export type TopicTerm = {
  text: Scalars['String']['output'];
  weight: Scalars['Float']['output'];
};

export type TopicPlace = {
  place: Place;
  weight: Scalars['Float']['output'];
};

export type Translation = {
  status: TranslationStatus;
  text?: Maybe<Scalars['String']['output']>;
  original: Scalars['String']['output'];
  sourceLanguage: Scalars['String']['output'];
  problem?: Maybe<Scalars['String']['output']>;
};

export type TranslationStatus =
  | 'done'
  | 'pending'
  | 'failed'
  | 'not_needed';

export type Translations = {
  messages: Array<Maybe<Translation>>;
  titles: Array<Maybe<Translation>>;
};

export type Translator = {
  model: Scalars['String']['output'];
  isLocal: Scalars['Boolean']['output'];
  languages: Array<Scalars['String']['output']>;
  preparation?: Maybe<Scalars['String']['output']>;
  problem?: Maybe<Scalars['String']['output']>;
};

export type CorrectedTriage = {
  kind?: Maybe<MessageKind>;
  urgency?: Maybe<Scalars['Float']['output']>;
  isEyewitness?: Maybe<Scalars['Boolean']['output']>;
};

export type MessageKind =
  | 'affected'
  | 'damage'
  | 'advice'
  | 'aid'
  | 'sympathy'
  | 'other';

export type EventType =
  | 'flood'
  | 'storm'
  | 'earthquake'
  | 'fire'
  | 'hazard'
  | 'explosion'
  | 'accident'
  | 'attack'
  | 'health'
  | 'protest'
  | 'crime'
  | 'politics'
  | 'business'
  | 'sport'
  | 'culture'
  | 'science'
  | 'other';

export type Upload = {
  id: Scalars['ID']['output'];
  name: Scalars['String']['output'];
  size: Scalars['Float']['output'];
};

export type ReadOptions = {
  format?: InputMaybe<Scalars['String']['input']>;
  mapping?: InputMaybe<Array<MappedColumnInput>>;
  dateOrder?: InputMaybe<DateOrder>;
  timeZone?: InputMaybe<Scalars['String']['input']>;
  sheet?: InputMaybe<Scalars['String']['input']>;
  encoding?: InputMaybe<Scalars['String']['input']>;
};

export type DateOrder =
  | 'dmy'
  | 'mdy'
  | 'ymd';

export type MappedColumnInput = {
  field: Scalars['String']['input'];
  column: Scalars['String']['input'];
};

export type MappedColumn = {
  field: Scalars['String']['output'];
  column: Scalars['String']['output'];
};

export type ImportPreview = {
  file: Scalars['String']['output'];
  format?: Maybe<Scalars['String']['output']>;
  formats: Array<Scalars['String']['output']>;
  fields: Array<Scalars['String']['output']>;
  table?: Maybe<PreviewTable>;
  messages: Array<Post>;
  rejections: Array<ImportProblem>;
  notes: Array<Scalars['String']['output']>;
  questions: Array<PreviewQuestion>;
  remembered?: Maybe<GivenOptions>;
  encodings: Array<EncodingSample>;
  refusal?: Maybe<Scalars['String']['output']>;
};

export type EncodingSample = {
  name: Scalars['String']['output'];
  label: Scalars['String']['output'];
  text: Scalars['String']['output'];
};

export type PreviewTable = {
  columns: Array<Scalars['String']['output']>;
  rows: Array<Array<Scalars['String']['output']>>;
  mapping: Array<MappedColumn>;
  signature: Scalars['String']['output'];
  sheets: Array<Scalars['String']['output']>;
};

export type PreviewQuestion = {
  option: Scalars['String']['output'];
  text: Scalars['String']['output'];
};

export type ColumnMapping = {
  signature: Scalars['String']['output'];
  columns: Array<Scalars['String']['output']>;
  mapping: Array<MappedColumn>;
  dateOrder?: Maybe<DateOrder>;
  timeZone?: Maybe<Scalars['String']['output']>;
};

export type ColumnMappingConnection = {
  totalCount: Scalars['Int']['output'];
  nodes: Array<ColumnMapping>;
  pageInfo: PageInfo;
};

export type FileFormat = {
  name: Scalars['String']['output'];
  label: Scalars['String']['output'];
};

export type Call = {
  id: Scalars['ID']['output'];
  message?: Maybe<Message>;
  urgency: Scalars['Float']['output'];
  messageCount: Scalars['Int']['output'];
  firstAt: Scalars['DateTime']['output'];
  lastAt: Scalars['DateTime']['output'];
  similar: Array<Call>;
  handledAt?: Maybe<Scalars['DateTime']['output']>;
  handledBy?: Maybe<Scalars['String']['output']>;
};


export type CallSimilarArgs = {
  first?: Scalars['Int']['input'];
};

export type CallConnection = {
  totalCount: Scalars['Int']['output'];
  openCount: Scalars['Int']['output'];
  criticalCount: Scalars['Int']['output'];
  handledCount: Scalars['Int']['output'];
  isCut: Scalars['Boolean']['output'];
  nodes: Array<Call>;
  pageInfo: PageInfo;
};

export type CallOrder =
  | 'priority'
  | 'urgency'
  | 'newest';

export type HeldFindings = {
  count: Scalars['Int']['output'];
  until: Scalars['DateTime']['output'];
};

export type Trigger =
  | 'new_event'
  | 'new_story'
  | 'surge'
  | 'forecast'
  | 'toll'
  | 'urgent';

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

export type Alert = {
  id: Scalars['ID']['output'];
  number: Scalars['Int']['output'];
  cursor: Scalars['String']['output'];
  watchlist: Watchlist;
  raisedAt: Scalars['DateTime']['output'];
  isRead: Scalars['Boolean']['output'];
  findings: Array<Finding>;
  findingCount: Scalars['Int']['output'];
  event?: Maybe<Event>;
  messageCount: Scalars['Int']['output'];
  message?: Maybe<Message>;
};


export type AlertFindingsArgs = {
  first?: Scalars['Int']['input'];
};

export type Finding = {
  trigger: Trigger;
  at: Scalars['DateTime']['output'];
  headline: Scalars['String']['output'];
  what: Scalars['String']['output'];
  where: Array<Place>;
  since?: Maybe<Scalars['DateTime']['output']>;
  firstReport?: Maybe<Message>;
  message?: Maybe<Message>;
  event?: Maybe<Event>;
  story?: Maybe<Event>;
  path: Scalars['String']['output'];
};

export type WatchlistPreview = {
  from?: Maybe<Scalars['DateTime']['output']>;
  until?: Maybe<Scalars['DateTime']['output']>;
  messageCount: Scalars['Int']['output'];
  isCut: Scalars['Boolean']['output'];
  alertCount: Scalars['Int']['output'];
  findingCount: Scalars['Int']['output'];
  times: Array<Scalars['DateTime']['output']>;
  alerts: Array<PreviewedAlert>;
};


export type WatchlistPreviewAlertsArgs = {
  first?: Scalars['Int']['input'];
  skip?: Scalars['Int']['input'];
};

export type PreviewedAlert = {
  at: Scalars['DateTime']['output'];
  findings: Array<Finding>;
  findingCount: Scalars['Int']['output'];
};


export type PreviewedAlertFindingsArgs = {
  first?: Scalars['Int']['input'];
};

export type AlertConnection = {
  totalCount: Scalars['Int']['output'];
  nodes: Array<Alert>;
  pageInfo: PageInfo;
};

export type AlertOrder =
  | 'newest'
  | 'oldest';

export type Webhook = {
  url: Scalars['String']['output'];
  deliveredThrough: Scalars['Int']['output'];
  failures: Scalars['Int']['output'];
  problem?: Maybe<Scalars['String']['output']>;
  retryAt?: Maybe<Scalars['DateTime']['output']>;
};

export type OriginCount = {
  kind: OriginKind;
  id: Scalars['ID']['output'];
  name: Scalars['String']['output'];
  messageCount: Scalars['Int']['output'];
};

export type OriginKind =
  | 'platform'
  | 'import'
  | 'source';

export type Granularity =
  | 'fine'
  | 'normal'
  | 'broad';

export type WorkspaceConnection = {
  totalCount: Scalars['Int']['output'];
  nodes: Array<Workspace>;
  pageInfo: PageInfo;
};

export type SourceKind =
  | 'jetstream'
  | 'mastodon'
  | 'feed'
  | 'folder';

export type Channel =
  | 'slack'
  | 'discord'
  | 'teams'
  | 'email'
  | 'atom'
  | 'webhook';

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

export type WithIndex<TObject> = TObject & Record<string, any>;
export type ResolversObject<TObject> = WithIndex<TObject>;

export type ResolverTypeWrapper<T> = Promise<T> | T;


export type ResolverWithResolve<TResult, TParent, TContext, TArgs> = {
  resolve: ResolverFn<TResult, TParent, TContext, TArgs>;
};
export type Resolver<TResult, TParent = {}, TContext = {}, TArgs = {}> = ResolverFn<TResult, TParent, TContext, TArgs> | ResolverWithResolve<TResult, TParent, TContext, TArgs>;

export type ResolverFn<TResult, TParent, TContext, TArgs> = (
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => Promise<TResult> | TResult;

export type SubscriptionSubscribeFn<TResult, TParent, TContext, TArgs> = (
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => AsyncIterable<TResult> | Promise<AsyncIterable<TResult>>;

export type SubscriptionResolveFn<TResult, TParent, TContext, TArgs> = (
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => TResult | Promise<TResult>;

export interface SubscriptionSubscriberObject<TResult, TKey extends string, TParent, TContext, TArgs> {
  subscribe: SubscriptionSubscribeFn<{ [key in TKey]: TResult }, TParent, TContext, TArgs>;
  resolve?: SubscriptionResolveFn<TResult, { [key in TKey]: TResult }, TContext, TArgs>;
}

export interface SubscriptionResolverObject<TResult, TParent, TContext, TArgs> {
  subscribe: SubscriptionSubscribeFn<any, TParent, TContext, TArgs>;
  resolve: SubscriptionResolveFn<TResult, any, TContext, TArgs>;
}

export type SubscriptionObject<TResult, TKey extends string, TParent, TContext, TArgs> =
  | SubscriptionSubscriberObject<TResult, TKey, TParent, TContext, TArgs>
  | SubscriptionResolverObject<TResult, TParent, TContext, TArgs>;

export type SubscriptionResolver<TResult, TKey extends string, TParent = {}, TContext = {}, TArgs = {}> =
  | ((...args: any[]) => SubscriptionObject<TResult, TKey, TParent, TContext, TArgs>)
  | SubscriptionObject<TResult, TKey, TParent, TContext, TArgs>;

export type TypeResolveFn<TTypes, TParent = {}, TContext = {}> = (
  parent: TParent,
  context: TContext,
  info: GraphQLResolveInfo
) => Maybe<TTypes> | Promise<Maybe<TTypes>>;

export type IsTypeOfResolverFn<T = {}, TContext = {}> = (obj: T, context: TContext, info: GraphQLResolveInfo) => boolean | Promise<boolean>;

export type NextResolverFn<T> = () => Promise<T>;

export type DirectiveResolverFn<TResult = {}, TParent = {}, TContext = {}, TArgs = {}> = (
  next: NextResolverFn<TResult>,
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => TResult | Promise<TResult>;



/** Mapping between all available schema types and the resolvers types */
export type ResolversTypes = ResolversObject<{
  Role: ResolverTypeWrapper<Role>;
  Caller: ResolverTypeWrapper<Omit<Caller, 'role' | 'person'> & { role?: Maybe<ResolversTypes['Role']>, person?: Maybe<ResolversTypes['Person']> }>;
  ID: ResolverTypeWrapper<Scalars['ID']['output']>;
  String: ResolverTypeWrapper<Scalars['String']['output']>;
  Token: ResolverTypeWrapper<TokenNode>;
  Int: ResolverTypeWrapper<Scalars['Int']['output']>;
  NewToken: ResolverTypeWrapper<NewToken>;
  TokenConnection: ResolverTypeWrapper<TokenConnectionNode>;
  Query: ResolverTypeWrapper<{}>;
  Float: ResolverTypeWrapper<Scalars['Float']['output']>;
  Mutation: ResolverTypeWrapper<{}>;
  Account: ResolverTypeWrapper<AccountNode>;
  Traffic: ResolverTypeWrapper<TrafficNode>;
  Counterparts: ResolverTypeWrapper<Counterparts>;
  Counterpart: ResolverTypeWrapper<Counterpart>;
  Participations: ResolverTypeWrapper<Omit<Participations, 'nodes'> & { nodes: Array<ResolversTypes['Participation']> }>;
  Participation: ResolverTypeWrapper<Omit<Participation, 'event'> & { event: ResolversTypes['Event'] }>;
  FirstReports: ResolverTypeWrapper<Omit<FirstReports, 'nodes'> & { nodes: Array<ResolversTypes['Event']> }>;
  JourneyStep: ResolverTypeWrapper<JourneyStepNode>;
  Reached: ResolverTypeWrapper<Reached>;
  Event: ResolverTypeWrapper<EventNode>;
  AccountNetwork: ResolverTypeWrapper<AccountNetworkNode>;
  TieKind: ResolverTypeWrapper<TieKind>;
  Tie: ResolverTypeWrapper<TieNode>;
  TieConnection: ResolverTypeWrapper<TieConnectionNode>;
  AccountRole: ResolverTypeWrapper<AccountRole>;
  TiedAccount: ResolverTypeWrapper<TiedAccountNode>;
  TiedAccountConnection: ResolverTypeWrapper<TiedAccountConnectionNode>;
  Community: ResolverTypeWrapper<CommunityNode>;
  CommunityChangeKind: ResolverTypeWrapper<CommunityChangeKind>;
  CommunityChange: ResolverTypeWrapper<Omit<CommunityChange, 'kind'> & { kind: ResolversTypes['CommunityChangeKind'] }>;
  CommunityState: ResolverTypeWrapper<CommunityState>;
  CommunityHistory: ResolverTypeWrapper<CommunityHistory>;
  CommunityCourse: ResolverTypeWrapper<CommunityCourse>;
  NetworkColumns: ResolverTypeWrapper<Omit<NetworkColumns, 'kinds'> & { kinds: Array<ResolversTypes['TieKind']> }>;
  Backup: ResolverTypeWrapper<Omit<Backup, 'status'> & { status: ResolversTypes['BackupStatus'] }>;
  BackupStatus: ResolverTypeWrapper<BackupStatus>;
  Brief: ResolverTypeWrapper<BriefNode>;
  BriefSection: ResolverTypeWrapper<Omit<BriefSection, 'kind' | 'items'> & { kind: ResolversTypes['BriefSectionKind'], items: Array<ResolversTypes['BriefItem']> }>;
  BriefSectionKind: ResolverTypeWrapper<BriefSectionKind>;
  BriefItem: ResolverTypeWrapper<BriefItemNode>;
  BriefSpan: ResolverTypeWrapper<BriefSpanNode>;
  BriefSpanStyle: ResolverTypeWrapper<BriefSpanStyle>;
  Citation: ResolverTypeWrapper<Citation>;
  Change: ResolverTypeWrapper<ChangeNode>;
  Feed: ResolverTypeWrapper<Feed>;
  ChangeKind: ResolverTypeWrapper<ChangeKind>;
  ChangeConnection: ResolverTypeWrapper<ChangeConnectionNode>;
  Workspace: ResolverTypeWrapper<WorkspaceNode>;
  Revisions: ResolverTypeWrapper<Revisions>;
  Subscription: ResolverTypeWrapper<{}>;
  CoordinatedGroup: ResolverTypeWrapper<CoordinatedGroupNode>;
  GroupAccount: ResolverTypeWrapper<GroupAccount>;
  GroupEvent: ResolverTypeWrapper<Omit<GroupEvent, 'event'> & { event: ResolversTypes['Event'] }>;
  SharingKind: ResolverTypeWrapper<SharingKind>;
  Evidence: ResolverTypeWrapper<EvidenceNode>;
  EvidenceCount: ResolverTypeWrapper<Omit<EvidenceCount, 'kind'> & { kind: ResolversTypes['SharingKind'] }>;
  CoordinatedGroupConnection: ResolverTypeWrapper<CoordinatedGroupConnectionNode>;
  Coordination: ResolverTypeWrapper<CoordinationNode>;
  GroupPart: ResolverTypeWrapper<Omit<GroupPart, 'group'> & { group: ResolversTypes['CoordinatedGroup'] }>;
  MessageCounts: ResolverTypeWrapper<MessageCounts>;
  Message: ResolverTypeWrapper<MessageNode>;
  MessageFilter: MessageFilter;
  EventFilter: EventFilter;
  StoryFilter: StoryFilter;
  NetworkNode: ResolverTypeWrapper<NetworkNodeNode>;
  Correction: ResolverTypeWrapper<CorrectionNode>;
  CorrectionState: ResolverTypeWrapper<CorrectionState>;
  SkipReason: ResolverTypeWrapper<SkipReason>;
  CorrectionKind: ResolverTypeWrapper<CorrectionKind>;
  CorrectionConnection: ResolverTypeWrapper<CorrectionConnectionNode>;
  Destination: ResolverTypeWrapper<DestinationNode>;
  DestinationSetting: ResolverTypeWrapper<DestinationSetting>;
  Pace: ResolverTypeWrapper<Pace>;
  DestinationStatus: ResolverTypeWrapper<DestinationStatus>;
  ScheduleInput: ScheduleInput;
  NewDestination: ResolverTypeWrapper<Omit<NewDestination, 'destination'> & { destination: ResolversTypes['Destination'] }>;
  ChannelDescription: ResolverTypeWrapper<Omit<ChannelDescription, 'channel' | 'options'> & { channel: ResolversTypes['Channel'], options: Array<ResolversTypes['SourceOption']> }>;
  Watchlist: ResolverTypeWrapper<WatchlistNode>;
  Detector: ResolverTypeWrapper<Detector>;
  DetectorOption: ResolverTypeWrapper<DetectorOption>;
  Doubt: ResolverTypeWrapper<DoubtNode>;
  DoubtKind: ResolverTypeWrapper<DoubtKind>;
  Genre: ResolverTypeWrapper<Genre>;
  EventStatus: ResolverTypeWrapper<EventStatus>;
  Verdict: ResolverTypeWrapper<Verdict>;
  Review: ResolverTypeWrapper<Review>;
  LanguageShare: ResolverTypeWrapper<LanguageShareNode>;
  Volume: ResolverTypeWrapper<Volume>;
  Activity: ResolverTypeWrapper<ActivityNode>;
  AccountCount: ResolverTypeWrapper<AccountCount>;
  RelatedEvent: ResolverTypeWrapper<Omit<RelatedEvent, 'event'> & { event: ResolversTypes['Event'] }>;
  VolumeBucket: ResolverTypeWrapper<VolumeBucket>;
  LanguageCount: ResolverTypeWrapper<LanguageCount>;
  TermCount: ResolverTypeWrapper<TermCount>;
  EventConnection: ResolverTypeWrapper<EventConnectionNode>;
  EventOrder: ResolverTypeWrapper<EventOrder>;
  EventLink: ResolverTypeWrapper<Omit<EventLink, 'status' | 'event' | 'scatteredInto'> & { status: ResolversTypes['LinkStatus'], event?: Maybe<ResolversTypes['Event']>, scatteredInto: Array<ResolversTypes['Event']> }>;
  LinkStatus: ResolverTypeWrapper<LinkStatus>;
  Stage: ResolverTypeWrapper<StageNode>;
  CombinedStage: ResolverTypeWrapper<CombinedStage>;
  EvolutionEdge: ResolverTypeWrapper<EvolutionEdgeNode>;
  EvolutionKind: ResolverTypeWrapper<EvolutionKind>;
  Export: ResolverTypeWrapper<Export>;
  Forecast: ResolverTypeWrapper<Forecast>;
  ForecastReview: ResolverTypeWrapper<Omit<ForecastReview, 'misses'> & { misses: Array<ResolversTypes['ForecastOutcome']> }>;
  DoublingBand: ResolverTypeWrapper<DoublingBand>;
  ForecastOutcome: ResolverTypeWrapper<Omit<ForecastOutcome, 'event'> & { event: ResolversTypes['Event'] }>;
  UploadOptionsInput: UploadOptionsInput;
  UploadOptions: ResolverTypeWrapper<Omit<UploadOptions, 'options'> & { options: ResolversTypes['GivenOptions'] }>;
  EarlierChoice: ResolverTypeWrapper<EarlierChoice>;
  EarlierImport: ResolverTypeWrapper<Omit<EarlierImport, 'import'> & { import: ResolversTypes['Import'] }>;
  Import: ResolverTypeWrapper<ImportNode>;
  GivenOptions: ResolverTypeWrapper<Omit<GivenOptions, 'dateOrder'> & { dateOrder?: Maybe<ResolversTypes['DateOrder']> }>;
  ImportStatus: ResolverTypeWrapper<ImportStatus>;
  ImportReport: ResolverTypeWrapper<Omit<ImportReport, 'files'> & { files: Array<ResolversTypes['ImportedFile']> }>;
  ImportProblem: ResolverTypeWrapper<ImportProblem>;
  ImportSkip: ResolverTypeWrapper<ImportSkip>;
  ImportNote: ResolverTypeWrapper<ImportNote>;
  ImportedFile: ResolverTypeWrapper<Omit<ImportedFile, 'options'> & { options: ResolversTypes['GivenOptions'] }>;
  ImportConnection: ResolverTypeWrapper<ImportConnectionNode>;
  Job: ResolverTypeWrapper<JobNode>;
  JobStatus: ResolverTypeWrapper<JobStatus>;
  Backend: ResolverTypeWrapper<Backend>;
  LossCurve: ResolverTypeWrapper<LossCurve>;
  LossPoint: ResolverTypeWrapper<LossPoint>;
  Evaluation: ResolverTypeWrapper<Evaluation>;
  JobConnection: ResolverTypeWrapper<JobConnectionNode>;
  JobKind: ResolverTypeWrapper<JobKind>;
  NearWord: ResolverTypeWrapper<NearWord>;
  Post: ResolverTypeWrapper<Post>;
  Reason: ResolverTypeWrapper<ReasonNode>;
  ReasonKind: ResolverTypeWrapper<ReasonKind>;
  MessageConnection: ResolverTypeWrapper<MessageConnectionNode>;
  MessageOrder: ResolverTypeWrapper<MessageOrder>;
  Model: ResolverTypeWrapper<ModelNode>;
  Refinement: ResolverTypeWrapper<Refinement>;
  ModelConnection: ResolverTypeWrapper<ModelConnectionNode>;
  ModelOrigin: ResolverTypeWrapper<ModelOrigin>;
  Encoder: ResolverTypeWrapper<Encoder>;
  LabelSource: ResolverTypeWrapper<LabelSource>;
  ModelSetting: ResolverTypeWrapper<ModelSetting>;
  TrainingData: ResolverTypeWrapper<TrainingData>;
  LabelCount: ResolverTypeWrapper<Omit<LabelCount, 'source'> & { source: ResolversTypes['LabelSource'] }>;
  ClusterScores: ResolverTypeWrapper<ClusterScores>;
  Comparison: ResolverTypeWrapper<Comparison>;
  Activation: ResolverTypeWrapper<Omit<Activation, 'job'> & { job?: Maybe<ResolversTypes['Job']> }>;
  Maintenance: ResolverTypeWrapper<Omit<Maintenance, 'labels'> & { labels: Array<ResolversTypes['LabelSource']> }>;
  Projection: ResolverTypeWrapper<ProjectionNode>;
  ProjectedMessage: ResolverTypeWrapper<Omit<ProjectedMessage, 'message'> & { message: ResolversTypes['Message'] }>;
  Transfer: ResolverTypeWrapper<Omit<Transfer, 'outlook'> & { outlook: ResolversTypes['Outlook'] }>;
  Outlook: ResolverTypeWrapper<Outlook>;
  NodeKind: ResolverTypeWrapper<NodeKind>;
  Neighbours: ResolverTypeWrapper<Omit<Neighbours, 'nodes'> & { nodes: Array<ResolversTypes['Neighbour']> }>;
  Neighbour: ResolverTypeWrapper<Omit<Neighbour, 'kind' | 'verdict'> & { kind: ResolversTypes['NodeKind'], verdict?: Maybe<ResolversTypes['Verdict']> }>;
  Now: ResolverTypeWrapper<NowNode>;
  StreamState: ResolverTypeWrapper<StreamState>;
  NowRow: ResolverTypeWrapper<NowRowNode>;
  Momentum: ResolverTypeWrapper<Momentum>;
  Person: ResolverTypeWrapper<PersonNode>;
  Membership: ResolverTypeWrapper<Omit<Membership, 'role'> & { role: ResolversTypes['Role'] }>;
  Invitation: ResolverTypeWrapper<Omit<Invitation, 'person'> & { person: ResolversTypes['Person'] }>;
  PersonConnection: ResolverTypeWrapper<PersonConnectionNode>;
  Place: ResolverTypeWrapper<Omit<Place, 'precision'> & { precision: ResolversTypes['Precision'] }>;
  Precision: ResolverTypeWrapper<Precision>;
  Location: ResolverTypeWrapper<LocationNode>;
  LocationSource: ResolverTypeWrapper<LocationSource>;
  PlaceRole: ResolverTypeWrapper<PlaceRole>;
  PlaceCount: ResolverTypeWrapper<Omit<PlaceCount, 'place'> & { place: ResolversTypes['Place'] }>;
  Scene: ResolverTypeWrapper<Omit<Scene, 'places'> & { places: Array<ResolversTypes['ScenePlace']> }>;
  ScenePlace: ResolverTypeWrapper<Omit<ScenePlace, 'place' | 'buckets'> & { place: ResolversTypes['Place'], buckets: Array<ResolversTypes['SceneBucket']> }>;
  SceneBucket: ResolverTypeWrapper<Omit<SceneBucket, 'kind'> & { kind: ResolversTypes['MessageKind'] }>;
  RetweetFlow: ResolverTypeWrapper<Omit<RetweetFlow, 'from' | 'to'> & { from: ResolversTypes['Place'], to: ResolversTypes['Place'] }>;
  RetweetSlot: ResolverTypeWrapper<RetweetSlot>;
  Area: Area;
  DateTime: ResolverTypeWrapper<Scalars['DateTime']['output']>;
  SearchResults: ResolverTypeWrapper<SearchResultsNode>;
  PageInfo: ResolverTypeWrapper<PageInfo>;
  Member: ResolverTypeWrapper<Omit<Member, 'role' | 'grantedRole' | 'installationRole'> & { role?: Maybe<ResolversTypes['Role']>, grantedRole?: Maybe<ResolversTypes['Role']>, installationRole?: Maybe<ResolversTypes['Role']> }>;
  Actor: ResolverTypeWrapper<Actor>;
  AuditEntry: ResolverTypeWrapper<AuditEntryNode>;
  AuditDetail: ResolverTypeWrapper<AuditDetail>;
  AuditEntryConnection: ResolverTypeWrapper<AuditEntryConnectionNode>;
  Run: ResolverTypeWrapper<RunNode>;
  RunFigures: ResolverTypeWrapper<RunFigures>;
  DetectedFigures: ResolverTypeWrapper<Omit<DetectedFigures, 'largestEvents'> & { largestEvents: Array<ResolversTypes['DetectedEvent']> }>;
  DetectedEvent: ResolverTypeWrapper<Omit<DetectedEvent, 'event'> & { event: ResolversTypes['Event'] }>;
  RunConnection: ResolverTypeWrapper<RunConnectionNode>;
  Source: ResolverTypeWrapper<SourceNode>;
  SourceKindDescription: ResolverTypeWrapper<Omit<SourceKindDescription, 'kind' | 'options'> & { kind: ResolversTypes['SourceKind'], options: Array<ResolversTypes['SourceOption']> }>;
  SourceOption: ResolverTypeWrapper<Omit<SourceOption, 'type'> & { type: ResolversTypes['SourceOptionType'] }>;
  SourceOptionType: ResolverTypeWrapper<SourceOptionType>;
  SourceHealth: ResolverTypeWrapper<SourceHealth>;
  SourceCounts: ResolverTypeWrapper<SourceCounts>;
  Gap: ResolverTypeWrapper<Gap>;
  SourceConnection: ResolverTypeWrapper<SourceConnectionNode>;
  GapConnection: ResolverTypeWrapper<GapConnectionNode>;
  MessageInput: MessageInput;
  CoordinatesInput: CoordinatesInput;
  PushResult: ResolverTypeWrapper<PushResult>;
  PushProblem: ResolverTypeWrapper<PushProblem>;
  Novelty: ResolverTypeWrapper<Novelty>;
  GenreCount: ResolverTypeWrapper<Omit<GenreCount, 'genre'> & { genre: ResolversTypes['Genre'] }>;
  Toll: ResolverTypeWrapper<Omit<Toll, 'kind' | 'latest' | 'conflicting' | 'figures' | 'elsewhere' | 'denials'> & { kind: ResolversTypes['TollKind'], latest?: Maybe<ResolversTypes['TollFigure']>, conflicting: Array<ResolversTypes['TollFigure']>, figures: Array<ResolversTypes['TollFigure']>, elsewhere: Array<ResolversTypes['TollFigure']>, denials: Array<ResolversTypes['TollDenial']> }>;
  TollDenial: ResolverTypeWrapper<TollDenialNode>;
  TollFigure: ResolverTypeWrapper<TollFigureNode>;
  TollKind: ResolverTypeWrapper<TollKind>;
  TollQualifier: ResolverTypeWrapper<TollQualifier>;
  TopicSlot: ResolverTypeWrapper<TopicSlotNode>;
  TopicSlotConnection: ResolverTypeWrapper<TopicSlotConnectionNode>;
  Topic: ResolverTypeWrapper<TopicNode>;
  TopicTerm: ResolverTypeWrapper<TopicTerm>;
  TopicPlace: ResolverTypeWrapper<Omit<TopicPlace, 'place'> & { place: ResolversTypes['Place'] }>;
  Translation: ResolverTypeWrapper<Omit<Translation, 'status'> & { status: ResolversTypes['TranslationStatus'] }>;
  TranslationStatus: ResolverTypeWrapper<TranslationStatus>;
  Translations: ResolverTypeWrapper<Omit<Translations, 'messages' | 'titles'> & { messages: Array<Maybe<ResolversTypes['Translation']>>, titles: Array<Maybe<ResolversTypes['Translation']>> }>;
  Translator: ResolverTypeWrapper<Translator>;
  CorrectedTriage: ResolverTypeWrapper<Omit<CorrectedTriage, 'kind'> & { kind?: Maybe<ResolversTypes['MessageKind']> }>;
  MessageKind: ResolverTypeWrapper<MessageKind>;
  EventType: ResolverTypeWrapper<EventType>;
  Upload: ResolverTypeWrapper<Upload>;
  ReadOptions: ReadOptions;
  DateOrder: ResolverTypeWrapper<DateOrder>;
  MappedColumnInput: MappedColumnInput;
  MappedColumn: ResolverTypeWrapper<MappedColumn>;
  ImportPreview: ResolverTypeWrapper<Omit<ImportPreview, 'remembered'> & { remembered?: Maybe<ResolversTypes['GivenOptions']> }>;
  EncodingSample: ResolverTypeWrapper<EncodingSample>;
  PreviewTable: ResolverTypeWrapper<PreviewTable>;
  PreviewQuestion: ResolverTypeWrapper<PreviewQuestion>;
  ColumnMapping: ResolverTypeWrapper<Omit<ColumnMapping, 'dateOrder'> & { dateOrder?: Maybe<ResolversTypes['DateOrder']> }>;
  ColumnMappingConnection: ResolverTypeWrapper<ColumnMappingConnectionNode>;
  FileFormat: ResolverTypeWrapper<FileFormat>;
  Call: ResolverTypeWrapper<CallNode>;
  CallConnection: ResolverTypeWrapper<CallConnectionNode>;
  CallOrder: ResolverTypeWrapper<CallOrder>;
  HeldFindings: ResolverTypeWrapper<HeldFindings>;
  Trigger: ResolverTypeWrapper<Trigger>;
  WatchlistInput: WatchlistInput;
  Alert: ResolverTypeWrapper<AlertNode>;
  Finding: ResolverTypeWrapper<FindingNode>;
  WatchlistPreview: ResolverTypeWrapper<WatchlistPreviewNode>;
  PreviewedAlert: ResolverTypeWrapper<PreviewedAlertNode>;
  AlertConnection: ResolverTypeWrapper<AlertConnectionNode>;
  AlertOrder: ResolverTypeWrapper<AlertOrder>;
  Webhook: ResolverTypeWrapper<Webhook>;
  OriginCount: ResolverTypeWrapper<Omit<OriginCount, 'kind'> & { kind: ResolversTypes['OriginKind'] }>;
  OriginKind: ResolverTypeWrapper<OriginKind>;
  Granularity: ResolverTypeWrapper<Granularity>;
  WorkspaceConnection: ResolverTypeWrapper<WorkspaceConnectionNode>;
  SourceKind: ResolverTypeWrapper<SourceKind>;
  Channel: ResolverTypeWrapper<Channel>;
  DestinationSettings: DestinationSettings;
  Boolean: ResolverTypeWrapper<Scalars['Boolean']['output']>;
}>;

/** Mapping between all available schema types and the resolvers parents */
export type ResolversParentTypes = ResolversObject<{
  Caller: Omit<Caller, 'person'> & { person?: Maybe<ResolversParentTypes['Person']> };
  ID: Scalars['ID']['output'];
  String: Scalars['String']['output'];
  Token: TokenNode;
  Int: Scalars['Int']['output'];
  NewToken: NewToken;
  TokenConnection: TokenConnectionNode;
  Query: {};
  Float: Scalars['Float']['output'];
  Mutation: {};
  Account: AccountNode;
  Traffic: TrafficNode;
  Counterparts: Counterparts;
  Counterpart: Counterpart;
  Participations: Omit<Participations, 'nodes'> & { nodes: Array<ResolversParentTypes['Participation']> };
  Participation: Omit<Participation, 'event'> & { event: ResolversParentTypes['Event'] };
  FirstReports: Omit<FirstReports, 'nodes'> & { nodes: Array<ResolversParentTypes['Event']> };
  JourneyStep: JourneyStepNode;
  Reached: Reached;
  Event: EventNode;
  AccountNetwork: AccountNetworkNode;
  Tie: TieNode;
  TieConnection: TieConnectionNode;
  TiedAccount: TiedAccountNode;
  TiedAccountConnection: TiedAccountConnectionNode;
  Community: CommunityNode;
  CommunityChange: CommunityChange;
  CommunityState: CommunityState;
  CommunityHistory: CommunityHistory;
  CommunityCourse: CommunityCourse;
  NetworkColumns: NetworkColumns;
  Backup: Backup;
  Brief: BriefNode;
  BriefSection: Omit<BriefSection, 'items'> & { items: Array<ResolversParentTypes['BriefItem']> };
  BriefItem: BriefItemNode;
  BriefSpan: BriefSpanNode;
  Citation: Citation;
  Change: ChangeNode;
  ChangeConnection: ChangeConnectionNode;
  Workspace: WorkspaceNode;
  Revisions: Revisions;
  Subscription: {};
  CoordinatedGroup: CoordinatedGroupNode;
  GroupAccount: GroupAccount;
  GroupEvent: Omit<GroupEvent, 'event'> & { event: ResolversParentTypes['Event'] };
  Evidence: EvidenceNode;
  EvidenceCount: EvidenceCount;
  CoordinatedGroupConnection: CoordinatedGroupConnectionNode;
  Coordination: CoordinationNode;
  GroupPart: Omit<GroupPart, 'group'> & { group: ResolversParentTypes['CoordinatedGroup'] };
  MessageCounts: MessageCounts;
  Message: MessageNode;
  MessageFilter: MessageFilter;
  EventFilter: EventFilter;
  StoryFilter: StoryFilter;
  NetworkNode: NetworkNodeNode;
  Correction: CorrectionNode;
  CorrectionConnection: CorrectionConnectionNode;
  Destination: DestinationNode;
  DestinationSetting: DestinationSetting;
  ScheduleInput: ScheduleInput;
  NewDestination: Omit<NewDestination, 'destination'> & { destination: ResolversParentTypes['Destination'] };
  ChannelDescription: Omit<ChannelDescription, 'options'> & { options: Array<ResolversParentTypes['SourceOption']> };
  Watchlist: WatchlistNode;
  Detector: Detector;
  DetectorOption: DetectorOption;
  Doubt: DoubtNode;
  LanguageShare: LanguageShareNode;
  Volume: Volume;
  Activity: ActivityNode;
  AccountCount: AccountCount;
  RelatedEvent: Omit<RelatedEvent, 'event'> & { event: ResolversParentTypes['Event'] };
  VolumeBucket: VolumeBucket;
  LanguageCount: LanguageCount;
  TermCount: TermCount;
  EventConnection: EventConnectionNode;
  EventLink: Omit<EventLink, 'event' | 'scatteredInto'> & { event?: Maybe<ResolversParentTypes['Event']>, scatteredInto: Array<ResolversParentTypes['Event']> };
  Stage: StageNode;
  CombinedStage: CombinedStage;
  EvolutionEdge: EvolutionEdgeNode;
  Export: Export;
  Forecast: Forecast;
  ForecastReview: Omit<ForecastReview, 'misses'> & { misses: Array<ResolversParentTypes['ForecastOutcome']> };
  DoublingBand: DoublingBand;
  ForecastOutcome: Omit<ForecastOutcome, 'event'> & { event: ResolversParentTypes['Event'] };
  UploadOptionsInput: UploadOptionsInput;
  UploadOptions: Omit<UploadOptions, 'options'> & { options: ResolversParentTypes['GivenOptions'] };
  EarlierImport: Omit<EarlierImport, 'import'> & { import: ResolversParentTypes['Import'] };
  Import: ImportNode;
  GivenOptions: GivenOptions;
  ImportReport: Omit<ImportReport, 'files'> & { files: Array<ResolversParentTypes['ImportedFile']> };
  ImportProblem: ImportProblem;
  ImportSkip: ImportSkip;
  ImportNote: ImportNote;
  ImportedFile: Omit<ImportedFile, 'options'> & { options: ResolversParentTypes['GivenOptions'] };
  ImportConnection: ImportConnectionNode;
  Job: JobNode;
  LossCurve: LossCurve;
  LossPoint: LossPoint;
  Evaluation: Evaluation;
  JobConnection: JobConnectionNode;
  NearWord: NearWord;
  Post: Post;
  Reason: ReasonNode;
  MessageConnection: MessageConnectionNode;
  Model: ModelNode;
  Refinement: Refinement;
  ModelConnection: ModelConnectionNode;
  ModelSetting: ModelSetting;
  TrainingData: TrainingData;
  LabelCount: LabelCount;
  ClusterScores: ClusterScores;
  Comparison: Comparison;
  Activation: Omit<Activation, 'job'> & { job?: Maybe<ResolversParentTypes['Job']> };
  Maintenance: Maintenance;
  Projection: ProjectionNode;
  ProjectedMessage: Omit<ProjectedMessage, 'message'> & { message: ResolversParentTypes['Message'] };
  Transfer: Transfer;
  Neighbours: Omit<Neighbours, 'nodes'> & { nodes: Array<ResolversParentTypes['Neighbour']> };
  Neighbour: Neighbour;
  Now: NowNode;
  NowRow: NowRowNode;
  Person: PersonNode;
  Membership: Membership;
  Invitation: Omit<Invitation, 'person'> & { person: ResolversParentTypes['Person'] };
  PersonConnection: PersonConnectionNode;
  Place: Place;
  Location: LocationNode;
  PlaceCount: Omit<PlaceCount, 'place'> & { place: ResolversParentTypes['Place'] };
  Scene: Omit<Scene, 'places'> & { places: Array<ResolversParentTypes['ScenePlace']> };
  ScenePlace: Omit<ScenePlace, 'place' | 'buckets'> & { place: ResolversParentTypes['Place'], buckets: Array<ResolversParentTypes['SceneBucket']> };
  SceneBucket: SceneBucket;
  RetweetFlow: Omit<RetweetFlow, 'from' | 'to'> & { from: ResolversParentTypes['Place'], to: ResolversParentTypes['Place'] };
  RetweetSlot: RetweetSlot;
  Area: Area;
  DateTime: Scalars['DateTime']['output'];
  SearchResults: SearchResultsNode;
  PageInfo: PageInfo;
  Member: Member;
  Actor: Actor;
  AuditEntry: AuditEntryNode;
  AuditDetail: AuditDetail;
  AuditEntryConnection: AuditEntryConnectionNode;
  Run: RunNode;
  RunFigures: RunFigures;
  DetectedFigures: Omit<DetectedFigures, 'largestEvents'> & { largestEvents: Array<ResolversParentTypes['DetectedEvent']> };
  DetectedEvent: Omit<DetectedEvent, 'event'> & { event: ResolversParentTypes['Event'] };
  RunConnection: RunConnectionNode;
  Source: SourceNode;
  SourceKindDescription: Omit<SourceKindDescription, 'options'> & { options: Array<ResolversParentTypes['SourceOption']> };
  SourceOption: SourceOption;
  SourceCounts: SourceCounts;
  Gap: Gap;
  SourceConnection: SourceConnectionNode;
  GapConnection: GapConnectionNode;
  MessageInput: MessageInput;
  CoordinatesInput: CoordinatesInput;
  PushResult: PushResult;
  PushProblem: PushProblem;
  GenreCount: GenreCount;
  Toll: Omit<Toll, 'latest' | 'conflicting' | 'figures' | 'elsewhere' | 'denials'> & { latest?: Maybe<ResolversParentTypes['TollFigure']>, conflicting: Array<ResolversParentTypes['TollFigure']>, figures: Array<ResolversParentTypes['TollFigure']>, elsewhere: Array<ResolversParentTypes['TollFigure']>, denials: Array<ResolversParentTypes['TollDenial']> };
  TollDenial: TollDenialNode;
  TollFigure: TollFigureNode;
  TopicSlot: TopicSlotNode;
  TopicSlotConnection: TopicSlotConnectionNode;
  Topic: TopicNode;
  TopicTerm: TopicTerm;
  TopicPlace: Omit<TopicPlace, 'place'> & { place: ResolversParentTypes['Place'] };
  Translation: Translation;
  Translations: Omit<Translations, 'messages' | 'titles'> & { messages: Array<Maybe<ResolversParentTypes['Translation']>>, titles: Array<Maybe<ResolversParentTypes['Translation']>> };
  Translator: Translator;
  CorrectedTriage: CorrectedTriage;
  Upload: Upload;
  ReadOptions: ReadOptions;
  MappedColumnInput: MappedColumnInput;
  MappedColumn: MappedColumn;
  ImportPreview: Omit<ImportPreview, 'remembered'> & { remembered?: Maybe<ResolversParentTypes['GivenOptions']> };
  EncodingSample: EncodingSample;
  PreviewTable: PreviewTable;
  PreviewQuestion: PreviewQuestion;
  ColumnMapping: ColumnMapping;
  ColumnMappingConnection: ColumnMappingConnectionNode;
  FileFormat: FileFormat;
  Call: CallNode;
  CallConnection: CallConnectionNode;
  HeldFindings: HeldFindings;
  WatchlistInput: WatchlistInput;
  Alert: AlertNode;
  Finding: FindingNode;
  WatchlistPreview: WatchlistPreviewNode;
  PreviewedAlert: PreviewedAlertNode;
  AlertConnection: AlertConnectionNode;
  Webhook: Webhook;
  OriginCount: OriginCount;
  WorkspaceConnection: WorkspaceConnectionNode;
  DestinationSettings: DestinationSettings;
  Boolean: Scalars['Boolean']['output'];
}>;

export type RequiresDirectiveArgs = {
  role: Role;
  creates?: Scalars['Boolean']['input'];
};

export type RequiresDirectiveResolver<Result, Parent, ContextType = Context, Args = RequiresDirectiveArgs> = DirectiveResolverFn<Result, Parent, ContextType, Args>;

export type OpenDirectiveArgs = { };

export type OpenDirectiveResolver<Result, Parent, ContextType = Context, Args = OpenDirectiveArgs> = DirectiveResolverFn<Result, Parent, ContextType, Args>;

export type WorkspaceDirectiveArgs = { };

export type WorkspaceDirectiveResolver<Result, Parent, ContextType = Context, Args = WorkspaceDirectiveArgs> = DirectiveResolverFn<Result, Parent, ContextType, Args>;

export type RoleResolvers = { VIEWER: 'viewer', ANALYST: 'analyst', ADMIN: 'admin' };

export type CallerResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Caller'] = ResolversParentTypes['Caller']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  role?: Resolver<Maybe<ResolversTypes['Role']>, ParentType, ContextType>;
  person?: Resolver<Maybe<ResolversTypes['Person']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type TokenResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Token'] = ResolversParentTypes['Token']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  role?: Resolver<Maybe<ResolversTypes['Role']>, ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  browserCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  memberships?: Resolver<Array<ResolversTypes['Membership']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type NewTokenResolvers<ContextType = Context, ParentType extends ResolversParentTypes['NewToken'] = ResolversParentTypes['NewToken']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  secret?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type TokenConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TokenConnection'] = ResolversParentTypes['TokenConnection']> = ResolversObject<{
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  nodes?: Resolver<Array<ResolversTypes['Token']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type QueryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Query'] = ResolversParentTypes['Query']> = ResolversObject<{
  me?: Resolver<ResolversTypes['Caller'], ParentType, ContextType>;
  tokens?: Resolver<ResolversTypes['TokenConnection'], ParentType, ContextType, RequireFields<QueryTokensArgs, 'first'>>;
  account?: Resolver<Maybe<ResolversTypes['Account']>, ParentType, ContextType, RequireFields<QueryAccountArgs, 'id' | 'workspace'>>;
  backup?: Resolver<Maybe<ResolversTypes['Backup']>, ParentType, ContextType>;
  changes?: Resolver<ResolversTypes['ChangeConnection'], ParentType, ContextType, RequireFields<QueryChangesArgs, 'feed' | 'first' | 'workspace'>>;
  coordinatedGroups?: Resolver<ResolversTypes['CoordinatedGroupConnection'], ParentType, ContextType, RequireFields<QueryCoordinatedGroupsArgs, 'first' | 'workspace'>>;
  coordinatedGroup?: Resolver<Maybe<ResolversTypes['CoordinatedGroup']>, ParentType, ContextType, RequireFields<QueryCoordinatedGroupArgs, 'id' | 'workspace'>>;
  channels?: Resolver<Array<ResolversTypes['ChannelDescription']>, ParentType, ContextType>;
  publicOrigin?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  detectors?: Resolver<Array<ResolversTypes['Detector']>, ParentType, ContextType>;
  exports?: Resolver<Array<ResolversTypes['Export']>, ParentType, ContextType>;
  imports?: Resolver<ResolversTypes['ImportConnection'], ParentType, ContextType, RequireFields<QueryImportsArgs, 'first' | 'workspace'>>;
  import?: Resolver<Maybe<ResolversTypes['Import']>, ParentType, ContextType, RequireFields<QueryImportArgs, 'id' | 'workspace'>>;
  earlierImports?: Resolver<Array<ResolversTypes['EarlierImport']>, ParentType, ContextType, RequireFields<QueryEarlierImportsArgs, 'uploadIds' | 'workspace'>>;
  job?: Resolver<Maybe<ResolversTypes['Job']>, ParentType, ContextType, RequireFields<QueryJobArgs, 'id'>>;
  jobs?: Resolver<ResolversTypes['JobConnection'], ParentType, ContextType, RequireFields<QueryJobsArgs, 'first' | 'workspace'>>;
  models?: Resolver<ResolversTypes['ModelConnection'], ParentType, ContextType, RequireFields<QueryModelsArgs, 'first' | 'workspace'>>;
  model?: Resolver<Maybe<ResolversTypes['Model']>, ParentType, ContextType, RequireFields<QueryModelArgs, 'version' | 'workspace'>>;
  modelFile?: Resolver<ResolversTypes['String'], ParentType, ContextType, RequireFields<QueryModelFileArgs, 'version' | 'workspace'>>;
  projection?: Resolver<Maybe<ResolversTypes['Projection']>, ParentType, ContextType, RequireFields<QueryProjectionArgs, 'workspace'>>;
  networkNode?: Resolver<Maybe<ResolversTypes['NetworkNode']>, ParentType, ContextType, RequireFields<QueryNetworkNodeArgs, 'kind' | 'id' | 'workspace'>>;
  networkNodes?: Resolver<Array<ResolversTypes['NetworkNode']>, ParentType, ContextType, RequireFields<QueryNetworkNodesArgs, 'name' | 'first' | 'workspace'>>;
  now?: Resolver<ResolversTypes['Now'], ParentType, ContextType, RequireFields<QueryNowArgs, 'workspace'>>;
  people?: Resolver<ResolversTypes['PersonConnection'], ParentType, ContextType, RequireFields<QueryPeopleArgs, 'first'>>;
  gazetteer?: Resolver<Array<ResolversTypes['Place']>, ParentType, ContextType, RequireFields<QueryGazetteerArgs, 'name' | 'partial' | 'first'>>;
  towns?: Resolver<Array<ResolversTypes['Place']>, ParentType, ContextType, RequireFields<QueryTownsArgs, 'area' | 'first'>>;
  events?: Resolver<ResolversTypes['EventConnection'], ParentType, ContextType, RequireFields<QueryEventsArgs, 'orderBy' | 'first' | 'workspace'>>;
  event?: Resolver<Maybe<ResolversTypes['Event']>, ParentType, ContextType, RequireFields<QueryEventArgs, 'id' | 'workspace'>>;
  eventLink?: Resolver<ResolversTypes['EventLink'], ParentType, ContextType, RequireFields<QueryEventLinkArgs, 'id' | 'workspace'>>;
  messages?: Resolver<ResolversTypes['MessageConnection'], ParentType, ContextType, RequireFields<QueryMessagesArgs, 'orderBy' | 'first' | 'workspace'>>;
  message?: Resolver<Maybe<ResolversTypes['Message']>, ParentType, ContextType, RequireFields<QueryMessageArgs, 'id' | 'workspace'>>;
  search?: Resolver<ResolversTypes['SearchResults'], ParentType, ContextType, RequireFields<QuerySearchArgs, 'query' | 'workspace'>>;
  corrections?: Resolver<ResolversTypes['CorrectionConnection'], ParentType, ContextType, RequireFields<QueryCorrectionsArgs, 'first' | 'workspace'>>;
  topicSlots?: Resolver<ResolversTypes['TopicSlotConnection'], ParentType, ContextType, RequireFields<QueryTopicSlotsArgs, 'first' | 'workspace'>>;
  workspace?: Resolver<ResolversTypes['Workspace'], ParentType, ContextType, RequireFields<QueryWorkspaceArgs, 'name'>>;
  auditLog?: Resolver<ResolversTypes['AuditEntryConnection'], ParentType, ContextType, RequireFields<QueryAuditLogArgs, 'first'>>;
  runs?: Resolver<ResolversTypes['RunConnection'], ParentType, ContextType, RequireFields<QueryRunsArgs, 'first' | 'workspace'>>;
  sourceKinds?: Resolver<Array<ResolversTypes['SourceKindDescription']>, ParentType, ContextType>;
  sources?: Resolver<ResolversTypes['SourceConnection'], ParentType, ContextType, RequireFields<QuerySourcesArgs, 'first' | 'workspace'>>;
  source?: Resolver<Maybe<ResolversTypes['Source']>, ParentType, ContextType, RequireFields<QuerySourceArgs, 'name' | 'workspace'>>;
  translator?: Resolver<ResolversTypes['Translator'], ParentType, ContextType>;
  translations?: Resolver<ResolversTypes['Translations'], ParentType, ContextType, RequireFields<QueryTranslationsArgs, 'language' | 'messageIds' | 'eventIds' | 'wait' | 'workspace'>>;
  fileFormats?: Resolver<Array<ResolversTypes['FileFormat']>, ParentType, ContextType>;
  uploadLimit?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  uploads?: Resolver<Array<ResolversTypes['Upload']>, ParentType, ContextType, RequireFields<QueryUploadsArgs, 'ids'>>;
  previewUpload?: Resolver<ResolversTypes['ImportPreview'], ParentType, ContextType, RequireFields<QueryPreviewUploadArgs, 'id' | 'workspace'>>;
  columnMappings?: Resolver<ResolversTypes['ColumnMappingConnection'], ParentType, ContextType, RequireFields<QueryColumnMappingsArgs, 'first' | 'workspace'>>;
  urgent?: Resolver<ResolversTypes['CallConnection'], ParentType, ContextType, RequireFields<QueryUrgentArgs, 'handled' | 'orderBy' | 'first' | 'workspace'>>;
  watchlists?: Resolver<Array<ResolversTypes['Watchlist']>, ParentType, ContextType, RequireFields<QueryWatchlistsArgs, 'workspace'>>;
  alerts?: Resolver<ResolversTypes['AlertConnection'], ParentType, ContextType, RequireFields<QueryAlertsArgs, 'unread' | 'orderBy' | 'first' | 'workspace'>>;
  previewWatchlist?: Resolver<ResolversTypes['WatchlistPreview'], ParentType, ContextType, RequireFields<QueryPreviewWatchlistArgs, 'input' | 'workspace'>>;
  workspaces?: Resolver<ResolversTypes['WorkspaceConnection'], ParentType, ContextType, RequireFields<QueryWorkspacesArgs, 'first'>>;
}>;

export type MutationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Mutation'] = ResolversParentTypes['Mutation']> = ResolversObject<{
  createToken?: Resolver<ResolversTypes['NewToken'], ParentType, ContextType, RequireFields<MutationCreateTokenArgs, 'name' | 'role'>>;
  revokeToken?: Resolver<ResolversTypes['ID'], ParentType, ContextType, RequireFields<MutationRevokeTokenArgs, 'id'>>;
  createBackup?: Resolver<ResolversTypes['Backup'], ParentType, ContextType>;
  clearGroup?: Resolver<ResolversTypes['Correction'], ParentType, ContextType, RequireFields<MutationClearGroupArgs, 'id' | 'workspace'>>;
  addDestination?: Resolver<ResolversTypes['NewDestination'], ParentType, ContextType, RequireFields<MutationAddDestinationArgs, 'watchlist' | 'channel' | 'workspace'>>;
  updateDestination?: Resolver<ResolversTypes['Destination'], ParentType, ContextType, RequireFields<MutationUpdateDestinationArgs, 'id' | 'workspace'>>;
  testDestination?: Resolver<ResolversTypes['Destination'], ParentType, ContextType, RequireFields<MutationTestDestinationArgs, 'id' | 'workspace'>>;
  resumeDestination?: Resolver<ResolversTypes['Destination'], ParentType, ContextType, RequireFields<MutationResumeDestinationArgs, 'id' | 'skipWaiting' | 'workspace'>>;
  removeDestination?: Resolver<ResolversTypes['ID'], ParentType, ContextType, RequireFields<MutationRemoveDestinationArgs, 'id' | 'workspace'>>;
  eraseAuthor?: Resolver<ResolversTypes['Job'], ParentType, ContextType, RequireFields<MutationEraseAuthorArgs, 'author' | 'workspace'>>;
  setRetention?: Resolver<ResolversTypes['Workspace'], ParentType, ContextType, RequireFields<MutationSetRetentionArgs, 'deletesExisting' | 'workspace'>>;
  setStoresOnlyEvents?: Resolver<ResolversTypes['Workspace'], ParentType, ContextType, RequireFields<MutationSetStoresOnlyEventsArgs, 'storesOnlyEvents' | 'workspace'>>;
  startImport?: Resolver<ResolversTypes['Import'], ParentType, ContextType, RequireFields<MutationStartImportArgs, 'uploadIds' | 'earlier' | 'workspace'>>;
  resumeImport?: Resolver<ResolversTypes['Import'], ParentType, ContextType, RequireFields<MutationResumeImportArgs, 'id' | 'workspace'>>;
  undoImport?: Resolver<ResolversTypes['Import'], ParentType, ContextType, RequireFields<MutationUndoImportArgs, 'id' | 'workspace'>>;
  cancelJob?: Resolver<ResolversTypes['Job'], ParentType, ContextType, RequireFields<MutationCancelJobArgs, 'id'>>;
  startDetection?: Resolver<ResolversTypes['Job'], ParentType, ContextType, RequireFields<MutationStartDetectionArgs, 'workspace'>>;
  startEvaluation?: Resolver<ResolversTypes['Job'], ParentType, ContextType, RequireFields<MutationStartEvaluationArgs, 'workspace'>>;
  noteLook?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType, RequireFields<MutationNoteLookArgs, 'id' | 'at' | 'replaces' | 'workspace'>>;
  trainModel?: Resolver<ResolversTypes['Job'], ParentType, ContextType, RequireFields<MutationTrainModelArgs, 'labels' | 'teacher' | 'continues' | 'workspace'>>;
  addModel?: Resolver<ResolversTypes['Job'], ParentType, ContextType, RequireFields<MutationAddModelArgs, 'file' | 'workspace'>>;
  activateModel?: Resolver<ResolversTypes['Activation'], ParentType, ContextType, RequireFields<MutationActivateModelArgs, 'version' | 'workspace'>>;
  rollBackModel?: Resolver<ResolversTypes['Activation'], ParentType, ContextType, RequireFields<MutationRollBackModelArgs, 'workspace'>>;
  deleteModel?: Resolver<ResolversTypes['Int'], ParentType, ContextType, RequireFields<MutationDeleteModelArgs, 'version' | 'workspace'>>;
  setMaintenance?: Resolver<Maybe<ResolversTypes['Job']>, ParentType, ContextType, RequireFields<MutationSetMaintenanceArgs, 'everyBlocks' | 'labels' | 'workspace'>>;
  startTransferCheck?: Resolver<ResolversTypes['Job'], ParentType, ContextType, RequireFields<MutationStartTransferCheckArgs, 'teacher' | 'labels' | 'workspace'>>;
  startProjection?: Resolver<ResolversTypes['Job'], ParentType, ContextType, RequireFields<MutationStartProjectionArgs, 'workspace'>>;
  renameEvent?: Resolver<ResolversTypes['Correction'], ParentType, ContextType, RequireFields<MutationRenameEventArgs, 'id' | 'title' | 'workspace'>>;
  mergeEvents?: Resolver<ResolversTypes['Correction'], ParentType, ContextType, RequireFields<MutationMergeEventsArgs, 'id' | 'into' | 'workspace'>>;
  splitEvent?: Resolver<ResolversTypes['Correction'], ParentType, ContextType, RequireFields<MutationSplitEventArgs, 'id' | 'messageIds' | 'withCopies' | 'workspace'>>;
  moveMessage?: Resolver<ResolversTypes['Correction'], ParentType, ContextType, RequireFields<MutationMoveMessageArgs, 'id' | 'withCopies' | 'workspace'>>;
  dismissEvent?: Resolver<ResolversTypes['Correction'], ParentType, ContextType, RequireFields<MutationDismissEventArgs, 'id' | 'workspace'>>;
  confirmEvent?: Resolver<ResolversTypes['Correction'], ParentType, ContextType, RequireFields<MutationConfirmEventArgs, 'id' | 'workspace'>>;
  setVerdict?: Resolver<ResolversTypes['Correction'], ParentType, ContextType, RequireFields<MutationSetVerdictArgs, 'id' | 'workspace'>>;
  annotateEvent?: Resolver<ResolversTypes['Correction'], ParentType, ContextType, RequireFields<MutationAnnotateEventArgs, 'id' | 'note' | 'workspace'>>;
  muteAuthor?: Resolver<ResolversTypes['Correction'], ParentType, ContextType, RequireFields<MutationMuteAuthorArgs, 'author' | 'workspace'>>;
  undoCorrection?: Resolver<ResolversTypes['Correction'], ParentType, ContextType, RequireFields<MutationUndoCorrectionArgs, 'id' | 'workspace'>>;
  setGranularity?: Resolver<ResolversTypes['Job'], ParentType, ContextType, RequireFields<MutationSetGranularityArgs, 'granularity' | 'workspace'>>;
  setDetector?: Resolver<ResolversTypes['Job'], ParentType, ContextType, RequireFields<MutationSetDetectorArgs, 'detector' | 'trial' | 'workspace'>>;
  invitePerson?: Resolver<ResolversTypes['Invitation'], ParentType, ContextType, RequireFields<MutationInvitePersonArgs, 'name'>>;
  updatePerson?: Resolver<ResolversTypes['Person'], ParentType, ContextType, RequireFields<MutationUpdatePersonArgs, 'id'>>;
  resetPerson?: Resolver<ResolversTypes['Invitation'], ParentType, ContextType, RequireFields<MutationResetPersonArgs, 'id'>>;
  removePerson?: Resolver<ResolversTypes['ID'], ParentType, ContextType, RequireFields<MutationRemovePersonArgs, 'id'>>;
  correctPlace?: Resolver<ResolversTypes['Correction'], ParentType, ContextType, RequireFields<MutationCorrectPlaceArgs, 'name' | 'workspace'>>;
  grantRight?: Resolver<ResolversTypes['Member'], ParentType, ContextType, RequireFields<MutationGrantRightArgs, 'caller' | 'role' | 'workspace'>>;
  revokeRight?: Resolver<ResolversTypes['Member'], ParentType, ContextType, RequireFields<MutationRevokeRightArgs, 'caller' | 'workspace'>>;
  setPrivacy?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType, RequireFields<MutationSetPrivacyArgs, 'isPrivate' | 'workspace'>>;
  activateRun?: Resolver<ResolversTypes['Job'], ParentType, ContextType, RequireFields<MutationActivateRunArgs, 'id' | 'workspace'>>;
  deleteRun?: Resolver<ResolversTypes['ID'], ParentType, ContextType, RequireFields<MutationDeleteRunArgs, 'id' | 'workspace'>>;
  pauseSource?: Resolver<ResolversTypes['Source'], ParentType, ContextType, RequireFields<MutationPauseSourceArgs, 'name' | 'workspace'>>;
  resumeSource?: Resolver<ResolversTypes['Source'], ParentType, ContextType, RequireFields<MutationResumeSourceArgs, 'name' | 'workspace'>>;
  removeSource?: Resolver<ResolversTypes['Source'], ParentType, ContextType, RequireFields<MutationRemoveSourceArgs, 'name' | 'workspace'>>;
  pushMessages?: Resolver<ResolversTypes['PushResult'], ParentType, ContextType, RequireFields<MutationPushMessagesArgs, 'messages' | 'deletions' | 'workspace'>>;
  correctTriage?: Resolver<ResolversTypes['Correction'], ParentType, ContextType, RequireFields<MutationCorrectTriageArgs, 'id' | 'workspace'>>;
  retypeEvent?: Resolver<ResolversTypes['Correction'], ParentType, ContextType, RequireFields<MutationRetypeEventArgs, 'id' | 'type' | 'workspace'>>;
  discardUploads?: Resolver<Array<ResolversTypes['ID']>, ParentType, ContextType, RequireFields<MutationDiscardUploadsArgs, 'ids'>>;
  forgetColumnMapping?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType, RequireFields<MutationForgetColumnMappingArgs, 'signature' | 'workspace'>>;
  setHandled?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType, RequireFields<MutationSetHandledArgs, 'id' | 'handled' | 'workspace'>>;
  createWatchlist?: Resolver<ResolversTypes['Watchlist'], ParentType, ContextType, RequireFields<MutationCreateWatchlistArgs, 'input' | 'workspace'>>;
  updateWatchlist?: Resolver<ResolversTypes['Watchlist'], ParentType, ContextType, RequireFields<MutationUpdateWatchlistArgs, 'id' | 'input' | 'workspace'>>;
  deleteWatchlist?: Resolver<ResolversTypes['ID'], ParentType, ContextType, RequireFields<MutationDeleteWatchlistArgs, 'id' | 'workspace'>>;
  markAlertsRead?: Resolver<ResolversTypes['Int'], ParentType, ContextType, RequireFields<MutationMarkAlertsReadArgs, 'from' | 'through' | 'workspace'>>;
  setWebhook?: Resolver<ResolversTypes['String'], ParentType, ContextType, RequireFields<MutationSetWebhookArgs, 'watchlist' | 'url' | 'workspace'>>;
  removeWebhook?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType, RequireFields<MutationRemoveWebhookArgs, 'watchlist' | 'workspace'>>;
  createWorkspace?: Resolver<ResolversTypes['Workspace'], ParentType, ContextType, RequireFields<MutationCreateWorkspaceArgs, 'name'>>;
  emptyWorkspace?: Resolver<ResolversTypes['Workspace'], ParentType, ContextType, RequireFields<MutationEmptyWorkspaceArgs, 'name'>>;
  deleteWorkspace?: Resolver<ResolversTypes['String'], ParentType, ContextType, RequireFields<MutationDeleteWorkspaceArgs, 'name'>>;
  addSource?: Resolver<ResolversTypes['Source'], ParentType, ContextType, RequireFields<MutationAddSourceArgs, 'kind' | 'workspace'>>;
}>;

export type AccountResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Account'] = ResolversParentTypes['Account']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  coordinatedGroup?: Resolver<Maybe<ResolversTypes['CoordinatedGroup']>, ParentType, ContextType>;
  sent?: Resolver<ResolversTypes['Traffic'], ParentType, ContextType>;
  received?: Resolver<ResolversTypes['Traffic'], ParentType, ContextType>;
  events?: Resolver<ResolversTypes['Participations'], ParentType, ContextType, RequireFields<AccountEventsArgs, 'first'>>;
  firstReports?: Resolver<ResolversTypes['FirstReports'], ParentType, ContextType, RequireFields<AccountFirstReportsArgs, 'first'>>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type TrafficResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Traffic'] = ResolversParentTypes['Traffic']> = ResolversObject<{
  messageCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  firstAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  lastAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  messages?: Resolver<ResolversTypes['MessageConnection'], ParentType, ContextType, RequireFields<TrafficMessagesArgs, 'orderBy' | 'first'>>;
  volume?: Resolver<ResolversTypes['Volume'], ParentType, ContextType, Partial<TrafficVolumeArgs>>;
  accounts?: Resolver<ResolversTypes['Counterparts'], ParentType, ContextType, RequireFields<TrafficAccountsArgs, 'first'>>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type CounterpartsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Counterparts'] = ResolversParentTypes['Counterparts']> = ResolversObject<{
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  amplifyingCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  repostCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  quoteCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  replyCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  mentionCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  nodes?: Resolver<Array<ResolversTypes['Counterpart']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type CounterpartResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Counterpart'] = ResolversParentTypes['Counterpart']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  repostCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  quoteCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  replyCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  mentionCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type ParticipationsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Participations'] = ResolversParentTypes['Participations']> = ResolversObject<{
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  nodes?: Resolver<Array<ResolversTypes['Participation']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type ParticipationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Participation'] = ResolversParentTypes['Participation']> = ResolversObject<{
  event?: Resolver<ResolversTypes['Event'], ParentType, ContextType>;
  messageCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  firstAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type FirstReportsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['FirstReports'] = ResolversParentTypes['FirstReports']> = ResolversObject<{
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  nodes?: Resolver<Array<ResolversTypes['Event']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type JourneyStepResolvers<ContextType = Context, ParentType extends ResolversParentTypes['JourneyStep'] = ResolversParentTypes['JourneyStep']> = ResolversObject<{
  message?: Resolver<Maybe<ResolversTypes['Message']>, ParentType, ContextType>;
  at?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  lagSeconds?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  isFirstReport?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  messageCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  takenFrom?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  account?: Resolver<Maybe<ResolversTypes['Reached']>, ParentType, ContextType>;
  language?: Resolver<Maybe<ResolversTypes['Reached']>, ParentType, ContextType>;
  place?: Resolver<Maybe<ResolversTypes['Reached']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type ReachedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Reached'] = ResolversParentTypes['Reached']> = ResolversObject<{
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  messageCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type EventResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Event'] = ResolversParentTypes['Event']> = ResolversObject<{
  journey?: Resolver<Array<ResolversTypes['JourneyStep']>, ParentType, ContextType>;
  network?: Resolver<ResolversTypes['AccountNetwork'], ParentType, ContextType, RequireFields<EventNetworkArgs, 'kinds'>>;
  brief?: Resolver<ResolversTypes['Brief'], ParentType, ContextType, RequireFields<EventBriefArgs, 'timeZone' | 'pseudonymise' | 'wait'>>;
  coordination?: Resolver<ResolversTypes['Coordination'], ParentType, ContextType>;
  counts?: Resolver<ResolversTypes['MessageCounts'], ParentType, ContextType, Partial<EventCountsArgs>>;
  lapsedVerdicts?: Resolver<Array<ResolversTypes['Correction']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  title?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  keywords?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  summary?: Resolver<Array<ResolversTypes['Message']>, ParentType, ContextType>;
  messageCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  distinctMessageCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  authorCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  sourceCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  genre?: Resolver<ResolversTypes['Genre'], ParentType, ContextType>;
  firstReport?: Resolver<Maybe<ResolversTypes['Message']>, ParentType, ContextType>;
  firstAuthor?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  languages?: Resolver<Array<ResolversTypes['LanguageShare']>, ParentType, ContextType>;
  startedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  earliestAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  lastMessageAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  status?: Resolver<ResolversTypes['EventStatus'], ParentType, ContextType>;
  burst?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  score?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  coordinated?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  review?: Resolver<Maybe<ResolversTypes['Review']>, ParentType, ContextType>;
  verdict?: Resolver<Maybe<ResolversTypes['Verdict']>, ParentType, ContextType>;
  verdictNote?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  notes?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  messages?: Resolver<ResolversTypes['MessageConnection'], ParentType, ContextType, RequireFields<EventMessagesArgs, 'foldCopies' | 'orderBy' | 'first'>>;
  messageIds?: Resolver<Array<ResolversTypes['ID']>, ParentType, ContextType, RequireFields<EventMessageIdsArgs, 'foldCopies'>>;
  volume?: Resolver<ResolversTypes['Volume'], ParentType, ContextType, Partial<EventVolumeArgs>>;
  activity?: Resolver<ResolversTypes['Activity'], ParentType, ContextType, RequireFields<EventActivityArgs, 'stepMinutes'>>;
  tolls?: Resolver<Array<ResolversTypes['Toll']>, ParentType, ContextType>;
  doubts?: Resolver<Array<ResolversTypes['Doubt']>, ParentType, ContextType, RequireFields<EventDoubtsArgs, 'first'>>;
  doubtCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType, Partial<EventDoubtCountArgs>>;
  accounts?: Resolver<Array<ResolversTypes['AccountCount']>, ParentType, ContextType, RequireFields<EventAccountsArgs, 'first'>>;
  mainPlaces?: Resolver<Array<ResolversTypes['Place']>, ParentType, ContextType>;
  hashtags?: Resolver<Array<ResolversTypes['TermCount']>, ParentType, ContextType, RequireFields<EventHashtagsArgs, 'first'>>;
  entities?: Resolver<Array<ResolversTypes['TermCount']>, ParentType, ContextType, RequireFields<EventEntitiesArgs, 'first'>>;
  places?: Resolver<Array<ResolversTypes['PlaceCount']>, ParentType, ContextType, RequireFields<EventPlacesArgs, 'role' | 'first'>>;
  retweetFlows?: Resolver<Array<ResolversTypes['RetweetFlow']>, ParentType, ContextType, RequireFields<EventRetweetFlowsArgs, 'first'>>;
  stages?: Resolver<Array<ResolversTypes['Stage']>, ParentType, ContextType>;
  combinedStages?: Resolver<Array<ResolversTypes['CombinedStage']>, ParentType, ContextType>;
  evolution?: Resolver<Array<ResolversTypes['EvolutionEdge']>, ParentType, ContextType, Partial<EventEvolutionArgs>>;
  tributaries?: Resolver<Array<ResolversTypes['EvolutionEdge']>, ParentType, ContextType, RequireFields<EventTributariesArgs, 'first'>>;
  related?: Resolver<Array<ResolversTypes['RelatedEvent']>, ParentType, ContextType, RequireFields<EventRelatedArgs, 'first'>>;
  cameFrom?: Resolver<Array<ResolversTypes['Event']>, ParentType, ContextType>;
  wentTo?: Resolver<Array<ResolversTypes['Event']>, ParentType, ContextType>;
  mergedInto?: Resolver<Maybe<ResolversTypes['Event']>, ParentType, ContextType>;
  substories?: Resolver<Array<ResolversTypes['Event']>, ParentType, ContextType>;
  parent?: Resolver<Maybe<ResolversTypes['Event']>, ParentType, ContextType>;
  forecast?: Resolver<Maybe<ResolversTypes['Forecast']>, ParentType, ContextType>;
  lastLookAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  scene?: Resolver<ResolversTypes['Scene'], ParentType, ContextType, Partial<EventSceneArgs>>;
  stories?: Resolver<ResolversTypes['EventConnection'], ParentType, ContextType, RequireFields<EventStoriesArgs, 'orderBy' | 'first'>>;
  storyCounts?: Resolver<Array<ResolversTypes['GenreCount']>, ParentType, ContextType, Partial<EventStoryCountsArgs>>;
  detectedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  knownAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  novelty?: Resolver<Maybe<ResolversTypes['Novelty']>, ParentType, ContextType, Partial<EventNoveltyArgs>>;
  titleTranslation?: Resolver<ResolversTypes['Translation'], ParentType, ContextType, RequireFields<EventTitleTranslationArgs, 'language' | 'wait'>>;
  type?: Resolver<ResolversTypes['EventType'], ParentType, ContextType>;
  urgent?: Resolver<ResolversTypes['CallConnection'], ParentType, ContextType, RequireFields<EventUrgentArgs, 'handled' | 'orderBy' | 'first'>>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type AccountNetworkResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AccountNetwork'] = ResolversParentTypes['AccountNetwork']> = ResolversObject<{
  accounts?: Resolver<ResolversTypes['TiedAccountConnection'], ParentType, ContextType, RequireFields<AccountNetworkAccountsArgs, 'first'>>;
  account?: Resolver<Maybe<ResolversTypes['TiedAccount']>, ParentType, ContextType, RequireFields<AccountNetworkAccountArgs, 'id'>>;
  ties?: Resolver<ResolversTypes['TieConnection'], ParentType, ContextType, RequireFields<AccountNetworkTiesArgs, 'first'>>;
  communities?: Resolver<Array<ResolversTypes['Community']>, ParentType, ContextType>;
  community?: Resolver<Maybe<ResolversTypes['Community']>, ParentType, ContextType, RequireFields<AccountNetworkCommunityArgs, 'id'>>;
  changes?: Resolver<Array<ResolversTypes['CommunityChange']>, ParentType, ContextType, Partial<AccountNetworkChangesArgs>>;
  history?: Resolver<ResolversTypes['CommunityHistory'], ParentType, ContextType>;
  columns?: Resolver<ResolversTypes['NetworkColumns'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type TieKindResolvers = { REPOST: 'repost', REPLY: 'reply', QUOTE: 'quote', MENTION: 'mention' };

export type TieResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Tie'] = ResolversParentTypes['Tie']> = ResolversObject<{
  kind?: Resolver<ResolversTypes['TieKind'], ParentType, ContextType>;
  source?: Resolver<ResolversTypes['TiedAccount'], ParentType, ContextType>;
  target?: Resolver<ResolversTypes['TiedAccount'], ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  message?: Resolver<Maybe<ResolversTypes['Message']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type TieConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TieConnection'] = ResolversParentTypes['TieConnection']> = ResolversObject<{
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  nodes?: Resolver<Array<ResolversTypes['Tie']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type AccountRoleResolvers = { SOURCE: 'source', AMPLIFIER: 'amplifier', BRIDGE: 'bridge' };

export type TiedAccountResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TiedAccount'] = ResolversParentTypes['TiedAccount']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  firstAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  roles?: Resolver<Array<ResolversTypes['AccountRole']>, ParentType, ContextType>;
  community?: Resolver<Maybe<ResolversTypes['Community']>, ParentType, ContextType>;
  coordinatedGroup?: Resolver<Maybe<ResolversTypes['CoordinatedGroup']>, ParentType, ContextType>;
  partnerCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  reach?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  passedOnCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  onwardReach?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  bridgedCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  ties?: Resolver<ResolversTypes['TieConnection'], ParentType, ContextType, RequireFields<TiedAccountTiesArgs, 'first'>>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type TiedAccountConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TiedAccountConnection'] = ResolversParentTypes['TiedAccountConnection']> = ResolversObject<{
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  nodes?: Resolver<Array<ResolversTypes['TiedAccount']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type CommunityResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Community'] = ResolversParentTypes['Community']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  leader?: Resolver<ResolversTypes['TiedAccount'], ParentType, ContextType>;
  terms?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  language?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  typicalMessage?: Resolver<Maybe<ResolversTypes['Message']>, ParentType, ContextType>;
  accountCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  accounts?: Resolver<ResolversTypes['TiedAccountConnection'], ParentType, ContextType, RequireFields<CommunityAccountsArgs, 'first'>>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type CommunityChangeKindResolvers = { FORMED: 'formed', SPLIT: 'split', MERGED: 'merged', DISSOLVED: 'dissolved' };

export type CommunityChangeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CommunityChange'] = ResolversParentTypes['CommunityChange']> = ResolversObject<{
  kind?: Resolver<ResolversTypes['CommunityChangeKind'], ParentType, ContextType>;
  at?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  community?: Resolver<ResolversTypes['CommunityState'], ParentType, ContextType>;
  other?: Resolver<Maybe<ResolversTypes['CommunityState']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type CommunityStateResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CommunityState'] = ResolversParentTypes['CommunityState']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  leader?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  accountCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type CommunityHistoryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CommunityHistory'] = ResolversParentTypes['CommunityHistory']> = ResolversObject<{
  times?: Resolver<Array<ResolversTypes['DateTime']>, ParentType, ContextType>;
  courses?: Resolver<Array<ResolversTypes['CommunityCourse']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type CommunityCourseResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CommunityCourse'] = ResolversParentTypes['CommunityCourse']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  leader?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  accountCounts?: Resolver<Array<ResolversTypes['Int']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type NetworkColumnsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['NetworkColumns'] = ResolversParentTypes['NetworkColumns']> = ResolversObject<{
  names?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  communities?: Resolver<Array<ResolversTypes['Int']>, ParentType, ContextType>;
  coordinated?: Resolver<Array<ResolversTypes['Int']>, ParentType, ContextType>;
  sources?: Resolver<Array<ResolversTypes['Int']>, ParentType, ContextType>;
  targets?: Resolver<Array<ResolversTypes['Int']>, ParentType, ContextType>;
  kinds?: Resolver<Array<ResolversTypes['TieKind']>, ParentType, ContextType>;
  times?: Resolver<Array<ResolversTypes['DateTime']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type BackupResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Backup'] = ResolversParentTypes['Backup']> = ResolversObject<{
  startedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  status?: Resolver<ResolversTypes['BackupStatus'], ParentType, ContextType>;
  path?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  bytes?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  problem?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type BackupStatusResolvers = { RUNNING: 'running', READY: 'ready', FAILED: 'failed' };

export type BriefResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Brief'] = ResolversParentTypes['Brief']> = ResolversObject<{
  title?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  subtitle?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  notices?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  sections?: Resolver<Array<ResolversTypes['BriefSection']>, ParentType, ContextType>;
  references?: Resolver<Array<ResolversTypes['Citation']>, ParentType, ContextType>;
  footnote?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  dropped?: Resolver<Array<ResolversTypes['BriefItem']>, ParentType, ContextType>;
  until?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  pendingTranslations?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  html?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  markdown?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type BriefSectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['BriefSection'] = ResolversParentTypes['BriefSection']> = ResolversObject<{
  kind?: Resolver<ResolversTypes['BriefSectionKind'], ParentType, ContextType>;
  heading?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  items?: Resolver<Array<ResolversTypes['BriefItem']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type BriefSectionKindResolvers = { LEAD: 'lead', NOTES: 'notes', FIGURES: 'figures', URGENT: 'urgent', DEVELOPMENTS: 'developments', DISPUTED: 'disputed', PLACES: 'places' };

export type BriefItemResolvers<ContextType = Context, ParentType extends ResolversParentTypes['BriefItem'] = ResolversParentTypes['BriefItem']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  formerIds?: Resolver<Array<ResolversTypes['ID']>, ParentType, ContextType>;
  isStory?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  isPinned?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  time?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  spans?: Resolver<Array<ResolversTypes['BriefSpan']>, ParentType, ContextType>;
  citations?: Resolver<Array<ResolversTypes['Citation']>, ParentType, ContextType>;
  details?: Resolver<Array<ResolversTypes['BriefItem']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type BriefSpanResolvers<ContextType = Context, ParentType extends ResolversParentTypes['BriefSpan'] = ResolversParentTypes['BriefSpan']> = ResolversObject<{
  style?: Resolver<ResolversTypes['BriefSpanStyle'], ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  language?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  isRightToLeft?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  original?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  citation?: Resolver<Maybe<ResolversTypes['Citation']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type BriefSpanStyleResolvers = { PLAIN: 'plain', STRONG: 'strong', WARNING: 'warning', QUIET: 'quiet', QUOTATION: 'quotation', CITATION: 'citation' };

export type CitationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Citation'] = ResolversParentTypes['Citation']> = ResolversObject<{
  number?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  messageId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  author?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  url?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  description?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type ChangeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Change'] = ResolversParentTypes['Change']> = ResolversObject<{
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  number?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['ChangeKind'], ParentType, ContextType>;
  changedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  eventId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  otherEventId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  event?: Resolver<Maybe<ResolversTypes['Event']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type FeedResolvers = { EVENTS: 'events', STORIES: 'stories' };

export type ChangeKindResolvers = { CREATED: 'created', UPDATED: 'updated', SPLIT: 'split', MERGED: 'merged', REMOVED: 'removed', RESET: 'reset' };

export type ChangeConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ChangeConnection'] = ResolversParentTypes['ChangeConnection']> = ResolversObject<{
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  nodes?: Resolver<Array<ResolversTypes['Change']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type WorkspaceResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Workspace'] = ResolversParentTypes['Workspace']> = ResolversObject<{
  changeCursor?: Resolver<ResolversTypes['String'], ParentType, ContextType, RequireFields<WorkspaceChangeCursorArgs, 'feed'>>;
  retentionDays?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  storesOnlyEvents?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  forecastReview?: Resolver<Maybe<ResolversTypes['ForecastReview']>, ParentType, ContextType>;
  activeModelVersion?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  previousModelVersion?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  recommendedModel?: Resolver<Maybe<ResolversTypes['Model']>, ParentType, ContextType>;
  maintenance?: Resolver<Maybe<ResolversTypes['Maintenance']>, ParentType, ContextType>;
  role?: Resolver<ResolversTypes['Role'], ParentType, ContextType>;
  isPrivate?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  members?: Resolver<Array<ResolversTypes['Member']>, ParentType, ContextType, RequireFields<WorkspaceMembersArgs, 'withOutsiders'>>;
  detectionBacklog?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  granularity?: Resolver<ResolversTypes['Granularity'], ParentType, ContextType>;
  detector?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  topics?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  seed?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  isSample?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  firstMessageAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  lastMessageAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  revision?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  activity?: Resolver<ResolversTypes['Activity'], ParentType, ContextType, RequireFields<WorkspaceActivityArgs, 'stepMinutes'>>;
  languages?: Resolver<Array<ResolversTypes['LanguageCount']>, ParentType, ContextType>;
  places?: Resolver<Array<ResolversTypes['PlaceCount']>, ParentType, ContextType, RequireFields<WorkspacePlacesArgs, 'name' | 'first'>>;
  origins?: Resolver<Array<ResolversTypes['OriginCount']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type RevisionsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Revisions'] = ResolversParentTypes['Revisions']> = ResolversObject<{
  content?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  alerts?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  jobs?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  sources?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  translator?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type SubscriptionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Subscription'] = ResolversParentTypes['Subscription']> = ResolversObject<{
  workspaceChanged?: SubscriptionResolver<ResolversTypes['Revisions'], "workspaceChanged", ParentType, ContextType, RequireFields<SubscriptionWorkspaceChangedArgs, 'workspace'>>;
  eventChanged?: SubscriptionResolver<ResolversTypes['Change'], "eventChanged", ParentType, ContextType, RequireFields<SubscriptionEventChangedArgs, 'feed' | 'workspace'>>;
  alertRaised?: SubscriptionResolver<ResolversTypes['Alert'], "alertRaised", ParentType, ContextType, RequireFields<SubscriptionAlertRaisedArgs, 'workspace'>>;
  jobChanged?: SubscriptionResolver<ResolversTypes['Job'], "jobChanged", ParentType, ContextType, RequireFields<SubscriptionJobChangedArgs, 'workspace'>>;
  nowChanged?: SubscriptionResolver<ResolversTypes['Now'], "nowChanged", ParentType, ContextType, RequireFields<SubscriptionNowChangedArgs, 'workspace'>>;
}>;

export type CoordinatedGroupResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CoordinatedGroup'] = ResolversParentTypes['CoordinatedGroup']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  accountCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  accounts?: Resolver<Array<ResolversTypes['GroupAccount']>, ParentType, ContextType, RequireFields<CoordinatedGroupAccountsArgs, 'first' | 'skip'>>;
  formedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  lastSeenAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  isCleared?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  clearance?: Resolver<Maybe<ResolversTypes['Correction']>, ParentType, ContextType>;
  evidence?: Resolver<Array<ResolversTypes['Evidence']>, ParentType, ContextType, RequireFields<CoordinatedGroupEvidenceArgs, 'first' | 'skip'>>;
  evidenceCounts?: Resolver<Array<ResolversTypes['EvidenceCount']>, ParentType, ContextType>;
  messages?: Resolver<ResolversTypes['MessageConnection'], ParentType, ContextType, RequireFields<CoordinatedGroupMessagesArgs, 'orderBy' | 'first'>>;
  events?: Resolver<Array<ResolversTypes['GroupEvent']>, ParentType, ContextType, RequireFields<CoordinatedGroupEventsArgs, 'first'>>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type GroupAccountResolvers<ContextType = Context, ParentType extends ResolversParentTypes['GroupAccount'] = ResolversParentTypes['GroupAccount']> = ResolversObject<{
  author?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  messageCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type GroupEventResolvers<ContextType = Context, ParentType extends ResolversParentTypes['GroupEvent'] = ResolversParentTypes['GroupEvent']> = ResolversObject<{
  event?: Resolver<ResolversTypes['Event'], ParentType, ContextType>;
  messageCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type SharingKindResolvers = { TEXT: 'text', REWORDING: 'rewording', LINK: 'link', REPOST: 'repost', HASHTAGS: 'hashtags' };

export type EvidenceResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Evidence'] = ResolversParentTypes['Evidence']> = ResolversObject<{
  kind?: Resolver<ResolversTypes['SharingKind'], ParentType, ContextType>;
  messageCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  examples?: Resolver<Array<ResolversTypes['Message']>, ParentType, ContextType, RequireFields<EvidenceExamplesArgs, 'first'>>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type EvidenceCountResolvers<ContextType = Context, ParentType extends ResolversParentTypes['EvidenceCount'] = ResolversParentTypes['EvidenceCount']> = ResolversObject<{
  kind?: Resolver<ResolversTypes['SharingKind'], ParentType, ContextType>;
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type CoordinatedGroupConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CoordinatedGroupConnection'] = ResolversParentTypes['CoordinatedGroupConnection']> = ResolversObject<{
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  nodes?: Resolver<Array<ResolversTypes['CoordinatedGroup']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type CoordinationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Coordination'] = ResolversParentTypes['Coordination']> = ResolversObject<{
  messageCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  share?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  isNotable?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  accountCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  groups?: Resolver<Array<ResolversTypes['GroupPart']>, ParentType, ContextType, RequireFields<CoordinationGroupsArgs, 'first'>>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type GroupPartResolvers<ContextType = Context, ParentType extends ResolversParentTypes['GroupPart'] = ResolversParentTypes['GroupPart']> = ResolversObject<{
  group?: Resolver<ResolversTypes['CoordinatedGroup'], ParentType, ContextType>;
  messageCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  accountCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type MessageCountsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MessageCounts'] = ResolversParentTypes['MessageCounts']> = ResolversObject<{
  messageCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  distinctMessageCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  authorCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type MessageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Message'] = ResolversParentTypes['Message']> = ResolversObject<{
  coordinated?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  language?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  author?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  url?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  hashtags?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  entities?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  location?: Resolver<Maybe<ResolversTypes['Location']>, ParentType, ContextType>;
  namedPlaces?: Resolver<Array<ResolversTypes['Location']>, ParentType, ContextType>;
  repostOf?: Resolver<Maybe<ResolversTypes['Message']>, ParentType, ContextType>;
  replyTo?: Resolver<Maybe<ResolversTypes['Message']>, ParentType, ContextType>;
  quoteOf?: Resolver<Maybe<ResolversTypes['Message']>, ParentType, ContextType>;
  repostedPost?: Resolver<Maybe<ResolversTypes['Post']>, ParentType, ContextType>;
  quotedPost?: Resolver<Maybe<ResolversTypes['Post']>, ParentType, ContextType>;
  platform?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  editedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  import?: Resolver<Maybe<ResolversTypes['Import']>, ParentType, ContextType>;
  sourceId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  file?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  line?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  foldedCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  nearWords?: Resolver<Array<ResolversTypes['NearWord']>, ParentType, ContextType>;
  missingWords?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  event?: Resolver<Maybe<ResolversTypes['Event']>, ParentType, ContextType>;
  substory?: Resolver<Maybe<ResolversTypes['Event']>, ParentType, ContextType>;
  reason?: Resolver<Maybe<ResolversTypes['Reason']>, ParentType, ContextType>;
  translation?: Resolver<ResolversTypes['Translation'], ParentType, ContextType, RequireFields<MessageTranslationArgs, 'language' | 'wait'>>;
  kind?: Resolver<Maybe<ResolversTypes['MessageKind']>, ParentType, ContextType>;
  urgency?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  isEyewitness?: Resolver<Maybe<ResolversTypes['Boolean']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type NetworkNodeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['NetworkNode'] = ResolversParentTypes['NetworkNode']> = ResolversObject<{
  coordinatedGroup?: Resolver<Maybe<ResolversTypes['CoordinatedGroup']>, ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['NodeKind'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  verdict?: Resolver<Maybe<ResolversTypes['Verdict']>, ParentType, ContextType>;
  messageCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  messages?: Resolver<ResolversTypes['MessageConnection'], ParentType, ContextType, RequireFields<NetworkNodeMessagesArgs, 'orderBy' | 'first'>>;
  neighbours?: Resolver<ResolversTypes['Neighbours'], ParentType, ContextType, RequireFields<NetworkNodeNeighboursArgs, 'kind' | 'first'>>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type CorrectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Correction'] = ResolversParentTypes['Correction']> = ResolversObject<{
  group?: Resolver<Maybe<ResolversTypes['CoordinatedGroup']>, ParentType, ContextType>;
  accountCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['CorrectionKind'], ParentType, ContextType>;
  madeAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  undoneAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  state?: Resolver<ResolversTypes['CorrectionState'], ParentType, ContextType>;
  skipReason?: Resolver<Maybe<ResolversTypes['SkipReason']>, ParentType, ContextType>;
  takesOut?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  undoBlockedBy?: Resolver<Maybe<ResolversTypes['Correction']>, ParentType, ContextType>;
  event?: Resolver<Maybe<ResolversTypes['Event']>, ParentType, ContextType>;
  source?: Resolver<Maybe<ResolversTypes['Event']>, ParentType, ContextType>;
  eventHeadline?: Resolver<Maybe<ResolversTypes['Message']>, ParentType, ContextType>;
  sourceHeadline?: Resolver<Maybe<ResolversTypes['Message']>, ParentType, ContextType>;
  title?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  note?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  verdict?: Resolver<Maybe<ResolversTypes['Verdict']>, ParentType, ContextType>;
  name?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  place?: Resolver<Maybe<ResolversTypes['Place']>, ParentType, ContextType>;
  author?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  messages?: Resolver<Array<ResolversTypes['Message']>, ParentType, ContextType, Partial<CorrectionMessagesArgs>>;
  messageCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  madeBy?: Resolver<Maybe<ResolversTypes['Actor']>, ParentType, ContextType>;
  undoneBy?: Resolver<Maybe<ResolversTypes['Actor']>, ParentType, ContextType>;
  triage?: Resolver<Maybe<ResolversTypes['CorrectedTriage']>, ParentType, ContextType>;
  eventType?: Resolver<Maybe<ResolversTypes['EventType']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type CorrectionStateResolvers = { APPLIED: 'applied', SKIPPED: 'skipped', PENDING: 'pending', UNDONE: 'undone' };

export type SkipReasonResolvers = { EVENT_GONE: 'event_gone', EVENT_DIFFERS: 'event_differs', MESSAGES_GONE: 'messages_gone', ALREADY_ONE: 'already_one', DIFFERENT_EVENTS: 'different_events' };

export type CorrectionKindResolvers = { RENAME: 'rename', MERGE: 'merge', SPLIT: 'split', MOVE: 'move', DISMISS: 'dismiss', CONFIRM: 'confirm', ANNOTATE: 'annotate', TRIAGE: 'triage', RETYPE: 'retype', VERDICT: 'verdict', PLACE: 'place', MUTE: 'mute', CLEAR: 'clear' };

export type CorrectionConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CorrectionConnection'] = ResolversParentTypes['CorrectionConnection']> = ResolversObject<{
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  nodes?: Resolver<Array<ResolversTypes['Correction']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type DestinationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Destination'] = ResolversParentTypes['Destination']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  channel?: Resolver<ResolversTypes['Channel'], ParentType, ContextType>;
  channelLabel?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  address?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  settings?: Resolver<Array<ResolversTypes['DestinationSetting']>, ParentType, ContextType>;
  pace?: Resolver<ResolversTypes['Pace'], ParentType, ContextType>;
  digestTime?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  timeZone?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  isPseudonymous?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  status?: Resolver<ResolversTypes['DestinationStatus'], ParentType, ContextType>;
  problem?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  dueAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  waitingCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  refusedCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  lastRefusal?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  lastSentAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type DestinationSettingResolvers<ContextType = Context, ParentType extends ResolversParentTypes['DestinationSetting'] = ResolversParentTypes['DestinationSetting']> = ResolversObject<{
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  value?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type PaceResolvers = { INSTANT: 'instant', HOURLY: 'hourly', DAILY: 'daily' };

export type DestinationStatusResolvers = { WORKING: 'working', RETRYING: 'retrying', STOPPED: 'stopped' };

export type NewDestinationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['NewDestination'] = ResolversParentTypes['NewDestination']> = ResolversObject<{
  destination?: Resolver<ResolversTypes['Destination'], ParentType, ContextType>;
  signingSecret?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  feedUrl?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type ChannelDescriptionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ChannelDescription'] = ResolversParentTypes['ChannelDescription']> = ResolversObject<{
  channel?: Resolver<ResolversTypes['Channel'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  isFeed?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  options?: Resolver<Array<ResolversTypes['SourceOption']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type WatchlistResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Watchlist'] = ResolversParentTypes['Watchlist']> = ResolversObject<{
  destinations?: Resolver<Array<ResolversTypes['Destination']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  keywords?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  place?: Resolver<Maybe<ResolversTypes['Place']>, ParentType, ContextType>;
  minMessages?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  triggers?: Resolver<Array<ResolversTypes['Trigger']>, ParentType, ContextType>;
  query?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  byMeaning?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  radiusKm?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  eventTypes?: Resolver<Array<ResolversTypes['EventType']>, ParentType, ContextType>;
  minForecast?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  minUrgency?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  alertsPerHour?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  held?: Resolver<Maybe<ResolversTypes['HeldFindings']>, ParentType, ContextType>;
  alertCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType, RequireFields<WatchlistAlertCountArgs, 'unread'>>;
  webhook?: Resolver<Maybe<ResolversTypes['Webhook']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type DetectorResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Detector'] = ResolversParentTypes['Detector']> = ResolversObject<{
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  description?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  isDefault?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  counts?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  options?: Resolver<Array<ResolversTypes['DetectorOption']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type DetectorOptionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['DetectorOption'] = ResolversParentTypes['DetectorOption']> = ResolversObject<{
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  description?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  initial?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  min?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  max?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type DoubtResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Doubt'] = ResolversParentTypes['Doubt']> = ResolversObject<{
  kind?: Resolver<ResolversTypes['DoubtKind'], ParentType, ContextType>;
  message?: Resolver<Maybe<ResolversTypes['Message']>, ParentType, ContextType>;
  messageCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  firstAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  story?: Resolver<Maybe<ResolversTypes['Event']>, ParentType, ContextType>;
  ownStory?: Resolver<Maybe<ResolversTypes['Event']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type DoubtKindResolvers = { DENIAL: 'denial', QUESTION: 'question' };

export type GenreResolvers = { REPORT: 'report', COMMENT: 'comment', SYMPATHY: 'sympathy', SPAM: 'spam' };

export type EventStatusResolvers = { EMERGING: 'emerging', GROWING: 'growing', STEADY: 'steady', FADING: 'fading', ENDED: 'ended' };

export type VerdictResolvers = { TRUE: 'true', FALSE: 'false', UNVERIFIED: 'unverified' };

export type ReviewResolvers = { CONFIRMED: 'confirmed', DISMISSED: 'dismissed' };

export type LanguageShareResolvers<ContextType = Context, ParentType extends ResolversParentTypes['LanguageShare'] = ResolversParentTypes['LanguageShare']> = ResolversObject<{
  language?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  messageCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  firstMessage?: Resolver<Maybe<ResolversTypes['Message']>, ParentType, ContextType>;
  firstAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  lagSeconds?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type VolumeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Volume'] = ResolversParentTypes['Volume']> = ResolversObject<{
  intervalMinutes?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  buckets?: Resolver<Array<ResolversTypes['VolumeBucket']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type ActivityResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Activity'] = ResolversParentTypes['Activity']> = ResolversObject<{
  stepMinutes?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  minutes?: Resolver<Array<ResolversTypes['Int']>, ParentType, ContextType>;
  hours?: Resolver<Array<ResolversTypes['Int']>, ParentType, ContextType>;
  counts?: Resolver<Array<ResolversTypes['Int']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type AccountCountResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AccountCount'] = ResolversParentTypes['AccountCount']> = ResolversObject<{
  author?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  messageCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  repostCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type RelatedEventResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RelatedEvent'] = ResolversParentTypes['RelatedEvent']> = ResolversObject<{
  event?: Resolver<ResolversTypes['Event'], ParentType, ContextType>;
  sharedKeywords?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type VolumeBucketResolvers<ContextType = Context, ParentType extends ResolversParentTypes['VolumeBucket'] = ResolversParentTypes['VolumeBucket']> = ResolversObject<{
  start?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  messageCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  languages?: Resolver<Array<ResolversTypes['LanguageCount']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type LanguageCountResolvers<ContextType = Context, ParentType extends ResolversParentTypes['LanguageCount'] = ResolversParentTypes['LanguageCount']> = ResolversObject<{
  language?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  messageCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type TermCountResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TermCount'] = ResolversParentTypes['TermCount']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  term?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  messageCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type EventConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['EventConnection'] = ResolversParentTypes['EventConnection']> = ResolversObject<{
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType, Partial<EventConnectionTotalCountArgs>>;
  nodes?: Resolver<Array<ResolversTypes['Event']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type EventOrderResolvers = { SCORE: 'score', NEWEST: 'newest', OLDEST: 'oldest', LAST_ACTIVE: 'last_active', MESSAGE_COUNT: 'message_count', AUTHOR_COUNT: 'author_count' };

export type EventLinkResolvers<ContextType = Context, ParentType extends ResolversParentTypes['EventLink'] = ResolversParentTypes['EventLink']> = ResolversObject<{
  status?: Resolver<ResolversTypes['LinkStatus'], ParentType, ContextType>;
  event?: Resolver<Maybe<ResolversTypes['Event']>, ParentType, ContextType>;
  scatteredInto?: Resolver<Array<ResolversTypes['Event']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type LinkStatusResolvers = { SAME: 'same', SUCCESSOR: 'successor', NOT_YET: 'not_yet', GONE: 'gone', UNKNOWN: 'unknown' };

export type StageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Stage'] = ResolversParentTypes['Stage']> = ResolversObject<{
  event?: Resolver<ResolversTypes['Event'], ParentType, ContextType>;
  start?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  end?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  messageCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  authorCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  keywords?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  newKeywords?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type CombinedStageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CombinedStage'] = ResolversParentTypes['CombinedStage']> = ResolversObject<{
  start?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  end?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  messageCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  newKeywords?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type EvolutionEdgeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['EvolutionEdge'] = ResolversParentTypes['EvolutionEdge']> = ResolversObject<{
  kind?: Resolver<ResolversTypes['EvolutionKind'], ParentType, ContextType>;
  from?: Resolver<ResolversTypes['Stage'], ParentType, ContextType>;
  to?: Resolver<ResolversTypes['Stage'], ParentType, ContextType>;
  knownFrom?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type EvolutionKindResolvers = { CONTINUES: 'continues', SPLITS: 'splits', MERGES: 'merges' };

export type ExportResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Export'] = ResolversParentTypes['Export']> = ResolversObject<{
  file?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  mediaType?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  format?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  eventDescription?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  viewDescription?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type ForecastResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Forecast'] = ResolversParentTypes['Forecast']> = ResolversObject<{
  at?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  low?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  median?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  high?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  doublingChance?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type ForecastReviewResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ForecastReview'] = ResolversParentTypes['ForecastReview']> = ResolversObject<{
  forecastCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  eventCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  from?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  until?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  error?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  baselineError?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  coverage?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  shareBelow?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  shareAbove?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  doubling?: Resolver<Array<ResolversTypes['DoublingBand']>, ParentType, ContextType>;
  misses?: Resolver<Array<ResolversTypes['ForecastOutcome']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type DoublingBandResolvers<ContextType = Context, ParentType extends ResolversParentTypes['DoublingBand'] = ResolversParentTypes['DoublingBand']> = ResolversObject<{
  from?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  until?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  forecastCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  meanChance?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  doubledCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type ForecastOutcomeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ForecastOutcome'] = ResolversParentTypes['ForecastOutcome']> = ResolversObject<{
  event?: Resolver<ResolversTypes['Event'], ParentType, ContextType>;
  forecast?: Resolver<ResolversTypes['Forecast'], ParentType, ContextType>;
  messageCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type UploadOptionsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['UploadOptions'] = ResolversParentTypes['UploadOptions']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  options?: Resolver<ResolversTypes['GivenOptions'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type EarlierChoiceResolvers = { REFUSE: 'refuse', REPLACE: 'replace', KEEP: 'keep' };

export type EarlierImportResolvers<ContextType = Context, ParentType extends ResolversParentTypes['EarlierImport'] = ResolversParentTypes['EarlierImport']> = ResolversObject<{
  import?: Resolver<ResolversTypes['Import'], ParentType, ContextType>;
  sharedFiles?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  changedFiles?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  otherFiles?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type ImportResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Import'] = ResolversParentTypes['Import']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  inputs?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  uploads?: Resolver<Array<ResolversTypes['Upload']>, ParentType, ContextType>;
  options?: Resolver<ResolversTypes['GivenOptions'], ParentType, ContextType>;
  uploadOptions?: Resolver<Array<ResolversTypes['UploadOptions']>, ParentType, ContextType>;
  replaces?: Resolver<Array<ResolversTypes['ID']>, ParentType, ContextType>;
  ownMessageCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  isSample?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  status?: Resolver<ResolversTypes['ImportStatus'], ParentType, ContextType>;
  startedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  finishedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  failure?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  job?: Resolver<Maybe<ResolversTypes['Job']>, ParentType, ContextType>;
  report?: Resolver<ResolversTypes['ImportReport'], ParentType, ContextType>;
  startedBy?: Resolver<Maybe<ResolversTypes['Actor']>, ParentType, ContextType>;
  undoneBy?: Resolver<Maybe<ResolversTypes['Actor']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type GivenOptionsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['GivenOptions'] = ResolversParentTypes['GivenOptions']> = ResolversObject<{
  format?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  mapping?: Resolver<Array<ResolversTypes['MappedColumn']>, ParentType, ContextType>;
  dateOrder?: Resolver<Maybe<ResolversTypes['DateOrder']>, ParentType, ContextType>;
  timeZone?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  sheet?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  encoding?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type ImportStatusResolvers = { RUNNING: 'running', INTERRUPTED: 'interrupted', FAILED: 'failed', FINISHED: 'finished', UNDOING: 'undoing', UNDONE: 'undone' };

export type ImportReportResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ImportReport'] = ResolversParentTypes['ImportReport']> = ResolversObject<{
  read?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  added?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  duplicate?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  skipped?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  rejected?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  edited?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  deleted?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  warned?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  skips?: Resolver<Array<ResolversTypes['ImportSkip']>, ParentType, ContextType>;
  rejections?: Resolver<Array<ResolversTypes['ImportProblem']>, ParentType, ContextType>;
  warnings?: Resolver<Array<ResolversTypes['ImportProblem']>, ParentType, ContextType>;
  files?: Resolver<Array<ResolversTypes['ImportedFile']>, ParentType, ContextType>;
  notes?: Resolver<Array<ResolversTypes['ImportNote']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type ImportProblemResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ImportProblem'] = ResolversParentTypes['ImportProblem']> = ResolversObject<{
  file?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  line?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  reason?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type ImportSkipResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ImportSkip'] = ResolversParentTypes['ImportSkip']> = ResolversObject<{
  reason?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  file?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  line?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type ImportNoteResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ImportNote'] = ResolversParentTypes['ImportNote']> = ResolversObject<{
  file?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type ImportedFileResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ImportedFile'] = ResolversParentTypes['ImportedFile']> = ResolversObject<{
  file?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  format?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  mapping?: Resolver<Array<ResolversTypes['MappedColumn']>, ParentType, ContextType>;
  options?: Resolver<ResolversTypes['GivenOptions'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type ImportConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ImportConnection'] = ResolversParentTypes['ImportConnection']> = ResolversObject<{
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  nodes?: Resolver<Array<ResolversTypes['Import']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type JobResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Job'] = ResolversParentTypes['Job']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['JobKind'], ParentType, ContextType>;
  workspace?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  title?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  status?: Resolver<ResolversTypes['JobStatus'], ParentType, ContextType>;
  isCancelling?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  activity?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  fraction?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  done?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  total?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  unit?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  device?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  curves?: Resolver<Array<ResolversTypes['LossCurve']>, ParentType, ContextType>;
  summary?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  evaluation?: Resolver<Maybe<ResolversTypes['Evaluation']>, ParentType, ContextType>;
  failure?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  attempts?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  worker?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  startedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  finishedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  modelVersion?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  transfer?: Resolver<Maybe<Array<ResolversTypes['Transfer']>>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type JobStatusResolvers = { QUEUED: 'queued', RUNNING: 'running', SUCCEEDED: 'succeeded', FAILED: 'failed', CANCELLED: 'cancelled' };

export type BackendResolvers = { AUTO: 'auto', TENSORFLOW: 'tensorflow', WEBGPU: 'webgpu', WASM: 'wasm' };

export type LossCurveResolvers<ContextType = Context, ParentType extends ResolversParentTypes['LossCurve'] = ResolversParentTypes['LossCurve']> = ResolversObject<{
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  points?: Resolver<Array<ResolversTypes['LossPoint']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type LossPointResolvers<ContextType = Context, ParentType extends ResolversParentTypes['LossPoint'] = ResolversParentTypes['LossPoint']> = ResolversObject<{
  step?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  loss?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type EvaluationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Evaluation'] = ResolversParentTypes['Evaluation']> = ResolversObject<{
  nmi?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  ami?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  ari?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  messages?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  labels?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  events?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  unassigned?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type JobConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['JobConnection'] = ResolversParentTypes['JobConnection']> = ResolversObject<{
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  nodes?: Resolver<Array<ResolversTypes['Job']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type JobKindResolvers = { IMPORT: 'import', DETECT: 'detect', REDETECT: 'redetect', REANALYSE: 'reanalyse', TRAIN: 'train', EVALUATE: 'evaluate', INSPECT: 'inspect', ERASE: 'erase' };

export type NearWordResolvers<ContextType = Context, ParentType extends ResolversParentTypes['NearWord'] = ResolversParentTypes['NearWord']> = ResolversObject<{
  word?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  queryWord?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type PostResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Post'] = ResolversParentTypes['Post']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  author?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  authorLocation?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  lang?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  url?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  platform?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type ReasonResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Reason'] = ResolversParentTypes['Reason']> = ResolversObject<{
  kind?: Resolver<ResolversTypes['ReasonKind'], ParentType, ContextType>;
  via?: Resolver<Maybe<ResolversTypes['Message']>, ParentType, ContextType>;
  sharedTerms?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  similarity?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type ReasonKindResolvers = { SIMILAR: 'similar', COPY: 'copy', REPOST: 'repost', REPLY: 'reply', TOPIC: 'topic', CORRECTION: 'correction' };

export type MessageConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MessageConnection'] = ResolversParentTypes['MessageConnection']> = ResolversObject<{
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType, Partial<MessageConnectionTotalCountArgs>>;
  nodes?: Resolver<Array<ResolversTypes['Message']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type MessageOrderResolvers = { OLDEST: 'oldest', NEWEST: 'newest' };

export type ModelResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Model'] = ResolversParentTypes['Model']> = ResolversObject<{
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  isActive?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  origin?: Resolver<ResolversTypes['ModelOrigin'], ParentType, ContextType>;
  startVersion?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  teacherVersion?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  settings?: Resolver<Array<ResolversTypes['ModelSetting']>, ParentType, ContextType>;
  data?: Resolver<ResolversTypes['TrainingData'], ParentType, ContextType>;
  labelCounts?: Resolver<Array<ResolversTypes['LabelCount']>, ParentType, ContextType>;
  validation?: Resolver<Maybe<ResolversTypes['ClusterScores']>, ParentType, ContextType>;
  curves?: Resolver<Array<ResolversTypes['LossCurve']>, ParentType, ContextType>;
  comparison?: Resolver<Maybe<ResolversTypes['Comparison']>, ParentType, ContextType>;
  refinement?: Resolver<Maybe<ResolversTypes['Refinement']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type RefinementResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Refinement'] = ResolversParentTypes['Refinement']> = ResolversObject<{
  messages?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  ami?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  rivalAmi?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  defaultAmi?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  beatsDefault?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type ModelConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ModelConnection'] = ResolversParentTypes['ModelConnection']> = ResolversObject<{
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  nodes?: Resolver<Array<ResolversTypes['Model']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type ModelOriginResolvers = { TRAINED: 'trained', MAINTAINED: 'maintained', ADDED: 'added' };

export type EncoderResolvers = { GAT: 'gat', TEMPORAL: 'temporal' };

export type LabelSourceResolvers = { CORRECTIONS: 'corrections', IMPORTED: 'imported', DETECTOR: 'detector' };

export type ModelSettingResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ModelSetting'] = ResolversParentTypes['ModelSetting']> = ResolversObject<{
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  value?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type TrainingDataResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TrainingData'] = ResolversParentTypes['TrainingData']> = ResolversObject<{
  method?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  sources?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  messages?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  labelled?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  events?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  languages?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type LabelCountResolvers<ContextType = Context, ParentType extends ResolversParentTypes['LabelCount'] = ResolversParentTypes['LabelCount']> = ResolversObject<{
  source?: Resolver<ResolversTypes['LabelSource'], ParentType, ContextType>;
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type ClusterScoresResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ClusterScores'] = ResolversParentTypes['ClusterScores']> = ResolversObject<{
  nmi?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  ami?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  ari?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type ComparisonResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Comparison'] = ResolversParentTypes['Comparison']> = ResolversObject<{
  rivalVersion?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  messages?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  events?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  isModelLabelled?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  scores?: Resolver<ResolversTypes['ClusterScores'], ParentType, ContextType>;
  rivalScores?: Resolver<ResolversTypes['ClusterScores'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type ActivationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Activation'] = ResolversParentTypes['Activation']> = ResolversObject<{
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  job?: Resolver<Maybe<ResolversTypes['Job']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type MaintenanceResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Maintenance'] = ResolversParentTypes['Maintenance']> = ResolversObject<{
  everyBlocks?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  labels?: Resolver<Array<ResolversTypes['LabelSource']>, ParentType, ContextType>;
  trainedUntil?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type ProjectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Projection'] = ResolversParentTypes['Projection']> = ResolversObject<{
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  points?: Resolver<Array<ResolversTypes['ProjectedMessage']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type ProjectedMessageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ProjectedMessage'] = ResolversParentTypes['ProjectedMessage']> = ResolversObject<{
  message?: Resolver<ResolversTypes['Message'], ParentType, ContextType>;
  x?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  y?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type TransferResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Transfer'] = ResolversParentTypes['Transfer']> = ResolversObject<{
  language?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  messages?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  events?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  teacher?: Resolver<ResolversTypes['ClusterScores'], ParentType, ContextType>;
  untrained?: Resolver<ResolversTypes['ClusterScores'], ParentType, ContextType>;
  timeAlone?: Resolver<ResolversTypes['ClusterScores'], ParentType, ContextType>;
  outlook?: Resolver<ResolversTypes['Outlook'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type OutlookResolvers = { GOOD: 'good', UNCERTAIN: 'uncertain', POOR: 'poor' };

export type NodeKindResolvers = { EVENT: 'event', ACCOUNT: 'account', HASHTAG: 'hashtag', ENTITY: 'entity', PLACE: 'place' };

export type NeighboursResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Neighbours'] = ResolversParentTypes['Neighbours']> = ResolversObject<{
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  nodes?: Resolver<Array<ResolversTypes['Neighbour']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type NeighbourResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Neighbour'] = ResolversParentTypes['Neighbour']> = ResolversObject<{
  kind?: Resolver<ResolversTypes['NodeKind'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  verdict?: Resolver<Maybe<ResolversTypes['Verdict']>, ParentType, ContextType>;
  messageCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type NowResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Now'] = ResolversParentTypes['Now']> = ResolversObject<{
  at?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  state?: Resolver<ResolversTypes['StreamState'], ParentType, ContextType>;
  lateSources?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  rows?: Resolver<Array<ResolversTypes['NowRow']>, ParentType, ContextType, RequireFields<NowRowsArgs, 'first'>>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type StreamStateResolvers = { LIVE: 'live', STALE: 'stale', CATCHING_UP: 'catching_up', RECORDED: 'recorded', PAST: 'past' };

export type NowRowResolvers<ContextType = Context, ParentType extends ResolversParentTypes['NowRow'] = ResolversParentTypes['NowRow']> = ResolversObject<{
  event?: Resolver<ResolversTypes['Event'], ParentType, ContextType>;
  score?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  momentum?: Resolver<ResolversTypes['Momentum'], ParentType, ContextType>;
  acceleration?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  forecast?: Resolver<ResolversTypes['Forecast'], ParentType, ContextType>;
  urgency?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  urgentCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  activity?: Resolver<ResolversTypes['Activity'], ParentType, ContextType>;
  developments?: Resolver<Array<ResolversTypes['Event']>, ParentType, ContextType, RequireFields<NowRowDevelopmentsArgs, 'first'>>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type MomentumResolvers = { NEW: 'new', RISING: 'rising', STEADY: 'steady', SLOWING: 'slowing' };

export type PersonResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Person'] = ResolversParentTypes['Person']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  email?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  role?: Resolver<Maybe<ResolversTypes['Role']>, ParentType, ContextType>;
  memberships?: Resolver<Array<ResolversTypes['Membership']>, ParentType, ContextType>;
  isOwner?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  hasPassword?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  usesProvider?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  tokenNames?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  invitedUntil?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  lastSignInAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type MembershipResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Membership'] = ResolversParentTypes['Membership']> = ResolversObject<{
  workspace?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  role?: Resolver<ResolversTypes['Role'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type InvitationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Invitation'] = ResolversParentTypes['Invitation']> = ResolversObject<{
  person?: Resolver<ResolversTypes['Person'], ParentType, ContextType>;
  link?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type PersonConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PersonConnection'] = ResolversParentTypes['PersonConnection']> = ResolversObject<{
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  nodes?: Resolver<Array<ResolversTypes['Person']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type PlaceResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Place'] = ResolversParentTypes['Place']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  fullName?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  countryCode?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  precision?: Resolver<ResolversTypes['Precision'], ParentType, ContextType>;
  latitude?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  longitude?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type PrecisionResolvers = { CITY: 'city', REGION: 'region', COUNTRY: 'country' };

export type LocationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Location'] = ResolversParentTypes['Location']> = ResolversObject<{
  place?: Resolver<ResolversTypes['Place'], ParentType, ContextType>;
  source?: Resolver<ResolversTypes['LocationSource'], ParentType, ContextType>;
  writtenAs?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  precision?: Resolver<ResolversTypes['Precision'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type LocationSourceResolvers = { COORDINATES: 'coordinates', PROFILE: 'profile', TEXT: 'text' };

export type PlaceRoleResolvers = { NAMED: 'named', SENT_FROM: 'sent_from' };

export type PlaceCountResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PlaceCount'] = ResolversParentTypes['PlaceCount']> = ResolversObject<{
  place?: Resolver<ResolversTypes['Place'], ParentType, ContextType>;
  messageCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type SceneResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Scene'] = ResolversParentTypes['Scene']> = ResolversObject<{
  intervalMinutes?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  places?: Resolver<Array<ResolversTypes['ScenePlace']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type ScenePlaceResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ScenePlace'] = ResolversParentTypes['ScenePlace']> = ResolversObject<{
  place?: Resolver<ResolversTypes['Place'], ParentType, ContextType>;
  messageCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  buckets?: Resolver<Array<ResolversTypes['SceneBucket']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type SceneBucketResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SceneBucket'] = ResolversParentTypes['SceneBucket']> = ResolversObject<{
  start?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['MessageKind'], ParentType, ContextType>;
  messageCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  urgentCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type RetweetFlowResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RetweetFlow'] = ResolversParentTypes['RetweetFlow']> = ResolversObject<{
  from?: Resolver<ResolversTypes['Place'], ParentType, ContextType>;
  to?: Resolver<ResolversTypes['Place'], ParentType, ContextType>;
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  slots?: Resolver<Array<ResolversTypes['RetweetSlot']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type RetweetSlotResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RetweetSlot'] = ResolversParentTypes['RetweetSlot']> = ResolversObject<{
  start?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export interface DateTimeScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['DateTime'], any> {
  name: 'DateTime';
}

export type SearchResultsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SearchResults'] = ResolversParentTypes['SearchResults']> = ResolversObject<{
  events?: Resolver<ResolversTypes['EventConnection'], ParentType, ContextType, RequireFields<SearchResultsEventsArgs, 'byMeaning' | 'first'>>;
  stories?: Resolver<ResolversTypes['EventConnection'], ParentType, ContextType, RequireFields<SearchResultsStoriesArgs, 'byMeaning' | 'first'>>;
  messages?: Resolver<ResolversTypes['MessageConnection'], ParentType, ContextType, RequireFields<SearchResultsMessagesArgs, 'unassigned' | 'byMeaning' | 'foldCopies' | 'first'>>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type PageInfoResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PageInfo'] = ResolversParentTypes['PageInfo']> = ResolversObject<{
  hasNextPage?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  endCursor?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type MemberResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Member'] = ResolversParentTypes['Member']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  isPerson?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  role?: Resolver<Maybe<ResolversTypes['Role']>, ParentType, ContextType>;
  grantedRole?: Resolver<Maybe<ResolversTypes['Role']>, ParentType, ContextType>;
  installationRole?: Resolver<Maybe<ResolversTypes['Role']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type ActorResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Actor'] = ResolversParentTypes['Actor']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type AuditEntryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AuditEntry'] = ResolversParentTypes['AuditEntry']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  at?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  actor?: Resolver<ResolversTypes['Actor'], ParentType, ContextType>;
  action?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  workspace?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  subjectId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  subjectName?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  details?: Resolver<Array<ResolversTypes['AuditDetail']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type AuditDetailResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AuditDetail'] = ResolversParentTypes['AuditDetail']> = ResolversObject<{
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  value?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type AuditEntryConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AuditEntryConnection'] = ResolversParentTypes['AuditEntryConnection']> = ResolversObject<{
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  nodes?: Resolver<Array<ResolversTypes['AuditEntry']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type RunResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Run'] = ResolversParentTypes['Run']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isActive?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  isUpToDate?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  hasBeenActive?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  activatedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  detector?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  detectorDetails?: Resolver<Maybe<ResolversTypes['Detector']>, ParentType, ContextType>;
  granularity?: Resolver<ResolversTypes['Granularity'], ParentType, ContextType>;
  topics?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  seed?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  modelVersion?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  figures?: Resolver<ResolversTypes['RunFigures'], ParentType, ContextType>;
  detected?: Resolver<Maybe<ResolversTypes['DetectedFigures']>, ParentType, ContextType>;
  evaluation?: Resolver<Maybe<ResolversTypes['Evaluation']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type RunFiguresResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RunFigures'] = ResolversParentTypes['RunFigures']> = ResolversObject<{
  eventCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  messagesInEvents?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  largestEvent?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  medianEvent?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type DetectedFiguresResolvers<ContextType = Context, ParentType extends ResolversParentTypes['DetectedFigures'] = ResolversParentTypes['DetectedFigures']> = ResolversObject<{
  messages?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  eventCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  messagesInEvents?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  medianEvent?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  largestEvents?: Resolver<Array<ResolversTypes['DetectedEvent']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type DetectedEventResolvers<ContextType = Context, ParentType extends ResolversParentTypes['DetectedEvent'] = ResolversParentTypes['DetectedEvent']> = ResolversObject<{
  event?: Resolver<ResolversTypes['Event'], ParentType, ContextType>;
  messageCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type RunConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RunConnection'] = ResolversParentTypes['RunConnection']> = ResolversObject<{
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  nodes?: Resolver<Array<ResolversTypes['Run']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type SourceResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Source'] = ResolversParentTypes['Source']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['SourceKind'], ParentType, ContextType>;
  url?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  path?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  files?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  readOptions?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  kindLabel?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  shortUrl?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  keywords?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  languages?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  hashtag?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  localOnly?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  pollSeconds?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  hasToken?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  health?: Resolver<ResolversTypes['SourceHealth'], ParentType, ContextType>;
  problem?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  retryAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  readThrough?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  lagSeconds?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  counts?: Resolver<ResolversTypes['SourceCounts'], ParentType, ContextType>;
  lastRejection?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  gaps?: Resolver<ResolversTypes['GapConnection'], ParentType, ContextType, RequireFields<SourceGapsArgs, 'first'>>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type SourceKindDescriptionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SourceKindDescription'] = ResolversParentTypes['SourceKindDescription']> = ResolversObject<{
  kind?: Resolver<ResolversTypes['SourceKind'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  options?: Resolver<Array<ResolversTypes['SourceOption']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type SourceOptionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SourceOption'] = ResolversParentTypes['SourceOption']> = ResolversObject<{
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  type?: Resolver<ResolversTypes['SourceOptionType'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  help?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  example?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  isRequired?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  isShort?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  min?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  max?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type SourceOptionTypeResolvers = { TEXT: 'text', ADDRESS: 'address', LIST: 'list', NUMBER: 'number', SWITCH: 'switch', SECRET: 'secret' };

export type SourceHealthResolvers = { WAITING: 'waiting', HEALTHY: 'healthy', RETRYING: 'retrying', RATE_LIMITED: 'rate_limited', FAILING: 'failing', PAUSED: 'paused' };

export type SourceCountsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SourceCounts'] = ResolversParentTypes['SourceCounts']> = ResolversObject<{
  added?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  duplicate?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  edited?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  deleted?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  skipped?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  rejected?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type GapResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Gap'] = ResolversParentTypes['Gap']> = ResolversObject<{
  from?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  to?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  reason?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type SourceConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SourceConnection'] = ResolversParentTypes['SourceConnection']> = ResolversObject<{
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  nodes?: Resolver<Array<ResolversTypes['Source']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type GapConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['GapConnection'] = ResolversParentTypes['GapConnection']> = ResolversObject<{
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  nodes?: Resolver<Array<ResolversTypes['Gap']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type PushResultResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PushResult'] = ResolversParentTypes['PushResult']> = ResolversObject<{
  added?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  duplicate?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  edited?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  deleted?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  skips?: Resolver<Array<ResolversTypes['PushProblem']>, ParentType, ContextType>;
  rejections?: Resolver<Array<ResolversTypes['PushProblem']>, ParentType, ContextType>;
  warnings?: Resolver<Array<ResolversTypes['PushProblem']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type PushProblemResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PushProblem'] = ResolversParentTypes['PushProblem']> = ResolversObject<{
  index?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  reason?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type NoveltyResolvers = { NEW: 'new', GROWN: 'grown' };

export type GenreCountResolvers<ContextType = Context, ParentType extends ResolversParentTypes['GenreCount'] = ResolversParentTypes['GenreCount']> = ResolversObject<{
  genre?: Resolver<ResolversTypes['Genre'], ParentType, ContextType>;
  storyCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  messageCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type TollResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Toll'] = ResolversParentTypes['Toll']> = ResolversObject<{
  kind?: Resolver<ResolversTypes['TollKind'], ParentType, ContextType>;
  latest?: Resolver<Maybe<ResolversTypes['TollFigure']>, ParentType, ContextType>;
  conflicting?: Resolver<Array<ResolversTypes['TollFigure']>, ParentType, ContextType>;
  figures?: Resolver<Array<ResolversTypes['TollFigure']>, ParentType, ContextType>;
  elsewhere?: Resolver<Array<ResolversTypes['TollFigure']>, ParentType, ContextType>;
  denials?: Resolver<Array<ResolversTypes['TollDenial']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type TollDenialResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TollDenial'] = ResolversParentTypes['TollDenial']> = ResolversObject<{
  count?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  message?: Resolver<Maybe<ResolversTypes['Message']>, ParentType, ContextType>;
  firstAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  lastAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  sourceCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  report?: Resolver<Maybe<ResolversTypes['Message']>, ParentType, ContextType>;
  reportSourceCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type TollFigureResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TollFigure'] = ResolversParentTypes['TollFigure']> = ResolversObject<{
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  qualifier?: Resolver<ResolversTypes['TollQualifier'], ParentType, ContextType>;
  message?: Resolver<Maybe<ResolversTypes['Message']>, ParentType, ContextType>;
  firstReportedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  lastReportedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  sourceCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type TollKindResolvers = { DEAD: 'dead', INJURED: 'injured', MISSING: 'missing', EVACUATED: 'evacuated', ARRESTED: 'arrested' };

export type TollQualifierResolvers = { EXACTLY: 'exactly', AT_LEAST: 'at_least', MORE_THAN: 'more_than', ABOUT: 'about' };

export type TopicSlotResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TopicSlot'] = ResolversParentTypes['TopicSlot']> = ResolversObject<{
  start?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  end?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  messageCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  divergence?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  retrained?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  topicCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  topics?: Resolver<Array<ResolversTypes['Topic']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type TopicSlotConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TopicSlotConnection'] = ResolversParentTypes['TopicSlotConnection']> = ResolversObject<{
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  nodes?: Resolver<Array<ResolversTypes['TopicSlot']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type TopicResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Topic'] = ResolversParentTypes['Topic']> = ResolversObject<{
  number?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  share?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  event?: Resolver<Maybe<ResolversTypes['Event']>, ParentType, ContextType>;
  words?: Resolver<Array<ResolversTypes['TopicTerm']>, ParentType, ContextType>;
  hashtags?: Resolver<Array<ResolversTypes['TopicTerm']>, ParentType, ContextType>;
  places?: Resolver<Array<ResolversTypes['TopicPlace']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type TopicTermResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TopicTerm'] = ResolversParentTypes['TopicTerm']> = ResolversObject<{
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  weight?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type TopicPlaceResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TopicPlace'] = ResolversParentTypes['TopicPlace']> = ResolversObject<{
  place?: Resolver<ResolversTypes['Place'], ParentType, ContextType>;
  weight?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type TranslationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Translation'] = ResolversParentTypes['Translation']> = ResolversObject<{
  status?: Resolver<ResolversTypes['TranslationStatus'], ParentType, ContextType>;
  text?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  original?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  sourceLanguage?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  problem?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type TranslationStatusResolvers = { DONE: 'done', PENDING: 'pending', FAILED: 'failed', NOT_NEEDED: 'not_needed' };

export type TranslationsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Translations'] = ResolversParentTypes['Translations']> = ResolversObject<{
  messages?: Resolver<Array<Maybe<ResolversTypes['Translation']>>, ParentType, ContextType>;
  titles?: Resolver<Array<Maybe<ResolversTypes['Translation']>>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type TranslatorResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Translator'] = ResolversParentTypes['Translator']> = ResolversObject<{
  model?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  isLocal?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  languages?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  preparation?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  problem?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type CorrectedTriageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CorrectedTriage'] = ResolversParentTypes['CorrectedTriage']> = ResolversObject<{
  kind?: Resolver<Maybe<ResolversTypes['MessageKind']>, ParentType, ContextType>;
  urgency?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  isEyewitness?: Resolver<Maybe<ResolversTypes['Boolean']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type MessageKindResolvers = { AFFECTED: 'affected', DAMAGE: 'damage', ADVICE: 'advice', AID: 'aid', SYMPATHY: 'sympathy', OTHER: 'other' };

export type EventTypeResolvers = { FLOOD: 'flood', STORM: 'storm', EARTHQUAKE: 'earthquake', FIRE: 'fire', HAZARD: 'hazard', EXPLOSION: 'explosion', ACCIDENT: 'accident', ATTACK: 'attack', HEALTH: 'health', PROTEST: 'protest', CRIME: 'crime', POLITICS: 'politics', BUSINESS: 'business', SPORT: 'sport', CULTURE: 'culture', SCIENCE: 'science', OTHER: 'other' };

export type UploadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Upload'] = ResolversParentTypes['Upload']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  size?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type DateOrderResolvers = { DMY: 'dmy', MDY: 'mdy', YMD: 'ymd' };

export type MappedColumnResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MappedColumn'] = ResolversParentTypes['MappedColumn']> = ResolversObject<{
  field?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  column?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type ImportPreviewResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ImportPreview'] = ResolversParentTypes['ImportPreview']> = ResolversObject<{
  file?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  format?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  formats?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  fields?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  table?: Resolver<Maybe<ResolversTypes['PreviewTable']>, ParentType, ContextType>;
  messages?: Resolver<Array<ResolversTypes['Post']>, ParentType, ContextType>;
  rejections?: Resolver<Array<ResolversTypes['ImportProblem']>, ParentType, ContextType>;
  notes?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  questions?: Resolver<Array<ResolversTypes['PreviewQuestion']>, ParentType, ContextType>;
  remembered?: Resolver<Maybe<ResolversTypes['GivenOptions']>, ParentType, ContextType>;
  encodings?: Resolver<Array<ResolversTypes['EncodingSample']>, ParentType, ContextType>;
  refusal?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type EncodingSampleResolvers<ContextType = Context, ParentType extends ResolversParentTypes['EncodingSample'] = ResolversParentTypes['EncodingSample']> = ResolversObject<{
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type PreviewTableResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PreviewTable'] = ResolversParentTypes['PreviewTable']> = ResolversObject<{
  columns?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  rows?: Resolver<Array<Array<ResolversTypes['String']>>, ParentType, ContextType>;
  mapping?: Resolver<Array<ResolversTypes['MappedColumn']>, ParentType, ContextType>;
  signature?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  sheets?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type PreviewQuestionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PreviewQuestion'] = ResolversParentTypes['PreviewQuestion']> = ResolversObject<{
  option?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type ColumnMappingResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ColumnMapping'] = ResolversParentTypes['ColumnMapping']> = ResolversObject<{
  signature?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  columns?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  mapping?: Resolver<Array<ResolversTypes['MappedColumn']>, ParentType, ContextType>;
  dateOrder?: Resolver<Maybe<ResolversTypes['DateOrder']>, ParentType, ContextType>;
  timeZone?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type ColumnMappingConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ColumnMappingConnection'] = ResolversParentTypes['ColumnMappingConnection']> = ResolversObject<{
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  nodes?: Resolver<Array<ResolversTypes['ColumnMapping']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type FileFormatResolvers<ContextType = Context, ParentType extends ResolversParentTypes['FileFormat'] = ResolversParentTypes['FileFormat']> = ResolversObject<{
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type CallResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Call'] = ResolversParentTypes['Call']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  message?: Resolver<Maybe<ResolversTypes['Message']>, ParentType, ContextType>;
  urgency?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  messageCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  firstAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  lastAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  similar?: Resolver<Array<ResolversTypes['Call']>, ParentType, ContextType, RequireFields<CallSimilarArgs, 'first'>>;
  handledAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  handledBy?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type CallConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CallConnection'] = ResolversParentTypes['CallConnection']> = ResolversObject<{
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  openCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  criticalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  handledCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  isCut?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  nodes?: Resolver<Array<ResolversTypes['Call']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type CallOrderResolvers = { PRIORITY: 'priority', URGENCY: 'urgency', NEWEST: 'newest' };

export type HeldFindingsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['HeldFindings'] = ResolversParentTypes['HeldFindings']> = ResolversObject<{
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  until?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type TriggerResolvers = { NEW_EVENT: 'new_event', NEW_STORY: 'new_story', SURGE: 'surge', FORECAST: 'forecast', TOLL: 'toll', URGENT: 'urgent' };

export type AlertResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Alert'] = ResolversParentTypes['Alert']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  number?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  watchlist?: Resolver<ResolversTypes['Watchlist'], ParentType, ContextType>;
  raisedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  isRead?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  findings?: Resolver<Array<ResolversTypes['Finding']>, ParentType, ContextType, RequireFields<AlertFindingsArgs, 'first'>>;
  findingCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  event?: Resolver<Maybe<ResolversTypes['Event']>, ParentType, ContextType>;
  messageCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  message?: Resolver<Maybe<ResolversTypes['Message']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type FindingResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Finding'] = ResolversParentTypes['Finding']> = ResolversObject<{
  trigger?: Resolver<ResolversTypes['Trigger'], ParentType, ContextType>;
  at?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  headline?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  what?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  where?: Resolver<Array<ResolversTypes['Place']>, ParentType, ContextType>;
  since?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  firstReport?: Resolver<Maybe<ResolversTypes['Message']>, ParentType, ContextType>;
  message?: Resolver<Maybe<ResolversTypes['Message']>, ParentType, ContextType>;
  event?: Resolver<Maybe<ResolversTypes['Event']>, ParentType, ContextType>;
  story?: Resolver<Maybe<ResolversTypes['Event']>, ParentType, ContextType>;
  path?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type WatchlistPreviewResolvers<ContextType = Context, ParentType extends ResolversParentTypes['WatchlistPreview'] = ResolversParentTypes['WatchlistPreview']> = ResolversObject<{
  from?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  until?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  messageCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  isCut?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  alertCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  findingCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  times?: Resolver<Array<ResolversTypes['DateTime']>, ParentType, ContextType>;
  alerts?: Resolver<Array<ResolversTypes['PreviewedAlert']>, ParentType, ContextType, RequireFields<WatchlistPreviewAlertsArgs, 'first' | 'skip'>>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type PreviewedAlertResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PreviewedAlert'] = ResolversParentTypes['PreviewedAlert']> = ResolversObject<{
  at?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  findings?: Resolver<Array<ResolversTypes['Finding']>, ParentType, ContextType, RequireFields<PreviewedAlertFindingsArgs, 'first'>>;
  findingCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type AlertConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AlertConnection'] = ResolversParentTypes['AlertConnection']> = ResolversObject<{
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  nodes?: Resolver<Array<ResolversTypes['Alert']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type AlertOrderResolvers = { NEWEST: 'newest', OLDEST: 'oldest' };

export type WebhookResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Webhook'] = ResolversParentTypes['Webhook']> = ResolversObject<{
  url?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  deliveredThrough?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  failures?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  problem?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  retryAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type OriginCountResolvers<ContextType = Context, ParentType extends ResolversParentTypes['OriginCount'] = ResolversParentTypes['OriginCount']> = ResolversObject<{
  kind?: Resolver<ResolversTypes['OriginKind'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  messageCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type OriginKindResolvers = { PLATFORM: 'platform', IMPORT: 'import', SOURCE: 'source' };

export type GranularityResolvers = { FINE: 'fine', NORMAL: 'normal', BROAD: 'broad' };

export type WorkspaceConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['WorkspaceConnection'] = ResolversParentTypes['WorkspaceConnection']> = ResolversObject<{
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  nodes?: Resolver<Array<ResolversTypes['Workspace']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
}>;

export type SourceKindResolvers = { JETSTREAM: 'jetstream', MASTODON: 'mastodon', FEED: 'feed', FOLDER: 'folder' };

export type ChannelResolvers = { SLACK: 'slack', DISCORD: 'discord', TEAMS: 'teams', EMAIL: 'email', ATOM: 'atom', WEBHOOK: 'webhook' };

export type Resolvers<ContextType = Context> = ResolversObject<{
  Role?: RoleResolvers;
  Caller?: CallerResolvers<ContextType>;
  Token?: TokenResolvers<ContextType>;
  NewToken?: NewTokenResolvers<ContextType>;
  TokenConnection?: TokenConnectionResolvers<ContextType>;
  Query?: QueryResolvers<ContextType>;
  Mutation?: MutationResolvers<ContextType>;
  Account?: AccountResolvers<ContextType>;
  Traffic?: TrafficResolvers<ContextType>;
  Counterparts?: CounterpartsResolvers<ContextType>;
  Counterpart?: CounterpartResolvers<ContextType>;
  Participations?: ParticipationsResolvers<ContextType>;
  Participation?: ParticipationResolvers<ContextType>;
  FirstReports?: FirstReportsResolvers<ContextType>;
  JourneyStep?: JourneyStepResolvers<ContextType>;
  Reached?: ReachedResolvers<ContextType>;
  Event?: EventResolvers<ContextType>;
  AccountNetwork?: AccountNetworkResolvers<ContextType>;
  TieKind?: TieKindResolvers;
  Tie?: TieResolvers<ContextType>;
  TieConnection?: TieConnectionResolvers<ContextType>;
  AccountRole?: AccountRoleResolvers;
  TiedAccount?: TiedAccountResolvers<ContextType>;
  TiedAccountConnection?: TiedAccountConnectionResolvers<ContextType>;
  Community?: CommunityResolvers<ContextType>;
  CommunityChangeKind?: CommunityChangeKindResolvers;
  CommunityChange?: CommunityChangeResolvers<ContextType>;
  CommunityState?: CommunityStateResolvers<ContextType>;
  CommunityHistory?: CommunityHistoryResolvers<ContextType>;
  CommunityCourse?: CommunityCourseResolvers<ContextType>;
  NetworkColumns?: NetworkColumnsResolvers<ContextType>;
  Backup?: BackupResolvers<ContextType>;
  BackupStatus?: BackupStatusResolvers;
  Brief?: BriefResolvers<ContextType>;
  BriefSection?: BriefSectionResolvers<ContextType>;
  BriefSectionKind?: BriefSectionKindResolvers;
  BriefItem?: BriefItemResolvers<ContextType>;
  BriefSpan?: BriefSpanResolvers<ContextType>;
  BriefSpanStyle?: BriefSpanStyleResolvers;
  Citation?: CitationResolvers<ContextType>;
  Change?: ChangeResolvers<ContextType>;
  Feed?: FeedResolvers;
  ChangeKind?: ChangeKindResolvers;
  ChangeConnection?: ChangeConnectionResolvers<ContextType>;
  Workspace?: WorkspaceResolvers<ContextType>;
  Revisions?: RevisionsResolvers<ContextType>;
  Subscription?: SubscriptionResolvers<ContextType>;
  CoordinatedGroup?: CoordinatedGroupResolvers<ContextType>;
  GroupAccount?: GroupAccountResolvers<ContextType>;
  GroupEvent?: GroupEventResolvers<ContextType>;
  SharingKind?: SharingKindResolvers;
  Evidence?: EvidenceResolvers<ContextType>;
  EvidenceCount?: EvidenceCountResolvers<ContextType>;
  CoordinatedGroupConnection?: CoordinatedGroupConnectionResolvers<ContextType>;
  Coordination?: CoordinationResolvers<ContextType>;
  GroupPart?: GroupPartResolvers<ContextType>;
  MessageCounts?: MessageCountsResolvers<ContextType>;
  Message?: MessageResolvers<ContextType>;
  NetworkNode?: NetworkNodeResolvers<ContextType>;
  Correction?: CorrectionResolvers<ContextType>;
  CorrectionState?: CorrectionStateResolvers;
  SkipReason?: SkipReasonResolvers;
  CorrectionKind?: CorrectionKindResolvers;
  CorrectionConnection?: CorrectionConnectionResolvers<ContextType>;
  Destination?: DestinationResolvers<ContextType>;
  DestinationSetting?: DestinationSettingResolvers<ContextType>;
  Pace?: PaceResolvers;
  DestinationStatus?: DestinationStatusResolvers;
  NewDestination?: NewDestinationResolvers<ContextType>;
  ChannelDescription?: ChannelDescriptionResolvers<ContextType>;
  Watchlist?: WatchlistResolvers<ContextType>;
  Detector?: DetectorResolvers<ContextType>;
  DetectorOption?: DetectorOptionResolvers<ContextType>;
  Doubt?: DoubtResolvers<ContextType>;
  DoubtKind?: DoubtKindResolvers;
  Genre?: GenreResolvers;
  EventStatus?: EventStatusResolvers;
  Verdict?: VerdictResolvers;
  Review?: ReviewResolvers;
  LanguageShare?: LanguageShareResolvers<ContextType>;
  Volume?: VolumeResolvers<ContextType>;
  Activity?: ActivityResolvers<ContextType>;
  AccountCount?: AccountCountResolvers<ContextType>;
  RelatedEvent?: RelatedEventResolvers<ContextType>;
  VolumeBucket?: VolumeBucketResolvers<ContextType>;
  LanguageCount?: LanguageCountResolvers<ContextType>;
  TermCount?: TermCountResolvers<ContextType>;
  EventConnection?: EventConnectionResolvers<ContextType>;
  EventOrder?: EventOrderResolvers;
  EventLink?: EventLinkResolvers<ContextType>;
  LinkStatus?: LinkStatusResolvers;
  Stage?: StageResolvers<ContextType>;
  CombinedStage?: CombinedStageResolvers<ContextType>;
  EvolutionEdge?: EvolutionEdgeResolvers<ContextType>;
  EvolutionKind?: EvolutionKindResolvers;
  Export?: ExportResolvers<ContextType>;
  Forecast?: ForecastResolvers<ContextType>;
  ForecastReview?: ForecastReviewResolvers<ContextType>;
  DoublingBand?: DoublingBandResolvers<ContextType>;
  ForecastOutcome?: ForecastOutcomeResolvers<ContextType>;
  UploadOptions?: UploadOptionsResolvers<ContextType>;
  EarlierChoice?: EarlierChoiceResolvers;
  EarlierImport?: EarlierImportResolvers<ContextType>;
  Import?: ImportResolvers<ContextType>;
  GivenOptions?: GivenOptionsResolvers<ContextType>;
  ImportStatus?: ImportStatusResolvers;
  ImportReport?: ImportReportResolvers<ContextType>;
  ImportProblem?: ImportProblemResolvers<ContextType>;
  ImportSkip?: ImportSkipResolvers<ContextType>;
  ImportNote?: ImportNoteResolvers<ContextType>;
  ImportedFile?: ImportedFileResolvers<ContextType>;
  ImportConnection?: ImportConnectionResolvers<ContextType>;
  Job?: JobResolvers<ContextType>;
  JobStatus?: JobStatusResolvers;
  Backend?: BackendResolvers;
  LossCurve?: LossCurveResolvers<ContextType>;
  LossPoint?: LossPointResolvers<ContextType>;
  Evaluation?: EvaluationResolvers<ContextType>;
  JobConnection?: JobConnectionResolvers<ContextType>;
  JobKind?: JobKindResolvers;
  NearWord?: NearWordResolvers<ContextType>;
  Post?: PostResolvers<ContextType>;
  Reason?: ReasonResolvers<ContextType>;
  ReasonKind?: ReasonKindResolvers;
  MessageConnection?: MessageConnectionResolvers<ContextType>;
  MessageOrder?: MessageOrderResolvers;
  Model?: ModelResolvers<ContextType>;
  Refinement?: RefinementResolvers<ContextType>;
  ModelConnection?: ModelConnectionResolvers<ContextType>;
  ModelOrigin?: ModelOriginResolvers;
  Encoder?: EncoderResolvers;
  LabelSource?: LabelSourceResolvers;
  ModelSetting?: ModelSettingResolvers<ContextType>;
  TrainingData?: TrainingDataResolvers<ContextType>;
  LabelCount?: LabelCountResolvers<ContextType>;
  ClusterScores?: ClusterScoresResolvers<ContextType>;
  Comparison?: ComparisonResolvers<ContextType>;
  Activation?: ActivationResolvers<ContextType>;
  Maintenance?: MaintenanceResolvers<ContextType>;
  Projection?: ProjectionResolvers<ContextType>;
  ProjectedMessage?: ProjectedMessageResolvers<ContextType>;
  Transfer?: TransferResolvers<ContextType>;
  Outlook?: OutlookResolvers;
  NodeKind?: NodeKindResolvers;
  Neighbours?: NeighboursResolvers<ContextType>;
  Neighbour?: NeighbourResolvers<ContextType>;
  Now?: NowResolvers<ContextType>;
  StreamState?: StreamStateResolvers;
  NowRow?: NowRowResolvers<ContextType>;
  Momentum?: MomentumResolvers;
  Person?: PersonResolvers<ContextType>;
  Membership?: MembershipResolvers<ContextType>;
  Invitation?: InvitationResolvers<ContextType>;
  PersonConnection?: PersonConnectionResolvers<ContextType>;
  Place?: PlaceResolvers<ContextType>;
  Precision?: PrecisionResolvers;
  Location?: LocationResolvers<ContextType>;
  LocationSource?: LocationSourceResolvers;
  PlaceRole?: PlaceRoleResolvers;
  PlaceCount?: PlaceCountResolvers<ContextType>;
  Scene?: SceneResolvers<ContextType>;
  ScenePlace?: ScenePlaceResolvers<ContextType>;
  SceneBucket?: SceneBucketResolvers<ContextType>;
  RetweetFlow?: RetweetFlowResolvers<ContextType>;
  RetweetSlot?: RetweetSlotResolvers<ContextType>;
  DateTime?: GraphQLScalarType;
  SearchResults?: SearchResultsResolvers<ContextType>;
  PageInfo?: PageInfoResolvers<ContextType>;
  Member?: MemberResolvers<ContextType>;
  Actor?: ActorResolvers<ContextType>;
  AuditEntry?: AuditEntryResolvers<ContextType>;
  AuditDetail?: AuditDetailResolvers<ContextType>;
  AuditEntryConnection?: AuditEntryConnectionResolvers<ContextType>;
  Run?: RunResolvers<ContextType>;
  RunFigures?: RunFiguresResolvers<ContextType>;
  DetectedFigures?: DetectedFiguresResolvers<ContextType>;
  DetectedEvent?: DetectedEventResolvers<ContextType>;
  RunConnection?: RunConnectionResolvers<ContextType>;
  Source?: SourceResolvers<ContextType>;
  SourceKindDescription?: SourceKindDescriptionResolvers<ContextType>;
  SourceOption?: SourceOptionResolvers<ContextType>;
  SourceOptionType?: SourceOptionTypeResolvers;
  SourceHealth?: SourceHealthResolvers;
  SourceCounts?: SourceCountsResolvers<ContextType>;
  Gap?: GapResolvers<ContextType>;
  SourceConnection?: SourceConnectionResolvers<ContextType>;
  GapConnection?: GapConnectionResolvers<ContextType>;
  PushResult?: PushResultResolvers<ContextType>;
  PushProblem?: PushProblemResolvers<ContextType>;
  Novelty?: NoveltyResolvers;
  GenreCount?: GenreCountResolvers<ContextType>;
  Toll?: TollResolvers<ContextType>;
  TollDenial?: TollDenialResolvers<ContextType>;
  TollFigure?: TollFigureResolvers<ContextType>;
  TollKind?: TollKindResolvers;
  TollQualifier?: TollQualifierResolvers;
  TopicSlot?: TopicSlotResolvers<ContextType>;
  TopicSlotConnection?: TopicSlotConnectionResolvers<ContextType>;
  Topic?: TopicResolvers<ContextType>;
  TopicTerm?: TopicTermResolvers<ContextType>;
  TopicPlace?: TopicPlaceResolvers<ContextType>;
  Translation?: TranslationResolvers<ContextType>;
  TranslationStatus?: TranslationStatusResolvers;
  Translations?: TranslationsResolvers<ContextType>;
  Translator?: TranslatorResolvers<ContextType>;
  CorrectedTriage?: CorrectedTriageResolvers<ContextType>;
  MessageKind?: MessageKindResolvers;
  EventType?: EventTypeResolvers;
  Upload?: UploadResolvers<ContextType>;
  DateOrder?: DateOrderResolvers;
  MappedColumn?: MappedColumnResolvers<ContextType>;
  ImportPreview?: ImportPreviewResolvers<ContextType>;
  EncodingSample?: EncodingSampleResolvers<ContextType>;
  PreviewTable?: PreviewTableResolvers<ContextType>;
  PreviewQuestion?: PreviewQuestionResolvers<ContextType>;
  ColumnMapping?: ColumnMappingResolvers<ContextType>;
  ColumnMappingConnection?: ColumnMappingConnectionResolvers<ContextType>;
  FileFormat?: FileFormatResolvers<ContextType>;
  Call?: CallResolvers<ContextType>;
  CallConnection?: CallConnectionResolvers<ContextType>;
  CallOrder?: CallOrderResolvers;
  HeldFindings?: HeldFindingsResolvers<ContextType>;
  Trigger?: TriggerResolvers;
  Alert?: AlertResolvers<ContextType>;
  Finding?: FindingResolvers<ContextType>;
  WatchlistPreview?: WatchlistPreviewResolvers<ContextType>;
  PreviewedAlert?: PreviewedAlertResolvers<ContextType>;
  AlertConnection?: AlertConnectionResolvers<ContextType>;
  AlertOrder?: AlertOrderResolvers;
  Webhook?: WebhookResolvers<ContextType>;
  OriginCount?: OriginCountResolvers<ContextType>;
  OriginKind?: OriginKindResolvers;
  Granularity?: GranularityResolvers;
  WorkspaceConnection?: WorkspaceConnectionResolvers<ContextType>;
  SourceKind?: SourceKindResolvers;
  Channel?: ChannelResolvers;
}>;

export type DirectiveResolvers<ContextType = Context> = ResolversObject<{
  requires?: RequiresDirectiveResolver<any, any, ContextType>;
  open?: OpenDirectiveResolver<any, any, ContextType>;
  workspace?: WorkspaceDirectiveResolver<any, any, ContextType>;
}>;
