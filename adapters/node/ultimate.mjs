// ultimate.md.
import { isDeepStrictEqual } from "node:util";
import { hmac } from "./hashes.mjs";
import { Refusal, whole } from "./input.mjs";

/** @typedef {{serverSeed: string, clientSeed: string, nonce: bigint, die: string, count: unknown}} Roll */

const DICE = ["d4", "d6", "d8", "d10", "d12", "d20", "d100"];
const DICE_PER_PROOF = 8;

/** @type {(asked: Roll) => {proof: string, faces: number[]}} */
export const roll = ({ serverSeed, clientSeed, nonce, die, count }) => {
  if (!DICE.includes(die)) throw new Refusal(`the die must be one of ${DICE.join(", ")}`);
  const sides = Number(die.slice(1));
  const proof = hmac(serverSeed, `${clientSeed}:${nonce}`);
  const faces = Array.from({ length: whole(count, "count", 1, 20) }, (_, i) => {
    // Once the proof has run out, every die repeats the first.
    const offset = i < DICE_PER_PROOF ? 4 * i : 0;
    return (proof.readUInt32BE(offset) % sides) + 1;
  });
  return { proof: proof.toString("hex"), faces };
};

/** @type {(asked: Roll, faces: unknown, proof: string) => {faces_match: boolean, proof_match: boolean}} */
export const verifyRoll = (asked, faces, proof) => {
  if (!Array.isArray(faces)) throw new Refusal("faces must be a list");
  if ([asked.serverSeed, asked.clientSeed, faces, proof].some(({ length }) => length === 0)) {
    throw new Refusal("the seeds, the faces and the proof must not be empty");
  }
  const rolled = roll(asked);
  return { faces_match: isDeepStrictEqual(rolled.faces, faces), proof_match: rolled.proof === proof };
};
