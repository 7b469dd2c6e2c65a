// The bar under a video, and the panes below it.
import { $, el, icon, iconButton } from "../core/dom.js";
import { shortcut } from "../core/shortcuts.js";
import { state, update, watch } from "../core/state.js";
import { clock, isVideo } from "./flight.js";
import { seek, stepFrames, togglePlaying } from "./player.js";

const play = iconButton("play", "Play (K)", togglePlaying);
const slider = el("input.grow", {
  type: "range",
  min: 0,
  "aria-label": "Frame",
  oninput: () => seek(slider.valueAsNumber),
});
const readout = el("output", { id: "readout" });
const paneTabs = el("div.segments", { role: "tablist" });
const panes = el("div", { id: "flight-panes" });
const steps = [
  iconButton("left", "Previous frame (,)", () => stepFrames(-1)),
  iconButton("right", "Next frame (.)", () => stepFrames(1)),
];

/** The row of the panes' tabs, to which more can be added. */
export const paneRow = el("div.row", {}, paneTabs);

$("transport").append(el("div.row", {}, play, ...steps, slider, readout), paneRow, panes);

/** Returns the new, empty pane. Clicking the tab of the open pane closes it, for a larger picture. */
export function addPane(id, title) {
  const tab = el(
    "button",
    { role: "tab", onclick: () => update({ flightPane: state.flightPane === id ? null : id }) },
    title,
  );
  const pane = el("div", { id, role: "tabpanel" });
  const show = () => {
    tab.setAttribute("aria-selected", state.flightPane === id);
    pane.hidden = state.flightPane !== id;
  };
  if (!panes.children.length) update({ flightPane: id });
  paneTabs.append(tab);
  panes.append(pane);
  show();
  watch(["flightPane"], show);
  return pane;
}

$("transport").hidden = true;
watch(["item", "frame", "times"], () => {
  const { item, frame, times } = state;
  $("transport").hidden = !isVideo();
  if (!isVideo() || !times) return;
  slider.max = item.frames - 1;
  if (!slider.matches(":active")) slider.value = frame;
  readout.textContent = `${clock(times[frame])} · frame ${frame + 1} / ${item.frames}`;
});

watch(["playing"], () => {
  play.replaceChildren(icon(state.playing ? "pause" : "play"));
  play.title = play.ariaLabel = state.playing ? "Pause (K)" : "Play (K)";
});

shortcut(["K"], "Play or pause a video", togglePlaying);
shortcut([",", "."], "Previous frame, next frame", (key) => stepFrames(key === "," ? -1 : 1));
shortcut(["<", ">"], "Ten frames back, ten on", (key) => stepFrames(key === "<" ? -10 : 10));
