// A tool's arguments as a link's query, and back.
import { siteUrl } from "../site.js";

export function toolAddress(page, args) {
  const query = new URLSearchParams(args).toString().replaceAll("%2C", ",");
  return `${page}${query && "?"}${query}`;
}

export const toolUrl = (tool, args) => toolAddress(siteUrl(`tools/${tool}/`), args);

/** A bare address follows its reader's campaign, so a result with no arguments is given an empty one. */
export const exactUrl = (url) => (url.includes("?") ? url : `${url}?seed=`);

/** A Map of text by name. A name that repeats gives a list, with commas between. */
export function readQuery(query) {
  const parameters = new URLSearchParams(query);
  return new Map([...parameters.keys()].map((name) => [name, parameters.getAll(name).join(",")]));
}
