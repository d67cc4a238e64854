// The pages of a stored character.
import { siteUrl } from "../site.js";

const pageOf = (page) => ({ id }) => siteUrl(`characters/${page}/?${new URLSearchParams({ id })}`);

export const sheetUrl = pageOf("sheet");
export const playUrl = pageOf("play");
export const printUrl = pageOf("print");

/** Where a page that cannot open sends its reader. */
export const ROSTER = ["characters/", "Your characters"];
