// What the user's settings changed in the open picture, against the paper's.
import { framePath } from "../core/api.js";
import { $, el } from "../core/dom.js";
import { state, update, watch } from "../core/state.js";
import { strokeBox } from "../viewer/boxes.js";
import { painters } from "../viewer/canvas.js";
import { toScreen, zoomTo } from "../viewer/viewport.js";
import { follow } from "./charts.js";
import { isSettled } from "./selection.js";
import { showSideTab } from "./side-tabs.js";
import { labelCell } from "./table.js";

const MOST_ROWS = 300;
const MARKS = { gained: "#2bff88", lost: "#ff4d5a", rescored: "#ffc53d" };
const BASELINE = "the paper's 36 templates, default tau and BACR on";
let compared = null;

const scoreText = (score) => score?.toFixed(3) ?? "–";

const changeRow = ({ kind, label, xyxy, before, after, was }) =>
  el(
    "div.box-row",
    { role: "option", onclick: () => zoomTo(xyxy) },
    labelCell(was ? `${was} → ${label}` : label),
    el(`span.${kind}`, {}, kind),
    el("span", {}, `${scoreText(before)} → ${scoreText(after)}`),
  );

follow(
  ["boxesKey", "settings", "conf"],
  () =>
    isSettled() && !state.settings.as_paper && [framePath("/changes"), { conf: state.conf, key: state.settings.key }],
  (changes) => update({ changes }),
  150,
);

watch(["settings"], () => {
  if (compared !== state.settings.key) update({ changes: null });
  compared = state.settings.key;
});
watch(["changes", "settings", "item"], () => {
  const { changes, settings, item } = state;
  const counts = Object.keys(MARKS).map((kind) =>
    el(`span.${kind}`, {}, `${changes?.filter((change) => change.kind === kind).length} ${kind}`),
  );
  $("effect").replaceChildren(
    ...(!item || item.error
      ? []
      : changes
        ? [...counts, "against the paper"]
        : [settings.as_paper ? "The paper's settings" : "Comparing…"]),
  );
  $("changes-note").textContent = settings.as_paper
    ? `Edit a condition, move tau or switch BACR, and this lists the boxes that differ from those under ${BASELINE}.`
    : `${changes?.length === 0 ? "No box differs from those under" : "The detector's boxes, against"} ${BASELINE}.${changes?.length > MOST_ROWS ? ` The first ${MOST_ROWS} are listed.` : ""}`;
});
watch(["changes", "sideTab", "colours"], () => {
  $("change-list").replaceChildren(
    ...(state.sideTab === "changes-pane" ? (state.changes ?? []) : []).slice(0, MOST_ROWS).map(changeRow),
  );
});

painters.push((context) => {
  if (state.sideTab !== "changes-pane") return;
  for (const { kind, xyxy } of state.changes ?? []) {
    context.setLineDash(kind === "lost" ? [5, 3] : []);
    Object.assign(context, { strokeStyle: MARKS[kind], lineWidth: kind === "rescored" ? 1 : 2.5 });
    strokeBox(context, toScreen(xyxy), 2);
  }
});
$("effect").onclick = () => showSideTab("changes-pane");
