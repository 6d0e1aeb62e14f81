// GFS's canonical JSON. JSON.parse does all the reading, and JSON.stringify spells every string and number.
import { Refusal } from "./input.mjs";
import { MAX_DEPTH } from "./limits.mjs";

/** @type {(source: string) => unknown} */
export const parse = (source) => {
  try {
    return JSON.parse(source);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    // V8 quotes the source, and may cut a surrogate pair in two.
    throw new Refusal(Buffer.from(error.message).toString(), "invalid_json");
  }
};

/**
 * Writes a value with sorted keys. It keeps its own stack, so that the depth limit is the same on every machine.
 * @param {unknown} root
 * @param {Refusal["kind"]} kind The refusal for a value that cannot be written.
 * @returns {string}
 */
export function canonical(root, kind) {
  const written = [];
  /** @type {Iterator<string | object>[]} */
  const open = [[piece(root, kind)].values()];
  while (open.length > 0) {
    const { done, value } = open[open.length - 1].next();
    if (done) open.pop();
    else if (typeof value === "string") written.push(value);
    else if (open.length > MAX_DEPTH) throw new Refusal(`JSON nests more than ${MAX_DEPTH} deep`, kind);
    else open.push(pieces(value, kind));
  }
  return written.join("");
}

/**
 * Gives a scalar as its JSON text, and a container as it is.
 * @type {(value: unknown, kind: Refusal["kind"]) => string | object}
 */
const piece = (value, kind) => {
  if (value === Infinity || value === -Infinity) throw new Refusal("a number is beyond a double", kind);
  return typeof value === "object" && value !== null ? value : JSON.stringify(value);
};

/**
 * @param {object} container
 * @param {Refusal["kind"]} kind
 */
function* pieces(container, kind) {
  const isList = Array.isArray(container);
  // JavaScript's < compares UTF-16 code units.
  const members = isList ? container.entries() : Object.entries(container).sort(([a], [b]) => (a < b ? -1 : 1));
  let separator = "";
  yield isList ? "[" : "{";
  for (const [key, value] of members) {
    yield isList ? separator : `${separator}${JSON.stringify(key)}:`;
    yield piece(value, kind);
    separator = ",";
  }
  yield isList ? "]" : "}";
}
