// The adapter's own limits, listed in docs/adapters.md. Each lies above what the protocol puts in scope.

/** Floats or chain links in one reply. */
export const MAX_COUNT = 100_000;

/** Containers open at once in a document or a record. */
export const MAX_DEPTH = 10_000;

/** Digits of an int string. Python, in which the Ultimate Dice Roller is written, converts no more. */
export const MAX_DIGITS = 4300;

/** Bytes of one request line. */
export const MAX_REQUEST_BYTES = 128 * 1024 * 1024;
