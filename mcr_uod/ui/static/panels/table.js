// The table of the shown boxes. Only the rows in sight are in the page, so a crowd costs no more than a street.
import { $, el } from "../core/dom.js";
import { area } from "../core/geometry.js";
import { shortcut } from "../core/shortcuts.js";
import { colourOf, select, SHOWN, shownBoxes, state, toggled, update, watch } from "../core/state.js";
import { oncePerFrame } from "../core/timing.js";
import { reveal, zoomTo } from "../viewer/viewport.js";

const ROW_HEIGHT = 26;
const rank = (box) => (box.origin === "user" ? 2 : box.score);
const ORDERS = {
  label: (a, b) => a.label.localeCompare(b.label),
  score: (a, b) => (b.score || 2) - (a.score || 2),
  size: (a, b) => area(b.xyxy) - area(a.xyxy),
  origin: (a, b) => rank(b) - rank(a),
};
const table = $("table");
let order = { key: "score", sign: 1 };
let boxes = [];

export const labelCell = (label, text = label) =>
  el("span.row", {}, el("span.swatch", { "--colour": colourOf(label) }), el("span.clip", {}, text));

function boxRow(box, index) {
  const [x1, y1, x2, y2] = box.xyxy;
  const row = el(
    "div.box-row",
    { role: "option", "aria-selected": state.selection.has(box.id), "data-index": index },
    labelCell(box.label, box.track == null ? box.label : `${box.label} #${box.track}`),
    el("span", {}, box.score ? box.score.toFixed(2) : "–"),
    el("span.hint", {}, `${Math.round(x2 - x1)}×${Math.round(y2 - y1)}`),
    box.origin === "user" ? el("span.gained", {}, "you") : el("span.hint", {}, "detector"),
  );
  row.style.top = `${index * ROW_HEIGHT}px`;
  return row;
}

function markHovered() {
  for (const row of $("table-rows").children)
    row.classList.toggle("hovered", boxes[row.dataset.index]?.id === state.hovered);
}

const render = oncePerFrame(() => {
  const first = Math.max(0, Math.floor(table.scrollTop / ROW_HEIGHT) - 4);
  const rows = boxes
    .slice(first, first + Math.ceil(table.clientHeight / ROW_HEIGHT) + 8)
    .map((box, i) => boxRow(box, first + i));
  const nothing =
    state.boxesKey && !boxes.length
      ? [el("p.hint", {}, "No boxes. Lower the confidence, name other classes, or draw one.")]
      : [];
  $("table-rows").replaceChildren(...rows, ...nothing);
});

function sort() {
  boxes = shownBoxes().sort((a, b) => order.sign * ORDERS[order.key](a, b));
  $("box-count").textContent = state.boxesKey || state.moving ? boxes.length : "";
  $("table-rows").style.height = boxes.length ? `${boxes.length * ROW_HEIGHT}px` : "";
  for (const head of $("table-head").children) head.setAttribute("aria-pressed", head.dataset.sort === order.key);
  render();
}

const selectedIndex = () => boxes.findIndex((box) => state.selection.has(box.id));

function onRow(type, action) {
  table.addEventListener(type, (event) => {
    const box = boxes[event.target.closest(".box-row")?.dataset.index];
    if (box) action(box, event);
  });
}

onRow("click", (box, { shiftKey, ctrlKey, metaKey, detail }) => {
  if (shiftKey || ctrlKey || metaKey) return update({ selection: toggled(state.selection, box.id) });
  select(box.id);
  (detail > 1 ? zoomTo : reveal)(box.xyxy);
});
onRow("pointerover", (box) => update({ hovered: box.id }));
table.onpointerleave = () => update({ hovered: null });
table.onscroll = render;
new ResizeObserver(render).observe(table);
$("table-head").onclick = ({ target: { dataset } }) => {
  if (!dataset.sort) return;
  order = { key: dataset.sort, sign: dataset.sort === order.key ? -order.sign : 1 };
  sort();
};

watch(SHOWN, sort);
watch(["hovered"], markHovered);

// After a deletion, the next box is the one that took its row.
let lastIndex = -1;
watch(["selection"], () => {
  const index = selectedIndex();
  const top = index * ROW_HEIGHT;
  if (index >= 0) lastIndex = index;
  if (
    state.selection.size === 1 &&
    index >= 0 &&
    (top < table.scrollTop || top + ROW_HEIGHT > table.scrollTop + table.clientHeight)
  ) {
    table.scrollTop = top - table.clientHeight / 2;
  }
  render();
});
watch(["picture"], () => (lastIndex = table.scrollTop = 0));
shortcut(["N", "Shift+N"], "Next box, previous box", (key) => {
  const at = selectedIndex();
  const box = boxes.at(
    (at < 0 ? Math.max(lastIndex, 0) - (key === "N" ? 0 : 1) : at + (key === "N" ? 1 : -1)) % boxes.length,
  );
  if (!box) return;
  select(box.id);
  reveal(box.xyxy);
});
