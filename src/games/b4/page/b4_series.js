// The rooms that the page plays in order, and which of them the page's address names.
// They are the numbered deals, unless a list of levels was put into the page.
import { setText, typedElement } from "./b4_dom.js";
import { BadLink, HIGHEST_DEAL, linkOfAddress, nameInLink } from "./b4_link.js";
import { readLink, splitLink, writeLink } from "./b4_link.js";
import { markOf } from "./b4_memory.js";
import { sizeOf } from "./b4_rules.js";
/** @import { Puzzle } from "./b4_link.js" */

/**
 * @typedef {object} Place a puzzle, and where it stands in the series
 * @property {Puzzle} puzzle
 * @property {number | null} number null for a board that is not in the series
 * @property {string} link
 * @property {string} title
 */

/**
 * @typedef {object} Tile
 * @property {string} link
 * @property {string} room as writeLink() gives it
 * @property {string} label
 */

/**
 * @typedef {object} Series
 * @property {"deal" | "level"} noun
 * @property {string} heading of the grid
 * @property {number} tiles how many rooms the grid offers
 * @property {number} last the highest number
 * @property {(number: number, settings: string) => Tile} tile
 * @property {(link: string) => Place} open throws BadLink
 */

/** @type {Series} */
const DEALS = {
  noun: "deal",
  heading: "The first 256 deals",
  tiles: 256,
  last: HIGHEST_DEAL,
  tile: (deal, settings) =>
    ({ link: deal + settings, room: deal + settings, label: `Deal ${deal}` }),
  open(link) {
    const puzzle = readLink(link);
    const name = nameInLink(link);
    const size = sizeOf(puzzle.board);
    const title = name || (puzzle.deal === null ? `A ${size}×${size} room` : `Deal ${puzzle.deal}`);
    const ending = name && `&name=${encodeURIComponent(name)}`;
    return { puzzle, number: puzzle.deal, link: writeLink(puzzle) + ending, title };
  },
};

/**
 * A level's link gives its board, so it opens the same room after the list has changed. The number
 * that follows tells repeats of a board apart, and keeps a final dot from passing for a full stop.
 * @param {{ room: string, name: string }[]} levels
 * @returns {Series}
 */
function levelSeries(levels) {
  /** @type {(number: number) => string} */
  const linkOf = (number) => `${levels[number - 1].room}&level=${number}`;

  /** @type {(number: number) => Place} */
  function placeOf(number) {
    const { room, name } = levels[number - 1];
    const title = name || `Level ${number}`;
    return { puzzle: readLink(room), number, link: linkOf(number), title };
  }

  return {
    noun: "level",
    heading: "Levels",
    tiles: levels.length,
    last: levels.length,
    tile(number) {
      const { room, name } = levels[number - 1];
      return { link: linkOf(number), room, label: `Level ${number}${name && `: ${name}`}` };
    },
    open(link) {
      const { subject, level, settings } = splitLink(link);
      if (subject.includes("/")) {
        const board = DEALS.open(link);
        const room = writeLink(board.puzzle);
        if (levels[Number(level) - 1]?.room === room) return placeOf(Number(level));
        const index = levels.findIndex((listed) => listed.room === room);
        return index < 0 ? board : placeOf(index + 1);
      }
      const isNumber = /^(level\W*)?\d+(,\d{3})?$/i.test(subject);
      const number = isNumber ? Number(subject.replace(/\D/g, "")) : 0;
      if (number < 1 || number > levels.length || Object.keys(settings).length > 0) {
        throw new BadLink(`give a level's number from 1 to ${levels.length}, such as #1`);
      }
      return placeOf(number);
    },
  };
}

// A name that only repeats the level's number would show as "Level 6: 6".
const listedLevels = Array.from(
  typedElement("levels", HTMLTemplateElement).content.querySelectorAll("data"),
  ({ value, textContent: name }, index) =>
    ({ room: value, name: !name || name === String(index + 1) ? "" : name }));

export const series = listedLevels.length > 0 ? levelSeries(listedLevels) : DEALS;

/**
 * After the last room, the search goes on from the first.
 * @param {number} after a room's number, or 0 to start at the first
 * @param {string} settings the end of each deal's link
 * @returns {string | undefined} the link of the next room that is still to do, if any is
 */
export function nextOpenLink(after, settings) {
  for (let step = 0; step < series.last; step++) {
    const { link, room } = series.tile(((after + step) % series.last) + 1, settings);
    if (!markOf(room)) return link;
  }
  return undefined;
}

/**
 * @param {string} link
 * @returns {Place | string} the place, or what is wrong with the link
 */
export function tryLink(link) {
  try {
    return series.open(link);
  } catch (error) {
    if (error instanceof BadLink) return error.message;
    throw error;
  }
}

/**
 * @param {string} link
 * @returns {string} the whole address, with no query to change what it means
 */
export function addressOf(link) {
  return Object.assign(new URL(location.href), { search: "", hash: link }).href;
}

/**
 * The room that the address names, or else the first still to do, or else the last. The choice goes
 * into the history, so that Back and reloading come to the same room. A bad link stays in view, to
 * be mended.
 * @returns {Place}
 */
export function addressedPlace() {
  const link = linkOfAddress(location.href);
  const asked = link ? tryLink(link) : "";
  const fault = typeof asked === "string" ? asked : "";
  setText("notice", fault && `That link opens no room: ${fault}. Here is another to play.`);
  const wanted = typeof asked === "string" ? tryLink(history.state ?? "") : asked;
  const place = typeof wanted === "string"
    ? series.open(nextOpenLink(0, "") ?? String(series.last))
    : wanted;
  try {
    history.replaceState(place.link, "", fault ? location.href : addressOf(place.link));
  } catch {
    // Some viewers forbid it, and browsers limit how often. The game goes on.
  }
  return place;
}
