// The maps that can be laid over the picture.
import { framePath, request } from "../core/api.js";
import { $, el, option } from "../core/dom.js";
import { state, update, watch } from "../core/state.js";
import { latestOnly } from "../core/timing.js";

const menu = $("layer");
let offered = null;

const load = latestOnly(async (outdated) => {
  const { item, boxesKey } = state;
  $("opacity").disabled = !menu.value;
  if (!menu.value || !item || item.error) return update({ layer: null });
  if (!boxesKey) return;
  const response = await request("GET", framePath("/layer"), { query: { name: menu.value } });
  const picture = await createImageBitmap(await response.blob());
  if (!outdated() || item.id === state.item?.id)
    update({ layer: { item: item.id, picture, ...JSON.parse(response.headers.get("X-Legend")) } });
});

watch(["settings"], () => {
  const groups = state.settings.layers;
  if (offered === JSON.stringify(groups)) return;
  offered = JSON.stringify(groups);
  const chosen = menu.value;
  const options = ({ layers }) => layers.map(({ name, title }) => option(name, title));
  menu.replaceChildren(
    option("", "No layer"),
    ...groups.map((group) => el("optgroup", { label: group.title }, ...options(group))),
  );
  menu.value = chosen;
  if (menu.selectedIndex < 0) menu.value = "";
  load();
});
watch(["boxesKey"], load);
watch(["layer"], () => {
  const { layer } = state;
  const [low, ramp, high] = $("legend").children;
  $("legend").hidden = !layer;
  if (!layer) return;
  low.textContent = layer.low;
  high.textContent = layer.high;
  ramp.hidden = !layer.colours.length;
  ramp.style.background = `linear-gradient(90deg, ${layer.colours})`;
});

menu.onchange = load;
$("opacity").value = state.opacity;
$("opacity").oninput = ({ target }) => update({ opacity: target.valueAsNumber });
