// The game: opens the puzzle that the address names, and keeps the page in step with the attempt.
import { Attempt } from "./b4_attempt.js";
import { chosenLink, chosenSettings, drawGrid, fillChooser, setUpChooser } from "./b4_chooser.js";
import { element, setText, typedElement } from "./b4_dom.js";
import { listenForMoves } from "./b4_input.js";
import { LAST_DEAL, writeLink } from "./b4_link.js";
import { progressOf, raiseMark, saveProgress } from "./b4_memory.js";
import { drawRoom, flashWall, furnishRoom, nudgeRoom, pointAtWall } from "./b4_room.js";
import { MOVES } from "./b4_rules.js";
import { addressOf, addressedPlace, nextOpenLink, series, tryLink } from "./b4_series.js";
import { MOTION_RULES, advice, parText, variantText } from "./b4_wording.js";
/** @import { Move } from "./b4_rules.js" */

class Game {
  constructor() {
    this.place = addressedPlace();
    this.attempt = this.resume();
    this.introduce();
  }

  /** @returns {string} what the browser remembers the room by */
  get room() {
    return writeLink(this.place.puzzle);
  }

  /** @returns {string} the end of the link of whichever deal is opened next */
  get settings() {
    return chosenSettings(this.place.puzzle.colours);
  }

  /** @returns {Attempt} the room as it was left */
  resume() {
    return new Attempt(this.place.puzzle, progressOf(this.room), () => this.show());
  }

  /** Follows a change of address. */
  reopen() {
    this.attempt.abandoned = true;
    this.place = addressedPlace();
    this.attempt = this.resume();
    this.introduce();
    element("game").focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  /** Shows what stays the same throughout an attempt. */
  introduce() {
    const { puzzle, number, title } = this.place;
    document.title = `B4: ${title}`;
    setText("title", title);
    setText("rule", MOTION_RULES[puzzle.motion]);
    setText("fault", "");
    element("sharing").hidden = true;
    element("previous").setAttribute("aria-disabled", String((number ?? 1) === 1));
    element("next").setAttribute("aria-disabled", String(number === series.last));
    fillChooser(this.place);
    furnishRoom(this.attempt.start);
    this.showSeries();
    this.show();
  }

  /** Shows how far the player is with the whole series. */
  showSeries() {
    drawGrid(this.settings, this.place.number, this.room);
    setText("variant", variantText(this.place, this.onwardLink() === undefined));
  }

  show() {
    const { attempt } = this;
    const { played, verdict } = attempt.now;
    drawRoom(attempt.now);
    pointAtWall(attempt.wantsHint ? verdict?.moves[0] ?? null : null);
    setText("moves", String(played.length));
    setText("par", parText(attempt));
    element("par").classList.toggle("wordy", attempt.par === null);
    setText("status", advice(attempt));
    setText("played", [...played].map((letter) => "←→↑↓"[MOVES.indexOf(letter)]).join(" "));
    element("game").classList.toggle("lost", verdict?.outcome === "unsolvable");
    element("undo").setAttribute("aria-disabled", String(!attempt.canUndo));
    element("restart").setAttribute("aria-disabled", String(!played && !attempt.hinted));
    this.record();
    this.showVictory();
  }

  showVictory() {
    const { cleared, perfect } = this.attempt;
    element("victory").hidden = !cleared;
    if (!cleared) return;
    const finished = this.onwardLink() === undefined;
    setText("cheer", perfect ? "Perfect!" : "Cleared!");
    element("victory").classList.toggle("starred", perfect);
    element("onward").hidden = finished;
    element("finished").hidden = !finished;
  }

  record() {
    const { cleared, perfect, start } = this.attempt;
    const impossible = start.verdict?.outcome === "unsolvable";
    if (this.place.number === null || !(cleared || impossible)) return;
    const success = perfect ? "perfect" : "solved";
    raiseMark(this.room, impossible ? "impossible" : success);
    this.showSeries();
  }

  /**
   * Takes up what another tab has played in this room. Each action starts with this, since a tab
   * that was asleep hears nothing of the others, and would save its old moves over theirs.
   */
  catchUp() {
    const saved = progressOf(this.room);
    if (JSON.stringify(saved) !== JSON.stringify(this.attempt.progress)) this.attempt.takeUp(saved);
  }

  /** Shows what other tabs have done. */
  refresh() {
    this.catchUp();
    this.showSeries();
    this.show();
  }

  /** Follows whatever the player did to the attempt. */
  update() {
    saveProgress(this.room, this.attempt.progress);
    element("sharing").hidden = true;
    this.show();
  }

  /** @param {Move} move */
  play(move) {
    this.catchUp();
    const before = this.attempt.chipsLeft;
    if (before > 0) this.attempt.play(move);
    if (this.attempt.blocked !== null) nudgeRoom(move);
    if (this.attempt.chipsLeft < before) flashWall(move);
    this.update();
    if (this.attempt.cleared) element("onward").focus({ preventScroll: true });
  }

  /** @param {"undo" | "restart" | "askForHint"} action */
  act(action) {
    this.catchUp();
    this.attempt[action]();
    this.update();
  }

  /** @param {string | undefined} link */
  goTo(link) {
    if (location.hash === `#${link}`) this.reopen();
    else if (link) location.hash = link;
  }

  /**
   * @param {number} step 1 for the next room, -1 for the one before
   * @returns {string | undefined}
   */
  neighbour(step) {
    const number = (this.place.number ?? 0) + step;
    if (number < 1 || number > series.last) return undefined;
    return series.tile(number, this.settings).link;
  }

  /** @returns {string | undefined} the next room that is still to do, if any is */
  onwardLink() {
    return nextOpenLink(this.place.number ?? 0, this.settings);
  }

  /** Opens the room that the form asks for. */
  choose() {
    const place = tryLink(chosenLink(this.place.puzzle.colours));
    if (typeof place !== "string") {
      this.goTo(place.link);
      return;
    }
    setText("fault", `Cannot open that: ${place}.`);
    element("fault").scrollIntoView({ block: "nearest" });
  }

  /**
   * The link is always shown, since a browser may refuse the clipboard.
   * @returns {Promise<void>}
   */
  async share() {
    const url = addressOf(this.place.link);
    const local = location.protocol === "file:";
    const caveat = local ? ` Send this file too, and add #${this.place.link} to its address.` : "";
    typedElement("link", HTMLInputElement).value = url;
    element("sharing").hidden = false;
    setText("shared", `Copy this link.${caveat}`);
    element("sharing").scrollIntoView({ block: "nearest" });
    try {
      if (!local && navigator.share) {
        await navigator.share({ title: document.title, url });
      } else {
        await navigator.clipboard.writeText(url);
        setText("shared", `Link copied.${caveat}`);
      }
    } catch {
      typedElement("link", HTMLInputElement).select();
    }
  }
}

history.scrollRestoration = "manual"; // Back shows the room, not the tile that led away from it
setText("onward", `Next ${series.noun}`);
element("next").setAttribute("aria-label", `Next ${series.noun}`);
element("previous").setAttribute("aria-label", `Previous ${series.noun}`);
setUpChooser();

const game = new Game();
const buttons = {
  undo: () => game.act("undo"),
  restart: () => game.act("restart"),
  again: () => game.act("restart"),
  hint: () => game.act("askForHint"),
  share: () => game.share(),
  previous: () => game.goTo(game.neighbour(-1)),
  next: () => game.goTo(game.neighbour(1)),
  onward: () => game.goTo(game.onwardLink()),
  random: () => game.goTo(1 + Math.floor(Math.random() * LAST_DEAL) + game.settings),
};
for (const [id, action] of Object.entries(buttons)) element(id).addEventListener("click", action);
element("chooser").addEventListener("submit", (event) => {
  event.preventDefault();
  game.choose();
});
for (const id of ["chooser", "part"]) {
  element(id).addEventListener("change", () => game.showSeries());
}
// The tile of the open room changes no address, but should still lead to the room.
element("grid").addEventListener("click", ({ target }) => {
  if (target instanceof HTMLAnchorElement && target.hash === location.hash) game.reopen();
});
listenForMoves((move) => game.play(move));
addEventListener("hashchange", () => game.reopen());
addEventListener("storage", () => game.refresh());
document.addEventListener("visibilitychange", () => game.refresh());
