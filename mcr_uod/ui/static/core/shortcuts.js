// Keyboard shortcuts, and the dialog that lists them.
import { $, el } from "./dom.js";
import { state } from "./state.js";

const actions = new Map();
const KEY_NAMES = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓", Escape: "Esc", " ": "Space" };

export function describeShortcut(description, shownAs) {
  const keys = shownAs.map((key) => el("kbd", {}, key));
  $("shortcut-list").append(el("div", {}, el("dt", {}, description), el("dd", {}, ...keys)));
}

/** Keys are such as "R", "Ctrl+Shift+Z" or "ArrowLeft", where Ctrl is also Cmd. The action gets the key. */
export function shortcut(keys, description, action, shownAs = keys.map((key) => KEY_NAMES[key] ?? key)) {
  for (const key of keys) actions.set(key, action);
  describeShortcut(description, shownAs);
}

function nameOf({ key, ctrlKey, metaKey, shiftKey }) {
  // Shift is part of how "?" is typed, and on some layouts digits too.
  const symbol = key.length === 1 && key.toLowerCase() === key.toUpperCase();
  const modifiers = `${ctrlKey || metaKey ? "Ctrl+" : ""}${shiftKey && !symbol ? "Shift+" : ""}`;
  return modifiers + (key.length === 1 ? key.toUpperCase() : key);
}

/** Whether the focused control has its own use for the key. */
export function belongsToControl({ target, key }) {
  if (target.matches("textarea, select, input:not([type=range], [type=checkbox])")) return true;
  if (target.matches("[type=range]")) return key.startsWith("Arrow");
  return target.matches("button, input, a") && (key === "Enter" || key === " ");
}

addEventListener("keydown", (event) => {
  if (!event.key || event.altKey || document.querySelector("dialog[open]") || !$("workspace")?.checkVisibility())
    return;
  if (belongsToControl(event)) {
    if (event.key === "Escape") event.target.blur();
    return;
  }
  const name = nameOf(event);
  if (!actions.has(name) || (!state.item && name !== "?")) return;
  event.preventDefault();
  actions.get(name)(name);
});

// After a control was used with the mouse, keys go back to the picture.
const release = ({ target }) => target.closest("#workspace :is(button, select, [type=range], [type=checkbox])")?.blur();
let byPointer = false;
addEventListener("pointerdown", () => (byPointer = true), true);
addEventListener("keydown", () => (byPointer = false), true);
addEventListener("click", (event) => byPointer && !event.target.closest("select") && release(event));
addEventListener("change", (event) => byPointer && release(event));

const showShortcuts = () => $("shortcuts-dialog").showModal();
$("open-shortcuts").onclick = showShortcuts;
shortcut(["?"], "This list", showShortcuts);
