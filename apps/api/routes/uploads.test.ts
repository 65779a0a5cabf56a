import { once } from "node:events";
import { request } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer, text } from "node:stream/consumers";
import express from "express";
import { afterAll, expect, test } from "vitest";
import { readBlob, writeBlob } from "#graph/blobs.ts";
import { OPERATOR } from "#schema/rights.ts";
import { ADMIN_TOKEN, testApi } from "#test/api/testApi.ts";
import { uploadRoute } from "./uploads.ts";

const { graph, origin, refusal } = await testApi();
const LIMIT = 1000;
const server = express()
  .use((_request, response, next) => {
    response.locals.caller = OPERATOR;
    next();
  })
  .post("/", uploadRoute(graph, LIMIT))
  .listen(0, "127.0.0.1");
await once(server, "listening");
afterAll(() => void server.close());

async function send(query: string, body: BodyInit) {
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/${query}`;
  const response = await fetch(url, { method: "POST", body, duplex: "half" } as RequestInit);
  const answer = await response.json();
  return { status: response.status, ...answer, message: answer.errors?.[0].message };
}

test("a body up to the limit is stored as it came", async () => {
  const bytes = Uint8Array.from({ length: LIMIT }, (_, index) => index);
  const { id, ...answer } = await send("?name=d%C3%A9p%C3%AAches.csv", bytes);
  expect(answer).toMatchObject({ status: 201, name: "dépêches.csv", size: LIMIT });
  expect(await buffer(readBlob(graph, id))).toEqual(Buffer.from(bytes));
});

test("each refusal names its cause", async () => {
  const form = new FormData();
  form.set("file", "text");
  const tooLong = new Uint8Array(LIMIT + 1);
  expect(await send("?name=a", tooLong)).toMatchObject({
    status: 413,
    message: expect.stringMatching(/1,000 bytes/),
  });
  expect(await send("?name=a", new Blob([tooLong]).stream())).toMatchObject({ status: 413 });
  expect(await send("?name=a", "")).toMatchObject({ status: 400, message: "The file is empty." });
  expect(await send("?name=a&workspace=nowhere", "text")).toMatchObject({
    status: 404,
    message: 'There is no workspace named "nowhere".',
  });
  expect(await send("", "text")).toMatchObject({
    status: 400,
    message: expect.stringMatching(/file's name/),
  });
  expect(await send("?name=a", form)).toMatchObject({
    status: 415,
    message: expect.stringMatching(/not a form/),
  });
});

test("a large body that is refused for its form is read to its end, so that the client sees why", async () => {
  const sent = request(`${origin}/uploads`, {
    method: "POST",
    headers: { authorization: `Bearer ${ADMIN_TOKEN}` },
  });
  const [[response]] = await Promise.all([
    once(sent, "response"),
    once(sent.end(Buffer.alloc(2 ** 25)), "finish"),
  ]);
  expect(await text(response)).toContain("file's name");
});

test("uploading needs a token, and only an upload can be previewed", async () => {
  expect((await fetch(`${origin}/uploads?name=a`, { method: "POST", body: "text" })).status).toBe(401);
  const { id } = await writeBlob(graph, [Buffer.from("a model's weights")]);
  expect((await refusal(`{ previewUpload(id: "${id}") { file } }`)).message).toMatch(/upload it again/);
});
