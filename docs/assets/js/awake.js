/** Keeps the screen on until `signal` aborts. `onChange(isHeld)` says whether the device is going along with it. */
export function keepAwake(signal, onChange = () => {}) {
  async function ask() {
    if (document.hidden) return;
    try {
      const lock = await navigator.wakeLock.request();
      if (signal.aborted) return lock.release();
      signal.addEventListener("abort", () => lock.release());
      onChange(true);
    } catch {
      onChange(false);
    }
  }
  // The device takes the lock back whenever the page is hidden.
  document.addEventListener("visibilitychange", ask, { signal });
  return ask();
}
