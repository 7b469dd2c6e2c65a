// What is known of the open video: its frames' times, its overview, and the boxes of the frames about to be shown.
import { get, itemPath } from "../core/api.js";
import { receiveColours } from "../core/project.js";
import { withUnsaved } from "../core/saving.js";
import { state, update, watch } from "../core/state.js";
import { follow } from "../panels/charts.js";

const FRAMES_IN_A_CHUNK = 40;
const KEPT_CHUNKS = 6;
const chunks = new Map();

update({
  times: null, // seconds, for each frame
  flight: null, // tracks, counts, regions and charts
  playing: false,
  live: false, // the viewer shows the frame that tracking has reached
  track: null, // the track whose box stays selected from frame to frame
  flightPane: null,
});

export const isVideo = () => state.item?.kind === "video";
export const flightPath = (rest) => itemPath(`/flight${rest}`);
export const lastRun = () => state.item?.meta.run;
export const isTracked = (frame) => frame >= lastRun()?.first && frame <= lastRun().last;

export function clock(seconds) {
  const tenths = Math.round(seconds * 10);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, "0")}`;
}

/** Within a run that took every few frames, the nearest that it took. */
export function snapped(frame) {
  frame = Math.max(0, Math.min(state.item.frames - 1, frame));
  if (!isTracked(frame)) return frame;
  const { first, stride } = lastRun();
  return first + Math.round((frame - first) / stride) * stride;
}

export function frameAt(seconds) {
  const { times } = state;
  let [low, high] = [0, times.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((times[middle] + times[middle + 1]) / 2 < seconds) low = middle + 1;
    else high = middle;
  }
  return snapped(low);
}

/** `loaded` resolves once `boxes` and `outlines`, both by frame, are there. */
export function chunkOf(frame, ahead = 0) {
  const count = Math.min(FRAMES_IN_A_CHUNK * (lastRun()?.stride ?? 1), 5000);
  const start = (Math.floor(frame / count) + ahead) * count;
  const key = `${state.item.id}/${state.item.revision}/${start}`;
  if (!chunks.has(key)) {
    const chunk = {};
    chunk.loaded = get(flightPath("/frames"), { start, count }).then(({ boxes, outlines }) => {
      Object.assign(chunk, { outlines, boxes: Map.groupBy(boxes, (box) => box.frame) });
    });
    chunk.loaded.catch(() => chunks.delete(key));
    chunks.set(key, chunk);
    if (chunks.size > KEPT_CHUNKS) chunks.delete(chunks.keys().next().value);
  }
  return chunks.get(key);
}

export const boxesOn = (frame, chunk = chunkOf(frame)) =>
  withUnsaved(chunk.boxes?.get(frame) ?? [], state.item.id, frame);

let open = null;
watch(["item"], async () => {
  const id = state.item?.id;
  if (id === open) return;
  open = id;
  update({ times: null, flight: null, playing: false, live: false, track: null });
  const times = isVideo() ? await get(flightPath("/times")) : null;
  if (id === open) update({ times });
});

follow(
  ["item", "conf"],
  () => isVideo() && [flightPath("/overview"), { conf: state.conf, revision: state.item.revision }],
  (flight) => {
    receiveColours(flight.colours);
    update({ flight });
  },
  100,
);
