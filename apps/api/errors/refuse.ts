import type { Response } from "express";

/** Answers in GraphQL's shape, so that a client has one kind of error to read. */
export function refuse(response: Response, status: number, code: string, message: string): void {
  response.status(status).json({ errors: [{ message, extensions: { code } }] });
}
