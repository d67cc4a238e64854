// Answers a link to a search without waiting for the rest of the site's scripts. The search component then takes over.
import { currentGame } from "./game.js";
import { loadSearch } from "./load.js";
import { resultItem } from "./results.js";

const FIRST_SCREEN = 6;

const query = new URLSearchParams(location.search).get("q")?.trim();
const container = document.querySelector("[data-component=search]");

function show(search) {
  const list = container.querySelector("[data-results]");
  const typed = container.querySelector("input").value.trim();
  if (list.children.length || (typed && typed !== query) || !new URLSearchParams(location.search).has("q")) return;
  container.querySelector(".search-hints").hidden = true;
  list.replaceChildren(...search.find(query, currentGame()).slice(0, FIRST_SCREEN).map(resultItem));
}

if (query) loadSearch().then(show, () => {}); // The component reports a failure.
