// Makes the controls of a form from the fields that the profiles describe.

import { button, capitalise, element } from "./dom.mjs";

/** Phones must not "correct" a seed, and no spelling service may see it. */
const VERBATIM = { autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: "false" };

let fieldsMade = 0;

/** The label, the help and the controls of one field. */
export class FieldView {
  /** @type {(HTMLInputElement | HTMLSelectElement)[]} */
  #controls = [];
  #id = `field-${++fieldsMade}`;
  #holder = element("div", { class: "controls" });
  #remark = element("p", { class: "remark", id: `${this.#id}-remark`, "aria-live": "polite" });

  /** @param {Field} field */
  constructor(field) {
    this.field = field;
    const another = () => this.#addControl().focus();
    this.element = element(
      "div",
      { class: "field" },
      element("label", { for: this.#id }, capitalise(field.label)),
      element("p", { class: "soft", id: `${this.#id}-help` }, `${capitalise(field.help)}.`),
      this.#holder,
      this.#remark,
      field.repeats && button("Add another", another, { class: "link", "aria-label": `Add another ${field.label}` }),
      field.is_file && button("Remove the file", () => this.set(""), { class: "link" }),
    );
    this.#addControl().id = this.#id;
    this.element.addEventListener("input", () => this.#pointOutSpaces());
  }

  #addControl() {
    const { name, label, choices, is_file, required, default: usual } = this.field;
    const attributes = {
      name,
      "aria-label": capitalise(label) + (this.#controls.length > 0 ? ` ${this.#controls.length + 1}` : ""),
      "aria-describedby": `${this.#id}-help ${this.#id}-remark`,
      "aria-required": String(Boolean(required)),
    };
    const control = choices
      ? element(
          "select",
          attributes,
          element("option", { value: "" }, usual ? `${usual} (the usual)` : "Choose…"),
          ...choices.map((choice) => element("option", {}, choice)),
        )
      : element("input", { type: is_file ? "file" : "text", placeholder: usual ?? "", ...VERBATIM, ...attributes });
    this.#controls.push(control);
    return this.#holder.appendChild(control);
  }

  /** Free text counts exactly as it is, and a space is easily copied along with it. */
  #pointOutSpaces() {
    const hasSpace = this.field.placeholder === "TEXT" && this.#controls.some(({ value }) => value !== value.trim());
    this.#remark.textContent = hasSpace ? "It starts or ends with a space, which counts as part of it." : "";
    this.#controls[0].removeAttribute("aria-invalid");
  }

  get isFilled() {
    return this.#controls.some(({ value }) => value !== "");
  }

  /** @param {string} value */
  set(value) {
    this.#controls.forEach((control, i) => (control.value = i === 0 ? value : ""));
    this.#pointOutSpaces();
  }

  focus() {
    this.#controls[0].focus();
  }

  /** @param {string} message */
  refuse(message) {
    this.#remark.textContent = message;
    this.#controls[0].setAttribute("aria-invalid", "true");
    this.focus();
  }

  /** @param {Given} given */
  addTo(given) {
    this.#pointOutSpaces();
    for (const control of this.#controls) {
      const file = control instanceof HTMLInputElement && control.files?.[0];
      if (file) given.fieldFiles[this.field.name] = file;
      else if (control.value !== "") (given.values[this.field.name] ??= []).push(control.value);
    }
  }
}

/** @param {FieldView[]} views */
export function readFields(views) {
  /** @type {Given} */
  const given = { values: {}, fieldFiles: {} };
  for (const view of views) view.addTo(given);
  return given;
}
