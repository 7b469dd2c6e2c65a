// The tools: select (with move and resize), draw, and click to box.
import { framePath, get } from "../core/api.js";
import { $ } from "../core/dom.js";
import { addBox, changeBoxes, edited } from "../core/edits.js";
import { area, centre, clipped, contains, ordered, shifted } from "../core/geometry.js";
import { notify } from "../core/notices.js";
import { describeShortcut } from "../core/shortcuts.js";
import { colourOf, select, selectedBoxes, shownBoxes, state, toggled, update } from "../core/state.js";
import { dragged, handles, strokeBox } from "./boxes.js";
import { painters, repaintMarks } from "./canvas.js";
import { addTool } from "./pointer.js";
import { toPicture, toScreen } from "./viewport.js";

const REACH_PX = 6;
let crosshair = null;

const isBox = ([x1, y1, x2, y2]) => x2 - x1 >= 1 && y2 - y1 >= 1;

/** The smallest box under the pointer, so that one inside another can be reached. */
function boxAt(point, boxes = shownBoxes()) {
  if (state.boxesHidden) return undefined;
  const near = (margin) => boxes.filter((box) => contains(toScreen(box.xyxy), point, margin));
  const inside = near(0);
  return (inside.length ? inside : near(3)).sort((a, b) => area(a.xyxy) - area(b.xyxy))[0];
}

function handleAt([x, y]) {
  const [box, second] = selectedBoxes();
  if (!box || second || state.boxesHidden) return undefined;
  const rect = toScreen(box.xyxy);
  // The middle of a tiny box moves it, though every handle is within reach.
  if (contains(rect, [x, y], -Math.min(REACH_PX, (rect[2] - rect[0]) / 4, (rect[3] - rect[1]) / 4))) return undefined;
  const away = (handle) => Math.max(Math.abs(handle.x - x), Math.abs(handle.y - y));
  return handles(rect)
    .filter((handle) => away(handle) <= REACH_PX)
    .sort((a, b) => away(a) - away(b))[0];
}

function resizeCursor({ side, level }) {
  if (side === null || level === null) return side === null ? "ns-resize" : "ew-resize";
  return level === side + 1 ? "nwse-resize" : "nesw-resize";
}

/** Drag the selection. `reshape` gets a box's corners and how far the pointer has come, in pixels of the picture. */
function reshaping(start, reshape) {
  const boxes = selectedBoxes();
  const [x0, y0] = toPicture(start);
  return {
    move(point) {
      const [x, y] = toPicture(point);
      for (const box of boxes) dragged.set(box.id, reshape(box.xyxy, x - x0, y - y0));
    },
    end: () =>
      changeBoxes(
        boxes.filter((box) => isBox(dragged.get(box.id))),
        (box) => edited(box, { xyxy: dragged.get(box.id) }),
      ),
    cancel: () => dragged.clear(),
  };
}

const resizing = (start, { side, level }) =>
  reshaping(start, (xyxy, dx, dy) =>
    ordered(
      clipped(
        xyxy.map((value, i) => value + (i === side ? dx : i === level ? dy : 0)),
        state.item,
      ),
    ),
  );

function framing(start, colour, end) {
  const origin = toPicture(start);
  let xyxy;
  return {
    move: (point) => (xyxy = ordered(clipped([...origin, ...toPicture(point)], state.item))),
    end: () => end(xyxy),
    paint(context) {
      Object.assign(context, { strokeStyle: colour, lineWidth: 1.5 });
      strokeBox(context, toScreen(xyxy));
    },
  };
}

function choose(point, adding) {
  const box = boxAt(point);
  if (adding) update({ selection: box ? toggled(state.selection, box.id) : state.selection });
  else select(...(box ? [box.id] : []));
}

addTool("select", {
  title: "Select",
  key: "V",
  iconName: "select",
  hover(point) {
    const handle = handleAt(point);
    const box = boxAt(point);
    update({ hovered: box?.id ?? null });
    if (handle) return resizeCursor(handle);
    return boxAt(point, selectedBoxes()) ? "move" : box ? "pointer" : "grab";
  },
  press(point, { shiftKey }) {
    const click = () => choose(point, shiftKey);
    if (shiftKey) {
      const within = (xyxy) =>
        shownBoxes()
          .filter((box) => contains(xyxy, centre(box.xyxy)))
          .map((box) => box.id);
      return { ...framing(point, "#fff", (xyxy) => select(...state.selection, ...within(xyxy))), click };
    }
    const handle = handleAt(point);
    if (handle) return resizing(point, handle);
    // Only a selected box moves, so that panning over a crowd shifts nothing by accident.
    if (boxAt(point, selectedBoxes()))
      return { ...reshaping(point, (xyxy, dx, dy) => shifted(xyxy, dx, dy, state.item)), click };
    return { click };
  },
});

addTool("draw", {
  title: "Draw",
  key: "B",
  iconName: "draw",
  hover(point) {
    crosshair = point;
    repaintMarks();
    const handle = handleAt(point);
    return handle ? resizeCursor(handle) : "crosshair";
  },
  press(point) {
    crosshair = null;
    const handle = handleAt(point);
    if (handle) return resizing(point, handle);
    const label = $("draw-label").value;
    return {
      ...framing(point, colourOf(label), (xyxy) => isBox(xyxy) && addBox(xyxy, label)),
      click: () => choose(point),
    };
  },
});

async function boxObjectAt(point) {
  const { item, frame } = state;
  const [x, y] = toPicture(point);
  if (!contains([0, 0, item.width, item.height], [x, y])) return;
  const label = $("draw-label").value;
  update({ clicking: state.clicking + 1 });
  const { xyxy } = await get(framePath("/box-at"), { x, y }).finally(() => update({ clicking: state.clicking - 1 }));
  if (state.item?.id !== item.id || state.frame !== frame) return;
  if (xyxy) addBox(xyxy, label);
  else notify("Nothing stands out there. Draw the box instead (B).");
}

addTool("click", {
  title: "Click",
  key: "C",
  iconName: "click",
  hover: (point) => (handleAt(point) ? resizeCursor(handleAt(point)) : "cell"),
  press: (point) => (handleAt(point) ? resizing(point, handleAt(point)) : { click: () => boxObjectAt(point) }),
});

painters.push((context) => {
  if (state.tool !== "draw" || !crosshair) return;
  context.fillStyle = "#ffffffa0";
  context.fillRect(crosshair[0], 0, 1, state.view.height);
  context.fillRect(0, crosshair[1], state.view.width, 1);
});
$("marks").addEventListener("pointerleave", () => {
  crosshair = null;
  repaintMarks();
});
describeShortcut("Select several", ["Shift+click", "Shift+drag"]);
