// A new character's sheet with its figures rubbed out, and empty lines to write on.
import { callCore } from "../../core.js";

const LINES = { power: 26, skill: 20, perk: 4, talent: 4, gear: 10, disadvantage: 14 };
const ATTACKS = 6;
const SPARE_ROWS = [{}, {}];

const emptied = (row) => Object.fromEntries(Object.keys(row).map((key) => [key, ""]));

export async function blankSheet() {
  const { view } = await callCore("apply_to_sheet", { document: await callCore("new_sheet", { id: "blank" }) });
  const lines = ([section, count]) => Array.from({ length: count }, (_, at) => ({ id: `${section}-${at}`, section }));
  return {
    blank: true,
    character: { about: { appearance: "", background: "", personality: "" } },
    view: {
      kind: view.kind,
      totals: emptied(view.totals),
      characteristics: view.characteristics.map(({ name }) => ({ name })),
      entries: Object.entries(LINES).flatMap(lines),
      play: {
        groups: view.play.groups.map((group) => ({ ...group, rows: [...group.rows.map(({ label }) => ({ label })), ...SPARE_ROWS] })),
        attacks: Array.from({ length: ATTACKS }, () => ({})),
      },
      problems: [],
    },
  };
}
