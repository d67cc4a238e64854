// The campaign that this device follows. It is kept with the core's overlay, so that pages need no Python to follow it.
import { recall, remember } from "../stored.js";

const KEY = "campaign";
const changes = new EventTarget();

/** `{document, overlay, builtIn, release}`, or null for the book. The overlay has the notes, so the document has none. */
export const activeRecord = () => recall(KEY, null);

/** What the core's methods take as `campaign`: a document with its `id` and `name`, or null for the book. */
export const activeCampaign = () => activeRecord()?.document ?? null;

/** The campaign as `opt.ID` link parameters. */
export const activeOptions = () => activeRecord()?.overlay.options ?? {};

export function setActive(record) {
  remember(KEY, record);
  changes.dispatchEvent(new Event("change"));
}

/** Calls `listener()` when this tab or another picks or changes the campaign. */
export function onCampaignChange(listener, signal) {
  changes.addEventListener("change", () => listener(), { signal });
  addEventListener("storage", ({ key }) => key?.endsWith(`:${KEY}`) && listener(), { signal });
}
