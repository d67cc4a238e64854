// node run-pyodide.mjs PYODIDE_FOLDER STDLIB_ZIP SCRIPT: prints what the script's main(stdin) returns.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const [folder, stdLibURL, script] = process.argv.slice(2);
const input = await text(process.stdin);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
// Bytecode keeps its line numbers, but not its columns, which a traceback cannot show without the source.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ indexURL: folder, stdLibURL, env });
pyodide.runPython(readFileSync(script, "utf8"));
process.stdout.write(pyodide.globals.get("main")(input));
