// Checks on values from outside. Each returns its value, typed, or throws a Refusal.
import { MAX_DIGITS } from "./limits.mjs";

/** @typedef {Record<string, unknown>} Fields */

/** An answer of "no", as opposed to a fault in the adapter. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {"invalid_argument" | "invalid_json"} [kind]
   */
  constructor(message, kind = "invalid_argument") {
    super(message);
    this.kind = kind;
  }
}

/** @type {(value: unknown, name: string) => Fields} */
export const fields = (value, name) => {
  if (typeof value === "object" && value !== null && !Array.isArray(value)) return /** @type {Fields} */ (value);
  throw new Refusal(`${name} must be an object`);
};

/** @type {(value: unknown, name: string) => string} */
export const text = (value, name) => {
  if (typeof value === "string") return value;
  throw new Refusal(`${name} must be text`);
};

/** @type {(value: unknown, name: string) => number} */
export const number = (value, name) => {
  if (typeof value === "number" && Number.isFinite(value)) return value;
  throw new Refusal(`${name} must be a number`);
};

/** @type {(value: unknown, name: string, min: number, max?: number) => number} */
export const whole = (value, name, min, max = Number.MAX_SAFE_INTEGER) => {
  if (typeof value === "number" && Number.isInteger(value) && value >= min && value <= max) return value;
  throw new Refusal(`${name} must be a whole number from ${min} to ${max}`);
};

/** @type {(value: unknown, name: string) => bigint} */
export const intString = (value, name) => {
  const digits = /^-?(\d+)$/.exec(text(value, name));
  if (digits && digits[1].length <= MAX_DIGITS) return BigInt(digits[0]);
  throw new Refusal(`${name} must be a signed decimal of at most ${MAX_DIGITS} digits`);
};

/**
 * @param {unknown} value
 * @param {number} digits
 * @returns {value is string}
 */
export function isHex(value, digits) {
  return typeof value === "string" && value.length === digits && /^[0-9a-f]*$/.test(value);
}

/** @type {(value: unknown, name: string, digits: number) => string} */
export const hex = (value, name, digits) => {
  if (isHex(value, digits)) return value;
  throw new Refusal(`${name} must be ${digits} lower-case hex digits`);
};
