// How a stored character is spoken of. It reads only what needs no rule, so it never waits for Python.
export const nameOf = (document) => document.name?.trim() || "Unnamed";
export const levelOf = ({ heroic }) => (heroic ? "Heroic" : "Superheroic");
const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;
export const sizeOf = (document) => counted(document.entries?.length ?? 0, "entry", "entries");

export function kindOf({ kind = "character", heroic }) {
  if (kind === "character") return levelOf({ heroic });
  return kind === "ai" ? "AI" : kind[0].toUpperCase() + kind.slice(1);
}

/** What came of `restore`. */
export function restoreReport(results) {
  const tally = (outcome) => results.filter((each) => each.outcome === outcome);
  const named = (found) => (found.length > 3 ? found.length : found.map((each) => nameOf(each.document)).join(", "));
  const sentences = [
    [tally("added"), "Added"],
    [tally("copied"), "Added as a copy, since the one on this device differs"],
    [tally("present"), "Already here"],
  ].flatMap(([found, label]) => (found.length ? `${label}: ${named(found)}.` : []));
  return sentences.join(" ") || "That file holds no characters.";
}
