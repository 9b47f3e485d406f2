// What the browser remembers of each room: the best result, and the moves as they were left.
//
// Each room has three keys of its own, so tabs on different rooms cannot undo each other. Players
// keep their storage when a page is replaced, so the keys and their values must keep this form:
//   b4:ROOM            a Mark
//   b4-moves:ROOM      the moves since the last restart, and "?" after a hint: "RDL?"
//   b4-restarted:ROOM  the same for each try before that, oldest first, with spaces between
import { element } from "./b4_dom.js";

/** @typedef {"impossible" | "solved" | "perfect"} Mark */

/**
 * @typedef {object} Try the play between two restarts
 * @property {string} played the moves' letters
 * @property {boolean} hinted
 */

/** @typedef {Try & { restarted: Try[] }} Progress the present try, and those before it */

/** @type {Mark[]} from the worst to the best */
const MARKS = ["impossible", "solved", "perfect"];

/**
 * What the browser refused to store, kept for this visit.
 * @type {Map<string, string>}
 */
const unsaved = new Map();

/**
 * @param {string} key
 * @returns {string} empty if there is nothing
 */
function load(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key) ?? "";
  } catch {
    element("forgetful").hidden = false;
    return "";
  }
}

/**
 * @param {string} key
 * @param {string} value empty to forget it
 */
function save(key, value) {
  try {
    if (value) localStorage.setItem(key, value);
    else localStorage.removeItem(key);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
    element("forgetful").hidden = false;
  }
}

/**
 * @param {string} room as writeLink() gives it
 * @returns {Mark | undefined}
 */
export function markOf(room) {
  const stored = load(`b4:${room}`);
  return MARKS.find((mark) => mark === stored);
}

/**
 * Never lowers a mark, whichever tab earned it.
 * @param {string} room
 * @param {Mark} mark
 */
export function raiseMark(room, mark) {
  const old = markOf(room);
  if (!old || MARKS.indexOf(old) < MARKS.indexOf(mark)) save(`b4:${room}`, mark);
}

/**
 * @param {string} text
 * @returns {Try}
 */
function readTry(text) {
  const [, played = "", hint = ""] = /^([LRUD]*)(\??)$/.exec(text) ?? [];
  return { played, hinted: hint !== "" };
}

/**
 * @param {Try} play
 * @returns {string}
 */
function writeTry({ played, hinted }) {
  return played + (hinted ? "?" : "");
}

/**
 * @param {string} room
 * @returns {Progress}
 */
export function progressOf(room) {
  const restarted = load(`b4-restarted:${room}`).split(" ").map(readTry);
  return { ...readTry(load(`b4-moves:${room}`)), restarted: restarted.filter((t) => t.played) };
}

/**
 * @param {string} room
 * @param {Progress} progress
 */
export function saveProgress(room, progress) {
  save(`b4-restarted:${room}`, progress.restarted.map(writeTry).join(" "));
  save(`b4-moves:${room}`, writeTry(progress));
}
