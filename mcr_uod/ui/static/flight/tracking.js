// Starting a run over the video, and watching it.
import { get, send } from "../core/api.js";
import { el } from "../core/dom.js";
import { showFrame } from "../core/picture.js";
import { refresh } from "../core/project.js";
import { state, update, watch } from "../core/state.js";
import { latestOnly, sleep } from "../core/timing.js";
import { formDialog } from "./dialogs.js";
import { clock, flightPath, isVideo, lastRun } from "./flight.js";
import { seek } from "./player.js";
import { paneRow } from "./transport.js";

const PREVIEW_EVERY_MS = 120;
const STARTS_BY_ITSELF_UP_TO_S = 120;
const started = new Set();

const runningJob = () =>
  state.jobs.find((job) => job.item === state.item?.id && job.state === "running" && job.title.startsWith("Tracking"));

async function start(span) {
  started.add(state.item.id);
  await send("POST", flightPath("/runs"), span);
  refresh();
}

const seconds = { type: "number", min: 0, step: "any" };
const askSpan = formDialog(
  "Track this video",
  {
    start: ["From, seconds", seconds],
    end: ["To, seconds", seconds],
    stride: ["Every Nth frame", { type: "number", min: 1 }],
  },
  "Track",
  (typed) => start(Object.fromEntries(Object.entries(typed).filter(([, text]) => text !== ""))),
);

const status = el("span.hint.grow.clip", { id: "flight-status", role: "status" });
const watchLive = el("button.small", { onclick: () => update({ live: true, playing: false }) }, "Watch");
const track = el("button.small", {
  onclick() {
    const note =
      "With the classes, prompts and confidence on the left. Your edits are kept. Every third frame is three times as quick, and suits most footage.";
    askSpan(note, lastRun()?.span ?? {}, { start: 0, end: (state.item.frames / state.item.fps).toFixed(1), stride: 1 });
  },
});
paneRow.append(status, watchLive, track);

function describe(job, outdated) {
  const run = lastRun();
  if (job) return job.total ? `Tracking: ${job.done} of ${job.total} frames` : "Tracking…";
  if (!run) return "Not tracked yet";
  if (outdated) return "Settings have changed since these tracks were made";
  const part = state.times && (run.first || run.last + run.stride < state.item.frames);
  return [
    ...(state.flight?.warnings ?? []),
    part ? `Tracked from ${clock(state.times[run.first])} to ${clock(state.times[run.last])}` : "",
  ].join(" ");
}

const preview = latestOnly(async () => {
  while (state.live) {
    const { id } = state.item;
    const latest = await get(flightPath("/live"));
    const picture =
      latest &&
      (await createImageBitmap(new Blob([Uint8Array.from(atob(latest.picture), (char) => char.charCodeAt(0))])));
    if (picture && state.live && id === state.item.id)
      showFrame(
        latest.frame,
        picture,
        latest.boxes.map((box) => ({ ...box, id: `live${box.track}` })),
      );
    await sleep(PREVIEW_EVERY_MS);
  }
});

let watched = null;
watch(["item", "jobs", "settings", "conf", "flight", "times", "live"], () => {
  if (!isVideo()) return;
  const { item, settings, conf } = state;
  const job = runningJob();
  const outdated =
    lastRun() && item.reviewed_at_conf === null && (item.detected_with !== settings.key || conf < lastRun().conf);
  status.textContent = status.title = describe(job, outdated).trim();
  track.textContent = lastRun() ? "Track again…" : "Track…";
  track.classList.toggle("primary", Boolean(outdated || !lastRun()));
  track.hidden = Boolean(job);
  watchLive.hidden = !job || state.live;

  if (job && job.id !== watched && state.times) {
    watched = job.id;
    update({ live: true, playing: false });
  }
  if (!job && state.live) seek(lastRun()?.first ?? 0);
  if (
    !item.meta.tried &&
    !started.has(item.id) &&
    item.reviewed_at_conf === null &&
    item.frames / item.fps <= STARTS_BY_ITSELF_UP_TO_S
  )
    start({});
});
watch(["live"], preview);
