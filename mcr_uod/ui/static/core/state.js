// What the page knows. Modules change it with `update` and follow it with `watch`, and do not call each other to redraw.

export const state = {
  session: null, // what the server offers: presets, formats, limits
  project: null, // {id, name}
  settings: null, // classes, prompts, tau, bacr; its `key` changes whenever results would
  colours: new Map(), // by class name
  routes: new Map(), // by class name: whether it is trained, related or unseen, and its examples
  items: [],
  jobs: [],
  downloads: [], // [model, [bytes done, bytes in all]]
  upload: null, // {done, total} while files are being sent

  item: null, // the open photo or video
  frame: 0,
  moving: false, // a video is playing or being scrubbed
  picture: null, // anything that a canvas can draw, of any size: it is stretched over the item
  boxes: [],
  boxesKey: null, // the settings under which `boxes` arrived; null until they have
  selection: new Set(), // box ids
  hovered: null,

  conf: 0.25,
  hiddenClasses: new Set(),
  labels: "auto",
  boxesHidden: false,
  tool: "select",
  layer: null,
  opacity: 0.65,
  changes: null,
  sideTab: null,
  dark: false,
  busy: false, // the detector is working on the open picture
  clicking: 0, // clicks that are waiting for their box
  saving: "saved",
};

const watchers = [];
const changed = new Set();

export function update(patch) {
  if (!changed.size) queueMicrotask(notify);
  for (const [key, value] of Object.entries(patch)) {
    if (state[key] !== value) changed.add(key);
    state[key] = value;
  }
}

function notify() {
  const due = watchers.filter(({ keys }) => keys.some((key) => changed.has(key)));
  changed.clear();
  for (const { action } of due) {
    try {
      action();
    } catch (error) {
      reportError(error);
    }
  }
}

export function watch(keys, action) {
  watchers.push({ keys, action });
}

export const colourOf = (label) => state.colours.get(label) ?? "#9aa3b2";

export const threshold = () => state.item?.reviewed_at_conf ?? state.conf;

export const confidentBoxes = () => state.boxes.filter((box) => box.origin === "user" || box.score >= threshold());

/** The keys on which `shownBoxes` depends. */
export const SHOWN = ["boxes", "conf", "hiddenClasses", "item", "colours"];

export const shownBoxes = () => confidentBoxes().filter((box) => !state.hiddenClasses.has(box.label));

export const selectedBoxes = () =>
  state.selection.size ? shownBoxes().filter((box) => state.selection.has(box.id)) : [];

export const select = (...ids) => update({ selection: new Set(ids) });

/** The classes being looked for, then any other name that a box in the project has. */
export const knownLabels = () => [
  ...new Set([
    ...state.settings.classes,
    ...[
      ...new Set([
        ...state.items.flatMap((item) => Object.keys(item.counts)),
        ...confidentBoxes().map((box) => box.label),
      ]),
    ].sort(),
  ]),
];

export function toggled(set, value) {
  const copy = new Set(set);
  if (!copy.delete(value)) copy.add(value);
  return copy;
}
