// Shows a long list a page at a time, so that the document stays small.

import { breakdown } from "./banner.mjs";
import { button, element, fill, grouped } from "./dom.mjs";

/**
 * @template T
 * @typedef {object} Paging
 * @property {string} name What the items are, in the plural.
 * @property {number} size
 * @property {number} [total] If it is known, the player can go to any page.
 * @property {Part<T>} first
 * @property {(from: number, count: number) => Part<T> | Promise<Part<T>>} load
 * @property {(item: T) => HTMLLIElement} show
 */

/**
 * @template T
 * @param {Paging<T>} paging
 */
export function pager({ name, size, total, first, load, show }) {
  const list = element("ul", { class: "list", tabindex: "-1", "aria-label": name }, ...first.items.map(show));
  if (!first.more) return list;

  let page = 1;
  const pages = total === undefined ? undefined : Math.ceil(total / size);
  const previous = button("Previous", () => turnTo(page - 1), { disabled: "" });
  const next = button("Next", () => turnTo(page + 1));
  const number = element("input", { type: "number", min: "1", max: String(pages), value: "1" });
  number.addEventListener("change", () =>
    turnTo(Math.min(Math.max(1, Math.trunc(Number(number.value))), pages ?? 1)),
  );

  /** @param {number} wanted */
  async function turnTo(wanted) {
    try {
      const part = await load((wanted - 1) * size, size);
      page = wanted;
      fill(list, ...part.items.map(show));
      number.value = String(page);
      previous.disabled = page === 1;
      next.disabled = !part.more;
      list.focus({ preventScroll: true });
      list.scrollIntoView();
    } catch (error) {
      fill(list, element("li", {}, breakdown(error)));
    }
  }

  const place = pages !== undefined && element("label", {}, "Page ", number, ` of ${grouped(pages)}`);
  return element(
    "div",
    {},
    list,
    element("nav", { class: "pages", "aria-label": `Pages of ${name}` }, previous, place, next),
  );
}

/**
 * A pager for items that are all at hand.
 * @template T
 * @param {string} name
 * @param {T[]} items
 * @param {(item: T) => HTMLLIElement} show
 */
export function pagedList(name, items, show) {
  const size = 10;
  const load = (/** @type {number} */ from) => ({
    items: items.slice(from, from + size),
    more: items.length > from + size,
  });
  return pager({ name, size, total: items.length, first: load(0), load, show });
}
