// The dialog in which GPT proposes templates, to accept or discard.
import { projectPath, request } from "../core/api.js";
import { $, el } from "../core/dom.js";
import { onSubmit } from "../core/notices.js";
import { state } from "../core/state.js";
import { replacePrompts } from "./prompts.js";

const dialog = $("gpt-dialog");
const form = $("gpt-form");
let proposal = null;
let asking = null;

function show(answer) {
  proposal = answer;
  $("gpt-proposal").hidden = $("gpt-accept").disabled = !answer;
  if (!answer) return;
  const { added, removed, kept, rejected } = answer;
  $("gpt-summary").textContent =
    `${added.length} new, ${removed.length} dropped, ${kept} kept${rejected.length ? `, ${rejected.length} unusable` : ""}`;
  $("gpt-diff").replaceChildren(
    ...rejected.map(([text, why]) => el("li.rescored", {}, `! ${text} (${why})`)),
    ...added.map(({ text, weight }) => el("li.gained", {}, `+ ${text}${weight === 1 ? "" : ` (weight ${weight})`}`)),
    ...removed.map(({ text }) => el("li.lost", {}, `− ${text}`)),
  );
}

$("open-gpt").onclick = () => {
  const { has_key: hasKey, any_address: anyAddress } = state.session.gpt;
  form.elements.key.placeholder = hasKey ? "The server's key" : "sk-…";
  form.elements.base_url.parentElement.hidden = !anyAddress;
  dialog.showModal();
};

onSubmit(form, async () => {
  show(null);
  asking = new AbortController();
  $("gpt-generate").textContent = "Writing…";
  try {
    const body = Object.fromEntries(new FormData(form));
    show(await (await request("POST", projectPath("/prompts/generate"), { body, signal: asking.signal })).json());
  } finally {
    $("gpt-generate").textContent = "Generate";
  }
});

$("gpt-accept").onclick = () => {
  replacePrompts({ prompts: proposal.prompts });
  dialog.close();
};

dialog.onclose = () => {
  asking?.abort();
  form.elements.key.value = form.querySelector(".problem").textContent = "";
  show(null);
};
