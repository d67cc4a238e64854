// Where the site lives, and what it knows about its own rules.

/** The site's root. It comes from this file's address, so one build runs at any path. */
export const root = new URL("../../", import.meta.url);

export const siteUrl = (path) => new URL(path, root).href;

let index;

// A GM's own maneuver has no page. The campaign shows it on the page that lists all maneuvers.
const ADDED_MANEUVERS = { get: (rules, id) => rules[id] ?? (String(id).startsWith("custom-") ? rules["combat-maneuvers"] : undefined) };

/** Rules, rulings and terms by id, from `rules.json`. */
export function ruleIndex() {
  index ??= fetch(siteUrl("assets/rules.json"))
    .then((response) => response.json())
    .then((loaded) => ({ ...loaded, rules: new Proxy(loaded.rules, ADDED_MANEUVERS) }))
    .catch((error) => {
      index = undefined;
      throw error;
    });
  return index;
}

/** The address of `ID` or `ID#anchor`. */
export function ruleUrl({ rules }, reference) {
  const [id, anchor] = reference.split("#");
  return siteUrl(rules[id].url + (anchor ? `#${anchor}` : ""));
}
