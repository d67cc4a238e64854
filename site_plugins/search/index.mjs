// Usage: node index.mjs SITE. Indexes SITE's entries.json, so that a phone only has to load the result.
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const assets = new URL("assets/", pathToFileURL(`${process.argv[2]}/`));
const { buildIndex } = await import(new URL("js/search/engine.js", assets));
const entries = JSON.parse(readFileSync(new URL("search/entries.json", assets), "utf8"));
writeFileSync(new URL("search/index.json", assets), JSON.stringify(buildIndex(entries)));
