// Playing and seeking. A small copy of the video gives frames at once; the real one is fetched when the viewer rests.
import { url } from "../core/api.js";
import { el } from "../core/dom.js";
import { openItem, settleFrame, showFrame } from "../core/picture.js";
import { state, update, watch } from "../core/state.js";
import { debounced, latestOnly, sleep } from "../core/timing.js";
import { repaintPicture } from "../viewer/canvas.js";
import { boxesOn, chunkOf, flightPath, frameAt, isTracked, isVideo, lastRun, snapped } from "./flight.js";

const REST_MS = 150;
const copy = el("video", { muted: true, playsInline: true, preload: "auto" });
let wanted = null;

const hasCopy = (frame) => copy.readyState > 0 && !copy.error && isTracked(frame);
const copyStart = () => state.times[lastRun().first];
const rest = debounced(
  REST_MS,
  () => state.moving && !state.playing && !state.live && wanted === null && settleFrame(),
);

function seekCopy(frame) {
  return new Promise((resolve) => {
    copy.onseeked = copy.onemptied = copy.onerror = resolve;
    // A little into the frame, since its very start may round to the one before.
    copy.currentTime = state.times[frame] - copyStart() + 0.002;
  });
}

function showCopy(frame) {
  showFrame(frame, copy, boxesOn(frame));
  repaintPicture();
}

const reach = latestOnly(async () => {
  const [frame, { id }] = [wanted, state.item];
  if (frame === null) return;
  if (hasCopy(frame)) {
    await chunkOf(frame).loaded;
    await seekCopy(frame);
    if (id === state.item?.id && !state.playing) showCopy(frame);
  } else {
    openItem(id, frame);
  }
  if (wanted === frame) wanted = null;
  rest();
});

export function seek(frame) {
  if (!state.times) return;
  update({ playing: false, live: false });
  copy.pause();
  wanted = snapped(frame);
  reach();
}

export function stepFrames(count) {
  const from = wanted ?? state.frame;
  const stride = lastRun()?.stride ?? 1;
  seek(from + count * (isTracked(from + count * stride) ? stride : 1));
}

function onCopyFrame(_, { mediaTime }) {
  copy.requestVideoFrameCallback(onCopyFrame);
  if (!state.playing || copy.paused) return;
  const frame = frameAt(mediaTime + copyStart());
  chunkOf(frame, 1);
  showCopy(frame);
}

/** With a layer on, or nothing tracked, every frame shown comes from the server, and those it has no time for are skipped. */
async function playFromServer() {
  const began = performance.now() / 1000 - state.times[state.frame];
  const session = state.playing;
  while (state.playing === session && state.frame < state.item.frames - 1) {
    const frame = frameAt(performance.now() / 1000 - began);
    const { picture, layer } = state;
    if (frame > state.frame) {
      openItem(state.item.id, frame);
      const waiting = () => state.picture === picture || !state.boxesKey || (layer && state.layer === layer);
      while (state.playing === session && waiting()) await sleep(10);
    }
    await sleep(30);
  }
  if (state.playing === session) update({ playing: false });
}

export async function togglePlaying() {
  if (!state.times) return;
  if (state.playing) return seek(state.frame);
  const run = lastRun();
  const frame = state.frame === run?.last ? run.first : state.frame === state.item.frames - 1 ? 0 : state.frame;
  const session = Symbol();
  update({ playing: session, live: false });
  if (state.layer || !hasCopy(frame)) {
    openItem(state.item.id, frame);
    return playFromServer();
  }
  await chunkOf(frame).loaded;
  await seekCopy(frame);
  // Pausing before it has started rejects the promise, and is no fault.
  if (state.playing === session) copy.play().catch(() => {});
}

copy.requestVideoFrameCallback(onCopyFrame);
copy.onended = () => state.playing && seek(lastRun().last);

let loaded = null;
watch(["item"], () => {
  const address = isVideo() && lastRun() ? url(flightPath("/playback"), { run: lastRun().id }) : null;
  if (address === loaded) return;
  loaded = address;
  wanted = null;
  update({ playing: false });
  if (address) copy.src = address;
  else copy.removeAttribute("src");
  copy.load();
  rest();
});
