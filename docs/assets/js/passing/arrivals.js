// Works out what a file or a link holds. Nothing here stores anything.
import { activeCampaign } from "../campaigns/active.js";
import { contentOf, offerOf } from "../campaigns/preview.js";
import { isCampaignLink, readCampaignLink } from "../campaigns/sending.js";
import { CAMPAIGN } from "../campaigns/shelf.js";
import { PLAY } from "../characters/play/stored.js";
import { callCore } from "../core.js";
import { root, ruleIndex, siteUrl } from "../site.js";
import { CHARACTER, listDocuments } from "../store/documents.js";
import { readFile } from "../store/files.js";
import { characterLink, readCharacterLink } from "../store/links.js";

const NOT_OURS = "That is not a link to a Segment Twelve character, campaign, tool or rule.";

async function campaignArrival(sent) {
  const offer = await offerOf(sent);
  const mine = (await listDocuments(CAMPAIGN)).map((each) => each.document);
  const twin = mine.find((each) => contentOf(each) === contentOf(offer.document));
  if (twin) return { kind: "campaign", offer: await offerOf(twin) };
  // With nothing `kept`, the preview offers to replace nothing.
  return { kind: "campaign", offer: { ...offer, kept: undefined }, isBeside: mine.some(({ id }) => id === sent.id) };
}

async function characterArrival(file, character) {
  const play = file.documents.find(({ format, owner }) => format === PLAY && owner === character.id);
  const played = play && (await callCore("apply_to_fight", { state: {}, action: { do: "join", character, play }, campaign: activeCampaign() }));
  const isBeside = (await listDocuments(CHARACTER)).some(({ document }) => document.id === character.id);
  return { kind: "character", file, character, standing: played?.view.combatants[0], link: await characterLink(character), isBeside };
}

function arrivalOf(file) {
  const owners = file.documents.filter(({ owner }) => !owner);
  const [first] = owners;
  if (!first) throw new Error("That holds no character or campaign.");
  const isAlone = owners.length === 1 && !file.deleted.length;
  if (isAlone && first.format === CAMPAIGN) return campaignArrival(first);
  return isAlone && first.format === CHARACTER ? characterArrival(file, first) : { kind: "backup", file, owners };
}

export const readArrivingFile = async (blob) => arrivalOf(await readFile(blob));

/** The same page in this app, wherever the sender's copy of the site is hosted. */
async function ownAddress(url) {
  if (url.href.startsWith(root.href)) return url.href;
  const { rules } = await ruleIndex();
  const path = /\/(tools\/[\w-]+\/)$/.exec(url.pathname)?.[1] ?? Object.values(rules).find((rule) => url.pathname.endsWith(`/${rule.url}`))?.url;
  if (!path) throw new Error(NOT_OURS);
  return siteUrl(path + url.search + url.hash);
}

async function pageArrival(text) {
  // A shared message ends with its link, and a sentence may end straight after it.
  const written = text.match(/https?:\/\/\S+/g)?.at(-1).replace(/[.,;!>]+$/, "");
  if (!URL.canParse(written)) throw new Error(NOT_OURS);
  const address = await ownAddress(new URL(written));
  const response = await fetch(address).catch(() => null);
  const page = response?.ok && new DOMParser().parseFromString(await response.text(), "text/html");
  const title = page && page.querySelector("main h1")?.textContent;
  if (!title) throw new Error("This app has no page at that link. It may be cut off, or from a newer release.");
  return { kind: "page", address, title, summary: page.querySelector("meta[name=description]")?.content };
}

/** `text` is a link of any kind, or a message with one in it. */
export async function readArrivingLink(text) {
  if (isCampaignLink(text)) return campaignArrival(await readCampaignLink(text));
  if (!text.includes("#c=")) return pageArrival(text);
  return arrivalOf({ documents: [await readCharacterLink(text)], deleted: [], logs: [] });
}
