import { deserialize, serialize } from "node:v8";
import type { AnalysedMessage } from "#schema/analysis.ts";
import type { Message } from "#schema/message.ts";

interface Signatures {
  analyse: [Message[], Omit<AnalysedMessage, "message">[]];
  embed: [string[], Float32Array[]];
}

export type PartName = keyof Signatures;
export type PartInput<Name extends PartName> = Signatures[Name][0];
export type PartOutput<Name extends PartName> = Signatures[Name][1];

/** The work that divides. Each is a pure function, so it may be done anywhere, and done again. */
export const PARTS: { [Name in PartName]: (input: PartInput<Name>) => Promise<PartOutput<Name>> } = {
  async analyse(messages) {
    const { analyseFully } = await import("#pipeline/import/store/analyseFully.ts");
    return messages.map(analyseFully).map(({ analysis, whereabouts }) => ({ analysis, whereabouts }));
  },
  async embed(texts) {
    const { openEncoder } = await import("#pipeline/models/openEncoder.ts");
    return (await openEncoder()).encode(texts);
  },
};

/** As text, since BullMQ carries JSON. */
export function packPart<Name extends PartName>(name: Name, input: PartInput<Name>): string {
  return serialize({ name, input }).toString("base64");
}

export async function doPackedPart(packed: string): Promise<Uint8Array> {
  const { name, input } = deserialize(Buffer.from(packed, "base64")) as { name: PartName; input: never };
  return serialize(await PARTS[name](input));
}
