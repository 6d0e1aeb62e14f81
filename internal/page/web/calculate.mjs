// The part of the page that says what seeds give.

import { banner, breakdown } from "./banner.mjs";
import { Checker } from "./checker.mjs";
import { byId, capitalise, element, fill, section, valueList } from "./dom.mjs";
import { FieldView, readFields } from "./fields.mjs";
import { pager } from "./pager.mjs";
import { drawOutcome, ROLLS_PER_PAGE } from "./rolls.mjs";

const checker = new Checker();
const form = byId("seeds", HTMLFormElement);
const outcomes = byId("outcomes", HTMLElement);

/** Lists the calculators, and opens the first. */
export async function offerCalculators() {
  try {
    const choices = (await checker.ask("calculators", {})).map(choiceOf);
    byId("calculators", HTMLElement).append(...choices);
    choices[0].click();
    // A result must never stand beside values that did not give it.
    form.addEventListener("input", clear);
    form.hidden = false;
  } catch (error) {
    fill(outcomes, breakdown(error));
  }
}

function clear() {
  checker.cancel();
  fill(outcomes);
}

/** @param {Calculator} calculator */
function choiceOf(calculator) {
  const views = calculator.fields.map((field) => new FieldView(field));
  const optional = views.filter((view) => !view.field.required);
  const radio = element("input", { type: "radio", name: "calculator", value: calculator.name });
  radio.addEventListener("change", () => {
    fill(
      byId("seed-fields", HTMLElement),
      ...views.map((view) => view.field.required && view.element),
      optional.length > 0 && element("h3", {}, "If your roll has them"),
      ...optional.map((view) => view.element),
    );
    form.onsubmit = (event) => {
      event.preventDefault();
      void calculate(calculator, views);
    };
    byId("example", HTMLButtonElement).onclick = () => {
      for (const view of views) view.set(calculator.example[view.field.name] ?? "");
      form.requestSubmit();
    };
  });
  return element("label", { class: "option" }, radio, capitalise(calculator.summary));
}

/**
 * @param {Calculator} calculator
 * @param {FieldView[]} views
 */
async function calculate(calculator, views) {
  clear();
  fill(outcomes, element("progress", { "aria-label": "Rolling" }));
  const given = readFields(views);
  /** @type {(from: number, count: number) => Promise<Part<Outcome | Refusal> & { refusal?: Refusal }>} */
  const load = async (from, count) => {
    const { items, more, refusal } = await checker.ask("calculate", {
      calculator: calculator.name,
      ...given,
      from,
      count,
    });
    return { items: refusal ? [...items, refusal] : items, more, refusal };
  };
  try {
    const first = await load(0, ROLLS_PER_PAGE);
    const [outcome] = first.items;
    const view = views.find((view) => view.field.name === first.refusal?.field);
    if (view && "message" in outcome) {
      clear();
      view.refuse(outcome.message);
      return;
    }
    const list = pager({ name: "results", size: ROLLS_PER_PAGE, first, load, show });
    fill(
      outcomes,
      element("h2", {}, "What the seeds give"),
      list,
      ...("message" in outcome ? [] : remarksOn(outcome)),
    );
  } catch (error) {
    fill(outcomes, breakdown(error));
  }
  outcomes.focus({ preventScroll: true });
  outcomes.scrollIntoView();
}

/** @param {Outcome | Refusal} item */
function show(item) {
  return "message" in item
    ? element("li", {}, banner("neutral", "This cannot be rolled", item.message))
    : drawOutcome(item);
}

/** @param {Outcome} outcome */
function remarksOn({ nonce, inputs = [], notes = [] }) {
  const bounds =
    "This is no verdict. Compare the result with the one you got, and any hash here with the one you were shown.";
  return [
    section(
      nonce ? `To compare, for nonce ${nonce}` : "To compare",
      valueList(inputs),
      element("ul", { class: "list" }, ...[...notes, bounds].map((note) => element("li", { class: "note" }, note))),
    ),
  ];
}
