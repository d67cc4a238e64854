// MiniSearch's index, kept packed. Loading all of it takes far longer than a search, so each loads only its own terms.
import MiniSearch from "../../vendor/minisearch.js";
import { nearTerms } from "./spelling.js";
import { term, words } from "./words.js";

const OPTIONS = { fields: ["title", "names", "asks", "summary", "text"], tokenize: words, processTerm: term };

/** `documents` are numbered from 0. A term's postings are a list for each field, with an id for each use of the term. */
export function packIndex(documents) {
  const whole = new MiniSearch(OPTIONS);
  whole.addAll(documents);
  const { index, fieldLength, ...header } = whole.toJSON();
  const uses = (counts = {}) => Object.entries(counts).flatMap(([id, count]) => Array(count).fill(id));
  return {
    header: { ...header, documentIds: {} },
    lengths: documents.map((_, id) => Array.from(fieldLength[id], (length) => length ?? 0)),
    terms: index.map(([each]) => each),
    postings: index.map(([, fields]) => OPTIONS.fields.map((_, field) => uses(fields[field]).join(" ")).join(",")),
  };
}

export class TextIndex {
  #packed;

  constructor(packed) {
    this.#packed = packed;
  }

  has(word) {
    return this.#packed.terms.includes(term(word));
  }

  /** As MiniSearch's `search`, but `prefix` and `fuzzy` must be functions of a term. */
  search(asked, { prefix = () => false, fuzzy = () => 0, ...options }) {
    const { header, lengths, terms, postings } = this.#packed;
    const reach = (each) => (prefix(each) ? nearTerms(terms, each, fuzzy(each)) : [each]);
    const places = [...new Set(asked.map(term).filter(Boolean).flatMap(reach))].map((each) => terms.indexOf(each));
    const part = { ...header, documentIds: {}, fieldLength: {}, index: [] };
    for (const place of places.filter((each) => each >= 0)) {
      const fields = {};
      postings[place].split(",").forEach((uses, field) => {
        for (const id of uses ? uses.split(" ") : []) {
          fields[field] ??= {};
          fields[field][id] = (fields[field][id] ?? 0) + 1;
          part.documentIds[id] = Number(id);
          part.fieldLength[id] = lengths[id];
        }
      });
      part.index.push([terms[place], fields]);
    }
    return MiniSearch.loadJS(part, OPTIONS).search(asked.join(" "), { prefix, fuzzy, ...options });
  }
}
