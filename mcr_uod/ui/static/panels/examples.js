// Find by example: the button beside a selected box, and the classes that have examples.
import { projectPath, send } from "../core/api.js";
import { $, el, plural } from "../core/dom.js";
import { acceptSelection } from "../core/edits.js";
import { refresh } from "../core/project.js";
import { allSaved } from "../core/saving.js";
import { selectedBoxes, SHOWN, state, watch } from "../core/state.js";

async function learn(label) {
  await allSaved();
  await send("POST", projectPath("/class-examples"), { label });
  refresh();
}

const forget = (label) => send("DELETE", projectPath("/class-examples"), undefined, { label }).then(refresh);

function selectedLabel() {
  const [label, second] = new Set(selectedBoxes().map((box) => box.label));
  return second || state.routes.get(label)?.mark === "trained" ? undefined : label;
}

$("find-more").onclick = () => {
  const label = selectedLabel();
  acceptSelection();
  learn(label);
};
watch([...SHOWN, "selection", "routes"], () => ($("find-more").hidden = !selectedLabel()));

function row({ name, examples, rejected }) {
  const text = `${name}: ${plural(examples, "example")}${rejected ? `, ${rejected} rejected` : ""}`;
  const title = "Learn again from the boxes that you have drawn, accepted and deleted";
  return el(
    "div.row",
    {},
    el("span.hint.grow.clip", { title: text }, text),
    el("button.link", { title, onclick: () => learn(name) }, "Update"),
    el("button.link", { title: "Go by the name alone", onclick: () => forget(name) }, "Forget"),
  );
}

watch(["routes"], () =>
  $("class-examples").replaceChildren(...[...state.routes.values()].filter((route) => route.examples).map(row)),
);
