// What the page says about an attempt.
import { DIRECTIONS } from "./b4_room.js";
import { CHIPS, sizeOf } from "./b4_rules.js";
import { series } from "./b4_series.js";
/** @import { Attempt } from "./b4_attempt.js" */
/** @import { Place } from "./b4_series.js" */

export const MOTION_RULES = {
  slide: "Chips slide as far as they can.",
  step: "In this room, a swipe moves each chip one cell at most.",
};

/**
 * @param {Place} place
 * @param {boolean} finished whether no room of the series is left to do
 * @returns {string} the line below its title
 */
export function variantText({ puzzle: { board, motion, colours }, number }, finished) {
  const size = sizeOf(board);
  const position = number === null ? "not in this list" : `${number} of ${series.last}`;
  return [
    series.noun === "level" ? position : `${size}×${size}`,
    motion === "step" && "one cell a swipe",
    colours !== CHIPS && `colours\u00a0${colours}`,
    finished && "all\u00a0done",
  ].filter(Boolean).join(" · ");
}

/**
 * @param {number} count
 * @param {string} noun
 * @returns {string} "1 move", "2 moves"
 */
function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * @param {Attempt} attempt one that has cleared the room
 * @returns {string}
 */
function praise({ hinted, now: { played }, par }) {
  const result = `Cleared in ${counted(played.length, "move")}`;
  if (par === null) return `${result}.`;
  if (played.length > par) return `${result}, ${played.length - par} over par.`;
  return hinted ? `${result}: par, with a little help.` : `${result}. It cannot be done in fewer.`;
}

/**
 * @param {Attempt} attempt
 * @returns {string}
 */
export function advice(attempt) {
  const { played, verdict } = attempt.now;
  if (attempt.cleared) return praise(attempt);
  if (attempt.start.verdict?.outcome === "unsolvable") {
    return "This room has no solution. Try another.";
  }
  if (verdict?.outcome === "unsolvable") {
    return "The room can no longer be cleared. Undo, or restart.";
  }
  if (!attempt.wantsHint) {
    if (attempt.blocked !== null) return `Nothing can move ${DIRECTIONS[attempt.blocked]}.`;
    if (played) return `${counted(attempt.chipsLeft, "chip")} to go.`;
    const undone = attempt.restarted.at(-1)?.played.length;
    if (undone) return `Back at the start. Undo brings back your ${counted(undone, "move")}.`;
    return attempt.rules.motion === "step"
      ? MOTION_RULES.step
      : "Swipe, or use the arrow keys. Each chip leaves by the wall it points at.";
  }
  if (!verdict) return "Thinking…";
  if (verdict.outcome === "unknown") return "The best move is unknown: too many positions to try.";
  const [move] = verdict.moves;
  return `Swipe ${DIRECTIONS[move]}. ${counted(verdict.moves.length, "move")} to go, at best.`;
}

/**
 * @param {Attempt} attempt
 * @returns {string}
 */
export function parText({ par, start: { verdict } }) {
  if (!verdict) return "…";
  return String(par ?? (verdict.outcome === "unknown" ? "unknown" : "none"));
}
