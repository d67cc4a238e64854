// The report that every page offers. The reader sees it and copies it; it is sent nowhere.
import { activeCampaign } from "./campaigns/active.js";
import { element } from "./dom.js";
import { offlineStatus } from "./offline.js";
import { latest } from "./problems.js";
import { openSheet } from "./sheet.js";
import { siteUrl } from "./site.js";

const LONGEST_PART = 50_000;
const RELEASE_WAIT_MS = 3000;

const cut = (text) => (text.length > LONGEST_PART ? `${text.slice(0, LONGEST_PART)}… (${text.length - LONGEST_PART} more characters)` : text);
const asJson = (value) => JSON.stringify(value, (_key, each) => (typeof each === "string" && each.startsWith("data:image/") ? "(picture left out)" : each));
const callText = (call) => (call ? `${call.method} ${asJson(call.args)}` : "none");
const errorText = (error) => [error, error?.cause, !error?.kind && error?.stack].filter(Boolean).join("\n");

/** With no service worker to name the release, the head of its script does. */
async function release() {
  if (offlineStatus.release) return offlineStatus.release;
  const script = await fetch(siteUrl("sw.js"), { signal: AbortSignal.timeout(RELEASE_WAIT_MS) }).then((reply) => reply.text()).catch(() => "");
  return script.match(/"id":"(\w+)"/)?.[1] ?? "unknown";
}

async function reportText() {
  const { call, failure } = latest;
  const campaign = activeCampaign();
  const parts = {
    Release: await release(),
    Address: location.href,
    Browser: navigator.userAgent,
    Window: `${innerWidth} × ${innerHeight}${matchMedia("(display-mode: standalone)").matches ? ", installed" : ""}`,
    Offline: `${offlineStatus.state}, ${navigator.onLine ? "with" : "no"} signal`,
    Campaign: campaign ? asJson(campaign) : "the book",
    "Last error": failure ? `${failure.time.toISOString()} at ${failure.address}\n${errorText(failure.error)}` : "none",
    ...(failure?.call && failure.call !== call && { "Inputs that failed": callText(failure.call) }),
    "Last inputs": callText(call),
  };
  const lines = Object.entries(parts).map(([name, text]) => `${name}: ${cut(text)}`);
  return ["Segment Twelve problem report", "What I did, and what I expected: ", "", ...lines].join("\n");
}

export async function openProblemReport() {
  const field = element("textarea", { class: "problem-text", rows: 10, spellcheck: "false", "aria-label": "Report" }, await reportText());
  const outcome = element("span", { role: "status" });
  async function copy() {
    try {
      await navigator.clipboard.writeText(field.value);
      outcome.textContent = "Copied";
    } catch {
      field.select();
      outcome.textContent = "Copy the selected text.";
    }
  }
  openSheet(
    "Problem report",
    element("p", {}, "Nothing is sent. Copy this for whoever published the site. It may hold your character or fight, so edit it as you like."),
    field,
    element("div", { class: "problem-copy" }, outcome, element("button", { type: "button", class: "button primary", onclick: copy }, "Copy")),
  );
}
