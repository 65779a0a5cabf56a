// The tables of the `clkd` benchmark: a row is a method, and a column is a corpus with a protocol.

import { type Cache, RESULTS } from "./caches.ts";
import { namePart, type Part, type Space } from "./datasets.ts";
import type { Method, Outcome } from "./protocols.ts";
import { scoreOffline, scoreOnline } from "./protocols.ts";

export interface Table {
  name: string;
  title: string;
  columns: Column[];
  rows: Row[];
}

export interface Column {
  heading: string;
  key: string;
  cache: Cache;
  run(method: Method, seed: number): Promise<Outcome>;
}

export interface Row {
  label: string;
  method: Method;
  /** The paper's AMI, and the least that ours must be, column by column. */
  paper?: number[];
  targets?: number[];
}

/** The paper's tables take some 400 trainings, so they have every third French message. */
const THINNING = 3;

const FRENCH: Column = offlineOn("French", { corpus: "event2018" });
const THIN_FRENCH: Column = offlineOn("French, a third", { corpus: "event2018", every: THINNING });
const ARABIC: Column = offlineOn("Arabic", { corpus: "kawarith" });
const OVERLAID: Column = offlineOn("Arabic, overlaid", { corpus: "kawarith-overlaid" });
const ONLINE: Column = onlineOn("French, online", 1);
const THIN_ONLINE: Column = onlineOn("French, a third, online", THINNING);

const DEFAULT: Method = { space: "multilingual" };
const SCARCE: Method = { ...DEFAULT, share: 0.02, english: "shipped" };
const LINEAR: Method = { space: "muse", english: "event2012" };
const UNALIGNED: Method = { space: "monolingual", english: "event2012" };
const VARIANTS: Row[] = [
  { label: "KPGNN", method: { space: "monolingual" }, paper: [0.59, 0.55, 0.74] },
  {
    label: "No alignment, no relations",
    method: { ...UNALIGNED, settings: { relationWeight: 0 } },
    paper: [0.59, 0.57, 0.77],
  },
  { label: "No alignment", method: UNALIGNED, paper: [0.65, 0.59, 0.79] },
  { label: "Linear (MUSE)", method: LINEAR, paper: [0.66, 0.59, 0.8] },
  { label: "Non-linear (LNMap)", method: { ...LINEAR, space: "lnmap" }, paper: [0.66, 0.58, 0.81] },
];

export const TABLES: Table[] = [
  {
    name: "defaults",
    title: "The default inputs",
    columns: [FRENCH, ONLINE, ARABIC, OVERLAID],
    rows: [
      ...controls("multilingual"),
      { label: "Alone", method: DEFAULT, targets: [0.7, 0.7, 0.85] },
      { label: "With English", method: { ...DEFAULT, english: "event2012" }, targets: [0.7, 0.7, 0.85] },
    ],
  },
  {
    name: "few",
    title: "Few labels",
    columns: [FRENCH, ARABIC, OVERLAID],
    rows: [
      ...controls("multilingual"),
      ...[0, 0.02, 0.1].flatMap((share): Row[] => [
        ...(share > 0 ? [{ label: `${100 * share}%, alone`, method: { ...DEFAULT, share } }] : []),
        ...(["shipped", "event2012"] as const).map((english) => ({
          label: `${100 * share}%, ${english} teacher`,
          method: { ...DEFAULT, share, english },
        })),
      ]),
      { label: "2%, shipped teacher, λ1 = 5", method: { ...SCARCE, settings: { featureWeight: 5 } } },
      { label: "2%, shipped teacher, from its weights", method: { ...SCARCE, continues: true } },
    ],
  },
  {
    name: "paper",
    title: "The paper's variants and mappings, on monolingual vectors",
    columns: [THIN_FRENCH, THIN_ONLINE, ARABIC, OVERLAID],
    rows: [
      ...controls("monolingual"),
      ...VARIANTS,
      { label: "VecMap", method: { ...LINEAR, space: "vecmap" } },
    ],
  },
  {
    name: "temporal",
    title: "The temporal encoder",
    columns: [THIN_FRENCH, ARABIC],
    rows: [
      ...controls("monolingual"),
      ...VARIANTS.map(
        ({ label, method }): Row => ({
          label,
          method: { ...method, settings: { ...method.settings, encoder: "temporal" } },
        }),
      ),
    ],
  },
  {
    name: "weights",
    title: "The weights of distillation, offline",
    columns: [THIN_FRENCH, OVERLAID],
    rows: [
      ...controls("monolingual"),
      { label: "λ1 = 0.5, λ2 = 0.1", method: LINEAR },
      ...sweep("λ1", [0.1, 1], (featureWeight) => ({ settings: { featureWeight } })),
      ...sweep("λ2", [0.5, 1], (relationWeight) => ({ settings: { relationWeight } })),
    ],
  },
  {
    name: "online",
    title: "The weights of distillation and the window, online",
    columns: [THIN_ONLINE],
    rows: [
      ...controls("monolingual"),
      { label: "λ1 = λ2 = 0.1, w = 3", method: LINEAR },
      ...sweep("λ1", [0.5, 1], (featureWeight) => ({ settings: { featureWeight } })),
      ...sweep("λ2", [0.5, 1], (relationWeight) => ({ settings: { relationWeight } })),
      ...sweep("w", [1, 5], (window) => ({ window })),
    ],
  },
];

function controls(space: Space): Row[] {
  return [
    { label: "Time alone", method: { space, control: "time" } },
    { label: "Untrained inputs", method: { space, control: "inputs" } },
  ];
}

function sweep(name: string, values: number[], changeOf: (value: number) => Partial<Method>): Row[] {
  return values.map((value) => ({ label: `${name} = ${value}`, method: { ...LINEAR, ...changeOf(value) } }));
}

function offlineOn(heading: string, part: Part): Column {
  return {
    heading,
    key: namePart(part),
    cache: RESULTS,
    run: (method, seed) => scoreOffline(part, method, seed),
  };
}

function onlineOn(heading: string, every: number): Column {
  return {
    heading,
    key: `online ${every}`,
    cache: RESULTS,
    run: (method, seed) => scoreOnline(every, method, seed),
  };
}
