import { callCore } from "../core.js";
import { useEditing } from "../powers/editing.js";

async function editFramework({ line, edit, options }) {
  const reply = await callCore("edit_framework", { text: line, edit, options });
  return { ...reply, line: reply.text };
}

/** As a Power's `useEditing`. The `line` is the framework's head, and then a line for each slot. */
export const useFrameworkEditing = (props) => useEditing({ ...props, call: editFramework });
