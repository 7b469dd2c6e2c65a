// How closely the detector looks, tau, the switch for BACR, and adapting the dictionary to the footage.
import { projectPath, send } from "../core/api.js";
import { $, showValue } from "../core/dom.js";
import { refresh } from "../core/project.js";
import { changeSettings } from "../core/settings.js";
import { state, watch } from "../core/state.js";

const showTau = () => ($("tau-value").textContent = $("tau").valueAsNumber.toFixed(2));
const showZoom = () => ($("look-closer-value").textContent = `${$("look-closer").valueAsNumber}×`);

// Each zoom reruns the whole network, so it waits for the slider to be let go.
$("look-closer").oninput = showZoom;
$("look-closer").onchange = ({ target }) => changeSettings({ zoom: target.valueAsNumber });
$("tau").oninput = ({ target }) => {
  showTau();
  changeSettings({ tau: target.valueAsNumber });
};
$("bacr").onchange = ({ target }) => changeSettings({ bacr: target.checked });
$("reset-adaptation").onclick = () => changeSettings({ adapted: false });
$("adapt").onclick = () => send("POST", projectPath("/adaptation")).then(refresh);

watch(["settings", "busy"], () => {
  const { zoom, tau, bacr, adapted } = state.settings;
  if (state.busy) return;
  showValue($("look-closer"), zoom);
  showZoom();
  showValue($("tau"), tau);
  showTau();
  $("bacr").checked = bacr;
  $("adapt").textContent = adapted ? "Adapted. Adapt more" : "Adapt to this footage";
  $("reset-adaptation").hidden = !adapted;
});
