// Changes page without a reload, so that the Python worker lives on. Anything unexpected becomes a normal load.
import { root } from "./site.js";

const PATIENCE_MS = 8000;

const scrolls = new Map();
let shown = new URL(location.href);
let visit = new AbortController();
let fetching = new AbortController();
let startPage;

// Tools rewrite their own query and history state, so neither can identify a place.
const placeOf = (url) => url.pathname + url.hash;
const isPage = (url) => url.href.startsWith(root.href) && url.pathname.endsWith("/");
const samePage = (one, other) => one.pathname === other.pathname && one.search === other.search;

/** `start(page, signal)` brings each page to life. The signal aborts when the reader leaves it. */
export function startNavigation(start) {
  startPage = start;
  // The head outlives the address that its links were relative to.
  for (const link of document.querySelectorAll("link[rel*=icon], link[rel=manifest]")) link.setAttribute("href", link.href);
  addEventListener("click", followLink);
  addEventListener("submit", followForm);
  addEventListener("popstate", retrace);
  // The browser restores the scroll across real loads, and we do between them.
  addEventListener("pagehide", () => (history.scrollRestoration = "auto"));
  const started = start(document.getElementById("page"), visit.signal);
  highlight();
  return started;
}

export async function navigate(address) {
  const url = new URL(address, location.href);
  if (!isPage(url)) return location.assign(url);
  fetching.abort();
  if (url.hash && samePage(url, location)) {
    record(url);
    return land();
  }
  const next = await fetchPage(url, () => location.assign(url));
  if (!next) return;
  record(url);
  await show(next);
}

function followLink(event) {
  const link = event.target.closest("a[href]");
  const modified = event.button || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented || link.target || link.hasAttribute("download")) return;
  if (!isPage(new URL(link.href))) return;
  event.preventDefault();
  navigate(link.href);
}

function followForm(event) {
  if (!event.target.matches("[data-navigate]")) return;
  event.preventDefault();
  navigate(`${event.target.action}?${new URLSearchParams(new FormData(event.target))}`);
}

function record(url) {
  scrolls.set(placeOf(shown), scrollY);
  history.scrollRestoration = "manual";
  history[url.href === location.href ? "replaceState" : "pushState"](null, "", url);
  shown = url;
}

async function retrace() {
  const url = new URL(location.href);
  fetching.abort();
  scrolls.set(placeOf(shown), scrollY);
  const top = scrolls.get(placeOf(url));
  if (samePage(url, shown) && url.hash !== shown.hash) {
    shown = url;
    return land(top);
  }
  const next = await fetchPage(url, () => location.reload());
  if (!next) return;
  shown = url;
  await show(next, top);
}

/** The page's document, or nothing if a later navigation overtook it or it had to `fallBack`. */
async function fetchPage(url, fallBack) {
  const mine = (fetching = new AbortController());
  const timer = setTimeout(() => mine.abort("slow"), PATIENCE_MS);
  document.documentElement.dataset.loading = "";
  try {
    const response = await fetch(url.pathname, { signal: mine.signal });
    const next = new DOMParser().parseFromString(await response.text(), "text/html");
    if (response.ok && !response.redirected && next.getElementById("page")) return next;
    fallBack();
  } catch {
    if (!mine.signal.aborted || mine.signal.reason === "slow") fallBack();
  } finally {
    clearTimeout(timer);
    if (fetching === mine) delete document.documentElement.dataset.loading;
  }
}

async function show(next, top) {
  visit.abort();
  const { signal } = (visit = new AbortController());
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
  const page = next.getElementById("page");
  document.getElementById("page").replaceWith(page);
  document.title = next.title;
  const started = startPage(page, signal);
  land(top);
  const landedAt = scrollY;
  await started;
  // Components may have made the page long enough to reach the place.
  if (top && !signal.aborted && scrollY === landedAt) scrollTo(0, top);
}

function highlight() {
  document.querySelector(".landed")?.classList.remove("landed");
  const target = document.getElementById(location.hash.slice(1));
  target?.classList.add("landed");
  return target;
}

function land(top) {
  const target = highlight();
  const focused = target ?? document.querySelector("main");
  if (focused.tabIndex < 0) focused.tabIndex = -1;
  focused.focus({ preventScroll: true });
  if (target && top === undefined) target.scrollIntoView();
  else scrollTo(0, top ?? 0);
}
