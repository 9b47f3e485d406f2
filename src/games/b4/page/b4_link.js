// Puzzles as the part of a link after "#": "2015", "2015&size=6&motion=step&colours=RYBC" or
// "YYR/RBC/CCB&motion=step&name=First%20steps".
import { CHIPS, boardText, dealBoard, sizeOf } from "./b4_rules.js";
/** @import { Board, Motion } from "./b4_rules.js" */

/**
 * @typedef {object} Puzzle
 * @property {number | null} deal null for a typed board
 * @property {Board} board
 * @property {Motion} motion
 * @property {string} colours
 */

export const LAST_DEAL = 1000000;
export const HIGHEST_DEAL = 2 ** 32 - 1;
const SMALLEST_SIZE = 2;
const LARGEST_SIZE = 8;
const DEFAULTS = { size: "5", motion: "slide", colours: CHIPS };
const SUBJECT_NAMES = ["deal", "board"];
const NAME_IN_LINK = /&(?:amp;)?name=([^&]*)/i;
const LONGEST_NAME = 200;

/** Its message tells the player what is wrong with a link. */
export class BadLink extends Error {}

/**
 * @param {string} text
 * @param {string} what
 * @param {number} least
 * @param {number} most
 * @param {string} example
 * @returns {number}
 */
function readWhole(text, what, least, most, example) {
  const value = /^\d+([,_]\d{3})*$/.test(text) ? Number(text.replace(/\D/g, "")) : NaN;
  if (value >= least && value <= most) return value;
  throw new BadLink(`${what} is a whole number from ${least} to ${most.toLocaleString("en")},` +
    ` as in ${example}`);
}

/**
 * @param {string} text
 * @returns {Board}
 */
function readBoard(text) {
  const rows = text.toUpperCase().split(/[/\s]+/).filter(Boolean);
  if (rows.length < SMALLEST_SIZE || rows.length > LARGEST_SIZE) {
    throw new BadLink(`give a deal's number, or ${SMALLEST_SIZE} to ${LARGEST_SIZE} rows joined` +
      " by /, such as YR/BC");
  }
  // A full stop after the link is not a cell.
  rows[rows.length - 1] = rows[rows.length - 1].replace(RegExp(`^(.{${rows.length}})\\.$`), "$1");
  return Uint8Array.from(rows.flatMap((row, index) => {
    const cells = Array.from(row, (letter) => `.${CHIPS}`.indexOf(letter));
    if (cells.includes(-1)) {
      throw new BadLink(`row ${index + 1}, column ${cells.indexOf(-1) + 1} is not Y, R, B, C` +
        " or a dot, as in Y./BC");
    }
    if (cells.length !== rows.length) {
      throw new BadLink(`a board of ${rows.length} rows needs ${rows.length} cells in each, but` +
        ` row ${index + 1} has ${cells.length}; a dot is an empty cell, as in Y./BC`);
    }
    return cells;
  }));
}

/**
 * People put settings before the "#" too. The rest of a query is somebody else's.
 * @param {string} address such as "b4.html?size=6#2015"
 * @returns {string} such as "2015&size=6"
 */
export function linkOfAddress(address) {
  const [, query = "", link = ""] = /^[^?#]*(?:\?([^#]*))?(?:#(.*))?/s.exec(address) ?? [];
  const ours = query.split("&").filter((part) =>
    /^(\d+$|(size|motion|colou?rs|deal|board|level)=)/i.test(part));
  return [link, ...ours].filter(Boolean).join("&");
}

/**
 * @param {string} link
 * @returns {string} the name that it gives the room, or an empty string
 */
export function nameInLink(link) {
  const [, encoded = ""] = NAME_IN_LINK.exec(link) ?? [];
  const name = new URLSearchParams(`name=${encoded}`).get("name") ?? "";
  return [...name.trim()].slice(0, LONGEST_NAME).join("");
}

/**
 * Forgives what mail, chat and typing do to a link. The subject is a number or a board.
 * @param {string} link
 * @returns {{ subject: string, level: string, settings: Record<string, string> }}
 * @throws {BadLink}
 */
export function splitLink(link) {
  const plain = link.replace(NAME_IN_LINK, "").replace(/%([2-7][\da-f])/gi, (_, code) =>
    String.fromCharCode(parseInt(code, 16)));
  const parts = plain.replace(/(deal|level)\s*#/i, "$1 ").split(/&amp;|[&?#;]|[\s,]+(?=\w+=)/i);
  /** @type {Record<string, string>} */
  const found = {};
  for (const part of parts.filter((text) => text.trim())) {
    const [, spelt = "deal", text] = /^(?:([^=]*)=)?(.*)$/s.exec(part) ?? [];
    const name = spelt.trim().toLowerCase().replace("colors", "colours");
    const key = SUBJECT_NAMES.includes(name) ? "subject" : name;
    if (key !== "subject" && key !== "level" && !Object.hasOwn(DEFAULTS, key)) {
      throw new BadLink("the settings are size, motion and colours, as in #2015&size=6");
    }
    const endings = key === "subject" && !/\d/.test(text) ? /[\s,!)>\]"']+$/ : /[\s.,!)>\]"']+$/;
    const value = text.replace(endings, "").trim();
    if ((found[key] ?? value) !== value) {
      throw new BadLink("name one room, and each setting once, as in #2015&size=6");
    }
    found[key] = value;
  }
  const { level = "", subject = level, ...settings } = found;
  return { subject, level, settings };
}

/**
 * @param {string} link
 * @returns {Puzzle}
 * @throws {BadLink}
 */
export function readLink(link) {
  const { subject, settings: given } = splitLink(link);
  const settings = { ...DEFAULTS, ...given };
  const motion = settings.motion.toLowerCase();
  if (motion !== "slide" && motion !== "step") {
    throw new BadLink("the motion is slide or step, as in #2015&motion=step");
  }
  const colours = settings.colours.toUpperCase();
  if ([...colours].sort().join() !== [...CHIPS].sort().join()) {
    throw new BadLink("the colours are Y, R, B and C, each once, as in #2015&colours=RYBC");
  }
  const number = subject.replace(/^(deal|no\b)[\s.:+_-]*/i, "");
  if (!/^-?\d[^/]*$/.test(number)) {
    return { deal: null, board: readBoard(subject), motion, colours: CHIPS };
  }
  const deal = readWhole(number, "a deal", 1, HIGHEST_DEAL, "#2015");
  const side = settings.size.replace(/^(\d)x\1$/i, "$1");
  const size = readWhole(side, "the size", SMALLEST_SIZE, LARGEST_SIZE, "#2015&size=6");
  return { deal, board: dealBoard(deal, size, colours), motion, colours };
}

/**
 * @param {typeof DEFAULTS} settings
 * @returns {string} the end of a link, which is empty under the default settings
 */
export function settingsText({ size, motion, colours }) {
  return (size !== DEFAULTS.size ? `&size=${size}` : "") +
    (motion !== DEFAULTS.motion ? `&motion=${motion}` : "") +
    (colours !== DEFAULTS.colours ? `&colours=${colours}` : "");
}

/**
 * @param {Puzzle} puzzle
 * @returns {string}
 */
export function writeLink({ deal, board, motion, colours }) {
  const size = deal === null ? DEFAULTS.size : String(sizeOf(board));
  return (deal ?? boardText(board)) + settingsText({ size, motion, colours });
}
