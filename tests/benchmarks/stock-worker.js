// The baseline for start-up: Pyodide as published, with the core as source.
import { loadPyodide } from "./pyodide.mjs";

addEventListener("message", async ({ data }) => {
  const source = fetch("core.zip").then((response) => response.arrayBuffer());
  const pyodide = await loadPyodide();
  pyodide.unpackArchive(await source, "zip");
  postMessage(JSON.parse(pyodide.pyimport("rules_core.bridge").call("view", JSON.stringify(data))).result);
});
