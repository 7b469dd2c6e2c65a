// The prompt set as a whole: presets, the four factors, the pattern, import and export.
import { projectPath, send, url } from "../core/api.js";
import { $, download, el, iconButton, option, showValue, tabs } from "../core/dom.js";
import { notify } from "../core/notices.js";
import { changeSettings } from "../core/settings.js";
import { state, watch } from "../core/state.js";
import { showTemplates } from "./templates.js";

async function change(fields) {
  const problems = await changeSettings(fields);
  $("prompt-problem").textContent = problems.prompts ?? "";
  if (!problems.prompts) showTemplates();
  return !problems.prompts;
}

/** Swap the whole set. One that the user made can be had back. */
export async function replacePrompts(fields) {
  const { prompts } = state.settings;
  if (!(await change(fields))) return;
  $("pattern").value = state.settings.prompts.pattern;
  if (!state.session.presets.some(({ name }) => name === prompts.name)) {
    notify("Your templates were replaced.", { action: { label: "Undo", run: () => change({ prompts }) } });
  }
}

// A value is taken from the page and not from the settings, so that quick edits in a row build on each other.
function applyRecipe() {
  const values = (row) => [...row.querySelectorAll(".chip")].map((node) => node.firstChild.textContent);
  const factors = Object.fromEntries(
    [...$("factors").children].map((row) => [row.firstChild.textContent, values(row)]),
  );
  change({ recipe: { pattern: $("pattern").value, factors } });
}

function chip(value) {
  const node = el(
    "span.chip",
    {},
    el("span.clip", {}, value),
    iconButton("close", `Drop ${value}`, () => (node.remove(), applyRecipe())),
  );
  return node;
}

function factorRow(factor) {
  const field = el("input", { placeholder: "+ add", "aria-label": `Add a value of ${factor}`, maxLength: 200 });
  field.onchange = () => {
    field.before(
      ...field.value
        .split(",")
        .filter((value) => value.trim())
        .map(chip),
    );
    field.value = "";
    applyRecipe();
  };
  return el("div.factor", {}, el("span.hint", {}, factor), el("div.chips", {}, field));
}

let shown;
watch(["settings"], () => {
  const { prompts } = state.settings;
  if (shown === JSON.stringify(prompts)) return;
  shown = JSON.stringify(prompts);
  if (!$("factors").children.length) $("factors").append(...Object.keys(prompts.factors).map(factorRow));
  for (const row of $("factors").children) {
    row.querySelectorAll(".chip").forEach((node) => node.remove());
    row.querySelector("input").before(...prompts.factors[row.firstChild.textContent].map(chip));
  }
  showValue($("pattern"), prompts.pattern);
  const presets = state.session.presets.map(({ name, title }) => option(name, title));
  const isPreset = presets.some(({ value }) => value === prompts.name);
  $("preset").replaceChildren(...(isPreset ? [] : [option(prompts.name, "Your own")]), ...presets);
  Object.assign($("preset"), { value: prompts.name, title: prompts.description });
});

tabs($("prompt-tabs"));
$("pattern").onchange = applyRecipe;
$("pattern").onkeydown = (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  event.target.blur();
};
$("preset").onchange = ({ target }) => replacePrompts({ preset: target.value });
$("reset-prompts").onclick = () => {
  shown = null;
  replacePrompts({ preset: state.session.presets[0].name });
};
$("export-prompts").onclick = () => download(url(projectPath("/prompts.yaml")));
$("pick-prompts").onchange = async ({ target }) => {
  const body = new FormData();
  body.append("file", target.files[0]);
  target.value = "";
  await replacePrompts({ prompts: await send("POST", "prompts/read", body) });
};
