// Painting the stage. The picture and the marks have a canvas each, so that hovering does not redraw 20 megapixels.
import { $ } from "../core/dom.js";
import { fullPicture } from "../core/picture.js";
import { SHOWN, state, watch } from "../core/state.js";
import { debounced, oncePerFrame } from "../core/timing.js";
import { toScreen } from "./viewport.js";

const PIXELATED_FROM_SCALE = 5;

/** Functions of a 2D context in CSS pixels of the stage, called in order above the picture. */
export const painters = [];

let full = { of: null, picture: null };

function cleared(canvas) {
  const [width, height] = [state.view.width, state.view.height].map((size) => Math.round(size * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d");
  context.reset();
  context.scale(devicePixelRatio, devicePixelRatio);
  return context;
}

const needsFull = () => state.picture?.width < state.item?.width * Math.min(1, state.view.scale * devicePixelRatio);

export const repaintPicture = oncePerFrame(() => {
  const context = cleared($("picture"));
  const { item, picture, layer, view } = state;
  if (!item || !picture) return;
  const [x1, y1, x2, y2] = toScreen([0, 0, item.width, item.height]);
  context.imageSmoothingEnabled = view.scale < PIXELATED_FROM_SCALE;
  context.drawImage(needsFull() && full.of === picture ? full.picture : picture, x1, y1, x2 - x1, y2 - y1);
  if (layer?.item === item.id) {
    context.globalAlpha = state.opacity;
    context.imageSmoothingEnabled = layer.smooth;
    context.drawImage(layer.picture, x1, y1, x2 - x1, y2 - y1);
  }
});

export const repaintMarks = oncePerFrame(() => {
  const context = cleared($("marks"));
  if (!state.item || !state.picture) return;
  for (const paint of painters) {
    context.save();
    paint(context);
    context.restore();
  }
});

const sharpen = debounced(80, async () => {
  const { picture } = state;
  if (!needsFull() || full.of === picture) return;
  const sharp = await fullPicture();
  if (picture !== state.picture) return;
  full = { of: picture, picture: sharp };
  repaintPicture();
});

watch(["view", "picture"], sharpen);
watch(["view", "picture", "layer", "opacity"], repaintPicture);
watch(
  [...SHOWN, "view", "picture", "selection", "hovered", "labels", "boxesHidden", "changes", "sideTab", "tool"],
  repaintMarks,
);
