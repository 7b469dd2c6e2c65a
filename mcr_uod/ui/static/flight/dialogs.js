// A dialog with a form of short fields.
import { $, el } from "../core/dom.js";
import { onSubmit } from "../core/notices.js";

/** `fields` maps each name to its label and properties. `submit` gets what was typed, by name. */
export function formDialog(title, fields, confirm, submit) {
  const field = ([name, [label, properties]]) => el("label.field", {}, label, el("input", { name, ...properties }));
  const note = el("p.hint");
  const form = el(
    "form",
    {},
    el("h2", {}, title),
    note,
    el("div.flight-fields", {}, ...Object.entries(fields).map(field)),
    el("p.problem", { role: "alert" }),
    el(
      "footer",
      {},
      el("span.grow"),
      el("button", { type: "button", "data-close": "" }, "Cancel"),
      el("button.primary", {}, confirm),
    ),
  );
  const dialog = $("topbar").appendChild(el("dialog", { closedBy: "any" }, form));
  onSubmit(form, async () => {
    await submit(Object.fromEntries(new FormData(form)));
    dialog.close();
  });
  return (text, values, placeholders = {}) => {
    note.textContent = text;
    for (const name of Object.keys(fields))
      Object.assign(form.elements[name], { value: values[name] ?? "", placeholder: placeholders[name] ?? "" });
    dialog.showModal();
  };
}
