// Loads Pyodide's WebAssembly and its script side by side. Runs in a worker.
import { loadPyodide } from "../vendor/pyodide/pyodide.js";

/** A stored body comes as a blob in one piece, where `arrayBuffer` would have it piped over in many. */
export const bodyOf = async (response) => (await response.blob()).arrayBuffer();

export async function fetchBytes(path) {
  const response = await fetch(new URL(`../${path}`, import.meta.url));
  if (!response.ok) throw new Error(`${path} gave status ${response.status}.`);
  return new Uint8Array(await bodyOf(response));
}

/** Resolves to Emscripten's module. `further` promises settings that it does not read until it has linked. */
export async function startRuntime(env, further) {
  const compiling = fetchBytes("vendor/pyodide/pyodide.asm.wasm").then((bytes) => WebAssembly.compile(bytes));
  const ready = Promise.all([compiling, further]);
  const creating = Promise.all([import("../vendor/pyodide/pyodide.asm.js"), settingsFor(env)]);
  return new Promise((resolve, reject) => {
    // Pyodide's own loader waits for ever when its WebAssembly fails, having only logged a warning.
    WebAssembly.instantiateStreaming = (_, imports) => {
      const linked = Promise.all([ready, creating]).then(([[module, more], [, settings]]) => {
        Object.assign(settings, more);
        return link(module, imports);
      });
      linked.catch(reject);
      return linked;
    };
    ready.catch(reject);
    creating.then(([script, settings]) => script.default(settings)).then(resolve, reject);
  });
}

/** Emscripten would compile a wrapper for each WebGL function that has no address yet. Nothing here draws. */
function link(module, imports) {
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    if (from === "GOT.func" && name.startsWith("emscripten_gl")) imports[from][name].value = 0;
  }
  return { module, instance: new WebAssembly.Instance(module, imports) };
}

/** Pyodide's loader goes as far as making Emscripten's settings, and is left waiting there. */
function settingsFor(env) {
  return new Promise((resolve, reject) => {
    const createPyodideModule = (settings) => {
      delete settings.API.lockFilePromise; // Or it would set up an index of packages.
      return new Promise(() => resolve(settings));
    };
    // It has nothing to fetch: the WebAssembly is on its way, and python.js writes the standard library.
    const nothing = { indexURL: "data:,", stdLibURL: "data:,", lockFileContents: {} };
    loadPyodide({ ...nothing, env, createPyodideModule }).catch(reject);
  });
}
