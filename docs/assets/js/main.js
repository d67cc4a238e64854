import { followCampaign } from "./campaigns/on-page.js";
import { carryCampaign } from "./campaigns/tool-rules.js";
import { refreshAfterUpdates } from "./campaigns/updates.js";
import { mountComponents } from "./components.js";
import { warmWhenIdle } from "./core.js";
import { addShareButtons } from "./headings.js";
import { followKeyboard } from "./keyboard.js";
import { startNavigation } from "./navigation.js";
import { startOffline } from "./offline.js";
import { openProblemReport } from "./problem-report.js";
import { noteUncaughtErrors } from "./problems.js";
import { enlivenProse } from "./prose.js";
import { trackPage } from "./saved-pages.js";
import { ruleIndex } from "./site.js";
import { flipTheme } from "./themes.js";

noteUncaughtErrors();
startNavigation((page, signal) => {
  const main = page.querySelector("main");
  page.querySelector("[data-flip-theme]").addEventListener("click", flipTheme);
  page.querySelector("[data-report-problem]").addEventListener("click", openProblemReport);
  page.querySelector(".rail [aria-current]")?.scrollIntoView({ block: "nearest" });
  trackPage(main);
  addShareButtons(main);
  enlivenProse(main);
  followCampaign(main, signal);
  return mountComponents(page, signal);
});

// Fetched now because Safari opens its share sheet only straight after a tap. A failure is retried at the tap.
ruleIndex().catch(() => {});
startOffline();
followKeyboard();
refreshAfterUpdates();
for (const type of ["click", "auxclick", "contextmenu"]) addEventListener(type, carryCampaign, { capture: true });
warmWhenIdle();
