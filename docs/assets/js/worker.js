// Runs the rules core in Pyodide. Only core.js talks to it.
import { callPython, fetchRelease, startPython } from "./python.js";
import { readSnapshot, refuseSnapshots } from "./snapshot-store.js";

/** core.js names the worker "afresh" after a snapshot has failed. Denied storage means no snapshot either. */
async function findParts() {
  const coming = fetchRelease();
  const look = self.name === "afresh" ? refuseSnapshots : readSnapshot;
  const [release, found] = await Promise.all([coming, look(coming).catch(() => {})]);
  return { release, ...found };
}

/** Resolves to whether a snapshot should be made. */
async function start() {
  const parts = findParts();
  await startPython(parts, () => postMessage({ restoring: true }));
  return (await parts).wanted;
}

function answer({ id, method, args }) {
  try {
    postMessage({ id, reply: callPython("rules_core.bridge", "call", method, args) });
  } catch (error) {
    postMessage({ stopped: String(error) }); // The core reports its own faults, so the runtime is broken.
  }
}

try {
  const wantsSnapshot = await start();
  addEventListener("message", ({ data }) => answer(data));
  postMessage({ started: true, wantsSnapshot });
} catch (error) {
  postMessage({ stopped: String(error) });
}
