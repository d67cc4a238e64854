// How text becomes search terms, for the index and for queries alike.
import { stemmer } from "../../vendor/stemmer.js";

const FILLER = new Set(
  `a about an and any are as at be been by can could did do does for from had has have he her his how i if in is it
   its me my of on or our she should so some someone that the their them then there they this to us vs was we were what
   whats when where which while who why will with work works would you your happen happens mean means rule rules
   am im ive hes theyre myself himself herself itself because during`.split(/\s+/),
);
// Everyday words that most questions hold, whatever they are about.
const VAGUE = new Set(
  `after all anything before character come down far get give go goes him into just let long make many more much need no not
   off one out same something still take than thing too two up use want without person enemy cant dont doesnt isnt wont like way only try`.split(/\s+/).map((word) => stemmer(word)),
);
// Each group is one term, its first: the rules' abbreviations, forms that the stemmer misses, and everyday words for one thing.
const SAME_TERM = new Map(
  `str strength, dex dexterity, con constitution, int intelligence, com comeliness, maximum max maxima, minimum min,
   fall fell fallen, throw threw thrown, break broke broken, shoot shot, fly flew flown, run ran, catch caught, hold held,
   hide hid hidden, lose lost, see saw seen, wake woke, take took taken, get got, go went, buy bought, spend spent, steal stole stolen,
   die dying dead, bleed bled, enemy foe opponent villain guy thug, ally friend teammate buddy, person people, talk speak`
    .split(",")
    .map((group) => group.trim().split(" ").map((word) => stemmer(word)))
    .flatMap((stems) => stems.map((stem) => [stem, stems[0]])),
);
const SPELLINGS = { thru: "through", armour: "armor", defence: "defense", defences: "defenses", manoeuvre: "maneuver" };

export function words(text) {
  const plain = text.toLowerCase().replaceAll("½", " half ").replace(/\b1\/2(?=\b|d)/g, " half ").normalize("NFKD");
  const found = plain.replace(/['’\p{M}]/gu, "").match(/[\p{L}\p{N}]+/gu) ?? [];
  return found.map((word) => (Object.hasOwn(SPELLINGS, word) ? SPELLINGS[word] : word));
}

export const isFiller = (word) => FILLER.has(word);

export function term(word) {
  if (isFiller(word)) return null;
  const stem = stemmer(word);
  return SAME_TERM.get(stem) ?? stem;
}

export const isVague = (stem) => VAGUE.has(stem);

/** A whole name as one term, so that "knock back" meets "Knockback". */
export const nameKey = (nameWords) => nameWords.join("");

/** The same for a singular and its plural. */
export const looseKey = (nameWords) => nameKey(nameWords.map((word) => word.replace(/(?<=\w\w[^s])s$/, "")));
