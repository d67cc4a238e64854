// Usage: node find.mjs SITE < queries.json. Prints the URLs that the site's own engine finds for each query.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const assets = new URL("assets/", pathToFileURL(`${process.argv[2]}/`));
const read = (file) => JSON.parse(readFileSync(file, "utf8"));
const { Search } = await import(new URL("js/search/engine.js", assets));
const search = new Search(read(new URL("search/entries.json", assets)), read(new URL("search/index.json", assets)));
console.log(JSON.stringify(read(0).map((query) => search.find(query).map((result) => result.entry.url))));
