import { activeCampaign } from "../../campaigns/active.js";
import { callCore } from "../../core.js";
import { addDocument, newId } from "../../store/documents.js";
import { sheetUrl } from "../addresses.js";

/** Stores a character that is new to this device, as one of the active campaign unless it names its own. Returns the address of its sheet. */
export async function adopt(character) {
  const campaign = activeCampaign();
  const { document } = await addDocument({ ...(campaign && { campaign: { id: campaign.id, name: campaign.name } }), ...character, id: newId() });
  return sheetUrl(document);
}

/** Has the core's `method` make a character, and adopts it. */
export const begin = async (method, args) => adopt(await callCore(method, { id: newId(), campaign: activeCampaign(), ...args }));
