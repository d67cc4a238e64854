// Lays a campaign over a page, from what the core worked out when it was chosen. All of it goes in as text.
import { element } from "../dom.js";
import { siteUrl } from "../site.js";
import { reworkExample } from "./examples.js";

const KINDS = { house: "House rule", reading: "Other reading", note: "GM's note", optional: "Optional rule", limit: "Limit", figure: "GM's figure", maneuver: "GM's maneuver" };

const added = (tag, attributes, ...children) => element(tag, { ...attributes, "data-campaign-added": true }, ...children);

export function applyOverlay(main, record, signal) {
  for (const old of main.querySelectorAll("[data-campaign-added]")) old.remove();
  for (const figure of main.querySelectorAll("[data-figure][data-book]")) restoreFigure(figure);
  revealHouseRules(main.querySelector("[data-house-rule]"), record?.overlay.options ?? {});
  offerNote(main, record);
  if (!record) return;
  const { overlay } = record;
  const replaced = replaceFigures(main, overlay.figures);
  const isWarned = restsOnAny(main, overlay.changes ?? []);
  if (isWarned) main.prepend(caveat(replaced));
  main.prepend(bar(record, replaced && !isWarned, main.querySelector("[data-results]") && Object.keys(overlay.figures).length > 0));
  if (main.dataset.rule) showRules(main, overlay);
  if (!Object.keys(overlay.options).length) return;
  for (const example of main.querySelectorAll(".example")) reworkExample(example, overlay.options, signal).catch(console.warn);
}

function bar({ overlay, trouble }, replaced, listsBookFigures) {
  return added(
    "div",
    { class: "campaign-bar" },
    element("a", { href: siteUrl("campaigns/") }, element("span", { class: "label" }, "Campaign"), element("b", { dir: "auto", "data-campaign": true }, overlay.name)),
    trouble && element("p", { role: "alert" }, `This campaign needs attention since the update: ${trouble}`),
    replaced && element("p", {}, element("mark", {}, "Marked"), " figures are the campaign's. Sums worked from them are by the book."),
    listsBookFigures && element("p", {}, "Excerpts give the book's figures. Open a rule for the campaign's."),
  );
}

const isPartOf = (id, whole) => `${id}.`.startsWith(`${whole}.`) || id.startsWith(`${whole}/`);

/** The build lists the options and data from which a page worked out its numbers. */
function restsOnAny(main, changes) {
  const grounds = main.dataset.grounds?.split(" ") ?? [];
  return grounds.some((ground) => changes.some((change) => isPartOf(change, ground) || isPartOf(ground, change)));
}

const caveat = (replaced) =>
  added("p", { class: "campaign-caveat", role: "note" },
    replaced
      ? [element("mark", {}, "Marked"), " figures are your campaign's. ", element("b", {}, "Other numbers here are the book's.")]
      : [element("b", {}, "Numbers in this text are the book's."), " Your campaign may change some. The tools follow it."]);

const isOn = (options, { dataset }) => (options[`opt.${dataset.option}`] ?? dataset.default ?? "false") !== "false";

/** A rule's page is built with its house rules, hidden. */
function revealHouseRules(box, options) {
  if (!box) return;
  for (const card of box.children) card.hidden = !isOn(options, card);
  box.hidden = [...box.children].every((card) => card.hidden);
}

function restoreFigure(figure) {
  figure.textContent = figure.dataset.book;
  delete figure.dataset.book;
  figure.removeAttribute("title");
}

/** Whether the page had any. */
function replaceFigures(main, figures) {
  const changed = [...main.querySelectorAll("[data-figure]")].filter(({ dataset, textContent }) => (figures[dataset.figure] ?? textContent) !== textContent);
  for (const figure of changed) {
    figure.dataset.book = figure.textContent;
    figure.title = `The book has ${figure.textContent}`;
    figure.textContent = figures[figure.dataset.figure];
  }
  return changed.length > 0;
}

const stateOf = (setting) => ({ true: ": on", false: ": off" })[setting] ?? "";

function showRules(main, overlay) {
  const built = [...main.querySelectorAll("[data-house-rule] > :not([hidden])")].map((card) => card.dataset.option);
  const items = (overlay.rules[main.dataset.rule] ?? []).filter(({ option }) => !built.includes(option));
  const card = ({ kind, title, text, book, option }) =>
    element("div", { class: "card campaign-rule", "data-kind": kind },
      element("span", { class: "badge" }, KINDS[kind] + (kind === "optional" ? stateOf(overlay.options[`opt.${option}`]) : "")), " ",
      kind !== "note" && element("b", {}, title),
      element("p", { dir: "auto" }, text),
      book ? element("p", { class: "why" }, element("b", {}, "The book: "), book) : null);
  for (const note of main.querySelectorAll(".optional-note[data-option]")) {
    note.append(added("b", {}, ` ${isOn(overlay.options, note) ? "On" : "Off"} in this campaign.`));
  }
  for (const rule of main.querySelectorAll(".beside")) {
    rule.querySelector("dt").append(added("span", {}, ` · ${isOn(overlay.options, rule) ? "on" : "off"} in your campaign`));
  }
  main.querySelector(":scope > .prose").before(added("section", { "aria-label": "In this campaign" }, items.map(card)));
}

/** The button outlives a change of campaign, so that focus can return to it once the note is saved. */
function offerNote(main, record) {
  const { rule } = main.dataset;
  const old = main.querySelector(".campaign-add-note");
  if (!rule || !record || record.builtIn) return old?.remove();
  const button = old ?? element("button", { type: "button", class: "button campaign-add-note" });
  button.textContent = record.overlay.rules[rule]?.some(({ kind }) => kind === "note") ? "Change the GM's note" : "Add a GM's note";
  button.onclick = async () => (await import("./note.js")).openNote(record.document.id, rule, main.querySelector("h1").textContent);
  if (!old) main.querySelector(":scope > .prose").after(button);
}
