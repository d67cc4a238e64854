// The text being imported, and the corrections made to it, until it is saved.
import { recall, remember } from "../../stored.js";

export const EMPTY = { text: "", edits: [], checked: false };
export const recallDraft = () => recall("import", EMPTY);
export const rememberDraft = (draft) => remember("import", draft);
