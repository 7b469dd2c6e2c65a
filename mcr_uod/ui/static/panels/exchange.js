// The dialogs for importing labels and for exporting.
import { projectPath, send } from "../core/api.js";
import { $, el } from "../core/dom.js";
import { notify, onSubmit } from "../core/notices.js";
import { refresh } from "../core/project.js";
import { allSaved } from "../core/saving.js";
import { state, watch } from "../core/state.js";

const exportForm = $("export-form");

watch(["session"], () => {
  const choice = ({ name, title }, i) =>
    el("label.check", {}, el("input", { type: "radio", name: "format", value: name, checked: i === 0 }), title);
  $("export-formats").append(...state.session.formats.map(choice));
});

exportForm.onchange = () =>
  (exportForm.elements.originals.disabled = !["coco", "yolo", "voc", "visdrone", "csv"].includes(
    exportForm.elements.format.value,
  ));

$("open-export").onclick = () => {
  $("export-note").textContent =
    `Your own boxes, and the detector's from confidence ${state.conf.toFixed(2)}. A reviewed picture is exported as it was reviewed.` +
    (state.hiddenClasses.size ? " Classes that are hidden in the viewer are exported too." : "");
  $("export-dialog").showModal();
};

onSubmit(exportForm, async ({ format, scope, originals }) => {
  await allSaved();
  await send("POST", projectPath("/exports"), {
    format: format.value,
    item: scope.value === "open" ? state.item.id : null,
    reviewed_only: scope.value === "reviewed",
    originals: originals.checked,
    conf: state.conf,
  });
  $("export-dialog").close();
  refresh();
});

$("open-import").onclick = () => $("import-dialog").showModal();

onSubmit($("import-form"), async ({ files, complete }) => {
  const body = new FormData();
  for (const file of files.files) body.append("files", file);
  const { message } = await send("POST", projectPath("/labels"), body, { complete: complete.checked });
  $("import-dialog").close();
  $("import-form").reset();
  notify(message);
  refresh();
});
