// Small preferences and lists kept on the device. Where storage is denied they last until the tab closes.
import { root } from "./site.js";

// Several sites can share one origin, as on GitHub Pages.
const keyFor = (name) => `seg12:${root.pathname}:${name}`;
const unsaved = new Map();

export function recall(name, fallback) {
  if (unsaved.has(name)) return unsaved.get(name);
  try {
    return JSON.parse(localStorage.getItem(keyFor(name))) ?? fallback;
  } catch {
    return fallback;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(keyFor(name), JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}
