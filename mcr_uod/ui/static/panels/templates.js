// The table of single templates. What is typed stays in it; it is applied once every row is valid.
import { $, el, iconButton, plural } from "../core/dom.js";
import { changeSettings } from "../core/settings.js";
import { state, watch } from "../core/state.js";
import { debounced } from "../core/timing.js";

const TYPING_PAUSE_MS = 600;
const table = $("templates");
const originals = new WeakMap();
let sent = null;
let shown = null;
let unanswered = 0;

function read(row) {
  const text = row.querySelector("textarea").value;
  const original = originals.get(row);
  // The server reads the conditions of a reworded sentence from its words.
  return {
    text,
    weight: row.querySelector("input").value,
    conditions: text === original.text ? original.conditions : null,
  };
}

async function apply() {
  const rows = [...table.children];
  const templates = rows.map(read);
  if (sent === JSON.stringify(templates)) return;
  const mine = (sent = JSON.stringify(templates));
  unanswered += 1;
  try {
    const problems = await changeSettings({ prompts: { ...state.settings.prompts, templates } });
    if (mine === sent) showProblems(rows, problems);
  } catch (error) {
    sent = null;
    throw error;
  } finally {
    unanswered -= 1;
  }
}

function showProblems(rows, { prompts = "", rows: byRow = {} }) {
  rows.forEach((row, i) => {
    row.classList.toggle("invalid", i in byRow);
    row.lastChild.textContent = byRow[i] ?? "";
  });
  const faulty = Object.keys(byRow).map((row) => Number(row) + 1);
  $("prompt-problem").textContent = faulty.length
    ? `Not applied until ${faulty.length > 1 ? `${plural(faulty.length, "row")} are` : `row ${faulty} is`} fixed.`
    : prompts;
}

function number() {
  [...table.children].forEach((row, i) => (row.firstChild.textContent = i + 1));
  $("template-count").textContent = table.children.length;
}

function templateRow(template) {
  const remove = () => {
    row.remove();
    number();
    apply();
  };
  const row = el(
    "div.template",
    {},
    el("span.hint"),
    el("textarea", { value: template.text, rows: 3, spellcheck: false, "aria-label": "Template" }),
    el("input", { value: template.weight, inputMode: "decimal", "aria-label": "Prior weight" }),
    iconButton("close", "Remove this template", remove),
    el("p.problem", { role: "alert" }),
  );
  originals.set(row, template);
  return row;
}

export function showTemplates() {
  table.replaceChildren(...state.settings.prompts.templates.map(templateRow));
  sent = JSON.stringify([...table.children].map(read));
  number();
}

watch(["settings"], () => {
  const { templates } = state.settings.prompts;
  if (shown !== JSON.stringify(templates) && !unanswered) showTemplates();
  shown = JSON.stringify(templates);
});

table.addEventListener("input", debounced(TYPING_PAUSE_MS, apply));
table.addEventListener("change", apply);
table.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || event.target.matches("button")) return;
  event.preventDefault();
  apply();
});
$("add-template").onclick = () => {
  table
    .appendChild(templateRow({ text: "a [CLS] ", weight: 1, conditions: null }))
    .querySelector("textarea")
    .focus();
  number();
  $("add-template").scrollIntoView({ block: "nearest" });
};
