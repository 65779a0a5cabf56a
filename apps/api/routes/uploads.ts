// `POST /uploads` stores a file for a later import.

import type { Request, RequestHandler } from "express";
import { deleteBlob, writeBlob } from "#graph/blobs.ts";
import type { Graph } from "#graph/connection/graph.ts";
import { assignUpload, markUpload } from "#graph/imports/uploads.ts";
import { Access } from "#pipeline/access.ts";
import { UserError } from "#schema/userError.ts";
import { refuse } from "../errors.ts";

export const MAX_UPLOAD_BYTES: number = 4 * 2 ** 30;
/** This replaces Node's limit on a whole request, which is five minutes. */
export const MAX_UPLOAD_MS: number = 6 * 3_600_000;
const MAX_SILENCE_MS = 120_000;
const FILE_NAME = /^[^\p{Cc}]{1,255}$/u;

class BadUpload extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** Streams a request's body into the store. Its name is only ever a label, and never a path. */
export function uploadRoute(graph: Graph, maxBytes: number = MAX_UPLOAD_BYTES): RequestHandler {
  return async (request, response) => {
    request.setTimeout(MAX_SILENCE_MS);
    try {
      const { name } = request.query;
      if (typeof name !== "string" || !FILE_NAME.test(name))
        throw new BadUpload(
          400,
          "Give the file's name, of up to 255 characters, as in /uploads?name=posts.csv.",
        );
      if (request.is("multipart"))
        throw new BadUpload(
          415,
          "Send the file itself as the body, not a form; with curl, use --data-binary @FILE.",
        );
      const workspace = request.query.workspace?.toString();
      const access = new Access(graph, response.locals.caller);
      await checkWorkspace(access, workspace);
      const { id, size, sha256 } = await writeBlob(graph, readBody(request, maxBytes, graph.checkRoom));
      try {
        await markUpload(graph, { id, name, size, sha256 }, access.caller.id);
        if (workspace !== undefined) await assignUpload(graph, id, workspace);
        // The workspace may have been deleted, or the right taken away, while the file was on its way.
        await checkWorkspace(access, workspace);
      } catch (error) {
        await deleteBlob(graph, id);
        throw error;
      }
      response.status(201).json({ id, name, size });
    } catch (error) {
      // A client that hung up needs no answer, and has left nothing behind.
      if (request.errored) return;
      // Most clients read the answer only once they have sent all. What is too large might never end.
      if (error instanceof BadUpload && error.status === 413) response.set("connection", "close");
      else request.resume();
      if (!(error instanceof BadUpload)) throw error;
      refuse(response, error.status, "BAD_REQUEST", error.message);
    }
  };
}

/** A file for no workspace yet is taken from whoever could import it somewhere. */
async function checkWorkspace(access: Access, name: string | undefined): Promise<void> {
  if (name === undefined) {
    if ((await access.can(null, "analyst")) || (await access.list("analyst")).length > 0) return;
    throw new UserError("An upload needs the analyst role in a workspace.", { code: "FORBIDDEN" });
  }
  await access.open(name).catch((error: unknown) => {
    throw error instanceof UserError && error.code === "BAD_USER_INPUT"
      ? new BadUpload(404, error.message)
      : error;
  });
  await access.check(name, "analyst");
}

async function* readBody(
  request: Request,
  maxBytes: number,
  checkRoom: () => void,
): AsyncGenerator<Uint8Array> {
  const tooLarge = new BadUpload(
    413,
    `An upload may have ${maxBytes.toLocaleString("en")} bytes; compress the file, or use "groundswell import".`,
  );
  if (Number(request.get("content-length")) > maxBytes) throw tooLarge;
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > maxBytes) throw tooLarge;
    checkRoom();
    yield chunk;
  }
  if (size === 0) throw new BadUpload(400, "The file is empty.");
}
