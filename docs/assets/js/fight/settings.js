// Switches that belong to the device, not to a fight.
import { keepAwake } from "../awake.js";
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
    const holding = new AbortController();
    keepAwake(holding.signal, (isHeld) => isHeld || toast("This browser would not keep the screen on."));
    return () => holding.abort();
  }, [wanted]);
  return [wanted, setWanted];
}

/** `awake` is what `useAwake` gave. The switch may be in a sheet that its owner does not draw again. */
export function AwakeSwitch({ awake: [wanted, setWanted] }) {
  const [isOn, setOn] = useState(wanted);
  useEffect(() => setOn(wanted), [wanted]);
  function set(value) {
    setOn(value);
    setWanted(value);
  }
  return html`<${Control} field=${{ kind: "flag", label: "Keep the screen awake" }} value=${isOn} onValue=${set} />`;
}

export const DiceSwitch = ({ session }) => html`<${Chips} label="Dice" choices=${[[false, "Rolled for you"], [true, "Real dice"]]}
  isOn=${(real) => real === session.realDice} onPick=${(real) => session.useRealDice(real)} />`;
