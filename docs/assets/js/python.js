// Starts Python with the rules core, afresh or from a memory snapshot, and calls it. Runs in a worker.
// Only text passes in and out, so CPython's own C API serves, and Pyodide's bridge to JavaScript is never set up.
// The build keeps the C functions that this file names.
import { build } from "../vendor/pyodide/pyodide.js";
import { fetchBytes, startRuntime } from "./runtime.js";

const BLOCK = 4096;
let python;

/** The size of Python's memory, for the benchmarks. */
export const memoryBytes = () => python.HEAPU8.length;

/** All that decides what is in Python's memory. */
export async function fetchRelease() {
  const [stdlib, core] = await Promise.all(["python/stdlib.zip", "python/core.zip"].map(fetchBytes));
  return { build, stdlib, core };
}

/**
 * `parts` resolves to `{ release, snapshot }` while the WebAssembly compiles. With no snapshot, Python starts afresh.
 * `onRestore` is called just before one is put in place.
 */
export async function startPython(parts, onRestore) {
  const settings = Promise.resolve(parts).then(({ release, snapshot }) => ({
    noInitialRun: Boolean(snapshot),
    onRuntimeInitialized: installer(release),
  }));
  python = await startRuntime({ PYTHONPATH: "/core.zip" }, settings);
  const { snapshot } = await parts;
  if (snapshot) {
    onRestore();
    restore(snapshot);
  }
  callPython("rules_core.bridge", "prepare");
}

/** Made apart from `startPython`, as Emscripten keeps it, and would keep the snapshot's bytes with it. */
const installer = ({ stdlib, core }) =>
  function install() {
    const [major, minor] = this.API.pyVersionTuple;
    this.FS.writeFile(`/lib/python${major}${minor}.zip`, stdlib, { canOwn: true });
    this.FS.writeFile("/core.zip", core, { canOwn: true });
  };

/** What `name` in `module` returns for these texts, as text. Throws if Python raises. */
export function callPython(module, name, ...texts) {
  const [copies, objects] = [[], []];
  const inC = (text) => copies[copies.push(python.stringToNewUTF8(text)) - 1];
  const checked = (pointer) => {
    if (pointer) return pointer;
    python._PyErr_Print();
    throw new Error(`Python could not run ${module}.${name}.`);
  };
  const owned = (object) => objects[objects.push(checked(object)) - 1];
  const imported = owned(python._PyImport_ImportModule(inC(module)));
  const callable = owned(python._PyObject_GetAttrString(imported, inC(name)));
  const given = owned(python._PyTuple_New(texts.length));
  texts.forEach((text, at) => python._PyTuple_SetItem(given, at, checked(python._PyUnicode_FromString(inC(text)))));
  const result = owned(python._PyObject_Str(owned(python._PyObject_CallObject(callable, given))));
  const answer = python.UTF8ToString(checked(python._PyUnicode_AsUTF8(result)));
  copies.forEach((copy) => python._free(copy));
  objects.forEach((object) => python._Py_DecRef(object));
  return answer;
}

/**
 * The memory of a Python that has preloaded the core and answered no one.
 * Half of it is zeros, so this keeps the number of blocks, a flag for each, and the blocks in use.
 */
export async function takeSnapshot(release) {
  await startPython({ release });
  callPython("rules_core.preload", "preload");
  const block = (at) => python.HEAPU8.subarray(at * BLOCK, (at + 1) * BLOCK);
  const blocks = Array.from({ length: memoryBytes() / BLOCK }, (_, at) => block(at));
  const used = Uint8Array.from(blocks, (each) => each.some(Boolean));
  return new Blob([Uint32Array.of(used.length), used, ...blocks.filter((_, at) => used[at])]).arrayBuffer();
}

function restore(packed) {
  const [blockCount] = new Uint32Array(packed, 0, 1);
  let offset = 4;
  const take = (length) => new Uint8Array(packed, (offset += length) - length, length);
  const written = python._sbrk(0); // Memory past the heap's end is still zero.
  if (blockCount * BLOCK > memoryBytes()) python.growMemory(blockCount * BLOCK);
  take(blockCount).forEach((used, at) => {
    if (used) python.HEAPU8.set(take(BLOCK), at * BLOCK);
    else if (at * BLOCK < written) python.HEAPU8.fill(0, at * BLOCK, (at + 1) * BLOCK);
  });
}
