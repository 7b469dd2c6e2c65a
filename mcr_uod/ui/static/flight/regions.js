// Lines and zones: drawing them, painting them where the ground has taken them, and their counts.
import { send } from "../core/api.js";
import { $, el, iconButton } from "../core/dom.js";
import { refresh } from "../core/project.js";
import { save } from "../core/saving.js";
import { state, update, watch } from "../core/state.js";
import { painters, repaintMarks } from "../viewer/canvas.js";
import { addTool } from "../viewer/pointer.js";
import { toPicture, toScreen } from "../viewer/viewport.js";
import { chunkOf, flightPath, isVideo } from "./flight.js";
import { addPane } from "./transport.js";

const CLOSING_PX = 10;
const tools = el("div.segments");
const list = el("div.scroll", { id: "region-list" });
const help = el("span.hint");
let corners = [];
let pointer = null;

addPane("regions-pane", "Lines and zones").append(el("div.row", {}, tools, help), list);

function change(edit) {
  const [path, { item }] = [flightPath("/regions"), state];
  const regions = edit(item.meta.regions ?? []);
  update({ item: { ...item, meta: { ...item.meta, regions } } });
  save({ send: () => send("PUT", path, regions), saved: refresh, refused: refresh });
}

function add(points) {
  const kind = points.length === 2 ? "Line" : "Zone";
  const time = state.times[state.frame];
  change((regions) => {
    let number = 1;
    while (regions.some(({ name }) => name === `${kind} ${number}`)) number++;
    return [...regions, { name: `${kind} ${number}`, points: points.map((point) => point.map(Math.round)), time }];
  });
  update({ tool: "select", flightPane: "regions-pane" });
}

const onScreen = (point) => toScreen([...point, ...point]).slice(0, 2);
const isNear = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]) < CLOSING_PX;

function trace(context, points, closed) {
  context.beginPath();
  points.forEach((point) => context.lineTo(...point));
  if (closed) context.closePath();
  context.fillStyle = "#ffffff18";
  if (closed) context.fill();
  for (const [strokeStyle, lineWidth] of [
    ["#000a", 4],
    ["#fff", 2],
  ]) {
    Object.assign(context, { strokeStyle, lineWidth, lineJoin: "round" });
    context.stroke();
  }
}

/** A gesture that makes `shape(start, end)` by dragging. */
function dragging(start, shape) {
  let points;
  return {
    move: (end) => (points = shape(start, end)),
    end: () => add(points.map((point) => toPicture(point))),
    paint: (context) => trace(context, points, points.length > 2),
  };
}

function addCorner(point) {
  const closes = [corners[0], corners.at(-1)].some((corner) => corner && isNear(onScreen(corner), point));
  if (!closes) corners.push(toPicture(point));
  else if (corners.length >= 3) add(corners);
}

function regionTool(name, title, key, press) {
  function hover(point) {
    pointer = point;
    repaintMarks();
    return "crosshair";
  }
  addTool(name, { title, key, iconName: name, hover, press });
  tools.append($("tools").lastElementChild);
}

const rectangle = ([x1, y1], [x2, y2]) => [
  [x1, y1],
  [x2, y1],
  [x2, y2],
  [x1, y2],
];
regionTool("line", "Line", "X", (point) => dragging(point, (start, end) => [start, end]));
regionTool("zone", "Zone", "O", (point) => ({
  ...(corners.length ? {} : dragging(point, rectangle)),
  click: () => addCorner(point),
}));

const HELP = {
  line: "Drag across the way that objects go.",
  zone: "Drag a rectangle, or click each corner and then the first again.",
};
watch(["tool", "frame", "flightPane", "times"], () => {
  corners = [];
  help.textContent =
    HELP[state.tool] ?? "They stay on the ground as the camera moves. The arrow on a line points “in”.";
  if (state.tool in HELP && !state.times) update({ tool: "select" });
});

function paintRegion(context, points, { name, kind, events }) {
  trace(context, points, kind === "zone");
  const [x, y] = [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
  const past = events.filter(({ time }) => time <= state.times[state.frame] + 0.001);
  const inward = past.filter(({ direction }) => direction === "in").length;
  if (kind === "line") {
    const angle = Math.atan2(points[1][1] - points[0][1], points[1][0] - points[0][0]);
    const turned = ([along, across]) => [
      x + along * Math.cos(angle) - across * Math.sin(angle),
      y + along * Math.sin(angle) + across * Math.cos(angle),
    ];
    trace(
      context,
      [
        [0, 0],
        [0, 18],
        [-5, 12],
        [0, 18],
        [5, 12],
      ].map(turned),
    );
  }
  const text = kind === "line" ? `${name}: ${inward} in, ${past.length - inward} out` : `${name}: ${inward}`;
  const [left, top] = points.toSorted((a, b) => a[1] - b[1])[0];
  context.font = '700 12px "IBM Plex Sans", sans-serif';
  context.fillStyle = "#000c";
  context.fillRect(left, top - 21, context.measureText(text).width + 10, 18);
  context.fillStyle = "#fff";
  context.fillText(text, left + 5, top - 8);
}

painters.push((context) => {
  if (corners.length) trace(context, [...corners.map(onScreen), pointer ?? onScreen(corners[0])], true);
  if (!isVideo() || !state.times || !state.flight?.regions.length || state.live) return;
  const chunk = chunkOf(state.frame);
  if (!chunk.outlines) return void chunk.loaded.then(repaintMarks);
  const outlines = chunk.outlines[state.frame];
  if (outlines?.length !== state.flight.regions.length) return;
  // A point behind the camera has no place in the picture.
  outlines.forEach(
    (outline, i) =>
      !outline.flat().includes(null) && paintRegion(context, outline.map(onScreen), state.flight.regions[i]),
  );
});

function tally(counts) {
  const pairs = Object.entries(counts);
  return (
    pairs.reduce((sum, [, count]) => sum + count, 0) +
    (pairs.length ? ` (${pairs.map((pair) => pair.join(" ")).join(", ")})` : "")
  );
}

function row(saved) {
  const isIt = (region) => JSON.stringify([region.points, region.time]) === JSON.stringify([saved.points, saved.time]);
  const { counts } = state.flight?.regions.find(isIt) ?? {};
  const text = !counts
    ? ""
    : counts.out
      ? `In ${tally(counts.in)} · out ${tally(counts.out)}`
      : `Inside at some time: ${tally(counts.in)}`;
  const rename = ({ target }) =>
    change((regions) =>
      regions.map((region) => (isIt(region) ? { ...region, name: target.value.trim() || saved.name } : region)),
    );
  return el(
    "div.row",
    {},
    el("input", { value: saved.name, maxLength: 80, "aria-label": "Name", onchange: rename }),
    el("span.grow.clip", { title: text }, text),
    iconButton("trash", `Remove ${saved.name}`, () => change((regions) => regions.filter((region) => !isIt(region)))),
  );
}

watch(["flight"], () => {
  list.replaceChildren(...(state.item?.meta.regions ?? []).map(row));
  repaintMarks();
});
