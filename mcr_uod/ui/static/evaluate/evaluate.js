// The Evaluate tab: starting a run, and showing the last one.
import { get, projectPath, send, url } from "../core/api.js";
import { $, download, el, option, plural } from "../core/dom.js";
import { refresh } from "../core/project.js";
import { state, watch } from "../core/state.js";
import { latestOnly } from "../core/timing.js";
import { plot, unplot } from "../panels/charts.js";
import { showCases } from "./cases.js";

const form = $("evaluate-form");
const shownJobs = new Set();
let result = null;
let started = false;

const reviewed = () => state.items.filter((item) => item.kind === "photo" && item.reviewed_at_conf !== null && !item.error);
const ownJobs = () => state.jobs.filter((job) => job.title === "Evaluating");

function tableSection({ title, columns, rows, note }) {
  const line = (tag, cells) => el("tr", {}, ...cells.map((cell) => el(tag, {}, cell)));
  const table = el("table", {}, line("th", columns), ...rows.map((row) => line("td", row)));
  return el("section", {}, el("h2", {}, title), table, el("p.hint", {}, note));
}

function chartSection({ title, note, figure, height, wide, cells }) {
  const [chart, cases] = [el("div.chart", { style: `height: ${height}px` }), el("div.cases")];
  // Plotly gives a node its events when it first draws, which waits until the tab is visible.
  const drawn = new MutationObserver(() => {
    if (!chart.on) return;
    drawn.disconnect();
    chart.on("plotly_click", ({ points: [{ x, y }] }) => showCases(cases, cells[`${y},${x}`], result.items));
  });
  if (Object.keys(cells).length) drawn.observe(chart, { childList: true });
  plot(chart, figure);
  return el(wide ? "section.wide" : "section", {}, el("h2", {}, title), el("p.hint", {}, note), chart, cases);
}

const loadResult = latestOnly(async () => {
  result = await get(projectPath("/evaluation"));
  $("evaluate-empty").hidden = Boolean(result);
  $("evaluate-result").hidden = $("evaluate-report").hidden = !result;
  if (!result) return;
  $("evaluate-charts").querySelectorAll(".chart").forEach((node) => unplot(node));
  $("evaluate-headline").textContent = result.headline;
  $("evaluate-warnings").replaceChildren(...result.warnings.map((text) => el("p.warning", {}, text)));
  $("evaluate-tables").replaceChildren(...result.tables.map(tableSection));
  $("evaluate-charts").replaceChildren(...result.charts.map(chartSection));
  showStatus();
});

function showStatus() {
  const photos = reviewed();
  $("evaluate-count").textContent = plural(photos.length, "reviewed photo");
  $("evaluate-start").disabled = !photos.length || ownJobs().some((job) => job.state === "running");
  const now = photos.map(({ id, revision }) => [id, revision]).sort().join();
  const then = result?.items.map((id, i) => [id, result.revisions[i]]).sort().join();
  $("evaluate-outdated").hidden = result?.settings === state.settings.key && now === then;
}

function follow() {
  if (!state.settings) return;
  const finished = ownJobs().filter((job) => job.state === "done" && !shownJobs.has(job.id));
  finished.forEach((job) => shownJobs.add(job.id));
  if (!started) {
    const presets = state.session.presets.map(({ name }) => option(name, `The ${name} preset`));
    form.elements.versus.append(...presets, option("no-bacr", "BACR switched off"), option("", "Nothing"));
    if (state.settings.as_paper) form.elements.versus.value = "no-bacr";
  }
  if (!started || finished.length) loadResult();
  started = true;
  showStatus();
}

form.onsubmit = async (event) => {
  event.preventDefault();
  const fields = new FormData(form);
  const wish = { ...Object.fromEntries(fields), degrade: fields.getAll("degrade"), attention: fields.has("attention") };
  await send("POST", projectPath("/evaluation"), wish);
  refresh();
};
$("evaluate-report").onclick = () => download(url(projectPath("/evaluation/report")));

watch(["settings", "items", "jobs"], follow);
follow();
