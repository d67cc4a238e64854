// A character's state in play is a document that it owns, so that play never writes to the build.
import { loadDocument, ownedId } from "../../store/documents.js";

export const PLAY = "segment-twelve/play";

/** `kind` is "play" or "fight". Null for a character that has not been played. */
export async function ownedRecord(owner, kind) {
  try {
    return await loadDocument(ownedId(owner, kind));
  } catch (error) {
    if (error.kind === "missing") return null;
    throw error;
  }
}

export const withPlayState = async (character) => [character, (await ownedRecord(character.id, "play"))?.document].filter(Boolean);
