// The box at the top of a result, which says how things stand.

import { element } from "./dom.mjs";

/** Each has a sign, so that colour is never the only difference. */
const SIGNS = { good: "✓", bad: "✕", open: "?", neutral: "!" };

/**
 * @param {keyof typeof SIGNS} tone
 * @param {string} title
 * @param {(string | undefined)[]} lines
 */
export function banner(tone, title, ...lines) {
  return element(
    "div",
    { class: `banner ${tone}`, tabindex: "-1", role: "group", "aria-label": [title, ...lines].join(" ") },
    element("span", { class: "sign", "aria-hidden": "true" }, SIGNS[tone]),
    element("div", {}, element("h2", {}, title), ...lines.map((line) => line && element("p", {}, line))),
  );
}

/** @param {unknown} error */
export function breakdown(error) {
  return banner(
    "neutral",
    "This page could not finish",
    error instanceof Error ? error.message : String(error),
    "That says nothing about the rolls. Try a newer browser, or the program conform.",
  );
}
