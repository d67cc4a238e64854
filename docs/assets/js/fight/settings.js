// Switches that belong to the device, not to a fight.
import { html, useEffect, useState } from "../preact.js";
import { recall, remember } from "../stored.js";
import { toast } from "../toast.js";
import { Chips, Control } from "./fields.js";

/** Keeps the screen on while the calling component lives, if the user has asked. Returns `[wanted, setWanted]`. */
export function useAwake() {
  const [wanted, setWanted] = useState(recall("awake", false));
  useEffect(() => {
    remember("awake", wanted);
    if (!wanted) return;
    let lock;
    async function hold() {
      try {
        if (!document.hidden) lock = await navigator.wakeLock.request("screen");
      } catch {
        toast("This browser would not keep the screen on.");
        setWanted(false);
      }
    }
    // The browser lets go whenever the page is hidden.
    document.addEventListener("visibilitychange", hold);
    const held = hold();
    return () => {
      document.removeEventListener("visibilitychange", hold);
      held.then(() => lock?.release());
    };
  }, [wanted]);
  return [wanted, setWanted];
}

export const AwakeSwitch = ({ awake: [wanted, setWanted] }) =>
  html`<${Control} field=${{ kind: "flag", label: "Keep the screen awake" }} value=${wanted} onValue=${setWanted} />`;

export const DiceSwitch = ({ session }) => html`<${Chips} label="Dice" choices=${[[false, "Rolled for you"], [true, "Real dice"]]}
  isOn=${(real) => real === session.realDice} onPick=${(real) => session.useRealDice(real)} />`;
