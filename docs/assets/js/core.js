// The pages' one way to the rules core, which runs in a single worker.
import { checkFiles } from "./offline.js";
import { noteCall, noteError } from "./problems.js";
import { markRestoring, restoreFailed, snapshotWhenIdle } from "./snapshot.js";

// Long enough for a first download on a weak signal. A start that fails outright is reported at once.
const START_LIMIT_MS = 120_000;
const RESTORE_LIMIT_MS = 10_000;
const CALL_LIMIT_MS = 30_000;
const IDLE_DELAY_MS = 500;

/** `kind` is "input" (with `field`), "unavailable" (Python cannot run) or "fault" (our bug). */
class CoreError extends Error {
  constructor(kind, message, { field, cause } = {}) {
    super(message, { cause });
    Object.assign(this, { kind, field });
  }
}

let session;

/** One life of the worker. Once it stops, the next call starts another. */
class Session {
  #worker;
  #calls = new Map();
  #nextId = 0;
  #started = false;
  #restoring = false;
  #timer;

  constructor() {
    this.#launch(restoreFailed());
  }

  #launch(afresh) {
    this.#restoring = false;
    this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module", name: afresh ? "afresh" : "" });
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#stop(event.message ?? "The worker did not load.");
    };
    this.#watch();
  }

  call(method, args) {
    return new Promise((resolve, reject) => {
      const request = { id: this.#nextId++, method, args: JSON.stringify(args) };
      this.#calls.set(request.id, { request, resolve, reject });
      if (!this.#started) return;
      this.#worker.postMessage(request);
      if (this.#calls.size === 1) this.#watch();
    });
  }

  #receive(message) {
    if (message.stopped) return this.#stop(message.stopped);
    if (message.restoring) {
      this.#restoring = true;
      markRestoring(true);
    } else if (message.started) {
      this.#started = true;
      this.#restoring = false;
      markRestoring(false);
      if (message.wantsSnapshot) snapshotWhenIdle(() => !this.#calls.size);
      for (const { request } of this.#calls.values()) this.#worker.postMessage(request);
    } else {
      settle(this.#calls.get(message.id), message);
      this.#calls.delete(message.id);
    }
    this.#watch();
  }

  #watch() {
    clearTimeout(this.#timer);
    if (this.#started && !this.#calls.size) return;
    const limit = this.#started ? CALL_LIMIT_MS : this.#restoring ? RESTORE_LIMIT_MS : START_LIMIT_MS;
    this.#timer = setTimeout(() => this.#stop("It took too long."), limit);
  }

  #stop(cause) {
    clearTimeout(this.#timer);
    this.#worker.terminate();
    if (this.#restoring) return this.#launch(true);
    if (session === this) session = undefined;
    if (!this.#started) checkFiles();
    const trouble = this.#started ? "stopped" : "could not start";
    const message = `Python ${trouble}, so there is no answer. Try again; the rules and search still work.`;
    for (const { reject } of this.#calls.values()) reject(new CoreError("unavailable", message, { cause }));
  }
}

function settle({ resolve, reject }, { reply }) {
  const { result, error, fault } = JSON.parse(reply);
  if (fault) {
    const lastLine = fault.trim().split("\n").pop();
    return reject(new CoreError("fault", `Segment Twelve has a bug here: ${lastLine}`, { cause: fault }));
  }
  if (error) reject(new CoreError("input", error.message, { field: error.field }));
  else resolve(result);
}

/** The result of `method` in rules_core/bridge.py, given an object of keyword arguments. */
export async function callCore(method, args) {
  const call = { method, args };
  noteCall(call);
  session ??= new Session();
  return session.call(method, args).catch((error) => Promise.reject(noteError(error, call)));
}

/** Starts Python once the page has loaded and been painted, so that reading never waits for it. */
export function warmWhenIdle() {
  const warm = () => requestAnimationFrame(() => setTimeout(() => (session ??= new Session()), IDLE_DELAY_MS));
  if (document.readyState === "complete") warm();
  else addEventListener("load", warm, { once: true });
}
