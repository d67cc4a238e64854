// What can be done to a character from the roster. `attempt(work)` runs a task and shows what it says, or why it failed.
import { element } from "../../dom.js";
import { addDocument, deleteDocument, listVersions, loadDocument, newId, saveDocument } from "../../store/documents.js";
import { characterLink } from "../../store/links.js";
import { copyPortrait } from "../../store/portraits.js";
import { openChoices } from "../../widgets/choices.js";
import { moment } from "../../widgets/dates.js";
import { nameOf, sizeOf } from "../words.js";

async function duplicate(document) {
  const copy = await addDocument({ ...document, id: newId(), name: `${nameOf(document)} (copy)` });
  await copyPortrait(document.id, copy.document.id);
  return `Added ${copy.document.name}.`;
}

export function openActions(document, attempt) {
  const name = nameOf(document);
  openChoices(name, attempt, (choice) => [
    choice("Share, print or export", async () => void (await import("../exports.js")).openExports(document, { stored: true })),
    choice("Duplicate", () => duplicate(document)),
    choice("Earlier versions", () => openVersions(document.id, attempt)),
    choice("Delete", () => deleteDocument(document.id).then(() => `${name} is under Deleted, and can be brought back.`)),
  ]);
}

async function openVersions(id, attempt) {
  const [{ document, revision }, versions] = await Promise.all([loadDocument(id), listVersions(id)]);
  const links = await Promise.all(versions.map((each) => characterLink(each.document)));
  if (!versions.length) return `${nameOf(document)} has no earlier version yet.`;
  const row = (choice, { document: earlier, savedAt, note }, link) =>
    element(
      "li",
      {},
      element("a", { href: link }, element("div", {},
        element("b", {}, nameOf(earlier)),
        element("small", {}, [moment(savedAt), sizeOf(earlier), note].filter(Boolean).join(" · ")))),
      choice("Go back", () => saveDocument(earlier, revision).then(() => `${nameOf(earlier)} is as it was on ${moment(savedAt)}.`)),
    );
  openChoices("Earlier versions", attempt, (choice) => [
    element("p", { class: "muted" }, "Tap one to look at it. Going back keeps the present version here too."),
    element("ul", { class: "saved-list roster-list" }, versions.map((each, at) => row(choice, each, links[at]))),
  ]);
}
