// How a model is stored: a JSON manifest and a block of numbers, under one checksum. Users keep these files, so the
// format must stay readable.

import { createHash } from "node:crypto";
import { z } from "zod";
import { WEIGHT_COUNT } from "#ml/detectors/graph/refiner/network.ts";
import { WIDTH } from "#ml/vectors/bert.ts";
import { UserError } from "#schema/userError.ts";
import { TIME_INPUTS } from "./inputs.ts";
import type { ClkdModel, Network } from "./model.ts";
import { ENCODER_KINDS } from "./model.ts";
import { HEADS, weightCount } from "./weights.ts";

/** The two parts, with a zero byte between them, which JSON never holds. */
export function modelToBytes(model: ClkdModel): Uint8Array {
  const { manifest, numbers } = modelToParts(model);
  return Buffer.concat([Buffer.from(`${manifest}\0`), numbers]);
}

export function modelFromBytes(bytes: Uint8Array): ClkdModel {
  const end = Math.max(0, bytes.indexOf(0));
  const manifest = new TextDecoder().decode(bytes.subarray(0, end));
  return modelFromParts({ manifest, numbers: bytes.subarray(end + 1) }, "The model");
}

/** A model as it is stored: JSON, and little-endian numbers of four bytes. */
interface ModelParts {
  manifest: string;
  numbers: Uint8Array;
}

export function modelToParts({
  settings,
  data,
  scores,
  history,
  networks,
  learned,
  refiner,
}: ClkdModel): ModelParts {
  const arrays = [
    ...networks.flatMap(({ weights, vectors }) => (vectors ? [weights, vectors.values] : [weights])),
    learned,
  ];
  const numbers = Buffer.concat(
    arrays.map(({ buffer, byteOffset, byteLength }) => new Uint8Array(buffer, byteOffset, byteLength)),
  );
  const manifest: Manifest = {
    format: FORMAT,
    settings,
    data,
    scores,
    history,
    marks: learned.length,
    networks: networks.map(({ vectors }) => ({
      input: vectors ? { width: vectors.width, words: vectors.words } : MULTILINGUAL,
    })),
    refiner: refiner && [...refiner],
  };
  return {
    manifest: `${JSON.stringify({ sha256: hashParts(manifest, numbers), ...manifest }, null, 2)}\n`,
    numbers,
  };
}

/** Covers both halves, but not the JSON's spacing, which an editor or a checkout may change. */
function hashParts(manifest: object, numbers: Uint8Array): string {
  return createHash("sha256").update(JSON.stringify(manifest)).update(numbers).digest("hex");
}

/** Gives a whole and usable model, or else says what is wrong with the one that `name` names. */
export function modelFromParts({ manifest, numbers }: ModelParts, name: string): ClkdModel {
  const fault = (what: string): UserError => new UserError(`${name} ${what}; train or copy it again.`);
  const { sha256, ...content } = parseJson(manifest) ?? {};
  if (content.format === undefined)
    throw fault("is damaged, or is no CLKD model: its description cannot be read");
  if (content.format !== FORMAT) throw fault("is in a format that this release cannot read");
  if (sha256 !== hashParts(content, numbers))
    throw fault("is damaged: its checksum does not match its contents");
  const { data: checked, error } = MANIFEST.safeParse(content);
  if (!checked) throw fault(`is damaged: its ${error.issues[0].path.join(".")} is not valid`);

  let end = 0;
  const take = (count: number): ArrayBuffer => {
    end += 4 * count;
    return new Uint8Array(numbers.subarray(end - 4 * count, end)).buffer;
  };
  const inputs = checked.networks.map(({ input }) => {
    if (typeof input !== "string") return input;
    if (input !== MULTILINGUAL)
      throw fault("was trained on multilingual vectors that this release does not have");
    return { width: WIDTH, words: null };
  });
  const sizes = inputs.map(({ width, words }) => [
    weightCount(width + TIME_INPUTS, checked.settings.width),
    width * (words?.length ?? 0),
  ]);
  if (4 * sizes.flat().reduce((sum, size) => sum + size, checked.marks) !== numbers.length) {
    throw fault("has weights that do not fit its settings");
  }
  const networks = inputs.map(({ width, words }, index): Network => {
    const [weights, values] = sizes[index].map((size) => new Float32Array(take(size)));
    if (![weights, values].every((array) => array.every(Number.isFinite)))
      throw fault("has weights that are not numbers");
    return { weights, vectors: words && { words, width, values } };
  });
  const { settings, data, scores, history } = checked;
  const model = { settings, data, scores, history, networks, learned: new Uint32Array(take(checked.marks)) };
  return checked.refiner ? { ...model, refiner: Float32Array.from(checked.refiner) } : model;
}

function parseJson(json: string): Record<string, unknown> | null {
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}

export const FORMAT = "groundswell-clkd-1";
/** Names the text input of a network with no vectors of its own. Its weights fit no other. */
const MULTILINGUAL = "paraphrase-multilingual-MiniLM-L12-v2, mean of words";

const count = z.int().nonnegative();
const positive = z.int().positive();
const weight = z.number().nonnegative();

export const SETTINGS = z.object({
  seed: count,
  encoder: z.enum(ENCODER_KINDS),
  // Each head gets a multiple of four numbers.
  width: positive.max(1024).multipleOf(4 * HEADS),
  epochs: positive,
  patience: positive,
  batchSize: z.int().min(4).max(10_000),
  leastSteps: positive,
  learningRate: z.number().positive(),
  weightDecay: weight,
  neighbours: positive.max(100),
  positives: positive,
  featureWeight: weight,
  relationWeight: weight,
});

/** The readable half of a stored model. The other holds each network's weights and vectors, and then the marks. */
const MANIFEST = z.object({
  format: z.literal(FORMAT),
  settings: SETTINGS,
  data: z.object({
    method: z.enum(["alone", "teacher", "mutual"]),
    sources: z.array(z.string()),
    messages: count,
    labelled: count,
    heldBack: count,
    events: count,
    languages: z.array(z.string()),
  }),
  scores: z.object({ nmi: z.number(), ami: z.number(), ari: z.number() }).nullable(),
  history: z.array(
    z.object({
      epoch: positive,
      loss: z.number(),
      tripletLoss: z.number(),
      featureLoss: z.number(),
      relationLoss: z.number(),
      validationAmi: z.number().nullable(),
    }),
  ),
  networks: z
    .array(
      z.object({ input: z.union([z.string(), z.object({ width: positive, words: z.array(z.string()) })]) }),
    )
    .min(1)
    .max(2),
  marks: count,
  refiner: z.array(z.float32()).length(WEIGHT_COUNT).optional(),
});

type Manifest = z.infer<typeof MANIFEST>;
