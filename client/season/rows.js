/** @import { Standing, View } from "../net/types.js" */

/** @typedef {{ person: string, name: string, row?: Standing }} Member */

/** Best first. @param {Standing[]} standings */
export const ranked = (standings) =>
  [...standings].sort((a, b) => b.wins - a.wins || b.points - a.points);

/** Equal totals share a place. @param {Standing} row @param {Standing[]} standings */
export const placeOf = ({ wins, points }, standings) =>
  1 + standings.filter((o) => o.wins > wins || (o.wins === wins && o.points > points)).length;

/** Whether totals are worth showing, which they are not after one match against CPUs. @param {Standing[]} standings */
export const isSeason = (standings) =>
  standings.some((row) => row.matches > 1) || standings.filter((row) => row.person).length > 1;

/** Those who have a seat or a row, the seated first. @param {View} view @returns {Member[]} */
export function members({ seats, standings }) {
  const all = [...seats, ...standings].flatMap((who) =>
    who?.person ? [{ person: who.person, name: who.name }] : [],
  );
  return all
    .filter(({ person }, index) => all.findIndex((each) => each.person === person) === index)
    .map((member) => ({ ...member, row: standings.find((row) => row.person === member.person) }));
}

/** Only the row of someone without a seat can be added to another. @param {View} view */
export const looseRows = (view) =>
  members(view).filter(({ person }) => !view.seats.some((seat) => seat?.person === person));

/** A name without what its owner may type differently on another day. @param {string} name */
const plainName = (name) =>
  name
    .normalize("NFKC")
    .replace(/ \(\d+\)$|\s/g, "")
    .toLowerCase()
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));

/** A row that seems to be someone's earlier one, and whose it would be. @param {View} view */
export function likelyTwins(view) {
  const all = members(view);
  for (const from of looseRows(view).reverse()) {
    const into = all.find(
      ({ person, name }) => person !== from.person && plainName(name) === plainName(from.name),
    );
    if (into) return { from, into };
  }
  return undefined;
}
