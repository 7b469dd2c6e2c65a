// The class list: what to look for, counts by class, and the filters that act without the server.
import { get, projectPath } from "../core/api.js";
import { $, el, option, showValue } from "../core/dom.js";
import { ask } from "../core/notices.js";
import { isStale } from "../core/project.js";
import { changeSettings } from "../core/settings.js";
import {
  colourOf,
  confidentBoxes,
  knownLabels,
  SHOWN,
  state,
  threshold,
  toggled,
  update,
  watch,
} from "../core/state.js";
import { debounced, latestOnly } from "../core/timing.js";

const field = $("class-text");
const OTHER = "\u0000other";

/** Keep a <select> filled with the known classes and "Other…". Returns a function that refreshes it. */
export function labelMenu(menu, current, onChoose) {
  let offered;
  const show = () => {
    const chosen = current();
    const labels = [...new Set([...knownLabels(), ...(chosen ? [chosen] : [])])];
    const mixed = el("option", { value: "", hidden: true }, "Several classes");
    if (offered !== JSON.stringify(labels))
      menu.replaceChildren(mixed, ...labels.map((label) => option(label)), option(OTHER, "Other…"));
    offered = JSON.stringify(labels);
    menu.value = chosen;
  };
  menu.onchange = async () => {
    const label = menu.value === OTHER ? await ask("Name the class", { input: true }) : menu.value;
    if (label) onChoose(label);
    show();
  };
  watch(["settings", "items", "boxes", "selection"], show);
  return show;
}

async function applyClasses(classes) {
  const problems = await changeSettings({ classes });
  $("class-problem").textContent = problems.classes ?? "";
  if (!problems.classes) showValue(field, state.settings.classes.join(", "));
}

field.onchange = () => applyClasses(field.value);
field.onkeydown = (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  field.blur();
};
$("reset-classes").onclick = () => applyClasses(state.session.default_classes.join(", "));

function filter(label, only) {
  const others = knownLabels().filter((other) => other !== label);
  const alone = others.every((other) => state.hiddenClasses.has(other));
  update({ hiddenClasses: only ? new Set(alone ? [] : others) : toggled(state.hiddenClasses, label) });
}

const classButton = (label) =>
  el(
    "button",
    { onclick: (event) => filter(label, event.shiftKey) },
    el("span.swatch"),
    el("span.grow.clip", {}, label),
    el("span.route"),
    el("output"),
  );

function describe(label, rank) {
  const total = state.items.reduce((sum, { counts }) => sum + (Object.hasOwn(counts, label) ? counts[label] : 0), 0);
  const how = state.routes.has(label) ? `\n${state.routes.get(label).how}` : "";
  return `${label}${rank < 10 ? ` (key ${(rank + 1) % 10})` : ""}: ${total} boxes or tracks in the project.${how}\nClick to hide, Shift+click to show alone.`;
}

/** The classes whose boxes in the open picture are still on their way. */
export const awaitedClasses = () =>
  state.item && isStale(state.item) ? state.settings.classes.filter((name) => state.routes.get(name)?.slow) : [];

let routedFor;
const loadRoutes = latestOnly(async () => {
  const { key } = state.settings;
  if (routedFor === key) return;
  update({ routes: new Map((await get(projectPath("/classes"))).map((route) => [route.name, route])) });
  routedFor = key;
});

let listed;
watch([...SHOWN, "settings", "items", "routes"], () => {
  const known = knownLabels();
  const counts = Map.groupBy(confidentBoxes(), (box) => box.label);
  // A count of 0 says that a class was looked for, so other names are listed only where they have boxes.
  const labels = known.filter((label) => state.settings.classes.includes(label) || counts.has(label));
  if (listed !== JSON.stringify(labels)) $("class-list").replaceChildren(...labels.map(classButton));
  listed = JSON.stringify(labels);
  // Where every class is trained, one line says so, and the list keeps its two columns.
  const marked = [...state.routes.values()].some((route) => route.mark !== "trained");
  $("class-list").classList.toggle("marked", marked);
  $("class-note").textContent = state.routes.size && !marked ? "All trained. Any other phrase works too." : "";
  const awaited = awaitedClasses();
  labels.forEach((label, i) => {
    const button = $("class-list").children[i];
    button.title = describe(label, known.indexOf(label));
    button.style.setProperty("--colour", colourOf(label));
    button.setAttribute("aria-pressed", !state.hiddenClasses.has(label));
    const mark = button.querySelector(".route");
    mark.textContent = mark.dataset.mark = (marked && state.routes.get(label)?.mark) || "";
    const count = state.boxesKey || state.moving ? (counts.get(label)?.length ?? 0) : "";
    button.lastChild.textContent = awaited.includes(label) ? "…" : count;
    button.lastChild.classList.toggle("zero", !counts.has(label));
  });
});

watch(["settings"], () => {
  if (!$("class-problem").textContent) showValue(field, state.settings.classes.join(", "));
  loadRoutes();
});

const saveConfidence = debounced(250, () => changeSettings({ conf: state.conf }));
$("conf").oninput = ({ target }) => {
  update({ conf: target.valueAsNumber });
  saveConfidence();
};
watch(["conf", "item", "project"], () => {
  const fixed = state.item?.reviewed_at_conf != null;
  $("conf").disabled = fixed;
  $("conf").value = threshold();
  $("conf-value").textContent = threshold() > 1 ? "off" : threshold().toFixed(2);
  $("conf-row").title = fixed ? "A reviewed picture keeps the threshold that it was reviewed with" : "";
});
