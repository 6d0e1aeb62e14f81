// Both schemes hash text as UTF-8, hex included. Node encodes a lone surrogate as U+FFFD, as GFS asks.
import { createHash, createHmac } from "node:crypto";

/** @type {(message: string) => string} */
export const sha256 = (message) => createHash("sha256").update(message).digest("hex");

/** @type {(key: string, message: string) => Buffer} */
export const hmac = (key, message) => createHmac("sha256", key).update(message).digest();
