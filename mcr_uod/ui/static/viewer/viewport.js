// Where the picture lies on the stage: screen = picture * scale + (x, y), in CSS pixels.
import { $ } from "../core/dom.js";
import { centre, clamp, contains } from "../core/geometry.js";
import { shortcut } from "../core/shortcuts.js";
import { state, update, watch } from "../core/state.js";

const MAX_SCALE = 32;
const MARGIN = 10;
let fitted = true;
let shownItem = null;

update({ view: { scale: 1, x: 0, y: 0, width: 0, height: 0 } });

export function toScreen([x1, y1, x2, y2]) {
  const { scale, x, y } = state.view;
  return [x1 * scale + x, y1 * scale + y, x2 * scale + x, y2 * scale + y];
}

export const toPicture = ([x, y], view = state.view) => [(x - view.x) / view.scale, (y - view.y) / view.scale];

const middle = () => [state.view.width / 2, state.view.height / 2];

const fitScale = ({ view, item } = state) =>
  Math.max(1e-3, Math.min((view.width - 2 * MARGIN) / item.width, (view.height - 2 * MARGIN) / item.height));

/** Put a point of the picture at a point of the stage. The picture cannot be pushed past the stage's middle. */
export function place([px, py], [sx, sy], scale = state.view.scale) {
  const { view, item } = state;
  scale = clamp(scale, Math.min(fitScale(), 1) * 0.8, Math.max(MAX_SCALE, fitScale()));
  const x = clamp(sx - px * scale, view.width / 2 - item.width * scale, view.width / 2);
  const y = clamp(sy - py * scale, view.height / 2 - item.height * scale, view.height / 2);
  fitted = false;
  update({ view: { ...view, scale, x, y } });
}

export function fit() {
  if (!state.item) return;
  place([state.item.width / 2, state.item.height / 2], middle(), fitScale());
  fitted = true;
}

export const zoomBy = (factor, at = middle()) => place(toPicture(at), at, state.view.scale * factor);

export function zoomTo(xyxy) {
  const { width, height } = state.view;
  const filling = Math.min(width / (xyxy[2] - xyxy[0]), height / (xyxy[3] - xyxy[1]));
  place(centre(xyxy), middle(), clamp(filling / 4, fitScale(), Math.max(6, fitScale())));
}

/** Bring a box into sight, if it is off the stage or too small to make out. */
export function reveal(xyxy) {
  const [x1, y1, x2, y2] = toScreen(xyxy);
  if (Math.max(x2 - x1, y2 - y1) < 14) zoomTo(xyxy);
  else if (!contains([0, 0, state.view.width, state.view.height], centre([x1, y1, x2, y2]), -30))
    place(centre(xyxy), middle());
}

new ResizeObserver(
  ([
    {
      contentRect: { width, height },
    },
  ]) => {
    if (!width) return;
    update({ view: { ...state.view, width, height } });
    if (fitted) fit();
  },
).observe($("stage"));

watch(["item"], () => {
  if (state.item?.id !== shownItem) fit();
  shownItem = state.item?.id;
});
watch(["view"], () => ($("zoom").textContent = `${Math.round(state.view.scale * 100)}%`));

$("zoom").onclick = fit;
shortcut(["F"], "Fit the picture", fit);
shortcut(["+", "=", "-"], "Zoom in, zoom out", (key) => zoomBy(key === "-" ? 1 / 1.5 : 1.5), ["+", "−", "Wheel"]);
