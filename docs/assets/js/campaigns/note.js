// Writes the GM's note from the rule's own page.
import { callCore } from "../core.js";
import { element } from "../dom.js";
import { openSheet } from "../sheet.js";
import { loadDocument, saveDocument } from "../store/documents.js";
import { toast } from "../toast.js";
import { followEdit, nameOf, stamped } from "./shelf.js";

async function saveNote(id, rule, text) {
  const { document, revision } = await loadDocument(id);
  const edited = stamped((await callCore("edit_campaign", { document, action: { do: "note", rule, text } })).document);
  await saveDocument(edited, revision);
  await followEdit(edited);
}

export async function openNote(id, rule, title) {
  const kept = await loadDocument(id).catch((error) => toast(error.message));
  if (!kept) return;
  const field = element("textarea", { rows: 5, dir: "auto", "aria-label": "GM's note" }, kept.document.notes?.[rule] ?? "");
  const fault = element("p", { class: "roster-fault", role: "alert" });
  function saved() {
    dialog.close();
    toast(field.value.trim() ? "Saved. The note stands at the top of this page." : "The note is removed.");
  }
  function onsubmit(event) {
    event.preventDefault();
    saveNote(id, rule, field.value.trim()).then(saved, (error) => (fault.textContent = error.message));
  }
  const dialog = openSheet(`Note on ${title}`, element("form", { class: "roster-actions", onsubmit },
    element("p", { class: "muted" }, `It is kept in ${nameOf(kept.document)}, and sent with it. An empty note is removed.`),
    field, fault, element("button", { class: "button primary" }, "Save")));
  field.focus();
}
