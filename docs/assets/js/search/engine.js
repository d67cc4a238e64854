// Ranks entries for a query. Names come first, because text ranking alone does not put a definition on top.
import { nearTerms, swaps } from "./spelling.js";
import { packIndex, TextIndex } from "./text-index.js";
import { isFiller, isVague, looseKey, nameKey, term, words } from "./words.js";

const LONGEST_QUERY = 200;
const MOST_RESULTS = 20;
const MOST_FROM_OTHER_GAMES = 5;
const MOST_HOUSE_RULES_BELOW = 3;
const MOST_ABOVE_A_NAME = 3;
const FIELD_BOOST = { title: 2, names: 2.5, asks: 2.5, summary: 2 };
const VAGUE_BOOST = 0.3;
const MENTION_BOOST = 0.5;
const SECOND_MATCH_SHARE = 0.3;
const SHORTEST_PART = 3;
const KIND_BOOST = { rule: 1, section: 0.8, tool: 0.5, chapter: 0.5, game: 0.5, page: 0.3, term: 0.35 };

// Who owns a name that several entries have, strongest claim first.
const CLAIMS = [
  "rule.title",
  "rule.aliases",
  "section.aliases",
  "section.defines",
  "rule.defines",
  "game.title",
  "chapter.title",
  "page.title",
  "tool.title",
  "section.title",
  "page.aliases",
  "chapter.aliases",
  "game.aliases",
  "tool.aliases",
  "term.title",
  "term.aliases",
];

/** "Offensive Combat Value (OCV)" answers to the whole and to both parts. */
const spellings = (name) => new Set([name, ...name.split(/[()]/).filter((part) => part.trim())]);

const isHouse = (entries, id) => Boolean(entries[entries[id].of ?? id].house);
const bookFirst = (entries, ids) => [...ids].sort((a, b) => isHouse(entries, a) - isHouse(entries, b));

function nameTable(entries, keyOf, claims) {
  const table = new Map();
  for (const claim of claims) {
    const [kind, key] = claim.split(".");
    entries.forEach((entry, id) => {
      // The headings of house rules repeat the book's words, and so claim no name.
      if (entry.kind !== kind || (claim === "section.title" && isHouse(entries, id))) return;
      for (const name of [entry[key] ?? []].flat()) {
        for (const each of spellings(name)) {
          const known = keyOf(words(each));
          if (known) table.set(known, new Set(table.get(known)).add(id));
        }
      }
    });
  }
  return [...table].map(([key, ids]) => [key, bookFirst(entries, ids)]);
}

export function buildIndex(entries) {
  const text = packIndex(
    entries.map((entry, id) => ({
      ...entry,
      id,
      title: entry.kind === "section" ? `${entries[entry.of].title} ${entry.title}` : entry.title,
      asks: entry.asks?.join(" "),
      names: [...(entry.aliases ?? []), ...(entry.defines ?? [])].join(" ") || undefined,
    })),
  );
  // A page's own question, typed word for word, names it too.
  return { text, exact: nameTable(entries, nameKey, [...CLAIMS, "rule.asks"]), loose: nameTable(entries, looseKey, CLAIMS) };
}

export class Search {
  #entries;
  #games;
  #exact;
  #loose;
  #text;

  constructor(entries, index) {
    this.#entries = entries;
    this.#games = new Map(entries.filter((entry) => entry.kind === "game").map((entry) => [entry.game, entry.title]));
    this.#text = new TextIndex(index.text);
    this.#exact = new Map(index.exact);
    this.#loose = new Map(index.loose);
  }

  /**
   * Each result is `{entry, parent, terms, byName, otherGame}`, at most one to a page. One game's come first:
   * the game whose name opens the query, or else `current`, or else HERO.
   */
  find(query, current) {
    const { game, asked } = this.#readGame(queryWords(query), current);
    const named = this.#namedIds(asked);
    const matches = this.#bestOfEachPage(this.#textMatches(asked.flatMap((word) => this.#parts(word))));
    const [own, others] = [true, false].map((isOwn) => {
      const belongs = (id) => (this.#gameOf(id) === game) === isOwn;
      const ids = named.length ? named.filter(belongs) : this.#misspeltIds(asked, belongs);
      return this.#bookThenHouse(ids, matches.filter(({ id }) => belongs(id)), asked);
    });
    // A name that only another game has must not sink under pages that merely share a word with it.
    const namedElsewhere = named.length && named.every((id) => this.#gameOf(id) !== game);
    const above = namedElsewhere ? MOST_ABOVE_A_NAME : MOST_RESULTS;
    return [...own.slice(0, above), ...others.slice(0, own.length ? MOST_FROM_OTHER_GAMES : MOST_RESULTS)];
  }

  /** House rules follow the book's, unless the query asks for them or uses a name that the book lacks. */
  #bookThenHouse(named, matches, asked) {
    if (asked.includes("house")) return this.#results(named, matches, asked);
    const [book, house] = [false, true].map((wanted) => matches.filter(({ id }) => isHouse(this.#entries, id) === wanted));
    const below = house.slice(0, MOST_HOUSE_RULES_BELOW);
    return this.#results(named, [...book.slice(0, MOST_RESULTS - below.length), ...below], asked);
  }

  #gameOf(id) {
    return this.#entries[this.#entries[id].of ?? id].game;
  }

  /** "hero builder cover" asks that game about cover. */
  #readGame(asked, current) {
    for (const [game, title] of this.#games) {
      const name = words(title);
      const rest = asked.slice(name.length);
      if (name.every((word, index) => asked[index] === word)) return { game, asked: rest.length ? rest : asked };
    }
    return { game: this.#games.has(current) ? current : undefined, asked };
  }

  #namedIds(asked) {
    const trimmed = asked.slice(asked.findIndex((word) => !isFiller(word)), asked.findLastIndex((word) => !isFiller(word)) + 1);
    const owners = (name) => [this.#exact.get(nameKey(name)), this.#loose.get(looseKey(name))].filter(Boolean).flat();
    return [asked, trimmed].flatMap((name) => this.#titleFirst(bookFirst(this.#entries, owners(name)), name));
  }

  /** A house rule's own title outranks the book's aliases, though not a title of the book's. */
  #titleFirst(ids, name) {
    const isTitled = ({ kind, title }) => ["rule", "chapter"].includes(kind) && nameKey(words(title)) === nameKey(name);
    const titled = ids.find((id) => !this.#gameOf(id) && isTitled(this.#entries[id]));
    return titled !== undefined && isHouse(this.#entries, titled) ? [titled, ...ids] : ids;
  }

  #misspeltIds(asked, belongs) {
    const key = looseKey(asked);
    // A phrase of words that the book really uses is no typo.
    if (key.length < 4 || (asked.length > 1 && asked.every((word) => this.#isKnown(word)))) return [];
    const isWord = asked.length === 1 && this.#isKnown(asked[0]);
    const swapped = swaps(key).filter((each) => this.#loose.has(each));
    const near = nearTerms([...this.#loose.keys()], key, key.length < 7 ? 1 : 2);
    // A word with a known stem can only be a slip in its ending, as "invisability" is.
    const names = [...swapped, ...near].filter((name) => !isWord || term(name) === term(key));
    return names.flatMap((name) => this.#loose.get(name).find(belongs) ?? []).slice(0, 3);
  }

  #isKnown(word) {
    return isFiller(word) || this.#text.has(word);
  }

  /** "Broadsword" as "broad sword", if the pages have only those two words. */
  #parts(word) {
    if (this.#isKnown(word)) return [word];
    for (let cut = SHORTEST_PART; cut <= word.length - SHORTEST_PART; cut++) {
      const parts = [word.slice(0, cut), word.slice(cut)];
      if (parts.every((part) => this.#text.has(part)) && this.#text.search(parts, { combineWith: "AND" }).length) return [word, ...parts];
    }
    return [word];
  }

  /** A page rises with the number of the query's words that it holds, in one section or across several. */
  #bestOfEachPage(matches) {
    const pages = new Map();
    for (const match of matches) {
      const page = this.#entries[match.id].of ?? match.id;
      pages.set(page, [...(pages.get(page) ?? []), match]);
    }
    const weight = (match) => (match ? match.score * Math.sqrt(match.queryTerms.length) : 0);
    const ranked = [...pages.values()].map((found) => {
      const [best, second] = found.sort((a, b) => weight(b) - weight(a));
      const covered = new Set(found.flatMap((match) => match.queryTerms)).size;
      return { ...best, score: (weight(best) + SECOND_MATCH_SHARE * weight(second)) * covered };
    });
    return ranked.sort((a, b) => b.score - a.score);
  }

  #textMatches(asked) {
    const mentioned = this.#mentioned(asked);
    const unknown = new Set(asked.filter((word) => !this.#isKnown(word)).map(term));
    return this.#text.search(asked, {
      boost: FIELD_BOOST,
      boostTerm: (each) => (isVague(each) ? VAGUE_BOOST : 1),
      prefix: (each) => unknown.has(each),
      fuzzy: (each) => (!unknown.has(each) || each.length < 4 ? 0 : each.length < 6 ? 1 : 2),
      boostDocument: (id) => {
        const entry = this.#entries[id];
        return KIND_BOOST[entry.kind] * Math.max(mentioned.get(id) ?? 1, mentioned.get(entry.of) ?? 1);
      },
    });
  }

  /** Boosts for entries whose name stands inside a longer query, as Grab does in "get out of a grab". */
  #mentioned(asked) {
    const boosts = new Map();
    for (let length = 1; length <= 4; length++) {
      for (let start = 0; start + length <= asked.length; start++) {
        const name = asked.slice(start, start + length);
        if (name.every((word) => isFiller(word) || isVague(term(word)))) continue;
        const claimants = this.#loose.get(looseKey(name)) ?? [];
        const ownerByGame = new Map(claimants.map((id) => [this.#gameOf(id), id]).reverse());
        for (const owner of ownerByGame.values()) boosts.set(owner, 1 + MENTION_BOOST * length);
      }
    }
    return boosts;
  }

  #results(namedIds, matches, asked) {
    const key = looseKey(asked);
    const byPage = new Map();
    for (const { id, terms = [] } of [...namedIds.map((id) => ({ id })), ...matches]) {
      const entry = this.#entries[id];
      const page = entry.of ?? id;
      if (byPage.has(page)) continue;
      const otherGame = this.#games.get(this.#gameOf(id));
      byPage.set(page, { entry, parent: this.#entries[entry.of], terms, otherGame, byName: looseKey(words(entry.title)) === key });
      if (byPage.size === MOST_RESULTS) break;
    }
    return [...byPage.values()];
  }
}

const queryWords = (query) => words(query.slice(0, LONGEST_QUERY));
