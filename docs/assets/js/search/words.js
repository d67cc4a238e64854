// How text becomes search terms, for the index and for queries alike.
import { stemmer } from "../../vendor/stemmer.js";

const FILLER = new Set(
  `a about an and any are as at be been by can could did do does for from had has have he her his how i if in is it
   its me my of on or our she should so some someone that the their them then there they this to us vs was we were what
   whats when where which while who why will with work works would you your happen happens mean means rule rules`.split(/\s+/),
);
// Everyday words that most questions hold, whatever they are about.
const VAGUE = new Set(
  `after all anything before character come down far get give go goes guy him into just let long make many more much need no not
   off one out people person same something still take than thing too two up use want without`.split(/\s+/).map((word) => stemmer(word)),
);
// Players say the word, and the rules print the abbreviation.
const ABBREVIATED = new Map(
  Object.entries({ strength: "str", dexterity: "dex", constitution: "con", intelligence: "int", comeliness: "com" }),
);
const SPELLINGS = { thru: "through", armour: "armor", defence: "defense", defences: "defenses", manoeuvre: "maneuver" };

export function words(text) {
  const plain = text.toLowerCase().replaceAll("½", " half ").replace(/\b1\/2(?=\b|d)/g, " half ").normalize("NFKD");
  const found = plain.replace(/['’\p{M}]/gu, "").match(/[\p{L}\p{N}]+/gu) ?? [];
  return found.map((word) => (Object.hasOwn(SPELLINGS, word) ? SPELLINGS[word] : word));
}

export const isFiller = (word) => FILLER.has(word);

export const term = (word) => (isFiller(word) ? null : (ABBREVIATED.get(word) ?? stemmer(word)));

export const isVague = (stem) => VAGUE.has(stem);

/** A whole name as one term, so that "knock back" meets "Knockback". */
export const nameKey = (nameWords) => nameWords.join("");

/** The same for a singular and its plural. */
export const looseKey = (nameWords) => nameKey(nameWords.map((word) => word.replace(/(?<=\w\w[^s])s$/, "")));
