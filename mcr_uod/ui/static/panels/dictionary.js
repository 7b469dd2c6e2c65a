// The two charts of the whole dictionary: its attention in the open picture, and its map.
import { framePath, projectPath } from "../core/api.js";
import { $, option } from "../core/dom.js";
import { state, watch } from "../core/state.js";
import { follow, plot, unplot } from "./charts.js";
import { isSettled } from "./selection.js";

const colour = $("dictionary-colour");

follow(
  ["sideTab", "boxesKey", "settings"],
  () =>
    state.sideTab === "attention-pane" && isSettled() && [framePath("/attention-matrix"), { key: state.settings.key }],
  ({ figure, note }) => (figure ? plot($("matrix-chart"), figure) : unplot($("matrix-chart"), note)),
  60,
  $("matrix-chart"),
);

colour.onchange = follow(
  ["sideTab", "settings"],
  () =>
    state.sideTab === "dictionary-pane" && [
      projectPath("/dictionary"),
      { colour: colour.value, key: state.settings.key },
    ],
  (figure) => plot($("dictionary-chart"), figure),
  60,
  $("dictionary-chart"),
);

watch(["settings"], () => {
  if (!colour.length)
    colour.append(
      ...[...Object.keys(state.settings.prompts.factors), "class"].map((name) => option(name, `By ${name}`)),
    );
});
