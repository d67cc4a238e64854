// How text becomes search terms, for the index and for queries alike.
import { stemmer } from "../../vendor/stemmer.js";

const FILLER = new Set(
  `a about an and any are as at be been by can could did do does for from had has have he her his how i if in is it
   its me my of on or our she should so some someone that the their them then there they this to us vs was we were what
   whats when where which while who why will with work works would you your happen happens mean means rule rules`.split(/\s+/),
);
const SPELLINGS = { thru: "through", armour: "armor", defence: "defense", defences: "defenses", manoeuvre: "maneuver" };

export function words(text) {
  const plain = text.toLowerCase().replaceAll("½", " half ").replace(/\b1\/2(?=\b|d)/g, " half ").normalize("NFKD");
  const found = plain.replace(/['’\p{M}]/gu, "").match(/[\p{L}\p{N}]+/gu) ?? [];
  return found.map((word) => (Object.hasOwn(SPELLINGS, word) ? SPELLINGS[word] : word));
}

export const isFiller = (word) => FILLER.has(word);

export const term = (word) => (isFiller(word) ? null : stemmer(word));

/** A whole name as one term, so that "knock back" meets "Knockback". */
export const nameKey = (nameWords) => nameWords.join("");

/** The same for a singular and its plural. */
export const looseKey = (nameWords) => nameKey(nameWords.map((word) => word.replace(/(?<=\w\w[^s])s$/, "")));
