import { html, useEffect, useState } from "../preact.js";
import { ruleIndex, ruleUrl } from "../site.js";

let loaded;

/** A link to a rule. With no children and no label, its text is the rule's title. */
export function RuleLink({ rule, children, ...attributes }) {
  const [index, setIndex] = useState(loaded);
  useEffect(() => void (index || ruleIndex().then((found) => setIndex((loaded = found)), () => {})), []);
  const page = rule && index?.rules[rule.split("#")[0]];
  if (!page) return children ?? null;
  return html`<a href=${ruleUrl(index, rule)} ...${attributes}>${children ?? (attributes["aria-label"] ? "" : page.title)}</a>`;
}
