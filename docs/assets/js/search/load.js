import { siteUrl } from "../site.js";
import { Search } from "./engine.js";

let loading;

/** The site's one `Search`. After a failure, the next call tries again. */
export function loadSearch() {
  const files = ["entries", "index"].map((name) => siteUrl(`assets/search/${name}.json`));
  loading ??= Promise.all(files.map(async (file) => (await fetch(file)).json()))
    .then(([entries, index]) => new Search(entries, index))
    .catch((error) => {
      loading = undefined;
      throw error;
    });
  return loading;
}
