// Keeps a page in step with the active campaign. A reader of the plain book loads nothing more.
import { activeRecord, onCampaignChange } from "./active.js";

export function followCampaign(main, signal) {
  async function apply() {
    const { applyOverlay } = await import("./overlay.js");
    if (!signal.aborted) applyOverlay(main, activeRecord(), signal);
  }
  onCampaignChange(apply, signal);
  if (activeRecord()) apply();
}
