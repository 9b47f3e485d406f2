// The page's address, which names the room that is open.
import { setText } from "./b4_dom.js";
import { firstOpenLink } from "./b4_grid.js";
import { BadLink, linkOfAddress } from "./b4_link.js";
import { series } from "./b4_series.js";
/** @import { Place } from "./b4_series.js" */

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
 * The room that the address names, or else the first still to do. The choice goes into the history,
 * so that Back and reloading come to the same room. A bad link stays in view, to be mended.
 * @returns {Place}
 */
export function addressedPlace() {
  const link = linkOfAddress(location.href);
  const asked = link ? tryLink(link) : "";
  const fault = typeof asked === "string" ? asked : "";
  setText("notice", fault && `That link opens no room: ${fault}. Here is another to play.`);
  const wanted = typeof asked === "string" ? tryLink(history.state ?? "") : asked;
  const place = typeof wanted === "string" ? series.open(firstOpenLink("") ?? "1") : wanted;
  try {
    history.replaceState(place.link, "", fault ? location.href : addressOf(place.link));
  } catch {
    // Some viewers forbid it, and browsers limit how often. The game goes on.
  }
  return place;
}
