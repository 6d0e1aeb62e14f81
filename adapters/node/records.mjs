// gfs.md, "Records": hashing, signing and verifying.
import { createPrivateKey, createPublicKey, sign, verify } from "node:crypto";
import { canonical } from "./canonical.mjs";
import { games, play } from "./games.mjs";
import { sha256 } from "./hashes.mjs";
import { Refusal, isHex, text } from "./input.mjs";
import { checkedPair, commitment } from "./seeds.mjs";

/** @typedef {import("./input.mjs").Fields} Fields */

// Node takes raw Ed25519 keys only inside the DER structures of RFC 8410.
const PKCS8_PREFIX = "302e020100300506032b657004220420";
const SPKI_PREFIX = "302a300506032b6570032100";

/** @type {(record: Fields) => string} */
export const recordHash = (record) => sha256(payloadOf(record));

/** @type {(record: Fields, secretKey: string) => {signature: string, signer: string}} */
export const signRecord = (record, secretKey) => {
  const [seed, signer] = [secretKey.slice(0, 64), secretKey.slice(64)];
  const key = createPrivateKey({ key: Buffer.from(PKCS8_PREFIX + seed, "hex"), format: "der", type: "pkcs8" });
  if (!createPublicKey(key).equals(publicKey(signer))) {
    throw new Refusal("the halves of the secret key do not belong together");
  }
  return { signature: sign(null, Buffer.from(payloadOf(record)), key).toString("hex"), signer };
};

/** @param {Fields} record */
export function* faults(record) {
  const payload = payloadOf(record);
  if (record.spec !== "GFS/1.0") yield "wrong_spec";
  if (isPresent(record.serverSeed)) yield* revealFaults(record);
  else yield "unrevealed";
  if (!games.has(record.game)) yield "unknown_game";
  if ((isPresent(record.signature) || isPresent(record.signer)) && !isSigned(record, payload)) yield "bad_signature";
}

/** @param {Fields} record */
function* revealFaults(record) {
  if (commitment(record.serverSeed) !== text(record.commitment, "commitment").toLowerCase()) yield "wrong_commitment";
  if (!games.has(record.game)) return;
  if (record.result === undefined) throw new Refusal("the record has no result");
  const played = play(checkedPair(record.serverSeed, record.clientSeed, record.nonce), record.game, record.params);
  if (played.cursor !== record.cursor) yield "wrong_cursor";
  if (written(played.result) !== written(record.result)) yield "wrong_result";
}

/** @type {(record: Fields, payload: string) => boolean} */
const isSigned = ({ signature, signer }, payload) =>
  isHex(signature, 128) &&
  isHex(signer, 64) &&
  verify(null, Buffer.from(payload), publicKey(signer), Buffer.from(signature, "hex"));

/** @type {(signer: string) => import("node:crypto").KeyObject} */
const publicKey = (signer) =>
  createPublicKey({ key: Buffer.from(SPKI_PREFIX + signer, "hex"), format: "der", type: "spki" });

/** @type {(record: Fields) => string} */
const payloadOf = ({ signature, signer, ...signed }) => written(signed);

/** @type {(value: unknown) => string} */
const written = (value) => canonical(value, "invalid_argument");

/** @type {(value: unknown) => boolean} */
const isPresent = (value) => (value ?? "") !== "";
