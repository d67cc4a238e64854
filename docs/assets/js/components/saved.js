// Lists bookmarks and recent pages: in full, or with `data-brief` as a few chips.
import { element, iconButton } from "../dom.js";
import { forget, savedPages } from "../saved-pages.js";
import { siteUrl } from "../site.js";

const LISTS = [
  { list: "bookmarks", heading: "Bookmarks", brief: 12, empty: "None yet. Tap the ribbon at the top of any rule or tool." },
  { list: "recent", heading: "Recent", brief: 5, empty: "Rules and tools that you open appear here." },
];

const link = ({ url, title, kind }) =>
  element("a", { href: siteUrl(`./${url}`) }, title, kind === "tool" && element("span", { class: "badge" }, "Tool"));

function chips({ list, brief }) {
  const pages = savedPages(list).slice(0, brief);
  return pages.length > 0 && element("ul", { class: "chips" }, pages.map((page) => element("li", {}, link(page))));
}

function rows({ list, empty }, redraw) {
  const row = (page) => {
    const remove = () => {
      forget(list, page.url);
      redraw();
    };
    return element("li", {}, link(page), iconButton("close", `Remove ${page.title}`, remove));
  };
  const pages = savedPages(list);
  return pages.length ? element("ul", { class: "saved-list" }, pages.map(row)) : element("p", { class: "muted" }, empty);
}

export function mount(container) {
  const redraw = () => {
    mount(container);
    document.querySelector("main").focus({ preventScroll: true });
  };
  const sections = LISTS.flatMap((each) => {
    const body = container.hasAttribute("data-brief") ? chips(each) : rows(each, redraw);
    return body ? [element("section", { "aria-label": each.heading }, element("h2", { class: "divider" }, each.heading), body)] : [];
  });
  container.replaceChildren(...sections);
}
