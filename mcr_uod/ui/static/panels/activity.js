// Progress: uploads, detection of the other pictures, and the server's jobs.
import { projectPath, send, url } from "../core/api.js";
import { $, download, el } from "../core/dom.js";
import { notify, showNotice } from "../core/notices.js";
import { isStale, refresh } from "../core/project.js";
import { state, watch } from "../core/state.js";

const cards = new Map();
const finished = new Set();

watch(["upload", "items", "settings"], () => {
  const { upload, items } = state;
  const stale = items.filter(isStale).length;
  const [verb, done, total] = upload
    ? ["Uploading", upload.done, upload.total]
    : ["Detecting", items.length - stale, items.length];
  const text = upload || (stale && total > 1) ? `${verb} ${done} / ${total}` : "";
  $("activity").textContent = $("welcome-activity").textContent = text;
  Object.assign($("activity-bar"), { hidden: !text, max: total || 1, value: done });
});

const downloadCard = el("div.notice.job", {}, el("p.grow"), el("progress"));
watch(["downloads"], () => {
  if (!state.downloads.length) return downloadCard.remove();
  const [model, [done, total]] = state.downloads[0];
  downloadCard.firstChild.textContent = `Downloading ${model}, once (${Math.round(total / 1e6)} MB)`;
  Object.assign(downloadCard.lastChild, { max: total || 1, value: done });
  if (!downloadCard.isConnected) showNotice(downloadCard);
});

const dismiss = (job) => send("DELETE", projectPath(`/jobs/${job.id}`));

function showRunning(job) {
  if (!cards.has(job.id)) {
    const cancel = el("button.link", { onclick: () => dismiss(job).then(refresh) }, "Cancel");
    cards.set(job.id, el("div.notice.job", {}, el("p.grow", {}, job.title), el("progress"), cancel));
    showNotice(cards.get(job.id));
  }
  if (job.total) Object.assign(cards.get(job.id).querySelector("progress"), { max: job.total, value: job.done });
}

// The server keeps a finished job until a page has shown it, so one that outlived its tab is delivered to the next.
function finish(job) {
  finished.add(job.id);
  dismiss(job);
  if (job.error) notify(`${job.title} failed: ${job.error}`, { error: true });
  if (job.result?.download) download(url(projectPath(`/downloads/${job.result.download}`)));
  if (job.result?.message) notify(job.result.message);
}

watch(["jobs"], () => {
  const running = state.jobs.filter((job) => job.state === "running");
  running.forEach(showRunning);
  for (const [id, card] of cards) {
    if (running.some((job) => job.id === id)) continue;
    card.remove();
    cards.delete(id);
  }
  state.jobs.filter((job) => job.state !== "running" && !finished.has(job.id)).forEach(finish);
});
