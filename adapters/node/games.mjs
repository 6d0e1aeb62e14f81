// gfs.md, "Games".
import { Refusal, fields, number, whole } from "./input.mjs";
import { floats } from "./seeds.mjs";

/**
 * A game checks its parameters, then says how many floats it takes and what it makes of them.
 * @typedef {(params: import("./input.mjs").Fields) => {count: number, result: (floats: number[]) => unknown}} Game
 */

/** @type {Game} */
const limbo = (params) => {
  const edge = number(params.houseEdge ?? 0.01, "houseEdge");
  return single((f) => {
    const multiplier = Math.max(1, Math.floor((1e8 / (f * 1e8 + 1)) * (1 - edge) * 100) / 100);
    if (multiplier === Infinity) throw new Refusal("houseEdge takes the result beyond a double");
    return multiplier;
  });
};

/** @type {Game} */
const wheel = (params) => {
  const segments = whole(params.segments ?? 10, "segments", 2);
  return single((f) => Math.floor(f * segments));
};

/** @type {Game} */
const plinko = (params) => ({
  count: whole(params.rows ?? 16, "rows", 8, 16),
  result: (drawn) => {
    const path = drawn.map((f) => (f < 0.5 ? 0 : 1));
    return { path, bucket: path.filter((step) => step === 1).length };
  },
});

/** @type {Game} */
const mines = (params) => {
  const count = whole(params.mines ?? 3, "mines", 1, 24);
  return shuffled(25, (order) => firstAscending(order, count));
};

/** @type {Game} */
const keno = (params) => {
  const draws = whole(params.draws ?? 10, "draws", 1, 40);
  return shuffled(40, (order) => firstAscending(order, draws).map((i) => i + 1));
};

/** @type {Game} */
const cards = (params) => shuffled(52 * whole(params.decks ?? 1, "decks", 1, 8), (order) => order.map(card));

/** @type {Map<unknown, Game>} */
export const games = new Map([
  ["dice", () => single((f) => Math.floor(f * 10001) / 100)],
  ["limbo", limbo],
  ["roulette", () => single((f) => Math.floor(f * 37))],
  ["wheel", wheel],
  ["plinko", plinko],
  ["mines", mines],
  ["keno", keno],
  ["blackjack", cards],
  ["hilo", cards],
]);

/** @type {(pair: import("./seeds.mjs").Pair, name: unknown, params: unknown) => {result: unknown, cursor: number}} */
export const play = (pair, name, params) => {
  const game = games.get(name);
  if (!game) throw new Refusal(`the game must be one of ${[...games.keys()].join(", ")}`);
  const { count, result } = game(fields(params ?? {}, "params"));
  const drawn = floats(pair, count);
  return { result: result(drawn.floats), cursor: drawn.cursor };
};

/** @type {(result: (f: number) => number) => ReturnType<Game>} */
const single = (result) => ({ count: 1, result: ([f]) => result(f) });

/** @type {(size: number, result: (order: number[]) => unknown) => ReturnType<Game>} */
const shuffled = (size, result) => ({
  count: size - 1,
  result: (drawn) => {
    const order = Array.from({ length: size }, (_, i) => i);
    for (let i = size - 1; i >= 1; i--) {
      const j = Math.floor(drawn[size - 1 - i] * (i + 1));
      [order[i], order[j]] = [order[j], order[i]];
    }
    return result(order);
  },
});

/** @type {(order: number[], count: number) => number[]} */
const firstAscending = (order, count) => order.slice(0, count).sort((a, b) => a - b);

/** @type {(i: number) => string} */
const card = (i) => "A23456789TJQK"[i % 13] + "CDHS"[Math.floor((i % 52) / 13)];
