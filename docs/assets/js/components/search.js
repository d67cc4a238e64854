import { answerBox } from "../search/answer.js";
import { currentGame } from "../search/game.js";
import { loadSearch } from "../search/load.js";
import { resultItem } from "../search/results.js";

export function mount(container, signal) {
  const form = container.querySelector("form");
  const input = form.elements.q;
  const list = container.querySelector("[data-results]");
  const status = container.querySelector("[role=status]");
  const hints = container.querySelector(".search-hints");
  const game = currentGame();
  const answer = answerBox(container.querySelector(".search-answer"), signal);

  async function show() {
    const query = input.value.trim();
    const isCurrent = () => !signal.aborted && query === input.value.trim();
    hints.hidden = Boolean(query);
    answer.clear();
    const search = await loadSearch().catch(() => null);
    if (!isCurrent()) return;
    if (!search) {
      status.textContent = "Search is not stored on this device yet. Connect and try again.";
      return;
    }
    const results = query ? search.find(query, game) : [];
    list.replaceChildren(...results.map(resultItem));
    status.textContent = query && !results.length ? `Nothing found for “${query}”. Try another word for it.` : "";
    if (!game) answer.ask(query); // Quick answers are HERO's.
  }

  function keepInAddress() {
    const query = String(new URLSearchParams({ ...(input.value.trim() && { q: input.value }), ...(game && { game }) }));
    history.replaceState(history.state, "", location.pathname + (query && `?${query}`));
  }

  // The reader may have typed before this script arrived.
  if (input.value) keepInAddress();
  else input.value = new URLSearchParams(location.search).get("q") ?? "";
  input.addEventListener("input", () => {
    keepInAddress();
    show();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    list.querySelector("a")?.focus(); // Puts a phone's keyboard away.
  });
  if (!input.value) input.focus();
  return show();
}
