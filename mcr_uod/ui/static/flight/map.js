// The map: a video's tracks, or the objects of all the photos, each counted once.
import { send } from "../core/api.js";
import { el, icon, plural } from "../core/dom.js";
import { iou } from "../core/geometry.js";
import { openItem } from "../core/picture.js";
import { isStale, refresh } from "../core/project.js";
import { select, state, watch } from "../core/state.js";
import { follow, plot, unplot } from "../panels/charts.js";
import { addSideTab } from "../panels/side-tabs.js";
import { formDialog } from "./dialogs.js";
import { flightPath, isVideo } from "./flight.js";
import { goToTrack } from "./tracks.js";

let latest = null;
let sought = null;

const POSE = {
  pitch: "Pitch, degrees (-90 is straight down)",
  heading: "Heading, degrees from north",
  altitude: "Height above the ground, m",
  focal: "Focal length, mm (35 mm equivalent)",
  lat: "Latitude",
  lon: "Longitude",
  roll: "Roll, degrees",
  ground: "Ground level above the sea, m",
};
const askPose = formDialog(
  "Camera pose",
  Object.fromEntries(Object.entries(POSE).map(([name, label]) => [name, [label, {}]])),
  "Save",
  async (typed) => {
    await send("PUT", flightPath("/pose"), typed);
    refresh();
  },
);

function editPose() {
  const scope = isVideo() ? "the whole video" : "every photo of the project";
  askPose(
    `Grey values are from the file. What you type replaces them, for ${scope}.`,
    latest?.given ?? {},
    latest?.recorded,
  );
}

const chart = el("div.chart", { id: "map-chart" });
const tiles = el("input", { type: "checkbox", onchange: () => ask() });
const [totals, notes] = [el("p", { id: "map-totals" }), el("p.hint", { id: "map-notes" })];
addSideTab("map-pane", "Map").pane.append(
  el(
    "div.row",
    {},
    el(
      "label.check.grow",
      { title: "Fetches tiles from openstreetmap.org, which learns the area that you look at" },
      tiles,
      "Street map",
    ),
    el("button.small", { onclick: editPose }, "Camera pose…"),
    el("button.icon", { "data-enlarge": "map-chart", "aria-label": "Enlarge", title: "Map" }, icon("expand")),
  ),
  chart,
  totals,
  notes,
);

function goTo({ points: [{ customdata }] }) {
  const seen = latest.shown[customdata];
  if (!seen) return;
  if (isVideo()) return goToTrack(seen.track);
  sought = seen;
  openItem(seen.item);
  selectSought();
}

function selectSought() {
  if (sought?.item !== state.item?.id || !state.boxesKey) return;
  select(...state.boxes.filter((box) => iou(box.xyxy, sought.xyxy) > 0.95).map((box) => box.id));
  sought = null;
}
watch(["boxesKey"], selectSought);

async function show(answer) {
  latest = answer;
  const counts = Object.entries(answer.counts);
  const total = plural(
    counts.reduce((sum, [, count]) => sum + count, 0),
    "object",
  );
  totals.textContent = totals.title = [
    `${total} in ${isVideo() ? "this video" : "all photos"}`,
    ...counts.map((pair) => pair.join(" ")),
  ].join(" · ");
  notes.textContent = answer.notes.join(" ");
  if (!answer.figure)
    return unplot(chart, "Nothing has a position. Add a video's .SRT file, or fill in the camera pose.");
  await plot(chart, answer.figure);
  chart.removeListener?.("plotly_click", goTo);
  chart.on?.("plotly_click", goTo);
}

function question() {
  if (state.sideTab !== "map-pane" || !state.item || state.upload) return null;
  // While photos are still being detected in, the map is asked for once and then left until they are done.
  const revision = isVideo()
    ? state.item.revision
    : state.items.some(isStale) || [state.items.length, Math.max(...state.items.map((item) => item.revision))];
  return [flightPath("/map"), { conf: state.conf, tiles: tiles.checked, revision }];
}

const ask = follow(["sideTab", "item", "items", "conf", "upload"], question, show);
