// Turning mouse, pen and touch into panning, zooming and the gestures of the chosen tool.
import { $, el, icon } from "../core/dom.js";
import { belongsToControl, describeShortcut, shortcut } from "../core/shortcuts.js";
import { state, update, watch } from "../core/state.js";
import { painters, repaintMarks } from "./canvas.js";
import { place, toPicture, zoomBy } from "./viewport.js";

const DRAG_FROM_PX = 3;
const surface = $("marks");
const tools = new Map();
const pointers = new Map();
let gesture = null;
let spaceHeld = false;

/**
 * `hover(point)` returns the cursor, and `press(point, event)` a gesture: {move(point), end(point), click(), cancel(),
 * paint(context)}, all optional. A gesture without `move` pans. Points are CSS pixels of the stage.
 */
export function addTool(name, { title, key, iconName, ...tool }) {
  tools.set(name, tool);
  const choose = () => update({ tool: name });
  const button = el(
    "button",
    { title: `${title} (${key})`, "aria-pressed": state.tool === name, onclick: choose },
    icon(iconName),
    title,
  );
  $("tools").append(button);
  watch(["tool"], () => button.setAttribute("aria-pressed", state.tool === name));
  shortcut([key], `${title} tool`, choose);
}

/** Returns whether there was a gesture to give up. */
export function cancelGesture() {
  const running = gesture;
  gesture = null;
  running?.cancel?.();
  repaintMarks();
  return Boolean(running);
}

const pointOf = (event) => [event.offsetX, event.offsetY];
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

surface.addEventListener("pointerdown", (event) => {
  if (!state.picture) return;
  surface.setPointerCapture(event.pointerId);
  const start = pointOf(event);
  pointers.set(event.pointerId, start);
  cancelGesture();
  if (pointers.size > 1) return;
  const own = event.button === 0 && !spaceHeld ? tools.get(state.tool).press(start, event) : {};
  const grabbed = toPicture(start);
  gesture = { move: (point) => place(grabbed, point), ...own, start, moved: false };
});

surface.addEventListener("pointermove", (event) => {
  if (!state.item) return;
  const point = pointOf(event);
  if (pointers.size === 2 && pointers.has(event.pointerId)) {
    const [, other] = [...pointers].find(([id]) => id !== event.pointerId);
    zoomBy(distance(point, other) / (distance(pointers.get(event.pointerId), other) || 1), other);
  } else if (gesture) {
    gesture.moved ||= distance(point, gesture.start) >= DRAG_FROM_PX;
    if (gesture.moved) gesture.move(point);
    repaintMarks();
  } else {
    surface.style.cursor = spaceHeld ? "grab" : tools.get(state.tool).hover(point);
  }
  if (pointers.has(event.pointerId)) pointers.set(event.pointerId, point);
});

surface.addEventListener("pointerup", (event) => {
  pointers.delete(event.pointerId);
  if (gesture?.moved) gesture.end?.(pointOf(event));
  else gesture?.click?.();
  cancelGesture();
});

surface.addEventListener("pointercancel", (event) => {
  pointers.delete(event.pointerId);
  cancelGesture();
});
surface.addEventListener("pointerleave", () => update({ hovered: null }));
surface.addEventListener("contextmenu", (event) => event.preventDefault());

surface.addEventListener(
  "wheel",
  (event) => {
    event.preventDefault();
    // A trackpad's pinch arrives as a wheel with Ctrl, in much smaller steps.
    const rate = event.deltaMode ? 0.06 : event.ctrlKey && Math.abs(event.deltaY) < 50 ? 0.012 : 0.002;
    if (state.item) zoomBy(Math.exp(-event.deltaY * rate), pointOf(event));
  },
  { passive: false },
);

for (const type of ["keydown", "keyup", "blur"]) {
  addEventListener(type, (event) => {
    if (type === "blur" || event.key === " ") spaceHeld = type === "keydown" && !belongsToControl(event);
  });
}

let shown = null;
watch(["item", "frame"], () => {
  const now = `${state.item?.id}/${state.frame}`;
  if (now !== shown) cancelGesture();
  shown = now;
});
painters.push((context) => gesture?.moved && gesture.paint?.(context));
describeShortcut("Pan with any tool", ["Space+drag", "Right drag"]);
