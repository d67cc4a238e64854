/** The game whose results come first. Another game's pages name it in their link to search; otherwise it is HERO. */
export const currentGame = () => new URLSearchParams(location.search).get("game") ?? undefined;
