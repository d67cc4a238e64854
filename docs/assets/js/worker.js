// Runs the rules core in Pyodide. Only core.js talks to it.
import createPyodideModule from "../vendor/pyodide/pyodide.asm.js";
import { loadPyodide } from "../vendor/pyodide/pyodide.js";

const asset = (path) => new URL(`../${path}`, import.meta.url).href;

async function fetchBytes(path) {
  const response = await fetch(asset(path));
  if (!response.ok) throw new Error(`${path} gave status ${response.status}.`);
  return new Uint8Array(await response.arrayBuffer());
}

/** Pyodide's own loader waits for ever when its WebAssembly fails, having only logged a warning. */
function createOrFail(settings) {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = (...given) => {
      const instance = instantiate(...given);
      instance.catch(reject);
      return instance;
    };
    createPyodideModule(settings).then(resolve, reject);
  });
}

async function start() {
  const [pyodide, core] = await Promise.all([
    loadPyodide({
      indexURL: asset("vendor/pyodide/"),
      stdLibURL: asset("python/stdlib.zip"),
      createPyodideModule: createOrFail,
    }),
    fetchBytes("python/core.zip"),
  ]);
  pyodide.FS.writeFile("/core.zip", core);
  pyodide.pyimport("sys").path.insert(0, "/core.zip");
  return pyodide.pyimport("rules_core.bridge").call;
}

function answer(call, { id, method, args }) {
  try {
    postMessage({ id, reply: call(method, args) });
  } catch (error) {
    // Any error but Python's own means that the runtime is broken.
    postMessage(error.name === "PythonError" ? { id, fault: error.message } : { stopped: String(error) });
  }
}

try {
  const call = await start();
  addEventListener("message", ({ data }) => answer(call, data));
  postMessage({ started: true });
} catch (error) {
  postMessage({ stopped: String(error) });
}
