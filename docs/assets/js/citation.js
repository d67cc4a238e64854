// Where an answer comes from. `index` is `ruleIndex()`.

const GROUNDS = { errata: "errata", ruling: "our ruling", reading: "the campaign's reading", house: "house rule" };

function cited(index, reference) {
  const [id, anchor] = reference.split("#");
  const rule = index.rules[id];
  return { ...rule, page: rule.pages?.[anchor] ?? rule.page };
}

/** "Grab, p. 154", or the title alone where the source has no pages. */
export function titleAndPage(index, reference) {
  const { title, page } = cited(index, reference);
  return page ? `${title}, p. ${page}` : title;
}

/** "HERO System 4th Edition, p. 155 (book)", or in place of "book" the errata, rulings and house rules among `groundIds`. */
export function citation(index, reference, groundIds = []) {
  const { game, guide, title, page } = cited(index, reference);
  const grounds = [...new Set(groundIds)].flatMap((id) => index.rulings[id] ?? []).map(({ name, origin }) => `${GROUNDS[origin]}: ${name}`);
  return `${guide ?? index.games[game]}, ${page ? `p. ${page}` : title} (${grounds.join("; ") || (guide ? GROUNDS.house : "book")})`;
}
