// The operations of protocol.md: from a request's fields to a call, and from its result to a reply.
import { canonical, parse } from "./canonical.mjs";
import { chain, crash } from "./crash.mjs";
import { play } from "./games.mjs";
import { fields, hex, intString, number, text, whole } from "./input.mjs";
import { MAX_COUNT } from "./limits.mjs";
import { faults, recordHash, signRecord } from "./records.mjs";
import { checkedPair, commitment, digest, floats } from "./seeds.mjs";
import { roll, verifyRoll } from "./ultimate.mjs";

/** @typedef {import("./input.mjs").Fields} Fields */

/** @type {import("./server.mjs").Operations} */
export const operations = {
  "gfs.commitment": (input) => ({ commitment: commitment(input.server_seed) }),
  "gfs.digest": (input) => ({ digest: digest(pairOf(input), whole(input.cursor, "cursor", 0)).toString("hex") }),
  "gfs.floats": (input) => floats(pairOf(input), whole(input.count, "count", 1, MAX_COUNT)),
  "gfs.game": (input) => play(pairOf(input), input.game, input.params),
  "gfs.chain": (input) => ({
    hashes: chain(hex(input.secret, "secret", 64), whole(input.length, "length", 1, MAX_COUNT)),
  }),
  "gfs.crash": (input) => ({
    result: crash(hex(input.game_hash, "game_hash", 64), text(input.salt, "salt"), number(input.house_edge, "house_edge")),
  }),
  "gfs.canonical": (input) => ({ text: canonical(parse(text(input.text, "text")), "invalid_json") }),
  "gfs.record_hash": (input) => ({ hash: recordHash(recordOf(input)) }),
  "gfs.sign": (input) => signRecord(recordOf(input), hex(input.secret_key, "secret_key", 128)),
  "gfs.verify": (input) => ({ faults: [...faults(recordOf(input))] }),
  "ultimate.roll": (input) => roll(rollOf(input)),
  "ultimate.verify": (input) => verifyRoll(rollOf(input), input.faces, text(input.proof, "proof")),
};

/** @type {(input: Fields) => import("./seeds.mjs").Pair} */
const pairOf = (input) => checkedPair(input.server_seed, input.client_seed, Number(intString(input.nonce, "nonce")));

/** @type {(input: Fields) => Fields} */
const recordOf = (input) => fields(parse(text(input.record, "record")), "the record");

/** @type {(input: Fields) => import("./ultimate.mjs").Roll} */
const rollOf = (input) => ({
  serverSeed: text(input.server_seed, "server_seed"),
  clientSeed: text(input.client_seed, "client_seed"),
  nonce: intString(input.nonce, "nonce"),
  die: text(input.die, "die"),
  count: input.count,
});
