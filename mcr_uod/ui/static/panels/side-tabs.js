// The tabs at the top of the inspector.
import { $, el, tabs } from "../core/dom.js";
import { update } from "../core/state.js";

export const showSideTab = tabs($("side-tabs"), (sideTab) => update({ sideTab }));

/** Returns the new tab's button and its empty pane. `state.sideTab` is `id` while it shows. */
export function addSideTab(id, title) {
  const tab = $("side-tabs").appendChild(el("button", { role: "tab", "aria-controls": id }, title));
  const pane = $("overview").appendChild(el("div", { id, role: "tabpanel", hidden: true }));
  return { tab, pane };
}
