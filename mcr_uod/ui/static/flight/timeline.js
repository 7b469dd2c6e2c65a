// Charts over the flight's time. A click seeks, and a line marks the open frame.
import { el, option } from "../core/dom.js";
import { state, watch } from "../core/state.js";
import { plot, unplot } from "../panels/charts.js";
import { frameAt } from "./flight.js";
import { seek } from "./player.js";
import { addPane } from "./transport.js";

const CLICK_WITHIN_PX = 4;

/** Returns a function that shows a figure, or a note in its place. */
function timeChart(pane) {
  const chart = el("div.chart");
  const cursor = el("i.cursor", { hidden: true });
  pane.append(el("div.time-chart", {}, chart, cursor));
  const axis = () => chart.data && !chart.dataset.note && chart.querySelector(".nsewdrag")?.getBoundingClientRect();

  function placeCursor() {
    const area = axis();
    const [low, high] = area ? chart.layout.xaxis.range : [];
    const share = (state.times?.[state.frame] - low) / (high - low);
    cursor.hidden = !(share >= 0 && share <= 1);
    if (!cursor.hidden) cursor.style.left = `${area.left - chart.getBoundingClientRect().left + share * area.width}px`;
  }

  // Plotly's own click gives the nearest sample, which may be seconds away, and it covers the page while a button is down.
  chart.addEventListener("pointerdown", ({ clientX, clientY }) => {
    const area = axis();
    if (!area || !state.times || clientY < area.top || clientX < area.left) return;
    const [low, high] = chart.layout.xaxis.range;
    const click = (up) =>
      Math.abs(up.clientX - clientX) < CLICK_WITHIN_PX &&
      seek(frameAt(low + ((clientX - area.left) / area.width) * (high - low)));
    addEventListener("pointerup", click, { once: true, capture: true });
  });
  watch(["frame", "times"], placeCursor);

  return async (figure, note) => {
    if (figure) await plot(chart, figure);
    else unplot(chart, note);
    chart.removeListener?.("plotly_afterplot", placeCursor);
    chart.on?.("plotly_afterplot", placeCursor);
    placeCursor();
  };
}

const showCounts = timeChart(addPane("timeline-pane", "Timeline"));
const attentionPane = addPane("conditions-pane", "Conditions");
const factor = el("select", { "aria-label": "Factor", onchange: showFactor });
attentionPane.append(factor);
const showAttention = timeChart(attentionPane);

function showFactor() {
  showAttention(
    state.flight?.attention?.[factor.value],
    "BACR's attention to each condition shows here once the video is tracked with BACR on.",
  );
}

watch(["flight", "flightPane"], () => {
  const { flight, flightPane } = state;
  const names = Object.keys(flight?.attention ?? {});
  const chosen = factor.value;
  factor.replaceChildren(
    ...names.map((name) => option(name, name === "viewpoint" ? "viewpoint (not validated)" : name)),
  );
  factor.value = names.includes(chosen) ? chosen : names[0];
  factor.hidden = !names.length;
  if (flightPane === "timeline-pane")
    showCounts(flight?.tracks.length && flight.timeline, "The objects in view show here once there are tracks.");
  if (flightPane === "conditions-pane") showFactor();
});
