// `npm run bench -- NAME …` runs one benchmark, and exits with 1 if it misses a target. With no name it runs
// `quality`. Most benchmarks need GROUNDSWELL_TEST_DATA, the folder that holds corpora/.
//
// To add one, write a module that exports `define`, which gives the sub-command its arguments and its action, and
// add a line below. Only the module that was asked for is loaded.

import { Command } from "commander";
import { exitAfter } from "#apps/cli/exit.ts";

type Benchmark = [description: string, load: () => Promise<{ define(command: Command): void }>];

const BENCHMARKS: Record<string, Benchmark> = {
  quality: ["the default detector's scores on the labelled corpora", () => import("./quality.ts")],
  stories: ["the stories inside events, against labels and a match's moments", () => import("./stories.ts")],
  now: ["how soon true events reach the top of Now, and how much of it is chatter", () => import("./now.ts")],
  speed: ["`detect` and start-up against the first release, and a peer", () => import("./speed.ts")],
  bertopic: ["detection against BERTopic, in speed and score", () => import("./bertopic.ts")],
  scaling: ["what ten times the messages cost detection", () => import("./scaling.ts")],
  pieces: ["hourly pieces against one whole file", () => import("./pieces.ts")],
  places: ["the places that texts name, against IDRISI's", () => import("./places.ts")],
  profiles: ["the gazetteer on profile locations", () => import("./profiles.ts")],
  gazetteer: ["make the gazetteer's table", () => import("./gazetteer.ts")],
  tolls: ["the counts of dead, injured and others that are read from messages", () => import("./tolls.ts")],
  genres: ["messages' genres against CrisisLex's information types", () => import("./genres.ts")],
  triage: ["kinds, urgency, eyewitnesses and event types, on crises left out", () => import("./triage.ts")],
  doubts: ["the denials and questions that are shown beside stories", () => import("./doubts.ts")],
  coordination: ["coordinated groups: scores, and speed against a peer", () => import("./coordination.ts")],
  forecasts: ["the forecasts against a log-linear fit, on days left out", () => import("./forecasts.ts")],
  vectors: ["the static model against the whole multilingual model", () => import("./vectors.ts")],
  search: ["English queries over Arabic, Spanish and Italian messages", () => import("./search.ts")],
  distil: ["make the static model's table", () => import("./distil.ts")],
  "train-triage": ["make the triage classifier's weights", () => import("./trainTriage.ts")],
  "train-forecasts": ["make the forecast model's weights", () => import("./trainForecasts.ts")],
  chatter: ["how many events are chatter, and what keeping it out costs", () => import("./chatter.ts")],
  "train-chatter": ["make the chatter classifier's weights", () => import("./trainChatter.ts")],
  topics: ["the RL-LDA paper's evaluation, and the samplers' speed", () => import("./topics.ts")],
  clkd: ["the CLKD paper's evaluation", () => import("./clkd.ts")],
  refiner: ["what labels and the English teacher add to the default detector", () => import("./refiner.ts")],
  "train-refiner": ["make the weights of the teacher's refiner", () => import("./trainRefiner.ts")],
  "clkd-step": ["a CLKD step against PyTorch Geometric", () => import("./clkdStep.ts")],
  alignment: ["the mappings between word vectors", () => import("./alignment.ts")],
  gpu: ["each back end against the processor", () => import("./gpu.ts")],
  "gpu-pack": ["write the gpu benchmark as an archive", () => import("./gpuPack.ts")],
  import: ["an import against a bare Neo4j loop", () => import("./import.ts")],
  storage: ["the processor time and disk that import and detection take", () => import("./storage.ts")],
  "import-archive": ["the memory and time of a 2 GB import", () => import("./importArchive.ts")],
  "import-formats": [
    "the readers of chats and Parquet against the native one",
    () => import("./importFormats.ts"),
  ],
  fuzz: ["the parsers, on damaged and outsized inputs", () => import("./fuzz.ts")],
  firehose: ["small events in a whole network's chatter, at its rate", () => import("./firehose.ts")],
  live: ["a live source's lag and memory, through a disconnect and a crash", () => import("./live.ts")],
  push: ["the time from a push until its event can be read", () => import("./push.ts")],
  alerts: [
    "the time from a push to a delivered alert, and whether a kill loses one",
    () => import("./alerts.ts"),
  ],
  watchlists: ["what watchlists would have sent during one crisis", () => import("./watchlists.ts")],
  links: [
    "where old links lead in new runs, and how a split sorts later messages",
    () => import("./links.ts"),
  ],
  viral: ["importing and deleting a post with 100,000 reposts", () => import("./viral.ts")],
  million: ["a million messages against 100,000", () => import("./million.ts")],
  rights: ["what checking rights adds to a request", () => import("./rights.ts")],
  workers: ["two workers against one", () => import("./workers.ts")],
  faults: ["killed processes and a full disk", () => import("./faults.ts")],
  start: ["the first and a later `npm start`, against the first release", () => import("./start.ts")],
  install: ["installing from a tarball and from git", () => import("./install.ts")],
  interfaces: ["every feature through each interface that has it", () => import("./interfaces.ts")],
  graph: ["the graph explorer's frame rate", () => import("./graph.ts")],
  network: ["opening, panning and replaying a network of 10,000 accounts", () => import("./network.ts")],
  pictures: ["take the pictures in docs/images", () => import("./pictures.ts")],
};

const program = new Command("npm run bench --")
  .helpCommand(false)
  .showHelpAfterError("`npm run bench -- --help` lists the benchmarks.")
  .hook("preSubcommand", async (_program, command) => {
    const [, load] = BENCHMARKS[command.name()];
    (await load()).define(command);
  });
for (const [name, [description]] of Object.entries(BENCHMARKS)) {
  program.command(name, { isDefault: name === "quality" }).description(description);
}
await exitAfter(() => program.parseAsync());
