// Talking to the server.
import { state } from "./state.js";

const ROOT = new URL("../../api/", import.meta.url);

export class ApiError extends Error {
  constructor(message, status) {
    super(message);
    this.status = status; // 0 if the server was not reached
  }
}

export function url(path, query = {}) {
  const address = new URL(path, ROOT);
  for (const [key, value] of Object.entries(query)) if (value != null) address.searchParams.set(key, value);
  return address.href;
}

export const projectPath = (rest = "") => `projects/${state.project.id}${rest}`;
export const itemPath = (rest = "", item = state.item) => projectPath(`/items/${item.id}${rest}`);
export const framePath = (rest, item = state.item, frame = state.frame) => itemPath(`/frames/${frame}${rest}`, item);

/** A Blob or FormData body is sent as it is, and anything else as JSON. */
export async function request(method, path, { query, body, signal } = {}) {
  const raw = body === undefined || body instanceof Blob || body instanceof FormData;
  const options = raw ? { body } : { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  const response = await fetch(url(path, query), { method, signal, ...options }).catch((error) => {
    throw signal?.aborted ? error : new ApiError("The server cannot be reached.", 0);
  });
  if (response.ok) return response;
  const answer = await response.json().catch(() => ({}));
  throw new ApiError(answer.error ?? `The server answered ${response.status}.`, response.status);
}

export const send = async (method, path, body, query) => (await request(method, path, { body, query })).json();

export const get = (path, query) => send("GET", path, undefined, query);
