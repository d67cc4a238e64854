// The campaigns kept on this device, and how one becomes the active one.
import { callCore } from "../core.js";
import { addDocument, listDocuments, newId, saveDocument } from "../store/documents.js";
import { siteUrl } from "../site.js";
import { activeRecord, setActive } from "./active.js";
import { currentRelease } from "./updates.js";

export const CAMPAIGN = "segment-twelve/campaign";
const LONGEST_COPIED_NAME = 90;

export const nameOf = (document) => document.name?.trim() || "Unnamed campaign";
export const editorUrl = ({ id }) => siteUrl(`campaigns/edit/?${new URLSearchParams({ id })}`);
export const keptRecord = async (id) => (await listDocuments(CAMPAIGN, { withDeleted: true })).find((each) => each.document.id === id);

/** The time of the last edit travels with a campaign, so that a player can tell a newer copy. */
export const stamped = (document) => ({ ...document, edited: Date.now() });

export function isActive({ id }, builtIn = false) {
  const record = activeRecord();
  return record?.document.id === id && record.builtIn === builtIn;
}

async function recordFor(document, builtIn) {
  const name = nameOf(document);
  const overlay = await callCore("campaign_overlay", { document });
  return { document: { ...document, name, notes: {} }, overlay: { ...overlay, name }, builtIn, release: currentRelease() };
}

export const activate = async (document, builtIn = false) => setActive(await recordFor(document, builtIn));

/** Passes an edit on to the pages, if it is of the active campaign. */
export async function followEdit(document, builtIn = false) {
  const record = isActive(document, builtIn) && (await recordFor(document, builtIn));
  if (record && isActive(document, builtIn)) setActive(record);
}

/** Works out the overlay afresh. If this release refuses the campaign, every page says why. */
export async function refreshActive() {
  const record = activeRecord();
  const { id } = record.document;
  try {
    const source = record.builtIn ? (await callCore("built_in_campaigns", {})).find((each) => each.id === id) : await keptRecord(id);
    await followEdit(source?.document ?? record.document, record.builtIn);
  } catch (error) {
    if (error.kind !== "input") throw error;
    if (isActive({ id }, record.builtIn)) setActive({ ...record, trouble: error.message });
  }
}

export async function addCampaign(fields) {
  return (await addDocument(stamped({ format: CAMPAIGN, version: 1, options: {}, notes: {}, ...fields, id: newId() }))).document;
}

export const addCopy = (document) => addCampaign({ ...document, name: `${[...nameOf(document)].slice(0, LONGEST_COPIED_NAME).join("")} (copy)` });

/** Keeps a campaign that was sent, in place of `kept` if given, and makes it the active one. */
export async function accept(document, kept) {
  const record = await recordFor(document, false);
  if (kept) await saveDocument(document, kept.revision);
  const { id } = kept ? document : (await addDocument(document)).document;
  setActive({ ...record, document: { ...record.document, id } });
}
