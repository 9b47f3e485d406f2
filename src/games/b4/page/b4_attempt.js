// One attempt at a puzzle: the moves so far, and what the solver says of each position.
import { GONE, MOVES, makeRules, sizeOf, swipe } from "./b4_rules.js";
import { solve } from "./b4_solver.js";
/** @import { Puzzle } from "./b4_link.js" */
/** @import { Progress, Try } from "./b4_memory.js" */
/** @import { Board, Move } from "./b4_rules.js" */
/** @import { Verdict } from "./b4_solver.js" */

/**
 * @typedef {object} Chip
 * @property {Move} exit the move by which it leaves
 * @property {number} cell where it is, or last was
 * @property {boolean} gone
 */

/**
 * @typedef {object} Turn
 * @property {Board} board
 * @property {Chip[]} chips in the same order on every turn
 * @property {string} played the moves that led here
 * @property {Verdict | null} verdict null until the solver has answered
 */

/**
 * @param {Verdict | null} verdict
 * @param {Move} move
 * @returns {Verdict | null} the verdict after the move, where it needs no search
 */
function inherit(verdict, move) {
  if (verdict?.outcome === "unsolvable") return verdict;
  return verdict?.moves[0] === move ? { outcome: "solved", moves: verdict.moves.slice(1) } : null;
}

export class Attempt {
  /**
   * @param {Puzzle} puzzle
   * @param {Progress} progress of an earlier visit
   * @param {() => void} onVerdict called whenever the solver has answered
   */
  constructor(puzzle, progress, onVerdict) {
    const { board, motion } = puzzle;
    const chips = [...board].flatMap((chip, cell) =>
      chip ? [{ exit: chip - 1, cell, gone: false }] : []);
    this.puzzle = puzzle;
    this.onVerdict = onVerdict;
    this.rules = makeRules(sizeOf(board), motion);
    /** @type {Turn[]} */
    this.turns = [{ board, chips, played: "", verdict: null }];
    /** @type {Move | null} the last swipe, if it changed nothing */
    this.blocked = null;
    this.wantsHint = false; // for the position that is showing
    this.hinted = false; // at any time since the last restart
    /** @type {Try[]} what each restart put aside, for undo to bring back */
    this.restarted = [];
    this.solving = false;
    this.abandoned = false;
    this.takeUp(progress);
  }

  /** @returns {Progress} */
  get progress() {
    return { played: this.now.played, hinted: this.hinted, restarted: this.restarted };
  }

  /** @param {Progress} progress replaces all that has been played */
  takeUp({ played, hinted, restarted }) {
    this.hinted = hinted;
    this.restarted = restarted;
    this.rewind(0);
    for (const letter of played) this.play(MOVES.indexOf(letter));
  }

  /** @returns {Turn} */
  get start() {
    return this.turns[0];
  }

  /** @returns {Turn} */
  get now() {
    return this.turns[this.turns.length - 1];
  }

  /** @returns {number | null} the fewest moves that clear the room, if known */
  get par() {
    return this.start.verdict?.outcome === "solved" ? this.start.verdict.moves.length : null;
  }

  /** @returns {number} */
  get chipsLeft() {
    return this.now.chips.filter(({ gone }) => !gone).length;
  }

  /** @returns {boolean} */
  get cleared() {
    return this.chipsLeft === 0;
  }

  /** @returns {boolean} whether the room was cleared at par without a hint */
  get perfect() {
    return this.cleared && !this.hinted && this.now.played.length === this.par;
  }

  /** @param {Move} move */
  play(move) {
    const before = this.now;
    const board = new Uint8Array(before.board.length);
    const landings = new Int8Array(board.length);
    this.blocked = swipe(this.rules, before.board, move, board, landings) ? null : move;
    if (this.blocked !== null) return;
    const chips = before.chips.map((chip) => (chip.gone || landings[chip.cell] === GONE
      ? { ...chip, gone: true }
      : { ...chip, cell: landings[chip.cell] }));
    const played = before.played + MOVES[move];
    this.turns.push({ board, chips, played, verdict: inherit(before.verdict, move) });
    this.wantsHint = false;
    this.consultSolver();
  }

  /** @param {number} moves how many of the moves to keep */
  rewind(moves) {
    this.turns.length = moves + 1;
    this.blocked = null;
    this.wantsHint = false;
    this.consultSolver();
  }

  /** @returns {boolean} */
  get canUndo() {
    return this.now !== this.start || this.restarted.length > 0;
  }

  /** Takes back a move, or at the start, a restart. */
  undo() {
    const { played, hinted, restarted } = this.progress;
    if (played) {
      this.rewind(played.length - 1);
      return;
    }
    const last = restarted.pop();
    if (last) this.takeUp({ played: last.played, hinted: hinted || last.hinted, restarted });
  }

  /** Only this forgives a hint. */
  restart() {
    const { played, hinted, restarted } = this.progress;
    if (played) restarted.push({ played, hinted });
    this.takeUp({ played: "", hinted: false, restarted });
  }

  askForHint() {
    if (!this.cleared) this.hinted = this.wantsHint = true;
  }

  /**
   * Solves the start, for par, and then whichever position is showing. One search runs at a time.
   * @returns {Promise<void>}
   */
  async consultSolver() {
    if (this.solving) return;
    this.solving = true;
    while (!this.abandoned && !(this.start.verdict && this.now.verdict)) {
      const turn = this.start.verdict ? this.now : this.start;
      turn.verdict = await solve(this.rules, turn.board,
        () => !this.abandoned && (turn === this.start || turn === this.now));
      if (turn.verdict) this.onVerdict();
    }
    this.solving = false;
  }
}
