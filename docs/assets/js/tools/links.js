// A tool's arguments as a link's query, and back.
import { siteUrl } from "../site.js";

export function toolUrl(tool, args) {
  const query = new URLSearchParams(args).toString().replaceAll("%2C", ",");
  return siteUrl(`tools/${tool}/${query && "?"}${query}`);
}

/** A Map of text by name. A name that repeats gives a list, with commas between. */
export function readQuery(query) {
  const parameters = new URLSearchParams(query);
  return new Map([...parameters.keys()].map((name) => [name, parameters.getAll(name).join(",")]));
}
