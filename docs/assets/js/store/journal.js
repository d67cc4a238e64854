// An edit is noted here before it goes to the database. localStorage takes it at once and has a quota of its own,
// so the edit outlives a killed tab or a full database. An edit is `{document, revision, writer, count, savedAt}`.
import { NAME } from "./database.js";

const PREFIX = `${NAME}:unsaved:`;

/** Whether the edit could be noted. It replaces its writer's last one. */
export function noteEdit(edit) {
  try {
    localStorage.setItem(PREFIX + edit.writer, JSON.stringify(edit));
    return true;
  } catch {
    return false;
  }
}

/** Oldest first. */
export function notedEdits() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => JSON.parse(localStorage.getItem(key))).sort((one, other) => one.savedAt - other.savedAt);
  } catch {
    return [];
  }
}

/** Drops the writer's note, unless it is of a later edit. */
export function forgetEdit({ writer, count }) {
  if (notedEdits().some((each) => each.writer === writer && each.count <= count)) localStorage.removeItem(PREFIX + writer);
}
