// A fight as a document. `state` is the fight as it stands, after the first `at` events of its log.
export const FIGHT = "segment-twelve/fight";

/** For `addDocument`. `fields` may give an `id`, an `owner`, a `name` or a `state`. */
export const newFight = (fields) => ({ format: FIGHT, version: 1, name: "", state: {}, ...fields, at: 0 });

export const fightName = (document) => document.name?.trim() || "Unnamed fight";
