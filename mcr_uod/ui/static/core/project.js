// The open project: loading it, following the server's work on it, and saving its settings.
import { get, projectPath, send } from "./api.js";
import { state, update } from "./state.js";
import { latestOnly } from "./timing.js";

const BUSY_POLL_MS = 400;
const IDLE_POLL_MS = 4000;
const REMEMBERED = "mcr-uod.project";
let revision = -1;
let timer;

/** Open the project in the address, or this browser's last, or a new one. */
export async function loadProject() {
  const id = new URLSearchParams(location.search).get("project") ?? localStorage.getItem(REMEMBERED);
  let refusal = null;
  const known = id && (await get(`projects/${encodeURIComponent(id)}`).catch((error) => void (refusal = error)));
  if (refusal && refusal.status !== 404) reportError(refusal);
  const { settings, ...project } = known || (await send("POST", "projects"));
  localStorage.setItem(REMEMBERED, project.id);
  setAddress({ project: project.id });
  update({ project, conf: settings.conf });
  receiveSettings(settings);
  await refresh();
}

/** By loading the page again, so that nothing of one project can linger in another. */
export function switchProject(id) {
  const address = new URL(location);
  address.searchParams.set("project", id);
  address.searchParams.delete("item");
  location.assign(address);
}

export function setAddress(query) {
  const address = new URL(location);
  for (const [key, value] of Object.entries(query)) address.searchParams.set(key, value);
  history.replaceState(null, "", address);
}

export function receiveSettings({ colours, ...settings }) {
  receiveColours(colours);
  if (!state.settings || settings.revision > state.settings.revision) update({ settings });
}

export function receiveColours(colours) {
  const entries = Object.entries(colours);
  if (entries.some(([label, colour]) => state.colours.get(label) !== colour)) {
    update({ colours: new Map([...state.colours, ...entries]) });
  }
}

export function receiveItems(changed, order = null) {
  const byId = new Map(state.items.map((item) => [item.id, item]));
  for (const item of changed) {
    if (!(byId.get(item.id)?.revision > item.revision)) byId.set(item.id, item);
    receiveColours(item.colours);
  }
  const items = order ? order.map((id) => byId.get(id)).filter(Boolean) : [...byId.values()];
  if (items.length !== state.items.length || items.some((item, i) => item !== state.items[i])) update({ items });
  if (changed.some((item) => item.id === state.item?.id)) update({ item: byId.get(state.item.id) });
}

export const isStale = (item) =>
  item.kind === "photo" && item.reviewed_at_conf === null && item.detected_with !== state.settings.key;

/** Ask what has changed, now and from then on. */
export const refresh = latestOnly(async () => {
  clearTimeout(timer);
  try {
    const known = state.items.length;
    const news = await get(projectPath("/progress"), { after: revision, settings: state.settings.revision });
    revision = news.revision;
    if (news.name !== state.project.name) update({ project: { ...state.project, name: news.name } });
    if (news.settings) receiveSettings(news.settings);
    // An upload that was answered meanwhile may be missing from this list. The next one will have it.
    receiveItems(news.items, state.items.length > known ? null : news.order);
    if (news.jobs.length || state.jobs.length) update({ jobs: news.jobs });
    const downloads = Object.entries(news.downloads);
    if (downloads.length || state.downloads.length) update({ downloads });
  } catch (error) {
    // While the server is away there is nothing to say, until an edit cannot be saved.
    if (error.status === 404) throw error;
    if (error.status !== 0) reportError(error);
  }
  const working = state.jobs.some((job) => job.state === "running") || state.downloads.length;
  const busy = state.upload || state.items.some(isStale) || working;
  timer = setTimeout(refresh, busy ? BUSY_POLL_MS : IDLE_POLL_MS);
});
