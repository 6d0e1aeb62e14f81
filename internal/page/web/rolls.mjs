// Draws a roll: its dice, its cards or its board.

import { button, disclosure, element, grouped, valueList } from "./dom.mjs";

export const ROLLS_PER_PAGE = 25;

/** How many dice and sets of a roll are drawn at first, and how many more on each request. */
const FEW = { dice: 26, sets: 6 };
const MORE = 200;

/** A longer result, such as a shoe of cards, is no headline. */
const LONGEST_HEADLINE = 48;

/**
 * @template T
 * @param {HTMLElement} parent
 * @param {T[]} items
 * @param {number} few
 * @param {(item: T) => HTMLElement} draw
 */
function drawSome(parent, items, few, draw) {
  const drawn = items.slice(0, few).map(draw);
  parent.append(...drawn);
  const rest = items.slice(few);
  if (rest.length > 0) {
    const more = button(`${grouped(rest.length)} more…`, () => {
      holder.remove();
      const [first] = drawSome(parent, rest, MORE, draw);
      first.tabIndex = -1;
      first.focus();
    });
    const holder = parent.appendChild(element("li", { class: "more" }, more));
  }
  return drawn;
}

/** @param {Die} die */
function drawDie({ shows, dropped, marks = [] }) {
  const remarks = dropped ? [...marks, "dropped"] : marks;
  return element(
    "li",
    { class: dropped ? "die dropped" : "die" },
    element("b", {}, shows),
    remarks.length > 0 && element("small", {}, remarks.join(", ")),
  );
}

/** @param {DiceSet} set */
function drawSet({ notation, dice }) {
  const list = element("ul", { class: "dice", "aria-label": notation });
  drawSome(list, dice, FEW.dice, drawDie);
  return element("li", {}, element("small", { "aria-hidden": "true" }, notation), list);
}

/** @param {Board} board */
function drawBoard({ columns, cells, first, marked }) {
  const label = `A board of ${columns} columns and ${Math.ceil(cells / columns)} rows. Marked: ${marked.join(", ")}.`;
  const grid = element("div", { class: "board", role: "img", "aria-label": label });
  grid.style.setProperty("--columns", String(columns));
  for (let number = first; number < first + cells; number++) {
    grid.append(element("span", marked.includes(number) ? { class: "marked" } : {}, String(number)));
  }
  return element("figure", {}, grid, element("figcaption", {}, "The filled cells are those that the seeds give."));
}

/** @param {Roll | Outcome} roll */
function drawPieces({ sets, board }) {
  const list = sets && element("ul", { class: "sets" });
  if (list) drawSome(list, sets, FEW.sets, drawSet);
  return [list, board && drawBoard(board)];
}

/**
 * @param {string} expression
 * @param {string} result
 */
function headline(expression, result) {
  const isLong = result.length > LONGEST_HEADLINE;
  return [
    element(
      "p",
      { class: "headline" },
      element("bdi", {}, expression),
      result && !isLong && element("span", {}, " = ", element("strong", {}, result)),
    ),
    isLong && disclosure("The result in full", () => element("code", {}, result)),
  ];
}

/**
 * @param {Roll} roll
 * @param {boolean} withInputs
 */
export function drawRoll(roll, withInputs) {
  const { entry, item, roller, context, computed, inputs } = roll;
  const place = [item && `Item ${grouped(item)}`, entry && `Entry ${grouped(entry)}`].filter(Boolean).join(" · ");
  const about = [roller && `Rolled by ${roller}`, context].filter(Boolean).join(" · ");
  return element(
    "li",
    { class: "roll" },
    element(
      "p",
      { class: "place" },
      element("span", { class: roll.holds ? "tag good" : "tag open" }, roll.holds ? "Proved" : "Not proved"),
      place && ` ${place}`,
    ),
    ...headline(roll.expression, roll.result),
    about && element("p", { class: "soft" }, about),
    computed && element("p", { class: "computed" }, "The seeds give ", element("strong", {}, computed)),
    ...drawPieces(roll),
    withInputs && inputs && disclosure("What decided it", () => valueList(inputs)),
  );
}

/** @param {Outcome} outcome */
export function drawOutcome(outcome) {
  const steps = outcome.steps?.map(({ label, value }) => ({ name: label, value }));
  return element(
    "li",
    { class: "roll" },
    outcome.nonce && element("p", { class: "place" }, `Nonce ${outcome.nonce}`),
    ...headline(outcome.expression, outcome.text),
    ...drawPieces(outcome),
    steps && disclosure("The steps", () => valueList(steps)),
  );
}
