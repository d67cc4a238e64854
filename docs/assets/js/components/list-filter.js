// Narrows the long lists of pages that follow it to those that hold every word typed.
import { siteUrl } from "../site.js";

export function mount(place) {
  const input = place.querySelector("input");
  const none = place.querySelector("p");
  const lists = [...place.parentElement.querySelectorAll(".page-list")];

  function show() {
    const words = input.value.toLowerCase().split(/\s+/);
    for (const list of lists) {
      const heading = list.previousElementSibling.closest("h2");
      const textOf = (item) => `${heading?.textContent ?? ""} ${item.textContent}`.toLowerCase();
      for (const item of list.children) item.hidden = !words.every((word) => textOf(item).includes(word));
      list.hidden = [...list.children].every((item) => item.hidden);
      if (heading) heading.hidden = list.hidden;
    }
    none.hidden = lists.some((list) => !list.hidden);
    none.querySelector("a").href = siteUrl(`search/?${new URLSearchParams({ q: input.value })}`);
  }

  input.addEventListener("input", show);
  if (input.value) show();
}
