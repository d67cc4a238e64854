// The roster's bottom sheets. `attempt(work)` runs a task and shows what it says, or why it failed.
import { element } from "../../dom.js";
import { navigate } from "../../navigation.js";
import { openSheet } from "../../sheet.js";
import { addDocument, deleteDocument, eraseDocument, listVersions, loadDocument, newId, saveDocument } from "../../store/documents.js";
import { characterLink, readCharacterLink } from "../../store/links.js";
import { copyPortrait } from "../../store/portraits.js";
import { moment, nameOf, sizeOf } from "./words.js";

/** Opens a sheet of `children(choice)`, where `choice(label, work)` is a button that closes it and attempts the work. */
export function openChoices(title, attempt, children) {
  const choice = (label, work) => {
    const onclick = () => {
      dialog.close();
      attempt(work);
    };
    return element("button", { type: "button", class: "button", onclick }, label);
  };
  const dialog = openSheet(title, element("div", { class: "roster-actions" }, children(choice)));
}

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

export function openErase(document, attempt) {
  openChoices(nameOf(document), attempt, (choice) => [
    element("p", {}, "Erase this character, its portrait and its earlier versions? That cannot be undone."),
    choice("Erase for good", () => eraseDocument(document.id).then(() => `Erased ${nameOf(document)}.`)),
    choice("Keep it", () => {}),
  ]);
}

/** An installed app on an iPhone is never handed a tapped link, so it has to be pasted. */
export function openPaste() {
  const field = element("textarea", { rows: 3, "aria-label": "Share link", autocapitalize: "off", spellcheck: "false", required: true });
  const fault = element("p", { class: "roster-fault", role: "alert" });
  async function onsubmit(event) {
    event.preventDefault();
    try {
      const link = await characterLink(await readCharacterLink(field.value));
      if (dialog.open) await navigate(link);
    } catch (error) {
      fault.textContent = error.message;
    }
  }
  const dialog = openSheet("Paste a link", element("form", { class: "roster-actions", onsubmit }, field, fault, element("button", { class: "button primary" }, "Open")));
  field.focus();
}
