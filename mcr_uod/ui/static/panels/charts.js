// Showing the server's Plotly figures in the page's colours. Plotly is large, so it loads with the first chart.
import { ApiError, get, url } from "../core/api.js";
import { $, el } from "../core/dom.js";
import { watch } from "../core/state.js";
import { debounced, latestOnly } from "../core/timing.js";

const SETTLE_MS = 250;
const figures = new Map();
let plotly;

function loadPlotly() {
  return (plotly ??= new Promise((onload, reject) => {
    const onerror = () => {
      plotly = null;
      reject(new ApiError("The server cannot be reached.", 0));
    };
    document.head.append(el("script", { src: url("plotly.js"), onload, onerror }));
  }));
}

function template() {
  const colour = (name) => getComputedStyle(document.body).getPropertyValue(name).trim();
  const axis = { gridcolor: colour("--line"), linecolor: colour("--line-strong"), zeroline: false, automargin: true };
  const clear = "rgba(0,0,0,0)";
  const font = { family: '"IBM Plex Sans", sans-serif', size: 11, color: colour("--text") };
  return {
    layout: {
      font,
      paper_bgcolor: clear,
      plot_bgcolor: clear,
      xaxis: axis,
      yaxis: axis,
      hoverlabel: { font: { family: font.family } },
    },
  };
}

const resizer = new ResizeObserver((entries) =>
  entries.forEach(({ target }) => figures.has(target) && plot(target, figures.get(target))),
);

export async function plot(node, figure) {
  figures.set(node, figure);
  await loadPlotly();
  resizer.observe(node);
  if (figures.get(node) !== figure || !node.clientWidth) return;
  delete node.dataset.note;
  const layout = {
    ...structuredClone(figure.layout),
    template: template(),
    width: node.clientWidth,
    height: node.clientHeight,
  };
  await window.Plotly.react(node, figure.data, layout, { displayModeBar: false });
}

/** A sentence in place of the chart. */
export function unplot(node, note = "") {
  figures.delete(node);
  window.Plotly?.purge(node);
  if (note) node.dataset.note = note;
  else delete node.dataset.note;
}

/**
 * Keep a panel in step with the server without holding up the boxes: once `keys` have settled, `question()` gives
 * [path, query], or nothing if there is nothing to ask, and `show` gets the answer. Until then `panel` is dimmed,
 * since it shows the last one. Returns a function that asks again.
 */
export function follow(keys, question, show, settleMs = SETTLE_MS, panel = null) {
  let answered = null;
  const current = () => JSON.stringify(question() || null);
  const ask = latestOnly(async () => {
    const asked = current();
    if (asked === "null" || asked === answered) return;
    const answer = await get(...question());
    if (asked !== current()) return;
    answered = asked;
    panel?.setAttribute("aria-busy", false);
    show(answer);
  });
  const soon = debounced(settleMs, ask);
  const check = () => {
    if (current() === answered) return;
    answered = null;
    panel?.setAttribute("aria-busy", true);
    soon();
  };
  watch(keys, check);
  return check;
}

watch(["dark"], () => figures.forEach((figure, node) => plot(node, figure)));

$("workspace").addEventListener("click", ({ target }) => {
  const button = target.closest("[data-enlarge]");
  const figure = button && figures.get($(button.dataset.enlarge));
  if (!figure) return;
  $("chart-dialog").querySelector("h2").textContent = button.title;
  $("chart-dialog").showModal();
  plot($("large-chart"), { ...figure, layout: { ...figure.layout, font: { size: 14 }, showlegend: true } });
});
