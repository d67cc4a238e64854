// Starts Pyodide with the rules core, afresh or from a memory snapshot. Runs in a worker.
// Snapshots use private parts of Pyodide, all of them in this file.
import { loadPyodide, version } from "../vendor/pyodide/pyodide.js";

const BLOCK = 4096;
const asset = (path) => new URL(`../${path}`, import.meta.url).href;
let running;

/** The size of Python's memory, for the benchmarks. */
export const memoryBytes = () => running.HEAPU8.length;

async function fetchBytes(path) {
  const response = await fetch(asset(path));
  if (!response.ok) throw new Error(`${path} gave status ${response.status}.`);
  return new Uint8Array(await response.arrayBuffer());
}

/** All that decides what is in Python's memory. */
export async function fetchRelease() {
  const [stdlib, core] = await Promise.all(["python/stdlib.zip", "python/core.zip"].map(fetchBytes));
  return { version, stdlib, core };
}

/**
 * `parts` resolves to `{ release, snapshot }` while the WebAssembly compiles. With no snapshot, Python starts afresh.
 * `onRestore` is called just before one is put in place; other options are Pyodide's.
 */
export async function startPython(parts, { onRestore, ...options }) {
  const create = async (settings) => {
    // Emscripten makes `settings` into the module, and starts Python when nothing holds it back.
    let held;
    const holding = new Promise((resolve) => (held = resolve));
    settings.preRun.push(() => held(settings.addRunDependency("parts")));
    const [module, { snapshot }] = await Promise.all([
      createOrFail(settings),
      Promise.all([parts, holding]).then(([given]) => proceed(settings, given)),
    ]);
    if (snapshot) {
      onRestore();
      restore(module, snapshot);
    }
    return (running = module);
  };
  const pyodide = await loadPyodide({
    indexURL: asset("vendor/pyodide/"),
    stdLibURL: "data:,", // It is written later, from the very bytes that name the snapshot.
    createPyodideModule: create,
    ...options,
  });
  // The core rolls with SystemRandom, which keeps no state. This covers the generator that does.
  if ((await parts).snapshot) pyodide.pyimport("random").seed();
  else pyodide.pyimport("sys").path.insert(0, "/core.zip");
  parts = undefined; // Pyodide keeps `create`, which would keep the snapshot's bytes.
  return pyodide;
}

/** Pyodide's own loader waits for ever when its WebAssembly fails, having only logged a warning. */
async function createOrFail(settings) {
  const { default: createPyodideModule } = await import("../vendor/pyodide/pyodide.asm.js");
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

function proceed(module, parts) {
  const { stdlib, core } = parts.release;
  const [major, minor] = module.API.pyVersionTuple;
  module.onRuntimeInitialized = () => {
    module.FS.writeFile(`/lib/python${major}${minor}.zip`, stdlib, { canOwn: true });
    module.FS.writeFile("/core.zip", core, { canOwn: true });
  };
  module.noInitialRun = Boolean(parts.snapshot);
  module.removeRunDependency("parts");
  return parts;
}

/** The memory of a Python that has preloaded the core and answered no one. */
export async function takeSnapshot(release) {
  const pyodide = await startPython({ release }, { _makeSnapshot: true });
  pyodide.runPython("import rules_core.bridge, rules_core.preload; rules_core.preload.preload()");
  const whole = pyodide.makeMemorySnapshot();
  const headLength = whole.length - memoryBytes();
  return pack(whole.subarray(0, headLength), whole.subarray(headLength));
}

/** Half the memory is zeros. This keeps two lengths, Pyodide's head, a flag for each block, and the blocks in use. */
function pack(head, memory) {
  const blocks = Array.from({ length: memory.length / BLOCK }, (_, at) => memory.subarray(at * BLOCK, (at + 1) * BLOCK));
  const used = Uint8Array.from(blocks, (block) => block.some(Boolean));
  const lengths = Uint32Array.of(head.length, used.length);
  return new Blob([lengths, head, used, ...blocks.filter((_, at) => used[at])]).arrayBuffer();
}

function restore(module, packed) {
  const [headLength, blockCount] = new Uint32Array(packed, 0, 2);
  let offset = 8;
  const take = (length) => new Uint8Array(packed, (offset += length) - length, length);
  const state = module.API.restoreSnapshot(take(headLength));
  // Pyodide itself does not grow its memory to fit a snapshot.
  if (blockCount * BLOCK > module.HEAPU8.length) module.growMemory(blockCount * BLOCK);
  take(blockCount).forEach((used, at) => {
    if (used) module.HEAPU8.set(take(BLOCK), at * BLOCK);
    else module.HEAPU8.fill(0, at * BLOCK, (at + 1) * BLOCK);
  });
  module.API.finalizeBootstrap = module.API.finalizeBootstrap.bind(module.API, state);
}
