// Saving classes, prompts, tau and the rest. The answer brings the open picture's new boxes with it.
import { projectPath, send } from "./api.js";
import { receiveView } from "./picture.js";
import { receiveSettings, refresh } from "./project.js";
import { state, update } from "./state.js";
import { latestOnly } from "./timing.js";

let waiting = [];

/** Resolves to the problems, by field, that kept a change from being applied. Changes made meanwhile are merged. */
export function changeSettings(change) {
  return new Promise((resolve, reject) => {
    waiting.push({ change, resolve, reject });
    flush();
  });
}

const flush = latestOnly(async (outdated) => {
  const batch = waiting;
  waiting = [];
  const change = Object.assign({}, ...batch.map((entry) => entry.change));
  const reruns = Object.keys(change).some((key) => key !== "conf");
  if (reruns) update({ busy: true });
  try {
    const open = reruns && state.item ? { item: state.item.id, frame: state.frame } : {};
    const { settings, view, problems } = await send("PATCH", projectPath("/settings"), change, open);
    receiveSettings(settings);
    if (view) receiveView(view);
    batch.forEach((entry) => entry.resolve(problems));
  } catch (error) {
    batch.forEach((entry) => entry.reject(error));
  }
  if (!outdated()) {
    update({ busy: false });
    refresh();
  }
});
