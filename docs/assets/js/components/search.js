import { answerBox } from "../search/answer.js";
import { Search } from "../search/engine.js";
import { resultItem } from "../search/results.js";
import { siteUrl } from "../site.js";

let loading;

function loadSearch() {
  const files = ["entries", "index"].map((name) => siteUrl(`assets/search/${name}.json`));
  loading ??= Promise.all(files.map(async (file) => (await fetch(file)).json()))
    .then(([entries, index]) => new Search(entries, index))
    .catch((error) => {
      loading = undefined;
      throw error;
    });
  return loading;
}

const afterPaint = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

export function mount(container, signal) {
  const form = container.querySelector("form");
  const input = form.elements.q;
  const list = container.querySelector("[data-results]");
  const status = container.querySelector("[role=status]");
  const hints = container.querySelector(".search-hints");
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
    if (!list.children.length) {
      list.replaceChildren(...search.named(query).map(resultItem));
      if (list.children.length) await afterPaint();
      if (!isCurrent()) return;
    }
    const results = query ? search.find(query) : [];
    list.replaceChildren(...results.map(resultItem));
    status.textContent = query && !results.length ? `Nothing found for “${query}”. Try another word for it.` : "";
    answer.ask(query);
  }

  function keepInAddress() {
    const query = input.value.trim() ? `?${new URLSearchParams({ q: input.value })}` : "";
    history.replaceState(history.state, "", location.pathname + query);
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
