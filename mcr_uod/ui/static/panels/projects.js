// The top bar: projects, the state of saving, and the theme.
import { get, projectPath, send } from "../core/api.js";
import { $, el, plural } from "../core/dom.js";
import { ask, notify } from "../core/notices.js";
import { switchProject } from "../core/project.js";
import { state, update, watch } from "../core/state.js";

const THEME = "mcr-uod.theme";
const SAVE_STATES = { saved: "Saved", saving: "Saving…", failed: "Not saved. Trying again…" };

function projectRow({ id, name, items, modified, error }) {
  const when = new Date(modified * 1000).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const onclick = () => (error ? notify(error, { error: true }) : switchProject(id));
  const about = el("span.hint", {}, error ? "Cannot be opened" : `${plural(items, "file")} · ${when}`);
  return el(
    "li",
    {},
    el("button", { onclick, "aria-current": id === state.project.id }, el("span.grow.clip", {}, name), about),
  );
}

async function listProjects() {
  const projects = await get("projects");
  const others = projects.filter(({ id }) => id !== state.project.id).slice(0, 5);
  $("project-list").replaceChildren(...projects.map(projectRow));
  $("recent").lastElementChild.replaceChildren(...others.map(projectRow));
  $("recent").hidden = !others.length;
}

$("open-projects").onclick = () => {
  $("rename-project").value = state.project.name;
  $("projects-dialog").showModal();
  listProjects();
};
$("rename-project").onchange = async ({ target }) => {
  if (target.value.trim()) update({ project: await send("PATCH", projectPath(), { name: target.value }) });
  listProjects();
};
$("new-project").onclick = async () => switchProject((await send("POST", "projects")).id);
$("delete-project").onclick = async () => {
  const detail = `Its ${plural(state.items.length, "file")}, with all boxes and prompts, will be deleted. This cannot be undone.`;
  if (!(await ask(`Delete ${state.project.name}?`, { detail, confirm: "Delete" }))) return;
  await send("DELETE", projectPath());
  location.reload();
};

watch(["project"], () => {
  $("project-name").textContent = state.project.name;
  document.title = `${state.project.name} · mcr-uod`;
  if (!state.items.length) listProjects();
});

watch(["items", "saving", "project"], () => {
  $("workspace").classList.toggle("empty", !state.items.length);
  for (const button of document.querySelectorAll("[data-needs-items]")) button.disabled = !state.items.length;
  $("save-state").textContent = state.items.length ? SAVE_STATES[state.saving] : "";
  $("save-state").dataset.state = state.saving;
});

watch(["session"], () => {
  const { mode, user } = state.session;
  $("account").hidden = mode === "local";
  $("account").replaceChildren(
    ...(mode === "login"
      ? [user, el("a", { href: "logout?all_session=false" }, "Sign out")]
      : ["Demo: projects are temporary"]),
  );
});

// Gradio puts "dark" on the body after the system's setting. A choice made here overrides it.
const setDark = (dark) => document.body.classList.toggle("dark", dark);
const readTheme = () => update({ dark: document.body.classList.contains("dark") });
if (localStorage.getItem(THEME)) setDark(localStorage.getItem(THEME) === "dark");
new MutationObserver(readTheme).observe(document.body, { attributeFilter: ["class"] });
readTheme();
$("switch-theme").onclick = () => localStorage.setItem(THEME, setDark(!state.dark) ? "dark" : "light");
