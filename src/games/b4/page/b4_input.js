// Turns keys, swipes and taps into moves and button presses.
import { element } from "./b4_dom.js";
import { DIRECTIONS } from "./b4_room.js";
import { MOVES } from "./b4_rules.js";
/** @import { Move } from "./b4_rules.js" */

const SWIPE_PIXELS = 24;
const BUTTON_KEYS = new Map([
  ["z", "undo"], ["backspace", "undo"], ["x", "restart"], ["h", "hint"], ["?", "hint"],
  ["n", "next"], ["p", "previous"],
]);
const KEYS_FROM_ANYWHERE = ["n", "p"];

/** @returns {boolean} whether the middle of the room is on the screen */
function roomInView() {
  const { top, height } = element("room").getBoundingClientRect();
  return top + height / 2 > 0 && top + height / 2 < innerHeight;
}

/**
 * @param {KeyboardEvent} event
 * @param {string} selector
 * @returns {boolean}
 */
function isAimedAt({ target }, selector) {
  return target instanceof Element && target.matches(selector);
}

/**
 * @param {KeyboardEvent} event
 * @param {(move: Move) => void} play
 */
function onKey(event, play) {
  if (isAimedAt(event, "input:not([readonly]), select") || event.altKey) return;
  const key = event.key.toLowerCase();
  if ((event.ctrlKey || event.metaKey) && key !== "z") return;
  if (!roomInView() && !KEYS_FROM_ANYWHERE.includes(key)) return; // the arrows then scroll
  const onward = key === "enter" && !element("victory").hidden && !isAimedAt(event, "button, a");
  const move = DIRECTIONS.findIndex((direction, index) =>
    key === `arrow${direction}` || key === MOVES[index].toLowerCase());
  const button = onward ? "onward" : BUTTON_KEYS.get(key);
  if (move >= 0) play(move);
  else if (button) element(button).click();
  else return;
  event.preventDefault();
}

/**
 * A drag that starts in the room is one move, made as soon as its direction is plain.
 * @param {(move: Move) => void} play
 */
function listenForSwipes(play) {
  /** @type {PointerEvent | null} */
  let press = null;
  let swiped = false;
  element("room").addEventListener("pointerdown", (event) => {
    press = event.isPrimary && event.button === 0 ? event : null;
    swiped = false;
  });
  addEventListener("pointermove", (event) => {
    if (swiped || press?.pointerId !== event.pointerId) return;
    const [x, y] = [event.clientX - press.clientX, event.clientY - press.clientY];
    if (Math.hypot(x, y) < SWIPE_PIXELS) return;
    swiped = true;
    const sideways = x < 0 ? "L" : "R";
    const upright = y < 0 ? "U" : "D";
    play(MOVES.indexOf(Math.abs(x) > Math.abs(y) ? sideways : upright));
  });
  // Or a brisk swipe is also a fling, and the next tap only stops it. Two fingers still zoom.
  element("room").addEventListener("touchmove", (event) => {
    if (event.touches.length === 1 && event.cancelable) event.preventDefault();
  }, { passive: false });
  for (const end of ["pointerup", "pointercancel"]) {
    addEventListener(end, () => {
      press = null;
    });
  }
  // A drag along a wall ends in a click on it. A click by keyboard has a detail of 0.
  element("room").addEventListener("click", (event) => {
    if (swiped && event.detail > 0) event.stopPropagation();
  }, { capture: true });
}

/** @param {(move: Move) => void} play */
export function listenForMoves(play) {
  addEventListener("keydown", (event) => onKey(event, play));
  listenForSwipes(play);
  DIRECTIONS.forEach((id, move) => element(id).addEventListener("click", () => play(move)));
}
