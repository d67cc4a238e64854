import { activeCampaign } from "../../campaigns/active.js";
import { callCore } from "../../core.js";
import { siteUrl } from "../../site.js";
import { addDocument, newId } from "../../store/documents.js";

/** Has the core's `method` make a character, and stores it. Returns the address of its sheet. */
export async function begin(method, args) {
  const campaign = activeCampaign();
  const made = await callCore(method, { id: newId(), campaign, ...args });
  const { document } = await addDocument(campaign ? { ...made, campaign: { id: campaign.id, name: campaign.name } } : made);
  return siteUrl(`characters/sheet/?${new URLSearchParams({ id: document.id })}`);
}
