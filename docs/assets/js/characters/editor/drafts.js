// Lines that were typed but are not on the sheet. They are kept on the device, so that a reload loses none.
import { recall, remember } from "../../stored.js";

const KEY = "sheet-drafts";

/** One character's drafts, by where they were typed. Setting an empty one drops it. */
export function draftsOf(id) {
  const keyOf = (place) => `${id} ${place}`;
  const all = () => recall(KEY, {});
  const get = (place) => all()[keyOf(place)];
  function set(place, draft) {
    const drafts = { ...all(), [keyOf(place)]: draft };
    if (!draft?.length) delete drafts[keyOf(place)];
    remember(KEY, drafts);
  }
  return { get, set, has: (place) => get(place) !== undefined, delete: (place) => set(place) };
}
