// What the problem report tells of this tab. It is held in memory only.

/** `call` is the last `{method, args}` sent to the core, and `failure` the last `{error, call, address, time}`. */
export const latest = {};

export function noteCall(call) {
  latest.call = call;
}

/** Notes an error, with the call that led to it if there was one, and returns the error. */
export function noteError(error, call) {
  // An error that is passed on uncaught comes here twice, the second time without its call.
  if (latest.failure?.error !== error) latest.failure = { error, call, address: location.href, time: new Date() };
  return error;
}

export function noteUncaughtErrors() {
  addEventListener("error", ({ error, message }) => noteError(error ?? message));
  addEventListener("unhandledrejection", ({ reason }) => noteError(reason));
}
