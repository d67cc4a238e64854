// Bookmarks and recent pages: lists of `{url, title, kind}`, newest first, with each URL given from the site's root.
import { iconButton } from "./dom.js";
import { root } from "./site.js";
import { recall, remember } from "./stored.js";
import { toast } from "./toast.js";

const RECENT_KEPT = 20;

export const savedPages = (list) => recall(list, []);
const without = (list, url) => savedPages(list).filter((each) => each.url !== url);
export const forget = (list, url) => remember(list, without(list, url));

/** Notes a visit to a rule or a tool, and gives the page its bookmark button. */
export function trackPage(main) {
  if (main.dataset.kind === "page") return;
  const url = location.pathname.slice(root.pathname.length);
  const names = new Set([...main.querySelectorAll("h1, .game-label a")].map((each) => each.textContent).reverse());
  const page = { url, title: [...names].join(" · "), kind: main.dataset.kind };
  if (page.kind !== "chapter") remember("recent", [page, ...without("recent", url)].slice(0, RECENT_KEPT));

  const isSaved = () => savedPages("bookmarks").some((each) => each.url === url);
  const button = iconButton("bookmark", "Bookmark this page", () => {
    remember("bookmarks", isSaved() ? without("bookmarks", url) : [page, ...savedPages("bookmarks")]);
    toast(isSaved() ? "Bookmarked. Find it on the home page." : "Bookmark removed");
    paint();
  });
  const paint = () => {
    button.setAttribute("aria-pressed", isSaved());
    button.dataset.icon = isSaved() ? "bookmarked" : "bookmark";
  };
  paint();
  main.querySelector(".eyebrow")?.append(button);
}
