// Building the page. Text only ever goes in as text nodes, so no name can become markup.

export const $ = (id) => document.getElementById(id);

/** el("button.icon", {title: "Undo", onclick}, child, ...). Keys with a dash, and "role", are attributes. */
export function el(selector, properties = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  for (const [key, value] of Object.entries(properties)) {
    if (key.startsWith("--")) node.style.setProperty(key, value);
    else if (key.includes("-") || key === "role") node.setAttribute(key, value);
    else node[key] = value;
  }
  node.append(...children.filter((child) => child != null && child !== false));
  return node;
}

export function icon(name) {
  const make = (tag) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  const svg = make("svg");
  svg.appendChild(make("use")).setAttribute("href", `#i-${name}`);
  return svg;
}

export const iconButton = (name, label, onclick) =>
  el("button.icon", { type: "button", title: label, "aria-label": label, onclick }, icon(name));

export const option = (value, text = value) => el("option", { value }, text);

export const plural = (count, noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : noun.endsWith("x") ? "es" : "s"}`;

/** Show a value from the server, unless the user is typing in the field. */
export function showValue(field, value) {
  if (document.activeElement !== field) field.value = value;
}

/** Make a tab list work. Returns a function that shows the pane with a given id. */
export function tabs(list, onShow = () => {}) {
  const show = (id) => {
    for (const tab of list.children) {
      const pane = tab.getAttribute("aria-controls");
      tab.setAttribute("aria-selected", pane === id);
      $(pane).hidden = pane !== id;
    }
    onShow(id);
  };
  list.addEventListener("click", ({ target }) => {
    const tab = target.closest("[role=tab]");
    if (tab) show(tab.getAttribute("aria-controls"));
  });
  show(list.firstElementChild.getAttribute("aria-controls"));
  return show;
}

export function download(url) {
  el("a", { href: url, download: "" }).click();
}
