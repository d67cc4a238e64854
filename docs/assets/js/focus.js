// Keeps a keyboard user's place while the page is redrawn around it.
const CONTROLS = "a[href], button:enabled, input:enabled, select:enabled, textarea:enabled, summary";

/** Focusing a box on such a screen brings up a keyboard, which covers half of it. */
export const isTouchScreen = () => matchMedia("(pointer: coarse)").matches;

/** For a button that can run out of work as it is pressed. A disabled one would drop the focus. */
export const usableIf = (isUsable, onClick) => ({ "aria-disabled": !isUsable, onClick: isUsable ? onClick : undefined });

const isReachable = (control) => control.tabIndex >= 0 && control.getClientRects().length > 0 && !control.closest("[inert]");

/** When the control that has the focus is taken off the page, the first one in what held it takes over. */
export function rescueLostFocus(signal) {
  let path = [];
  addEventListener("focusin", (event) => (path = event.target.matches(":focus-visible") && !isTouchScreen() ? event.composedPath() : []), { signal });
  addEventListener("pointerdown", () => (path = []), { signal });
  const watcher = new MutationObserver(() => {
    if (!path.length || path[0].isConnected || document.activeElement !== document.body) return;
    for (const holder of path.filter((each) => each.isConnected && each.closest?.("main, dialog"))) {
      const heir = [...holder.querySelectorAll(CONTROLS)].find(isReachable);
      if (heir) return heir.focus({ preventScroll: true });
    }
  });
  watcher.observe(document.body, { childList: true, subtree: true });
  signal.addEventListener("abort", () => watcher.disconnect());
}
