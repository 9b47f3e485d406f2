// The grid of the series' first rooms, marked with how each went.
import { create, element, setText } from "./b4_dom.js";
import { markOf } from "./b4_memory.js";
import { series } from "./b4_series.js";

const MARK_NAMES = {
  solved: "solved",
  perfect: "solved at par without a hint",
  impossible: "has no solution",
};

const tiles = Array.from({ length: series.tiles }, (_, index) => create("a", {}, `${index + 1}`));
element("grid").append(...tiles);
setText("series", series.heading);

/**
 * @param {string} settings the end of each deal's link
 * @returns {string | undefined} the link of the grid's first room that is still to do
 */
export function firstOpenLink(settings) {
  for (let number = 1; number <= series.tiles; number++) {
    const { link, room } = series.tile(number, settings);
    if (!markOf(room)) return link;
  }
  return undefined;
}

/**
 * @param {string} settings the end of each deal's link
 * @param {string} current the link of the room being played
 */
export function drawGrid(settings, current) {
  tiles.forEach((tile, index) => {
    const { link, room, label } = series.tile(index + 1, settings);
    const mark = markOf(room);
    tile.href = `#${link}`;
    tile.className = mark ?? "";
    tile.title = label;
    tile.setAttribute("aria-label", mark ? `${label}, ${MARK_NAMES[mark]}` : label);
    tile.setAttribute("aria-current", String(link === current));
  });
  const solved = element("grid").querySelectorAll(".solved, .perfect").length;
  setText("tally", `${solved} of ${series.tiles} solved`);
}
