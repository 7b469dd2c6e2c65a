// The Teach tab: starting a lesson, showing before and after, and keeping or discarding it.
import { framePath, get, projectPath, send, url } from "../core/api.js";
import { $, download, el, plural } from "../core/dom.js";
import { refresh } from "../core/project.js";
import { colourOf, state, watch } from "../core/state.js";
import { latestOnly } from "../core/timing.js";

const form = $("teach-form");
let lessons = null;
let loadedFor = null;

const reviewed = () => state.items.filter((item) => item.kind === "photo" && item.reviewed_at_conf !== null && !item.error);
const isTeaching = () => state.jobs.some((job) => job.title === "Teaching" && job.state === "running");
const describe = (lesson) => `${lesson.classes.join(", ")} from ${plural(lesson.pictures, "photo")}`;

function scoreRows({ scores }) {
  const heading = el("tr", {}, ...["Class", "Objects", "AP50 before", "AP50 after", "Change"].map((text) => el("th", {}, text)));
  const rows = scores.map(({ class: name, objects, before, after }) => {
    const cells = [name, String(objects), before.toFixed(1), after.toFixed(1)].map((text) => el("td", {}, text));
    const change = (after - before).toFixed(1);
    return el("tr", {}, ...cells, change < 0 ? el("td.lost", {}, change) : el("td.gained", {}, `+${Math.abs(change).toFixed(1)}`));
  });
  return scores.length ? [heading, ...rows] : [];
}

function figure(item, title, boxes) {
  const mark = ([label, x1, y1, x2, y2]) => {
    const [left, width] = [x1, x2 - x1].map((x) => (100 * x) / item.width);
    const [top, height] = [y1, y2 - y1].map((y) => (100 * y) / item.height);
    const style = `left: ${left}%; top: ${top}%; width: ${width}%; height: ${height}%`;
    return el("i", { title: label, style, "--colour": colourOf(label) });
  };
  const photo = el("img", { src: url(framePath("/picture", item, 0)), alt: item.name, loading: "lazy" });
  const frame = el("div.photo", { style: `aspect-ratio: ${item.width} / ${item.height}` }, photo, ...boxes.map(mark));
  return el("figure", {}, el("figcaption.clip", {}, `${title}: ${plural(boxes.length, "box")}`), frame);
}

function comparison({ item: id, truth, before, after }) {
  const item = state.items.find((one) => one.id === id);
  if (!item) return "";
  const figures = [figure(item, "Your labels", truth), figure(item, "Before", before), figure(item, "After", after)];
  return el("section", {}, el("h2.clip", {}, item.name), ...figures);
}

function note({ held, evaluator, conf, warnings }) {
  if (!held.length) return "No photo could be held aside, so the result is not measured. Review two or more for each class.";
  return (
    `On ${plural(held.length, "photo")} that did not teach; few photos give a rough figure. ${evaluator}. ` +
    `The pictures show scores of ${conf} and more. ${warnings.join(" ")}`
  );
}

function show() {
  if (!lessons) return;
  const { kept, pending } = lessons;
  const lesson = pending ?? kept;
  Object.assign(form.elements.steps, { max: lessons.most_steps, defaultValue: lessons.steps });
  $("teach-kept").hidden = !kept;
  $("teach-kept-text").textContent = kept ? `This project uses its own weights, taught ${describe(kept)}.` : "";
  $("teach-empty").hidden = Boolean(lesson);
  $("teach-result").hidden = !lesson;
  $("teach-keep").hidden = $("teach-discard").hidden = !pending;
  if (!lesson) return;
  $("teach-headline").textContent = `${pending ? "Taught" : "Kept:"} ${describe(lesson)}`;
  $("teach-scores").replaceChildren(...scoreRows(lesson));
  $("teach-note").textContent = note(lesson);
  $("teach-pictures").replaceChildren(...lesson.held.map(comparison));
}

const load = latestOnly(async () => {
  lessons = await get(projectPath("/lessons"));
  show();
});

function follow() {
  if (!state.settings) return;
  const photos = reviewed().length;
  $("teach-count").textContent = plural(photos, "reviewed photo");
  $("teach-start").disabled = !photos || isTeaching();
  // Keeping a lesson in another tab changes the settings' key.
  const jobs = state.jobs.filter((job) => job.title === "Teaching").map((job) => job.state);
  const moment = [state.settings.key, jobs, photos].join();
  if (moment !== loadedFor) load();
  loadedFor = moment;
}

async function decide(method, path) {
  await send(method, projectPath(path)).finally(load);
  refresh();
}

form.onsubmit = async (event) => {
  event.preventDefault();
  await send("POST", projectPath("/lessons"), { steps: form.elements.steps.valueAsNumber, turn: form.elements.turn.checked });
  refresh();
};
$("teach-keep").onclick = () => decide("POST", `/lessons/${lessons.pending.weights}/keep`);
$("teach-discard").onclick = () => decide("DELETE", `/lessons/${lessons.pending.weights}`);
$("teach-unlearn").onclick = () => decide("DELETE", "/weights");
$("teach-download").onclick = () => download(url(projectPath("/weights")));

watch(["settings", "items", "jobs"], follow);
follow();
