// The wire of docs/spec/protocol.md: one request a line in, one reply a line out.
import { pipeline } from "node:stream/promises";
import { parse } from "./canonical.mjs";
import { Refusal, fields, text } from "./input.mjs";
import { MAX_REQUEST_BYTES } from "./limits.mjs";

/** @typedef {Record<string, (input: import("./input.mjs").Fields) => object>} Operations */

/**
 * Answers requests until stdin closes.
 * @param {Operations} operations
 */
export async function serve(operations) {
  try {
    await pipeline(replies(operations), process.stdout);
  } catch (error) {
    // A harness that has seen enough may close our stdout first.
    if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EPIPE") throw error;
  }
}

/** @param {Operations} operations */
async function* replies(operations) {
  for await (const line of lines(process.stdin.setEncoding("utf8"))) {
    if (line.trim() !== "") yield `${reply(operations, line)}\n`;
  }
}

/**
 * Splits at line feeds, and drops the rest of a line that has passed the limit, which node:readline cannot do.
 * @param {AsyncIterable<string>} chunks
 */
async function* lines(chunks) {
  let line = "";
  for await (const chunk of chunks) {
    for (const [index, piece] of chunk.split("\n").entries()) {
      if (index > 0) {
        yield line;
        line = "";
      }
      if (line.length <= MAX_REQUEST_BYTES) line += piece;
    }
  }
  yield line;
}

/** @type {(operations: Operations, line: string) => string} */
const reply = (operations, line) => {
  // A request that does not read is still answered under its id, if that comes first.
  let id = Number(/^\{\s*"id"\s*:\s*(\d+)/.exec(line)?.[1]);
  try {
    if (line.length > MAX_REQUEST_BYTES) throw new Refusal(`the request is longer than ${MAX_REQUEST_BYTES} bytes`);
    const request = fields(parse(line), "the request");
    if (typeof request.id === "number") id = request.id;
    const op = text(request.op, "op");
    if (!Object.hasOwn(operations, op)) throw new Error(`unknown operation ${op}`);
    return JSON.stringify({ id, out: operations[op](fields(request.in, "in")) });
  } catch (error) {
    if (error instanceof Refusal) return JSON.stringify({ id, error: error.kind, message: error.message });
    return JSON.stringify({ id, error: "internal", message: String(error) });
  }
};
