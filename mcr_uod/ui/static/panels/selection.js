// The selected box: its crop, its best classes and its attention. With none selected, the whole picture's attention.
import { framePath } from "../core/api.js";
import { $, el, plural } from "../core/dom.js";
import { acceptSelection, deleteSelection, relabelSelection } from "../core/edits.js";
import { centre } from "../core/geometry.js";
import { fullPicture } from "../core/picture.js";
import { colourOf, selectedBoxes, SHOWN, state, watch } from "../core/state.js";
import { latestOnly } from "../core/timing.js";
import { strokeBox } from "../viewer/boxes.js";
import { follow, plot, unplot } from "./charts.js";
import { labelMenu } from "./classes.js";

const CROP_MARGIN = 1.5;
const KEYS = [...SHOWN, "selection", "boxesKey", "picture"];

const onlyBox = () => (selectedBoxes().length === 1 ? selectedBoxes()[0] : null);

function commonLabel() {
  const labels = new Set(selectedBoxes().map((box) => box.label));
  return labels.size === 1 ? [...labels][0] : "";
}

function drawCrop(picture, { xyxy, label }) {
  const context = $("crop").getContext("2d");
  const { width } = context.canvas;
  const scale = width / (Math.max(xyxy[2] - xyxy[0], xyxy[3] - xyxy[1]) * CROP_MARGIN);
  const [x, y] = centre(xyxy);
  context.reset();
  context.setTransform(scale, 0, 0, scale, width / 2 - x * scale, width / 2 - y * scale);
  context.drawImage(picture, 0, 0, state.item.width, state.item.height);
  Object.assign(context, { strokeStyle: colourOf(label), lineWidth: 2 / scale });
  strokeBox(context, xyxy);
}

const sharpenCrop = latestOnly(async (outdated) => {
  const picture = onlyBox() && (await fullPicture());
  if (picture && !outdated() && onlyBox()) drawCrop(picture, onlyBox());
});

let described = null;
watch(KEYS, () => {
  const boxes = selectedBoxes();
  const box = onlyBox();
  $("nothing-selected").hidden = boxes.length > 0;
  $("selected").hidden = !boxes.length;
  $("one-box").hidden = !box;
  $("selection-count").textContent =
    boxes.length > 1 ? `${plural(boxes.length, "box")} selected. Below: the whole picture.` : "";
  $("accept").disabled = boxes.every(({ origin }) => origin === "user");
  $("accept").lastChild.textContent = $("accept").disabled ? "Yours" : "Accept";
  if (described !== String(box?.xyxy)) $("best-classes").replaceChildren();
  described = String(box?.xyxy);
  if (box && state.picture) drawCrop(state.picture, box);
  sharpenCrop();
});

const bestClass = ([label, score]) =>
  el(
    "button",
    {
      title: `Relabel as ${label}`,
      "--colour": colourOf(label),
      "--share": `${score * 100}%`,
      onclick: () => relabelSelection(label),
    },
    el("span.grow.clip", {}, label),
    el("output", {}, score.toFixed(2)),
  );

function show({ classes, factors, templates, note }) {
  const unseen = el("p.hint", {}, "The detector has no box here.");
  $("best-classes").replaceChildren(...(classes.length ? classes.map(bestClass) : [unseen]));
  $("attention-note").textContent = factors ? note : "";
  if (factors) {
    plot($("factor-chart"), factors);
    plot($("template-chart"), templates);
  } else {
    unplot($("factor-chart"), note);
    unplot($("template-chart"));
  }
}

/** Whether the open frame has its boxes, and so can be asked about. */
export const isSettled = () => state.item && state.boxesKey && !state.item.error;

follow(
  [...KEYS, "settings"],
  () => isSettled() && [framePath("/attention"), { box: onlyBox()?.xyxy.join(), key: state.settings.key }],
  show,
  120,
  $("conditions"),
);
labelMenu($("relabel"), commonLabel, relabelSelection);
$("accept").onclick = acceptSelection;
$("delete").onclick = deleteSelection;
