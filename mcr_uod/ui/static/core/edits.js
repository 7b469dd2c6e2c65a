// What the user can do to boxes, with undo and redo. An edit shows at once and is saved behind.
import { itemPath, send } from "./api.js";
import { loadBoxes, openItem, receiveView } from "./picture.js";
import { receiveItems } from "./project.js";
import { applied, save } from "./saving.js";
import { select, selectedBoxes, state, update } from "./state.js";

const done = [];
const undone = [];

export const canUndo = () => done.length > 0;
export const canRedo = () => undone.length > 0;

const newId = () => `u${crypto.getRandomValues(new BigUint64Array(1))[0].toString(36)}`;

/** The user's version of a box. It remembers the detector's, so that a later run does not bring that back. */
export const edited = (box, fields = {}) => ({
  ...box,
  origin: "user",
  source: box.origin === "detector" ? box.xyxy : box.source,
  ...fields,
});

export const deleted = (box) => (box.origin === "detector" || box.source ? edited(box, { origin: "deleted" }) : null);

/** Functions that may rewrite the changes of a commit, or take them over by returning none. */
export const refiners = [];

/** One step of undo: a list of {before, after}, where null is no box. The boxes may be on any frames of the open item. */
export function commit(changes, { refine = true } = {}) {
  if (refine) changes = refiners.reduce((refined, refiner) => refiner(refined), changes);
  if (!changes.length) return;
  const step = { item: state.item, frame: state.frame, changes };
  done.push(step);
  undone.length = 0;
  apply(step, changes);
}

function apply({ item, frame }, changes) {
  const isEdit = ({ after }) => after && after.origin !== "detector";
  const body = {
    put: changes.filter(isEdit).map(({ after }) => after),
    drop: changes.filter((change) => !isEdit(change)).map(({ before }) => before.id),
  };
  update({ boxes: applied(state.boxes, changes, frame) });
  const path = itemPath("/edits", item);
  save({
    itemId: item.id,
    changes,
    send: () => send("POST", path, body, { frame }),
    saved: receiveView,
    refused: loadBoxes,
  });
}

function replay(from, to, direction) {
  const step = from.pop();
  if (!step) return;
  if (!state.items.some(({ id }) => id === step.item.id)) return replay(from, to, direction);
  to.push(step);
  openItem(step.item.id, step.frame);
  const changes = step.changes.map(direction);
  apply(step, changes);
  select(...changes.flatMap(({ after }) => after?.id ?? []));
}

export const undo = () => replay(done, undone, ({ before, after }) => ({ before: after, after: before }));
export const redo = () => replay(undone, done, (change) => change);

export const newBox = (fields) => ({
  id: newId(),
  score: null,
  origin: "user",
  source: null,
  frame: state.frame,
  track: null,
  ...fields,
});

export function addBox(xyxy, label) {
  const box = newBox({ label, xyxy });
  commit([{ before: null, after: box }]);
  select(box.id);
}

export const changeBoxes = (boxes, change) => commit(boxes.map((before) => ({ before, after: change(before) })));

export const relabelSelection = (label) => changeBoxes(selectedBoxes(), (box) => edited(box, { label }));

export const acceptSelection = () =>
  changeBoxes(
    selectedBoxes().filter((box) => box.origin === "detector"),
    edited,
  );

export function deleteSelection() {
  changeBoxes(selectedBoxes(), deleted);
  select();
}

export function setReviewed(reviewed) {
  const path = itemPath();
  const { frame, conf } = state;
  const body = { reviewed_at_conf: reviewed ? conf : null };
  receiveItems([{ ...state.item, ...body }]);
  save({ send: () => send("PATCH", path, body, { frame }), saved: receiveView, refused: loadBoxes });
}
