// The boxes behind a cell of the confusion matrix: as crops, and in the viewer.
import { framePath, url } from "../core/api.js";
import { $, el } from "../core/dom.js";
import { centre } from "../core/geometry.js";
import { openItem } from "../core/picture.js";
import { state, watch } from "../core/state.js";
import { strokeBox } from "../viewer/boxes.js";
import { painters, repaintMarks } from "../viewer/canvas.js";
import { toScreen, zoomTo } from "../viewer/viewport.js";

const SIDE = 96;
let marked = null;

/** `itemIds` gives the item of each picture that was evaluated. */
export function showCases(node, cell, itemIds) {
  const items = new Map(state.items.map((item) => [item.id, item]));
  const cases = (cell?.cases ?? []).filter(({ picture }) => items.has(itemIds[picture]));
  const heading = cell && el("h2", {}, cell.title, el("p.hint", {}, `Click one to open it. Showing ${cases.length}.`));
  node.replaceChildren(heading ?? "", ...cases.map((one) => crop(items.get(itemIds[one.picture]), one, cell.title)));
  node.scrollIntoView({ block: "nearest" });
}

function crop(item, { xyxy, score }, title) {
  const [x1, y1, x2, y2] = xyxy;
  const [x, y] = centre(xyxy);
  const scale = SIDE / Math.max(1.6 * (x2 - x1), 1.6 * (y2 - y1), 32);
  const at = (left, top, width, height) =>
    `left: ${SIDE / 2 + (left - x) * scale}px; top: ${SIDE / 2 + (top - y) * scale}px; width: ${width * scale}px; height: ${height * scale}px`;
  const label = score === null ? item.name : `${item.name}, score ${score.toFixed(2)}`;
  return el(
    "button",
    { title: label, "aria-label": label, onclick: () => open(item, xyxy, title.replace(/: [\d,]+$/, "")) },
    el("img", { src: url(framePath("/picture", item, 0)), alt: "", style: at(0, 0, item.width, item.height) }),
    el("i", { style: at(x1, y1, x2 - x1, y2 - y1) }),
  );
}

function open(item, xyxy, text) {
  $("pages").querySelector("[role=tab]").click();
  openItem(item.id);
  // After the viewer has fitted the new picture.
  requestAnimationFrame(() => {
    marked = { id: item.id, xyxy, text };
    zoomTo(xyxy);
    repaintMarks();
  });
}

// A false alarm is not among a reviewed photo's boxes, so the case is drawn for itself.
painters.push((context) => {
  if (marked?.id !== state.item.id) return;
  const box = toScreen(marked.xyxy);
  Object.assign(context, { strokeStyle: "#ff3df2", fillStyle: "#ff3df2", lineWidth: 2, font: '700 13px "IBM Plex Sans", sans-serif' });
  context.setLineDash([6, 4]);
  strokeBox(context, box, 5);
  context.fillRect(box[0] - 6, box[3] + 8, context.measureText(marked.text).width + 12, 20);
  context.fillStyle = "#000";
  context.fillText(marked.text, box[0], box[3] + 22);
});

watch(["item"], () => marked?.id !== state.item?.id && (marked = null));
$("stage").addEventListener("pointerdown", () => {
  marked = null;
  repaintMarks();
});
