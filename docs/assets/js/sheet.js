import { element, iconButton } from "./dom.js";

/** Opens a modal bottom sheet (centered on a wide screen) and returns its `<dialog>`, which goes once closed. */
export function openSheet(title, ...children) {
  const close = () => dialog.close();
  const head = element("div", { class: "sheet-head" }, element("h2", {}, title), iconButton("close", "Close", close));
  const dialog = element(
    "dialog",
    {
      class: "sheet",
      "aria-label": title,
      onclose: () => dialog.remove(),
      onclick: (event) => event.target === dialog && close(),
    },
    element("div", { class: "sheet-body" }, head, ...children),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
