// The rooms that the page plays in order: the numbered deals, or the levels that were put into it.
import { element, typedElement } from "./b4_dom.js";
import { BadLink, HIGHEST_DEAL, nameInLink, readLink, splitLink, writeLink } from "./b4_link.js";
/** @import { Puzzle } from "./b4_link.js" */

/**
 * @typedef {object} Place a puzzle, and where it stands in the series
 * @property {Puzzle} puzzle
 * @property {number | null} number null for a typed board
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
 * @property {number} tiles how many rooms the grid shows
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
    const title = name || (puzzle.deal === null ? "Custom room" : `Deal ${puzzle.deal}`);
    const ending = name && `&name=${encodeURIComponent(name)}`;
    return { puzzle, number: puzzle.deal, link: writeLink(puzzle) + ending, title };
  },
};

/**
 * A level is remembered by its board, so marks outlive a change to the list.
 * @param {{ room: string, name: string }[]} levels
 * @returns {Series}
 */
function levelSeries(levels) {
  return {
    noun: "level",
    heading: "Levels",
    tiles: levels.length,
    last: levels.length,
    tile(level) {
      const { room, name } = levels[level - 1];
      return { link: String(level), room, label: `Level ${level}${name && `: ${name}`}` };
    },
    open(link) {
      const { subject, settings } = splitLink(link);
      const number = /^(level\W*)?\d+$/i.test(subject) ? Number(subject.replace(/\D/g, "")) : 0;
      if (number < 1 || number > levels.length || Object.keys(settings).length > 0) {
        throw new BadLink(`give a level's number from 1 to ${levels.length}, such as #1`);
      }
      const { room, name } = levels[number - 1];
      const title = name || `Level ${number}`;
      return { puzzle: readLink(room), number, link: String(number), title };
    },
  };
}

const listedLevels = Array.from(
  typedElement("levels", HTMLTemplateElement).content.querySelectorAll("data"),
  ({ value, textContent }) => ({ room: value, name: textContent ?? "" }));

export const series = listedLevels.length > 0 ? levelSeries(listedLevels) : DEALS;

element("chooser").hidden = series !== DEALS;
