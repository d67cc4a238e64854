// The steps behind a number on a sheet, for any page that shows one.
import { activeCampaign } from "../campaigns/active.js";
import { callCore } from "../core.js";
import { element } from "../dom.js";
import { openSheet } from "../sheet.js";
import { ruleIndex } from "../site.js";
import { renderFailure, renderWorking } from "../tools/result.js";

/** `of` names the number, as `sheet_working` takes it. */
export function openWorking(title, { document, path, of }) {
  const place = element("div", { class: "tool-result" });
  openSheet(title, place).classList.add("builder-dialog");
  async function fill() {
    try {
      const [steps, index] = await Promise.all([callCore("sheet_working", { document, path, of, campaign: activeCampaign() }), ruleIndex()]);
      place.replaceChildren(steps.length ? renderWorking(steps, index) : element("p", {}, "There is nothing to work out here."));
    } catch (error) {
      place.replaceChildren(renderFailure(error, fill));
    }
  }
  fill();
}
