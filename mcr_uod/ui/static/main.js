// Each module wires up its own part of the page when it is imported.
import { get } from "./core/api.js";
import { $ } from "./core/dom.js";
import { loadProject } from "./core/project.js";
import { update } from "./core/state.js";
import "./viewer/tools.js";
import "./viewer/toolbar.js";
import "./viewer/layers.js";
import "./panels/activity.js";
import "./panels/changes.js";
import "./panels/dictionary.js";
import "./panels/examples.js";
import "./panels/exchange.js";
import "./panels/gpt.js";
import "./panels/projects.js";
import "./panels/reasoning.js";
import "./panels/uploads.js";

/** `extensions` are further modules under this folder. They are loaded before the project, and so see all of it. */
export async function start(extensions) {
  const [session] = await Promise.all([get("session"), ...extensions.map((path) => import(`./${path}`))]);
  update({ session });
  await loadProject();
  $("workspace").dataset.ready = "";
}
