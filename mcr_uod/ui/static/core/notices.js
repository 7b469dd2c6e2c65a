// Messages and questions to the user.
import { ApiError } from "./api.js";
import { $, el, iconButton } from "./dom.js";

const BRIEF_MS = 6000;
const MOST_NOTICES = 4;

export function showNotice(node) {
  const stack = $("notices");
  stack.append(node);
  // Shown anew, so that it lies above any open dialog.
  stack.togglePopover(false);
  stack.togglePopover(true);
}

/** Errors stay until they are dismissed. */
export function notify(text, { error = false, action = null } = {}) {
  const earlier = [...$("notices").querySelectorAll(".message")];
  earlier
    .filter((node, i) => node.firstChild.textContent === text || i <= earlier.length - MOST_NOTICES)
    .forEach((node) => node.remove());
  const close = () => node.remove();
  const node = el(
    `div.notice.message${error ? ".error" : ""}`,
    { role: error ? "alert" : "status" },
    el("p.grow", {}, text),
    action && el("button.link", { onclick: () => (close(), action.run()) }, action.label),
    iconButton("close", "Dismiss", close),
  );
  showNotice(node);
  if (!error) setTimeout(close, action ? 2 * BRIEF_MS : BRIEF_MS);
}

/** Resolves to null on cancel, and otherwise to the typed text (with `input`) or true. */
export function ask(title, { detail = "", confirm = "OK", input = false } = {}) {
  const dialog = $("ask-dialog");
  const field = dialog.querySelector("input");
  dialog.querySelector("h2").textContent = title;
  dialog.querySelector("p").textContent = detail;
  dialog.querySelector(".primary").textContent = confirm;
  Object.assign(field, { hidden: !input, value: "" });
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue ? (input ? field.value.trim() || null : true) : null);
  });
}

/** Submit a dialog's form: its button waits, and a refusal is shown inside it. */
export function onSubmit(form, action) {
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const button = form.querySelector("button:not([type])");
    const problem = form.querySelector(".problem");
    problem.textContent = "";
    button.disabled = true;
    try {
      await action(form.elements);
    } catch (error) {
      if (error.name !== "AbortError") problem.textContent = error.message;
    } finally {
      button.disabled = false;
    }
  });
}

// A request that nobody catches is reported here, so that no failure is silent.
for (const [type, key] of [
  ["unhandledrejection", "reason"],
  ["error", "error"],
]) {
  addEventListener(type, (event) => {
    if (!(event[key] instanceof ApiError)) return;
    event.preventDefault();
    // An absent server may be back in a moment, and the top bar says if an edit is waiting for it.
    notify(event[key].message, { error: event[key].status !== 0 });
  });
}

$("topbar").addEventListener("click", ({ target }) => target.closest("[data-close]")?.closest("dialog").close());
