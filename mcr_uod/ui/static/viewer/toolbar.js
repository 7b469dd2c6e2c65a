// The buttons above the picture, the keys for editing, and the note on the stage.
import { $ } from "../core/dom.js";
import * as edits from "../core/edits.js";
import { shifted } from "../core/geometry.js";
import { notify } from "../core/notices.js";
import { isStale } from "../core/project.js";
import { shortcut } from "../core/shortcuts.js";
import { knownLabels, select, selectedBoxes, shownBoxes, state, update, watch } from "../core/state.js";
import { awaitedClasses, labelMenu } from "../panels/classes.js";
import { step } from "./filmstrip.js";
import { cancelGesture } from "./pointer.js";
import { zoomTo } from "./viewport.js";

const NOTE_AFTER_MS = 350;
const NUDGES = {
  "Shift+ArrowLeft": [-1, 0],
  "Shift+ArrowRight": [1, 0],
  "Shift+ArrowUp": [0, -1],
  "Shift+ArrowDown": [0, 1],
};
const LABEL_MODES = { auto: "all", all: "none", none: "auto" };
const LABEL_NOTES = { auto: "Labels where there is room.", all: "All labels.", none: "No labels." };
const DIGITS = [..."1234567890"];
let drawLabel = null;
let noteTimer;

const isReviewed = () => state.item?.reviewed_at_conf != null;

// Not while new boxes are on their way: they would be signed off unseen.
const isReviewable = () => state.boxesKey && !state.busy && !isStale(state.item) && (isReviewed() || !state.item.error);

const showDrawLabel = labelMenu(
  $("draw-label"),
  () => drawLabel ?? state.settings.classes[0],
  (label) => {
    drawLabel = label;
    if (state.tool !== "click") update({ tool: "draw" });
  },
);

const widen = () => $("workspace").classList.toggle("wide");

$("widen").onclick = widen;
$("undo").onclick = edits.undo;
$("redo").onclick = edits.redo;
$("reviewed").onclick = () => edits.setReviewed(!isReviewed());

watch(["boxes", "item", "busy"], () => {
  $("undo").disabled = !edits.canUndo();
  $("redo").disabled = !edits.canRedo();
  $("reviewed").disabled = !isReviewable();
  $("reviewed").setAttribute("aria-pressed", isReviewed());
  $("reviewed").lastChild.textContent = isReviewed() ? "Reviewed" : "Mark reviewed";
});

watch(["item", "boxesKey", "busy", "boxesHidden", "settings", "moving", "routes", "clicking"], () => {
  const say = (text) => Object.assign($("stage-note"), { textContent: text, hidden: !text });
  const { item, boxesKey, busy, boxesHidden, settings } = state;
  clearTimeout(noteTimer);
  const frozen =
    isReviewed() && item.detected_with !== settings.key && "Reviewed: new classes and prompts leave these boxes alone";
  const awaited = awaitedClasses();
  const slow = state.clicking ? "Outlining…" : awaited.length && `Still looking for ${awaited.slice(0, 3).join(", ")}…`;
  say(item?.error || (boxesHidden && "Boxes are hidden (H)") || frozen || slow || "");
  if (item && (busy || (!boxesKey && !state.moving)))
    noteTimer = setTimeout(say, NOTE_AFTER_MS, busy ? "Updating…" : "Detecting…");
});

shortcut(["R"], "Mark reviewed, and go to the next", () => {
  if (!isReviewable()) return;
  if (!isReviewed()) edits.setReviewed(true);
  step(1);
});
shortcut(["Enter"], "Accept the selection", edits.acceptSelection);
shortcut(["Delete", "Backspace"], "Delete the selection", edits.deleteSelection, ["Del"]);
shortcut(
  DIGITS,
  "Set the class",
  (digit) => {
    const label = knownLabels()[DIGITS.indexOf(digit)];
    if (!label) return;
    drawLabel = label;
    showDrawLabel();
    edits.relabelSelection(label);
  },
  ["1 … 9", "0"],
);
shortcut(
  Object.keys(NUDGES),
  "Move the selection by a pixel",
  (key) => {
    edits.changeBoxes(selectedBoxes(), (box) =>
      edits.edited(box, { xyxy: shifted(box.xyxy, ...NUDGES[key], state.item) }),
    );
  },
  ["Shift+arrows"],
);
shortcut(["Ctrl+Z"], "Undo", edits.undo);
shortcut(["Ctrl+Shift+Z", "Ctrl+Y"], "Redo", edits.redo);
shortcut(["Ctrl+A"], "Select all shown boxes", () => select(...shownBoxes().map((box) => box.id)));
shortcut(
  ["Escape"],
  "Cancel, or select nothing",
  () => cancelGesture() || update({ selection: new Set(), tool: "select" }),
);
shortcut(["Z"], "Zoom to the selection", () =>
  selectedBoxes()
    .slice(0, 1)
    .forEach((box) => zoomTo(box.xyxy)),
);
shortcut(["W"], "Hide or show the side panels", widen);
shortcut(["H"], "Hide or show boxes", () => update({ boxesHidden: !state.boxesHidden }));
shortcut(["L"], "Labels: where there is room, all, none", () => {
  update({ labels: LABEL_MODES[state.labels] });
  notify(LABEL_NOTES[state.labels]);
});
