// Runs the rules core in Pyodide. Only core.js talks to it.
import { fetchRelease, startPython } from "./python.js";
import { readSnapshot, refuseSnapshots } from "./snapshot-store.js";

/** core.js names the worker "afresh" after a snapshot has failed. Denied storage means no snapshot either. */
async function findParts() {
  const coming = fetchRelease();
  const look = self.name === "afresh" ? refuseSnapshots : readSnapshot;
  const [release, found] = await Promise.all([coming, look(coming).catch(() => {})]);
  return { release, ...found };
}

async function start() {
  const parts = findParts();
  const pyodide = await startPython(parts, { onRestore: () => postMessage({ restoring: true }) });
  return { call: pyodide.pyimport("rules_core.bridge").call, wantsSnapshot: (await parts).wanted };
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
  const { call, wantsSnapshot } = await start();
  addEventListener("message", ({ data }) => answer(call, data));
  postMessage({ started: true, wantsSnapshot });
} catch (error) {
  postMessage({ stopped: String(error) });
}
