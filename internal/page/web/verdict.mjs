// Puts the verdict on a file into plain words.

import { banner } from "./banner.mjs";
import { capitalise, element, grouped, section, valueList } from "./dom.mjs";
import { pagedList } from "./pager.mjs";

/** @param {Checked} checked */
export function verdictBanner({ verdict, needs }) {
  switch (verdict.status) {
    case "holds":
      return banner("good", "It holds", "Everything was checked, and fits. See below for what that does not prove.");
    case "fails":
      return banner("bad", "It does not hold", "Something in the file is proved wrong, or is not what you gave.");
    case "not_checked_yet":
      return banner(
        "open",
        "Not checked yet",
        "Nothing is wrong so far, but a part could not be checked. This is no pass.",
      );
    case "unreadable":
      return needs.length > 0
        ? banner("open", "More is needed to check it", verdict.error, verdict.hint)
        : banner("neutral", "It cannot be checked", verdict.error, verdict.hint);
  }
}

/**
 * @param {Break} place
 * @param {string} noun
 */
function drawBreak({ earlier, later }, noun) {
  const [before, after] = [earlier, later].map((number) =>
    number ? `${noun} ${grouped(number)}` : "Start of the chain",
  );
  return element(
    "div",
    { class: "break", role: "img", "aria-label": `Broken link: ${before}, ${after}` },
    element("span", {}, before),
    element("b", {}, "✕"),
    element("span", {}, after),
  );
}

/**
 * What is wrong, and what is left to check.
 * @param {Verdict} verdict
 */
export function faultSections({ faults, journal }) {
  /** @param {Fault} fault */
  const show = (fault) =>
    element(
      "li",
      { class: fault.pending ? "fault open" : "fault bad" },
      fault.message,
      fault.break && drawBreak(fault.break, journal ? "Entry" : "Game"),
    );
  const wrong = faults.filter((fault) => !fault.pending);
  const pending = faults.filter((fault) => fault.pending);
  return [
    wrong.length > 0 && section("What is wrong", pagedList("faults", wrong, show)),
    pending.length > 0 && section("What is left to check", pagedList("open points", pending, show)),
  ];
}

/** @param {Verdict} verdict */
function countsOf({ journal, history }) {
  /** @type {[string, number][]} */
  const counts = [];
  if (journal) {
    counts.push(["Entries", journal.entries], ["Rolls revealed", journal.revealed], ["Still hidden", journal.hidden]);
  }
  if (history) {
    counts.push(
      ["Hold", history.holds],
      ["Do not hold", history.fails],
      ["Not checked yet", history.not_checked_yet],
    );
    if (history.missing > 0) counts.push(["Missing", history.missing]);
    if (history.repeated > 0) counts.push(["Repeated", history.repeated]);
  }
  return counts.map(([name, count]) =>
    element("div", {}, element("dt", {}, name), element("dd", {}, grouped(count))),
  );
}

/** @param {Verdict} verdict */
export function contentsSection(verdict) {
  const { subject, journal, spec, inputs = [] } = verdict;
  const values = [
    { name: "scene", value: journal?.scene },
    { name: "state", value: journal && (journal.closed ? "closed" : "still open") },
    { name: "last hash", value: journal?.last_hash },
    ...inputs,
    { name: "version", value: spec },
  ].flatMap(({ name, value }) => (value === undefined ? [] : { name, value }));
  const counts = countsOf(verdict);
  return (
    verdict.status !== "unreadable" &&
    section(
      "What was checked",
      subject && element("p", {}, capitalise(subject)),
      counts.length > 0 && element("dl", { class: "counts" }, ...counts),
      valueList(values),
    )
  );
}

/**
 * @param {string} lead
 * @param {string[]} pointers
 */
function keyList(lead, pointers) {
  const list = pagedList("keys", pointers, (pointer) => element("li", {}, element("code", {}, pointer)));
  return pointers.length > 0 && element("div", { class: "keys" }, element("p", {}, lead), list);
}

/** @param {Verdict} verdict */
export function boundsSection({ notes, uncovered, signed = [] }) {
  return (
    notes.length + uncovered.length + signed.length > 0 &&
    section(
      "What this proves, and what it does not",
      pagedList("notes", notes, (note) => element("li", { class: "note" }, note)),
      keyList("No hash covers these parts of the file, so anyone could have changed them:", uncovered),
      keyList("Only the signature vouches for these parts:", signed),
    )
  );
}
