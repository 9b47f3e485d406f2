// What the browser remembers of each room: the best result, and the moves as they were left.
// Each room has its own keys, so tabs on different rooms cannot undo each other.
import { element } from "./b4_dom.js";

/** @typedef {"impossible" | "solved" | "perfect"} Mark */

/**
 * @typedef {object} Progress
 * @property {string} played the moves' letters
 * @property {boolean} hinted
 */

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
 * @param {string} room
 * @returns {Progress}
 */
export function progressOf(room) {
  const [, played = "", hint = ""] = /^([LRUD]*)(\??)$/.exec(load(`b4-moves:${room}`)) ?? [];
  return { played, hinted: hint !== "" };
}

/**
 * @param {string} room
 * @param {Progress} progress
 */
export function saveProgress(room, { played, hinted }) {
  save(`b4-moves:${room}`, played + (hinted ? "?" : ""));
}
