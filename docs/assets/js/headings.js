// Gives the title, every heading and every glossary term a share button and a QR button.
import { citation } from "./citation.js";
import { element } from "./dom.js";
import { shareButtons } from "./share.js";
import { ruleIndex } from "./site.js";

const HEADINGS = ":is(h2, h3, h4)[id]:not([data-component] *)";
// Shorter than this, a first sentence is only a keyword or a lead-in.
const SHORTEST_ANSWER = 40;

const plain = (node) => node.textContent.replace(/\s+/g, " ").trim();

export function addShareButtons(main) {
  // A tool shares its result instead.
  if (main.dataset.kind !== "tool") main.querySelector(".eyebrow")?.append(shareButtons(() => content(main), "this page"));
  for (const heading of main.querySelectorAll(HEADINGS)) {
    const row = element("div", { class: "heading" });
    heading.replaceWith(row);
    row.append(heading, shareButtons(() => content(main, heading), plain(heading)));
  }
  for (const term of main.querySelectorAll(".glossary dt")) term.append(shareButtons(() => termContent(term.id), plain(term)));
}

async function termContent(id) {
  const index = await ruleIndex();
  const { name, definition, rule } = index.terms[id];
  return { title: name, url: `${location.origin}${location.pathname}#${id}`, text: `${name}. ${definition}\n${citation(index, rule)}` };
}

async function content(main, heading) {
  const title = [main.querySelector("h1"), heading].filter(Boolean).map(plain).join(": ");
  const answer = (heading && sectionAnswer(heading)) || plain(main.querySelector(".lead"));
  // Only a search's query is part of what the page shows.
  const query = main.querySelector("[data-results]") ? location.search : "";
  const url = location.origin + location.pathname + query + (heading ? `#${heading.id}` : "");
  return { title, url, text: [`${title}. ${answer}`, await source(main, heading)].filter(Boolean).join("\n") };
}

function sectionAnswer(heading) {
  let block = heading.parentElement.nextElementSibling;
  if (heading.closest("[data-ruling]")) return plain(block);
  for (; block && !block.matches(".heading"); block = block.nextElementSibling) {
    if (block.matches("p:not(.table-note)")) return opening(plain(block));
    const first = block.querySelector(":scope:is(ul, ol) > li, :scope.example > .answer");
    if (first) return opening(plain(first));
  }
}

function opening(text) {
  const end = text.slice(SHORTEST_ANSWER).search(/[.!?] [A-Z]/);
  return end < 0 ? text : text.slice(0, SHORTEST_ANSWER + end + 1);
}

async function source(main, heading) {
  const rule = (heading ?? main).closest("[data-rule]")?.dataset.rule;
  if (!rule) return "";
  const ruling = heading?.closest("[data-ruling]")?.dataset.ruling;
  const cited = citation(await ruleIndex(), `${rule}#${heading?.id ?? ""}`, ruling ? [ruling] : []);
  if (ruling) return cited;
  const origins = [...main.querySelectorAll("[data-ruling]")].map(({ dataset }) => (dataset.origin === "errata" ? "errata" : "our rulings"));
  return origins.length ? `${cited}, read with ${[...new Set(origins)].join(" and ")} on the page` : cited;
}
