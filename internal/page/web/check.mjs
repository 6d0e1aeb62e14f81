// The part of the page that checks one file, and asks for the values that it needs.

import { banner, breakdown } from "./banner.mjs";
import { Checker } from "./checker.mjs";
import { byId, element, fill, grouped, section } from "./dom.mjs";
import { FieldView, readFields } from "./fields.mjs";
import { pager } from "./pager.mjs";
import { drawRoll, ROLLS_PER_PAGE } from "./rolls.mjs";
import { boundsSection, contentsSection, faultSections, verdictBanner } from "./verdict.mjs";

const checker = new Checker();
const result = byId("result", HTMLElement);
const working = byId("working", HTMLElement);
const bar = byId("progress", HTMLProgressElement);
const stage = byId("stage", HTMLElement);

/**
 * A file, and the fields that go with it. Values never carry over to another file, which they would wrongly accuse.
 * @typedef {{ file: Blob, name: string, views: FieldView[] }} Subject
 */

/**
 * @param {Blob} file
 * @param {string} name
 */
export function checkFile(file, name) {
  void check({ file, name, views: [] });
}

/**
 * Stops any check, and says why there is no verdict.
 * @param {string} title
 * @param {string} line
 */
export function decline(title, line) {
  checker.cancel();
  show("none", "", banner("neutral", title, line));
}

/** @param {Progress} progress */
function showProgress({ unit, done, total }) {
  if (done < total) {
    bar.value = done / total;
    stage.textContent = `Checking… ${Math.floor(100 * bar.value)}% of the ${unit === "bytes" ? "file" : unit}`;
  } else {
    bar.removeAttribute("value");
    stage.textContent = total === 0 && done > 0 ? `Checking… ${grouped(done)} ${unit}` : "Checking…";
  }
}

/**
 * @param {Status | "none"} status
 * @param {string} name
 * @param {HTMLElement} top
 * @param {import("./dom.mjs").Child[]} rest
 */
function show(status, name, top, ...rest) {
  working.hidden = true;
  result.dataset.status = status;
  fill(result, name && element("p", { class: "name" }, element("bdi", {}, name)), top, ...rest);
  top.focus({ preventScroll: true });
  result.scrollIntoView();
}

/** @param {Subject} subject */
async function check(subject) {
  checker.cancel();
  const given = readFields(subject.views);
  delete result.dataset.status;
  fill(result);
  showProgress({ unit: "", done: 0, total: 0 });
  working.hidden = false;
  working.scrollIntoView({ block: "nearest" });
  try {
    const reply = await checker.ask("check", { file: subject.file, ...given }, showProgress);
    if ("refusal" in reply) showRefusal(subject, reply.refusal);
    else await showVerdict(subject, reply);
  } catch (error) {
    show("none", subject.name, breakdown(error));
  }
}

/**
 * @param {Subject} subject
 * @param {Refusal} refusal
 */
function showRefusal(subject, { message, field }) {
  const view = subject.views.find((view) => view.field.name === field);
  const top = banner("neutral", "Not checked", view ? "One of your values needs mending." : message);
  show("none", subject.name, top, valuesForm(subject, []));
  view?.refuse(message);
}

/**
 * @param {Subject} subject
 * @param {Checked} checked
 */
async function showVerdict(subject, checked) {
  const { verdict, fields, needs } = checked;
  if (subject.views.length === 0) subject.views = fields.map((field) => new FieldView(field));
  const form = subject.views.length > 0 && valuesForm(subject, needs);
  const isUpFront = needs.length > 0 || subject.views.some((view) => view.isFilled);
  const rolls = checked.rolls > 0 && (await rollsSection(checked));
  show(
    verdict.status,
    subject.name,
    verdictBanner(checked),
    ...faultSections(verdict),
    isUpFront && form,
    contentsSection(verdict),
    checked.rolls === 1 && rolls,
    boundsSection(verdict),
    !isUpFront && verdict.status !== "unreadable" && form,
    checked.rolls > 1 && rolls,
  );
}

/**
 * The fields that are needed or filled stand open, and the others are folded away.
 * @param {Subject} subject
 * @param {string[]} needs
 */
function valuesForm(subject, needs) {
  const open = subject.views.filter((view) => needs.includes(view.field.name) || view.isFilled);
  const others = subject.views.filter((view) => !open.includes(view));
  const submit = element("button", { class: "primary" }, "Check again");
  const summary = open.length > 0 ? "More values to compare" : "Compare with values that you noted earlier";
  const form = element(
    "form",
    { class: "card", id: "values" },
    open.length > 0 && element("h3", {}, needs.length > 0 ? "What the check needs from you" : "Your values"),
    ...open.map((view) => view.element),
    others.length > 0 &&
      element(
        "details",
        {},
        element("summary", {}, summary),
        element(
          "p",
          { class: "soft" },
          "A file cannot vouch for itself. Fill in what you know, and leave the rest empty.",
        ),
        ...others.map((view) => view.element),
        open.length === 0 && submit,
      ),
    open.length > 0 && submit,
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    void check(subject);
  });
  return form;
}

/** @param {Checked} checked */
async function rollsSection({ verdict, rolls, unproved }) {
  const onlyUnproved = element("input", { type: "checkbox" });
  const holder = element("div", { id: "rolls" });
  async function list() {
    const { checked } = onlyUnproved;
    /** @type {(from: number, count: number) => Promise<Part<Roll>>} */
    const load = (from, count) => checker.ask("rolls", { from, count, unproved: checked });
    const first = await load(0, ROLLS_PER_PAGE);
    const show = (/** @type {Roll} */ roll) => drawRoll(roll, verdict.history !== undefined);
    fill(
      holder,
      pager({ name: "rolls", size: ROLLS_PER_PAGE, total: checked ? unproved : rolls, first, load, show }),
    );
  }
  onlyUnproved.addEventListener("change", () => list().catch((error) => fill(holder, breakdown(error))));
  await list();
  return section(
    rolls === 1 ? "The roll" : `The ${grouped(rolls)} rolls`,
    unproved > 0 &&
      unproved < rolls &&
      element("label", { class: "option" }, onlyUnproved, `Show only the ${grouped(unproved)} not proved`),
    holder,
  );
}
