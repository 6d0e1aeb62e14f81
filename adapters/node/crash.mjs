// gfs.md, "Crash".
import { hmac, sha256 } from "./hashes.mjs";
import { Refusal } from "./input.mjs";

/**
 * Gives the terminating hash, then the hashes of game 1 to game `length`, the last being the secret.
 * @type {(secret: string, length: number) => string[]}
 */
export const chain = (secret, length) => {
  const hashes = [secret];
  for (let i = 0; i < length; i++) hashes.push(sha256(hashes[i]));
  return hashes.reverse();
};

/** @type {(gameHash: string, salt: string, edge: number) => number} */
export const crash = (gameHash, salt, edge) => {
  if (edge < 0 || edge >= 1) throw new Refusal("the house edge must be at least 0 and below 1");
  const first52Bits = hmac(gameHash, salt).readBigUInt64BE() >> 12n;
  const quotient = (100n * 2n ** 52n * 10n ** 6n) / (first52Bits + 1n);
  const cents = Math.floor((Number(quotient) / 1e6) * (1 - edge));
  return Math.max(100, cents) / 100;
};
