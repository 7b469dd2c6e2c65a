// Edits on their way to the server: sent in order, and tried again until they are acknowledged.
import { update } from "./state.js";
import { sleep } from "./timing.js";

const RETRY_MS = 1500;
const queue = [];
let drained = Promise.resolve();

/**
 * `send` makes the request, `saved` takes its answer, and `refused` runs if it never will succeed.
 * `changes` are the {before, after} pairs that the page is already showing for `itemId`.
 */
export function save(entry) {
  queue.push(entry);
  if (queue.length === 1) drained = drain();
}

export const allSaved = () => drained;

async function drain() {
  update({ saving: "saving" });
  while (queue.length) {
    const { send, saved, refused } = queue[0];
    try {
      const answer = await send();
      queue.shift();
      saved(answer);
    } catch (error) {
      if (error.status === 0 || error.status === 401 || error.status > 500) {
        if (error.status) reportError(error);
        update({ saving: "failed" });
        await sleep(RETRY_MS);
      } else {
        queue.shift();
        reportError(error);
        refused();
      }
    }
  }
  update({ saving: "saved" });
}

export function applied(boxes, changes, frame) {
  const byId = new Map(boxes.map((box) => [box.id, box]));
  for (const { before, after } of changes) {
    if (after?.frame === frame && after.origin !== "deleted") byId.set(after.id, after);
    else byId.delete((before ?? after).id);
  }
  return [...byId.values()];
}

/** The server's boxes, with the edits that it has not seen yet. */
export const withUnsaved = (boxes, itemId, frame) =>
  applied(
    boxes,
    queue.flatMap((entry) => (entry.itemId === itemId && entry.changes) || []),
    frame,
  );

addEventListener("beforeunload", (event) => queue.length && event.preventDefault());
