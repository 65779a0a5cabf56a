import { describe, expect, it } from "vitest";
import { readAnalysed } from "#pipeline/files/readAnalysed.ts";

const { messages, labels, report } = await readAnalysed(["sample/sample.jsonl"]);
const withLabel = (label: string) => messages.filter(({ message }) => labels.get(message.id) === label);

describe("the sample", () => {
  it("is read whole, with a label on every message", () => {
    expect(report).toMatchObject({ added: report.read, warned: 0 });
    expect(labels.size).toBe(report.read);
  });

  it("reposts and answers only its own earlier messages", () => {
    const times = new Map(messages.map(({ message }) => [message.id, message.createdAt]));
    const followers = messages.filter(({ message }) => message.repostOf ?? message.replyTo);
    expect(followers.length).toBeGreaterThan(0);
    for (const { message } of followers) {
      expect(times.get(message.repostOf ?? message.replyTo)).toBeLessThan(message.createdAt);
    }
  });

  it.each(["valmerane-flood", "zamran-earthquake"])("tells %s in three languages", (label) => {
    const languages = new Set(withLabel(label).map(({ analysis }) => analysis.language));
    expect(languages).toEqual(new Set(["ar", "en", "fr"]));
  });

  it("has thirty accounts pasting one slogan", () => {
    const copies = withLabel("glimvo-slogan");
    expect(new Set(copies.map(({ message }) => message.author)).size).toBe(30);
    expect(new Set(copies.map(({ analysis }) => analysis.copyKey)).size).toBe(1);
  });
});
