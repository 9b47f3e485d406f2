// Choosing a room: the form, and the grid that shows how each room went.
// The form's size and motion also hold for the grid and for the buttons that lead to another deal.
import { create, element, setText, typedElement } from "./b4_dom.js";
import { linkOfAddress, settingsText } from "./b4_link.js";
import { markOf } from "./b4_memory.js";
import { boardText, sizeOf } from "./b4_rules.js";
import { series } from "./b4_series.js";
/** @import { Place } from "./b4_series.js" */

/** A longer list is shown a part at a time, as a phone needs seconds to lay out thousands. */
const TILES_IN_VIEW = 256;
const MARK_NAMES = {
  solved: "solved",
  perfect: "solved at par without a hint",
  impossible: "has no solution",
};

const playsDeals = series.noun === "deal";
const subjectBox = typedElement("subject", HTMLInputElement);
const sizeMenu = typedElement("size", HTMLSelectElement);
const motionMenu = typedElement("motion", HTMLSelectElement);
const partMenu = typedElement("part", HTMLSelectElement);
const tiles = Array.from({ length: Math.min(series.tiles, TILES_IN_VIEW) }, () => create("a", {}));

export function setUpChooser() {
  setText("series", series.heading);
  element("grid").append(...tiles);
  for (let first = 1; first <= series.tiles; first += TILES_IN_VIEW) {
    const last = Math.min(first + TILES_IN_VIEW - 1, series.tiles);
    partMenu.add(new Option(first < last ? `Levels ${first} to ${last}` : `Level ${last}`));
  }
  partMenu.hidden = partMenu.length === 1;
  if (playsDeals) return;
  setText("asked", `Level, from 1 to ${series.last}`);
  subjectBox.inputMode = "numeric";
  element("chooser").classList.add("levels");
}

/** @param {Place} place the room that was just opened */
export function fillChooser({ puzzle: { board, motion }, number }) {
  subjectBox.value = String(number ?? boardText(board));
  sizeMenu.value = String(sizeOf(board));
  motionMenu.value = motion;
  if (number !== null && number <= series.tiles) {
    partMenu.selectedIndex = Math.floor((number - 1) / TILES_IN_VIEW);
  }
}

/**
 * @param {string} colours which the form does not offer
 * @returns {string} the end of a deal's link
 */
export function chosenSettings(colours) {
  if (!playsDeals) return "";
  return settingsText({ size: sizeMenu.value, motion: motionMenu.value, colours });
}

/**
 * A pasted address, or a link with settings of its own, does not take those of the form.
 * @param {string} colours
 * @returns {string}
 */
export function chosenLink(colours) {
  const typed = subjectBox.value.trim();
  if (/:\/\/|\.html?\b/i.test(typed)) return linkOfAddress(typed);
  return typed.includes("=") ? typed : typed + chosenSettings(colours);
}

/**
 * @param {string} settings the end of each deal's link
 * @param {number | null} openNumber of the room being played
 * @param {string} openRoom that room, as writeLink() gives it
 */
export function drawGrid(settings, openNumber, openRoom) {
  tiles.forEach((tile, index) => {
    const number = partMenu.selectedIndex * TILES_IN_VIEW + index + 1;
    tile.hidden = number > series.tiles;
    if (tile.hidden) return;
    const { link, room, label } = series.tile(number, settings);
    const mark = markOf(room);
    Object.assign(tile, { href: `#${link}`, text: number, className: mark ?? "", title: label });
    tile.setAttribute("aria-label", mark ? `${label}, ${MARK_NAMES[mark]}` : label);
    tile.setAttribute("aria-current", String(number === openNumber && room === openRoom));
  });
  const solved = Array.from({ length: series.tiles }, (_, index) =>
    markOf(series.tile(index + 1, settings).room)).filter((mark) => mark && mark !== "impossible");
  setText("tally", `${solved.length} of ${series.tiles} solved`);
}
