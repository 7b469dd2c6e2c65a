// Keeping bursts of input from becoming bursts of work.

export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export function debounced(ms, action) {
  let timer;
  return (...values) => {
    clearTimeout(timer);
    timer = setTimeout(action, ms, ...values);
  };
}

export function oncePerFrame(action) {
  let requested = false;
  return () => {
    if (requested) return;
    requested = true;
    requestAnimationFrame(() => {
      requested = false;
      action();
    });
  };
}

/** Run one at a time. Calls made meanwhile become one more run, and `outdated()` tells the running one so. */
export function latestOnly(action) {
  let running = false;
  let again = false;
  return async () => {
    again = true;
    if (running) return;
    running = true;
    while (again) {
      again = false;
      await action(() => again).catch(reportError);
    }
    running = false;
  };
}
