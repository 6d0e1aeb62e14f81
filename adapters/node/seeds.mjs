// gfs.md, "Seeds and floats".
import { hmac, sha256 } from "./hashes.mjs";
import { Refusal, hex, text, whole } from "./input.mjs";

/** @typedef {{serverSeed: string, clientSeed: string, nonce: number}} Pair */

const FLOATS_PER_DIGEST = 8;

/** @type {(serverSeed: unknown) => string} */
export const commitment = (serverSeed) => sha256(hex(serverSeed, "the server seed", 64));

/** @type {(server: unknown, client: unknown, nonce: unknown) => Pair} */
export const checkedPair = (server, client, nonce) => {
  const serverSeed = hex(server, "the server seed", 64);
  const clientSeed = text(client, "the client seed");
  if (!/^[^:]{1,64}$/.test(clientSeed)) {
    throw new Refusal("the client seed must be 1 to 64 UTF-16 code units without a colon");
  }
  return { serverSeed, clientSeed, nonce: whole(nonce, "the nonce", 0) };
};

/** @type {(pair: Pair, cursor: number) => Buffer} */
export const digest = (pair, cursor) => hmac(pair.serverSeed, `${pair.clientSeed}:${pair.nonce}:${cursor}`);

/** @type {(pair: Pair, count: number) => {floats: number[], cursor: number}} */
export const floats = (pair, count) => {
  const cursor = Math.floor((count - 1) / FLOATS_PER_DIGEST);
  const bytes = Buffer.concat(Array.from({ length: cursor + 1 }, (_, c) => digest(pair, c)));
  return { floats: Array.from({ length: count }, (_, i) => bytes.readUInt32BE(4 * i) / 2 ** 32), cursor };
};
