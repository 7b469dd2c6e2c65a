// The row of pictures, and stepping through it.
import { framePath, itemPath, send, url } from "../core/api.js";
import { $, el, icon, option, plural } from "../core/dom.js";
import { ask } from "../core/notices.js";
import { openItem, preview } from "../core/picture.js";
import { isStale, refresh } from "../core/project.js";
import { shortcut } from "../core/shortcuts.js";
import { shownBoxes, SHOWN, state, watch } from "../core/state.js";
import { oncePerFrame } from "../core/timing.js";

const FILTERS = {
  All: () => true,
  "To review": (item) => item.reviewed_at_conf === null,
  Reviewed: (item) => item.reviewed_at_conf !== null,
  "With objects": (item) => countOf(item) > 0,
};
const strip = $("filmstrip");
const thumbs = new Map();
let scrolledTo = null;

const countOf = (item) =>
  Object.entries(item.counts).reduce((sum, [label, count]) => sum + (state.hiddenClasses.has(label) ? 0 : count), 0);

/** The open picture stays in the row when it no longer passes the filter, so that stepping goes on from it. */
const listed = () =>
  state.items.filter((item) => item.id === state.item?.id || FILTERS[$("strip-filter").value || "All"](item));

function neighbour(offset) {
  const items = listed();
  return items[items.findIndex(({ id }) => id === state.item?.id) + offset];
}

export const step = (offset) => openItem(neighbour(offset)?.id);

function thumbOf(item) {
  if (!thumbs.has(item.id)) {
    const picture = el("img", { loading: "lazy", fetchPriority: "low", alt: "", draggable: false });
    picture.onerror = () => picture.remove();
    picture.src = url(framePath("/picture", item, 0), { size: "thumb" });
    const button = el("button.thumb", { title: item.name, "aria-label": item.name, onclick: () => openItem(item.id) });
    button.append(picture, icon("check"), el("span.plate.count"));
    thumbs.set(item.id, button);
  }
  const thumb = thumbs.get(item.id);
  const open = item.id === state.item?.id;
  const count = open && state.boxesKey && item.kind === "photo" ? shownBoxes().length : countOf(item);
  const unknown = item.kind === "video" ? "video" : isStale(item) && "…";
  const text = item.error ? "!" : (!item.detected_with && !count && unknown) || String(count);
  if (thumb.lastChild.textContent !== text) thumb.lastChild.textContent = text;
  thumb.setAttribute("aria-current", open);
  thumb.classList.toggle("stale", isStale(item));
  thumb.classList.toggle("failed", Boolean(item.error));
  thumb.classList.toggle("reviewed", (open ? state.item : item).reviewed_at_conf !== null);
  return thumb;
}

const render = oncePerFrame(() => {
  const { item, items } = state;
  const row = listed().map(thumbOf);
  if (row.length !== strip.children.length || row.some((thumb, i) => thumb !== strip.children[i])) {
    const { scrollLeft } = strip;
    strip.replaceChildren(...row);
    strip.scrollLeft = scrollLeft;
  }
  for (const choice of $("strip-filter").options) {
    const text = `${choice.value} (${items.filter(FILTERS[choice.value]).length})`;
    if (choice.text !== text) choice.text = text;
  }
  if (!item) return;
  $("position").textContent = `${row.indexOf(thumbs.get(item.id)) + 1} / ${row.length}`;
  $("item-name").textContent = $("item-name").title = item.name;
  $("item-size").textContent = `${item.width}×${item.height}`;
  $("previous").disabled = !neighbour(-1);
  $("next").disabled = !neighbour(1);
  if (scrolledTo !== item.id) thumbs.get(item.id)?.scrollIntoView({ inline: "nearest", block: "nearest" });
  scrolledTo = item.id;
});

$("strip-filter").append(...Object.keys(FILTERS).map((name) => option(name)));
$("strip-filter").onchange = () => {
  const passes = FILTERS[$("strip-filter").value];
  if (!passes(state.item)) openItem(state.items.find(passes)?.id);
  scrolledTo = null;
  render();
};
$("previous").onclick = () => step(-1);
$("next").onclick = () => step(1);
$("remove-item").onclick = async () => {
  const { item } = state;
  const own = state.boxes.filter((box) => box.origin === "user").length;
  const detail = `${own ? `Your ${plural(own, "box")} on it will go too. ` : ""}This cannot be undone.`;
  if (!(await ask(`Remove ${item.name}?`, { detail, confirm: "Remove" }))) return;
  openItem((neighbour(1) ?? neighbour(-1))?.id);
  await send("DELETE", itemPath("", item));
  refresh();
};
strip.addEventListener("wheel", ({ deltaY }) => strip.scrollBy(deltaY, 0), { passive: true });

watch([...SHOWN, "items", "settings"], render);
watch(["picture"], () => state.picture && neighbour(1) && preview(neighbour(1)));
shortcut(["ArrowLeft", "A"], "Previous picture", () => step(-1));
shortcut(["ArrowRight", "D"], "Next picture", () => step(1));
