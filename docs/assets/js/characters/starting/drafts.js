// Each archetype keeps its own draft, so looking at another loses nothing.
import { recall, remember } from "../../stored.js";

export const recallDraft = (archetype) => recall(`guide:${archetype}`, null);
export const rememberDraft = (archetype, draft) => remember(`guide:${archetype}`, draft);
