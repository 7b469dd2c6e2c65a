// The open item and frame: fetching its pixels and its boxes.
import { framePath, get, request } from "./api.js";
import { iou } from "./geometry.js";
import { isStale, receiveItems, setAddress } from "./project.js";
import { withUnsaved } from "./saving.js";
import { selectedBoxes, state, update, watch } from "./state.js";
import { latestOnly } from "./timing.js";

const KEPT_PREVIEWS = 6;
const previews = new Map();
let shownRevision = -1;
let sharp = null;

const isOpen = (id, frame) => state.item?.id === id && state.frame === frame;

/** A plain JPEG comes as it was uploaded. If the browser cannot decode it, the server does, or says what is wrong. */
async function fetchPicture(item, frame, size, recode = false) {
  const response = await request("GET", framePath("/picture", item, frame), { query: { size, recode } });
  const picture = createImageBitmap(await response.blob());
  return recode ? picture : picture.catch(() => fetchPicture(item, frame, size, true));
}

export function preview(item, frame = 0) {
  const key = `${item.id}/${frame}`;
  const picture = previews.get(key) ?? fetchPicture(item, frame, "preview");
  picture.catch(() => previews.delete(key));
  previews.delete(key);
  previews.set(key, picture);
  if (previews.size > KEPT_PREVIEWS) previews.delete(previews.keys().next().value);
  return picture;
}

/** The open frame at its own resolution, which is fetched only when someone looks that closely. */
export function fullPicture() {
  const { item, frame, picture } = state;
  if (state.moving || !(picture?.width < item.width)) return Promise.resolve(picture);
  return (sharp ??= fetchPicture(item, frame, "full"));
}

export function openItem(id, frame = 0) {
  const item = state.items.find((other) => other.id === id);
  if (!item || (isOpen(id, frame) && !state.moving)) return;
  shownRevision = -1;
  sharp = null;
  // Within a video the last frame stays up until the next is there.
  if (id !== state.item?.id) update({ picture: null, changes: null });
  update({ item, frame, boxes: [], boxesKey: null, selection: new Set(), hovered: null, moving: false });
  setAddress({ item: id });
  loadPicture();
  loadBoxes();
}

/** Show a frame of the open video with what is at hand, asking the server for nothing until `settleFrame`. */
export function showFrame(frame, picture, boxes) {
  sharp = null;
  update({ frame, picture, boxes, boxesKey: null, layer: null, hovered: null, moving: true });
}

export function settleFrame() {
  shownRevision = -1;
  update({ moving: false });
  loadPicture();
  loadBoxes();
}

const loadPicture = latestOnly(async (outdated) => {
  if (!state.item) return;
  const picture = await preview(state.item, state.frame).catch((error) => {
    // A picture that cannot be decoded has the reason on its item.
    if (error.status !== 400) throw error;
  });
  if (!outdated() && !state.moving) update({ picture });
});

export const loadBoxes = latestOnly(async () => {
  if (state.item) receiveView(await get(framePath("/boxes")));
});

/** Take in an item with the boxes of one frame. Answers can overtake each other, so an older one is passed over. */
export function receiveView({ item, frame, boxes, key }) {
  if (state.items.some(({ id }) => id === item.id)) receiveItems([item]);
  if (!isOpen(item.id, frame) || state.moving || item.revision < shownRevision) return;
  shownRevision = item.revision;
  boxes = withUnsaved(boxes, item.id, frame);
  // A new run gives new ids, and the selection should stay on its objects.
  const ids = new Set(boxes.map((box) => box.id));
  const successor = (old) => boxes.find((box) => iou(box.xyxy, old.xyxy) > 0.7)?.id;
  const selection = new Set(
    selectedBoxes()
      .map((old) => (ids.has(old.id) ? old.id : successor(old)))
      .filter(Boolean),
  );
  update({ boxes, selection, boxesKey: key });
}

// The server changed the open item: a job, an import, or another tab.
watch(["item", "settings"], () => {
  const { item, boxesKey, busy } = state;
  if (
    item &&
    boxesKey &&
    !busy &&
    (item.revision > shownRevision || (isStale(item) && boxesKey !== state.settings.key))
  )
    loadBoxes();
});

watch(["items"], () => {
  if (state.items.some(({ id }) => id === state.item?.id)) return;
  const wanted = Number(new URLSearchParams(location.search).get("item"));
  const item = state.items.find(({ id }) => id === wanted) ?? state.items[0];
  if (item) openItem(item.id);
  else update({ item: null, picture: null, boxes: [], boxesKey: null, changes: null });
});
