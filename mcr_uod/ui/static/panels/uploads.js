// Getting footage in: dropped, chosen, pasted, or the server's examples.
import { projectPath, send } from "../core/api.js";
import { $, plural } from "../core/dom.js";
import { notify } from "../core/notices.js";
import { openItem } from "../core/picture.js";
import { receiveItems, refresh } from "../core/project.js";
import { state, update, watch } from "../core/state.js";

const LISTED_NAMES = 3;
const queue = [];

const isStray = (name) => /(^|\/)(\.|__MACOSX\/|Thumbs\.db$|desktop\.ini$)/i.test(name);
const isWanted = (name) => state.session.suffixes.includes(name.slice(name.lastIndexOf(".")).toLowerCase());

function reportPassedOver(names) {
  if (!names.length) return;
  const some = names.slice(0, LISTED_NAMES).join(", ") + (names.length > LISTED_NAMES ? ", …" : "");
  notify(
    `Passed over ${plural(names.length, "file")} that ${names.length > 1 ? "are" : "is"} not footage: ${some}\nFor label files, use Import labels.`,
  );
}

async function sendFile({ name, file }) {
  const limit = state.session.max_upload_bytes;
  if (file.size > limit)
    throw new Error(`${name}: past the limit of ${Math.round(limit / 2 ** 20).toLocaleString("en")} MB for one file`);
  return send("POST", projectPath("/files"), file, { name });
}

async function drain() {
  const faults = [];
  const passedOver = [];
  let opened = false;
  for (let done = 0; queue.length; done++) {
    update({ upload: { done, total: done + queue.length } });
    const answer = await sendFile(queue[0]).catch((error) => ({
      items: [],
      passed_over: [],
      faults: [error.status === 0 ? `${queue[0].name}: ${error.message}` : error.message],
    }));
    queue.shift();
    faults.push(...answer.faults);
    passedOver.push(...answer.passed_over);
    receiveItems(answer.items);
    if (!opened && answer.items.length) {
      opened = true;
      openItem(answer.items[0].id);
      refresh();
    }
  }
  update({ upload: null });
  refresh();
  reportPassedOver(passedOver);
  if (faults.length) notify(faults.join("\n"), { error: true });
}

/** Entries are {name, file}, where the name has the folders that the file came in. */
function upload(entries) {
  entries = entries
    .filter(({ name }) => !isStray(name))
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  reportPassedOver(entries.map(({ name }) => name).filter((name) => !isWanted(name)));
  const idle = !queue.length;
  queue.push(...entries.filter(({ name }) => isWanted(name)));
  if (idle && queue.length) drain();
}

const uploadFiles = (files) => upload([...files].map((file) => ({ name: file.webkitRelativePath || file.name, file })));

async function filesUnder(entry) {
  if (entry.isFile)
    return [
      { name: entry.fullPath.slice(1), file: await new Promise((resolve, reject) => entry.file(resolve, reject)) },
    ];
  const reader = entry.createReader();
  const children = [];
  // A folder is read a hundred entries at a time.
  for (let batch; (batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject))).length;)
    children.push(...batch);
  return (await Promise.all(children.map(filesUnder))).flat();
}

const carriesFootage = (event) =>
  event.dataTransfer.types.includes("Files") &&
  !document.querySelector("dialog[open]") &&
  $("workspace").checkVisibility();

addEventListener("dragover", (event) => {
  if (!carriesFootage(event)) return;
  event.preventDefault();
  $("drop-cover").hidden = false;
});
addEventListener("dragleave", (event) => ($("drop-cover").hidden ||= !event.relatedTarget));
addEventListener("drop", async (event) => {
  $("drop-cover").hidden = true;
  if (!carriesFootage(event)) return;
  event.preventDefault();
  const entries = [...event.dataTransfer.items].map((item) => item.webkitGetAsEntry()).filter(Boolean);
  if (entries.length) upload((await Promise.all(entries.map(filesUnder))).flat());
  else uploadFiles(event.dataTransfer.files);
});
addEventListener(
  "paste",
  ({ clipboardData, target }) => target.matches("input, textarea") || uploadFiles(clipboardData.files),
);
addEventListener("beforeunload", (event) => queue.length && event.preventDefault());

for (const button of document.querySelectorAll("[data-pick]")) button.onclick = () => $(button.dataset.pick).click();
for (const picker of [$("pick-files"), $("pick-folder")]) {
  picker.onchange = () => {
    uploadFiles(picker.files);
    picker.value = "";
  };
}

$("add-examples").onclick = () => send("POST", projectPath("/examples")).then(refresh);
watch(["session"], () => {
  const { examples } = state.session;
  Object.assign($("add-examples"), { hidden: !examples, textContent: `Try ${plural(examples, "example")}` });
});
