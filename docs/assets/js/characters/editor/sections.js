// The sheet's lists, in the order that they are shown.
import { newId } from "../../store/documents.js";

const SECTIONS = [
  { id: "power", title: "Powers", one: "a Power", example: "12d6 EB, OAF" },
  { id: "skill", title: "Skills", one: "a Skill", example: "KS: Law 13-" },
  { id: "perk", title: "Perks", one: "a Perk", example: "Passport" },
  { id: "talent", title: "Talents", one: "a Talent", example: "Lightsleep" },
  { id: "disadvantage", title: "Disadvantages", one: "a Disadvantage", example: "Secret Identity" },
  { id: "package", title: "Packages", one: "a Package Deal", example: "Package: Pilot" },
  { id: "gear", title: "Gear", one: "gear", example: "Find by name" },
];

/** Those that apply to this kind of sheet, and any other that holds something. */
export const sectionsOf = ({ kind, entries }) => SECTIONS.filter(({ id }) => kind.sections.includes(id) || entries.some((each) => each.section === id));

/** What the box browses, and adds to, while it fills a framework or a package. */
export const targetIn = ({ id, kind }) => ({ parent: id, section: kind === "framework" ? "power" : undefined });

/** Adds an entry, and gives its view and the core's doubts. A line such as `STR 15` makes no entry. */
export async function addEntry(session, action) {
  const id = newId();
  const { view, doubts } = await session.edit({ do: "add", ...action, id });
  return { entry: view.entries.find((each) => each.id === id), doubts };
}
