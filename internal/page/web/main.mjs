// Wires up the two tabs, and the ways in which a file gets here: picked, dropped or pasted.

import { offerCalculators } from "./calculate.mjs";
import { checkFile, decline } from "./check.mjs";
import { byId } from "./dom.mjs";

/** Longer text would make the box crawl, so it is checked without being shown. */
const LONGEST_IN_BOX = 50_000;

const fileTab = byId("file-tab", HTMLButtonElement);
const seedsTab = byId("seeds-tab", HTMLButtonElement);
const picker = byId("picker", HTMLInputElement);
const textBox = byId("text", HTMLTextAreaElement);

/** @param {HTMLButtonElement} chosen */
function selectTab(chosen) {
  for (const tab of [fileTab, seedsTab]) {
    tab.setAttribute("aria-selected", String(tab === chosen));
    tab.tabIndex = tab === chosen ? 0 : -1;
    byId(String(tab.getAttribute("aria-controls")), HTMLElement).hidden = tab !== chosen;
  }
}

for (const [tab, other] of [
  [fileTab, seedsTab],
  [seedsTab, fileTab],
]) {
  tab.addEventListener("click", () => selectTab(tab));
  tab.addEventListener("keydown", ({ key }) => {
    if (key !== "ArrowLeft" && key !== "ArrowRight") return;
    other.focus();
    other.click();
  });
}
seedsTab.addEventListener("click", offerCalculators, { once: true });

/** @param {FileList} files */
function takeFiles(files) {
  selectTab(fileTab);
  textBox.value = "";
  if (files.length === 1) checkFile(files[0], files[0].name);
  else decline("One file at a time", "Drop the file to check. If it needs another, the page asks for it.");
}

/** @param {string} text */
function takeText(text) {
  if (text.trim() === "") decline("Nothing to check", "Choose a file, or paste its text into the box.");
  else checkFile(new Blob([text]), "Pasted text");
}

byId("choose", HTMLButtonElement).addEventListener("click", () => picker.click());
picker.addEventListener("change", () => {
  if (picker.files?.length) takeFiles(picker.files);
  picker.value = ""; // so that the same file can be chosen again
});

byId("paste", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  takeText(textBox.value);
});

byId("stop", HTMLButtonElement).addEventListener("click", () => decline("Stopped", "The file was not checked."));

addEventListener("paste", (event) => {
  const { clipboardData, target } = event;
  if (!clipboardData || target instanceof HTMLInputElement || fileTab.ariaSelected !== "true") return;
  const text = clipboardData.getData("text");
  if (clipboardData.files.length > 0) {
    event.preventDefault();
    takeFiles(clipboardData.files);
  } else if (target !== textBox || text.length > LONGEST_IN_BOX) {
    event.preventDefault();
    textBox.value = text.length > LONGEST_IN_BOX ? "" : text;
    takeText(text);
  }
});

/**
 * A field that takes a file gets its own drops.
 * @param {DragEvent} event
 */
const isOurs = ({ dataTransfer, target }) =>
  Boolean(dataTransfer?.types.includes("Files")) && !(target instanceof HTMLInputElement && target.type === "file");

addEventListener("dragover", (event) => {
  if (document.body.classList.toggle("dragging", isOurs(event))) event.preventDefault();
});
addEventListener("dragleave", () => document.body.classList.remove("dragging"));
addEventListener("drop", (event) => {
  document.body.classList.remove("dragging");
  if (!event.dataTransfer || !isOurs(event)) return;
  event.preventDefault();
  takeFiles(event.dataTransfer.files);
});
