import { element } from "../dom.js";
import { openSheet } from "../sheet.js";

/** Opens a sheet of `children(choice)`, where `choice(label, work)` is a button that closes it and hands the work to `attempt`. */
export function openChoices(title, attempt, children) {
  const choice = (label, work) => {
    const onclick = () => {
      dialog.close();
      attempt(work);
    };
    return element("button", { type: "button", class: "button", onclick }, label);
  };
  const dialog = openSheet(title, element("div", { class: "roster-actions" }, children(choice)));
}
