// Drawing boxes, their labels, and the handles of the selection.
import { colourOf, shownBoxes, state } from "../core/state.js";
import { painters } from "./canvas.js";
import { toScreen } from "./viewport.js";

const LABEL_HEIGHT = 16;
const LABELLED_FROM_PX = 26;
const CELL = 4;

/** Where boxes are while they are being dragged, by id. */
export const dragged = new Map();

export const strokeBox = (context, [x1, y1, x2, y2], grow = 0) =>
  context.strokeRect(x1 - grow, y1 - grow, x2 - x1 + 2 * grow, y2 - y1 + 2 * grow);

/** Each handle's place on the screen, and which of the box's four numbers it moves. */
export function handles([x1, y1, x2, y2]) {
  const xs = [[x1, 0], [x2, 2], ...(x2 - x1 > 36 ? [[(x1 + x2) / 2, null]] : [])];
  const ys = [[y1, 1], [y2, 3], ...(y2 - y1 > 36 ? [[(y1 + y2) / 2, null]] : [])];
  return xs
    .flatMap(([x, side]) => ys.map(([y, level]) => ({ x, y, side, level })))
    .filter(({ side, level }) => side !== null || level !== null);
}

const labelText = (box) =>
  [box.label, box.track != null && `#${box.track}`, box.origin === "user" ? "✓" : box.score.toFixed(2)]
    .filter(Boolean)
    .join(" ");

function drawLabel(context, box, [x1, y1, x2]) {
  context.fillStyle = colourOf(box.label);
  context.fillRect(x1, y1, x2 - x1, LABEL_HEIGHT);
  context.fillStyle = "#0b0d11";
  context.fillText(labelText(box), x1 + 4, y1 + 12);
}

/** Above the box, then below it. */
function labelPlaces(context, box, [x1, y1, , y2], gap = 1) {
  const width = context.measureText(labelText(box)).width + 8;
  const left = Math.max(0, Math.min(x1 - 1, state.view.width - width));
  const tops = [y1 - gap - LABEL_HEIGHT, y2 + gap].filter((top) => top >= 0 && top + LABEL_HEIGHT <= state.view.height);
  return (tops.length ? tops : [0]).map((top) => [left, top, left + width, top + LABEL_HEIGHT]);
}

/** Clear of the handles. */
const markedLabelPlace = (context, box, rect) => labelPlaces(context, box, rect, 6)[0];

/** A coarse map of the stage's taken parts. */
function occupancy() {
  const [columns, rows] = [state.view.width, state.view.height].map((size) => Math.ceil(size / CELL));
  const taken = new Uint8Array(columns * rows);
  function* lines(rect) {
    const [left, top, right, bottom] = rect.map((value, i) =>
      Math.min(Math.max(Math.round(value / CELL), 0), i % 2 ? rows : columns),
    );
    for (let row = top; row < bottom; row++) yield taken.subarray(row * columns + left, row * columns + right);
  }
  return {
    take: (rect) => [...lines(rect)].forEach((line) => line.fill(1)),
    isFree: (rect) => [...lines(rect)].every((line) => !line.includes(1)),
  };
}

/** A label is drawn only beside a box that is large enough, and only where it hides no other box or label. */
function drawFreeLabels(context, drawn) {
  const large = drawn.filter(({ rect: [x1, y1, x2, y2] }) => Math.max(x2 - x1, y2 - y1) >= LABELLED_FROM_PX);
  if (!large.length) return;
  const space = occupancy();
  for (const { box, rect } of drawn) {
    space.take(rect);
    if (state.selection.size === 1 && state.selection.has(box.id)) space.take(markedLabelPlace(context, box, rect));
  }
  for (const { box, rect } of large) {
    const place = !isMarked(box) && labelPlaces(context, box, rect).find(space.isFree);
    if (!place) continue;
    space.take(place);
    drawLabel(context, box, place);
  }
}

const isMarked = (box) => box.id === state.hovered || state.selection.has(box.id);

function drawMarked(context, { box, rect }) {
  const selected = state.selection.has(box.id);
  const alone = selected && state.selection.size === 1;
  for (const [colour, width] of [
    ["#000a", 4],
    [selected ? "#fff" : colourOf(box.label), 2],
  ]) {
    Object.assign(context, { strokeStyle: colour, lineWidth: width });
    strokeBox(context, rect);
  }
  if (alone || box.id === state.hovered) drawLabel(context, box, markedLabelPlace(context, box, rect));
  if (!alone) return;
  Object.assign(context, { fillStyle: "#fff", strokeStyle: "#000", lineWidth: 1 });
  for (const { x, y } of handles(rect)) {
    context.fillRect(x - 3, y - 3, 6, 6);
    context.strokeRect(x - 3, y - 3, 6, 6);
  }
}

painters.push((context) => {
  if (state.boxesHidden) return;
  const { width, height } = state.view;
  const drawn = shownBoxes()
    .map((box) => ({ box, rect: toScreen(dragged.get(box.id) ?? box.xyxy) }))
    .filter(({ rect: [x1, y1, x2, y2] }) => x2 > 0 && y2 > 0 && x1 < width && y1 < height);
  context.fillStyle = "#80808070";
  for (const [x1, y1, x2, y2] of (state.item.meta.ignored ?? []).map(toScreen))
    context.fillRect(x1, y1, x2 - x1, y2 - y1);
  context.font = '700 11px "IBM Plex Sans", sans-serif';
  // While changes are marked, the other boxes step back.
  const muted = state.sideTab === "changes-pane" && state.changes?.length;
  context.globalAlpha = muted ? 0.3 : 1;
  for (const { box, rect } of drawn) {
    const small = rect[2] - rect[0] < 16 || rect[3] - rect[1] < 16;
    context.strokeStyle = colourOf(box.label);
    context.lineWidth = small ? 1 : box.origin === "user" ? 2.5 : 1.5;
    strokeBox(context, rect, context.lineWidth / 2);
  }
  context.globalAlpha = 1;
  if (state.labels === "auto" && !muted) drawFreeLabels(context, drawn);
  if (state.labels === "all")
    drawn.forEach(({ box, rect }) => drawLabel(context, box, labelPlaces(context, box, rect)[0]));
  drawn.filter(({ box }) => isMarked(box)).forEach((entry) => drawMarked(context, entry));
});
