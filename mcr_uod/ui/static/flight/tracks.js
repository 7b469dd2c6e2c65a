// Tracks: their list, keeping one selected from frame to frame, and edits of a whole track.
import { send } from "../core/api.js";
import { $, el, plural } from "../core/dom.js";
import { commit, deleted, edited, newBox, refiners } from "../core/edits.js";
import { notify } from "../core/notices.js";
import { allSaved } from "../core/saving.js";
import { colourOf, select, selectedBoxes, shownBoxes, state, update, watch } from "../core/state.js";
import { clock, flightPath, isVideo } from "./flight.js";
import { seek } from "./player.js";
import { addPane } from "./transport.js";

const MOST_LISTED = 500;
const INTERPOLATED_SCORE = 0;
let joining = null;
let lastDrawn = 0;

/** The server works out what each edit does to the boxes of its track. All of it is one step to undo. */
async function editTracks(...edits) {
  const [{ id }, path] = [state.item, flightPath("/plans")];
  await allSaved();
  const plans = await Promise.all(edits.map((edit) => send("POST", path, edit)));
  const change = ({ before, fields }) => ({
    before,
    after: !fields ? deleted(before) : before ? edited(before, fields) : newBox(fields),
  });
  if (id === state.item?.id) commit(plans.flat().map(change), { refine: false });
}

function withTrack(box) {
  // A box drawn where the followed track has none carries that track on.
  const followed = state.flight?.tracks.find(({ id }) => id === state.track);
  if (followed && !state.boxes.some(({ track }) => track === followed.id))
    return { ...box, track: followed.id, label: followed.label };
  lastDrawn = Math.max(lastDrawn + 1, state.flight.next_track);
  return { ...box, track: lastDrawn };
}

refiners.push((changes) => {
  if (!isVideo()) return changes;
  if (state.live || state.playing || !state.flight) {
    notify("Go to a frame and pause there to edit it.");
    return [];
  }
  const relabelled = changes.filter(
    ({ before, after }) => before?.track != null && after && after.label !== before.label,
  );
  if (relabelled.length) {
    editTracks(...relabelled.map(({ after }) => ({ action: "relabel", track: after.track, label: after.label })));
    return [];
  }
  const byHand = (box) => (box?.score === INTERPOLATED_SCORE ? { ...box, score: null } : box);
  return changes.map(({ before, after }) => ({ before, after: before ? byHand(after) : withTrack(after) }));
});

// The selection follows its track to each new frame, and a new selection is followed in turn.
let last = {};
watch(["boxes", "selection", "track"], () => {
  if (!isVideo()) return;
  const { boxes, track } = state;
  const [first, second] = selectedBoxes();
  const own = shownBoxes().find((box) => box.track != null && box.track === track);
  const deselected = boxes === last.boxes && track === last.track;
  last = { boxes, track };
  if (first) update({ track: second ? null : first.track });
  else if (own && deselected) update({ track: null });
  else if (own) select(own.id);
});

export function goToTrack(id) {
  const track = state.flight.tracks.find((other) => other.id === id);
  if (!track) return;
  const own = state.boxes.find((box) => box.track === id);
  update({ track: id, selection: new Set(own ? [own.id] : []) });
  if (!own) seek(track.frame);
}

const name = el("b");
const action = (title, tip, onclick) => el("button.small", { title: tip, onclick }, title);
const join = action("", "Make two tracks one, with the first one's id and class", () => {
  const [track, other] = [joining, state.track];
  joining = track === null ? other : null;
  if (track !== null && track !== other) editTracks({ action: "join", track, other }).then(() => update({ track }));
  showBar();
});
const bar = el(
  "div",
  { id: "track-bar", hidden: true },
  el(
    "div.row",
    {},
    name,
    el("span.hint.grow.clip"),
    el("button.link", { onclick: () => (select(), update({ track: null })) }, "Let go"),
  ),
  el(
    "div.row",
    {},
    join,
    action("Interpolate", "Redraw the track between the frames where you edited its box", () =>
      editTracks({ action: "interpolate", track: state.track }),
    ),
    action("Delete track", "Delete its boxes on every frame", () =>
      editTracks({ action: "delete", track: state.track }).then(() => update({ track: null })),
    ),
  ),
);
$("selection").prepend(bar);

function showBar() {
  const track = state.flight?.tracks.find(({ id }) => id === state.track);
  if (!state.flight) joining = null;
  bar.hidden = !track;
  if (!track) return;
  name.textContent = `Track #${track.id}`;
  const isAbsent = state.boxesKey && !state.boxes.some((box) => box.track === track.id);
  const about = isAbsent ? "Draw a box to carry it on" : `${track.label}, ${track.span.map(clock).join(" to ")}`;
  name.nextSibling.textContent = joining === track.id ? "Now select the other track" : about;
  join.textContent = joining === null ? "Join…" : joining === track.id ? "Cancel" : `Join to #${joining}`;
  join.classList.toggle("primary", joining !== null && joining !== track.id);
}
watch(["track", "flight", "boxes"], showBar);

const totals = el("p.hint", { id: "track-totals" });
const list = el("div.scroll", { id: "track-list" });
addPane("tracks-pane", "Tracks").append(totals, list);

const entry = ({ id, label, span }) =>
  el(
    "button.quiet.small",
    { "aria-pressed": id === state.track, "--colour": colourOf(label), onclick: () => goToTrack(id) },
    el("i.swatch"),
    el("span.grow.clip", {}, `#${id} ${label}`),
    el("span.hint", {}, span.map(clock).join("–")),
  );

watch(["flight", "flightPane", "track", "hiddenClasses"], () => {
  if (state.flightPane !== "tracks-pane") return;
  const { tracks = [], counts = {} } = state.flight ?? {};
  const shown = tracks.filter(({ label }) => !state.hiddenClasses.has(label));
  const more =
    shown.length > MOST_LISTED ? `. The first ${MOST_LISTED} are listed; hide classes on the left to see others.` : "";
  totals.textContent =
    [plural(tracks.length, "object"), ...Object.entries(counts).map((pair) => pair.join(" "))].join(" · ") + more;
  list.replaceChildren(...shown.slice(0, MOST_LISTED).map(entry));
});
