// The form that chooses a deal or a board. Its size and motion also hold for the grid and buttons.
import { typedElement } from "./b4_dom.js";
import { linkOfAddress, settingsText } from "./b4_link.js";
import { boardText, sizeOf } from "./b4_rules.js";
/** @import { Puzzle } from "./b4_link.js" */

const subjectBox = typedElement("subject", HTMLInputElement);
const sizeMenu = typedElement("size", HTMLSelectElement);
const motionMenu = typedElement("motion", HTMLSelectElement);

/** @param {Puzzle} puzzle */
export function fillChooser({ deal, board, motion }) {
  subjectBox.value = String(deal ?? boardText(board));
  sizeMenu.value = String(sizeOf(board));
  motionMenu.value = motion;
}

/**
 * @param {string} colours which the form does not offer
 * @returns {string} the end of a deal's link
 */
export function chosenSettings(colours) {
  return settingsText({ size: sizeMenu.value, motion: motionMenu.value, colours });
}

/**
 * An address, or a link with settings of its own, means what it means to a friend.
 * @param {string} colours
 * @returns {string}
 */
export function chosenLink(colours) {
  const typed = subjectBox.value.trim();
  if (/:\/\/|\.html?\b/i.test(typed)) return linkOfAddress(typed);
  return typed.includes("=") ? typed : typed + chosenSettings(colours);
}
