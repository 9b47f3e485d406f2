"""b4 play, with piped moves and at a real terminal."""

import contextlib
import itertools
import os
import re
import shlex
import signal
import termios

import pytest

from faulty import FAULTY
from support import PROGRAM, puzzlestat, puzzlestat_json
from terminal import Terminal

FIGURE = ".../.RY/B.."
HARD = [1, "--size", 8, "--motion", "step", "--max-states", "1e8"]
ARROWS = {"L": "\x1b[D", "R": "\x1b[C", "U": "\x1b[A", "D": "\x1b[B"}
END_OF_FRAME = "Q quit."
USUAL_SCREEN = "\x1b[?25h\x1b[?1049l"


def piped(moves, *arguments):
    return puzzlestat("b4", "play", *arguments, input=moves).stdout


@pytest.mark.parametrize("typed, moves", [
    ("RDLUR", "RDLUR"),
    ("r\r\nd\r\nl\r\n", "RDL"),
    ("right, Down, LEFT", "RDL"),
    ("".join(ARROWS[move] for move in "RDLUR"), "RDLUR"),
    ("\x1bOC \x1b[1;2B \x1b[5~", "RD"),
    ("U undo R", "R"),
    ("\ufeffright\r\ndown\r\n", "RD"),
    ("rdz", "R"),
    ("undo RD restart L", "L"),
    ("rdx", ""),
    ("LLL", "L"),
    ("R quit D", "R"),
    ("RDLUR and more", "RDLUR"),
    ("Rz" * 100 + "L", "L"),
    ("", ""),
])
def test_piped_moves(typed, moves):
    ending = puzzlestat_json("b4", "play", FIGURE, input=typed)
    assert ending == puzzlestat_json("b4", "replay", FIGURE, moves)


@pytest.mark.parametrize("typed, named", [("RK", "'K'"), ("R\0", "byte 0"), ("é", "byte 195")])
def test_a_stray_piped_key_is_an_error(typed, named):
    assert named in puzzlestat("b4", "play", FIGURE, input=typed, status=2).stderr


@pytest.mark.parametrize("stream, cause", [(0, "cannot read"), (1, "cannot write")])
def test_a_closed_stream_is_an_error(stream, cause):
    assert cause in puzzlestat("b4", "play", status=1, preexec_fn=lambda: os.close(stream)).stderr


def test_the_warning_comes_with_the_losing_move_and_goes_with_undo():
    frames = piped("U L undo undo", FIGURE).split("Your board")[1:]
    assert ["can no longer be cleared" in frame for frame in frames] == [
        False, True, True, True, False]
    assert "unsolvable from the start" in piped("", 230)


def test_a_cap_is_no_warning():
    text = piped("R hint", 66, "--max-states", 5)
    assert "Par:   unknown" in text and "Hint: unknown" in text and "Warning" not in text


def test_hints_finish_in_the_fewest_moves_from_anywhere():
    moves = "RLR"
    fewest = puzzlestat_json("b4", "solve", puzzlestat_json("b4", "replay", 66, moves)["board"])
    for left in range(fewest["length"], 0, -1):
        move, promised = re.search(r"Hint: (.) .* with (\d+) move", piped(moves + "h", 66)).groups()
        assert int(promised) == left
        moves += move
    assert f"cleared in {len(moves)} moves, {len(moves) - 11} over par." in piped(moves, 66)


def test_the_title_explains_the_step_motion():
    assert piped("", FIGURE, "--motion", "step").startswith("Your board, 3x3, one cell a swipe\n")


def test_the_default_is_deal_1_and_a_pipe_gets_no_escapes():
    text = piped("hint")
    assert text.startswith("Deal 1, 5x5\n") and "Par:   12" in text and "\x1b" not in text


@contextlib.contextmanager
def playing(*arguments, **options):
    with Terminal([PROGRAM, "b4", "play", *arguments], **options) as terminal:
        terminal.expect(END_OF_FRAME)
        assert not terminal.has_usual_modes()
        yield terminal


def assert_restored(terminal):
    assert terminal.has_usual_modes()
    assert terminal.output.rfind(USUAL_SCREEN) > terminal.output.rfind("\x1b[?1049h") >= 0


def test_a_game_by_arrow_keys():
    with playing(FIGURE) as terminal:
        for keys, reply in [(ARROWS["U"], "can no longer be cleared"), ("\x7f", "Moves: 0"),
                            ("k\x1b", END_OF_FRAME), ("[C", "Moves: 1  R"),
                            ("r", "Nothing can move right"), ("h", "Hint: D (down)"),
                            ("x", "Moves: 0"), ("z", "no move to take back")]:
            terminal.type(keys)
            terminal.expect(reply)
        terminal.type("".join(ARROWS[move] for move in "RDLUR"))
        assert terminal.finish() == 0
        assert_restored(terminal)
        assert "That is par!" in terminal.output.split(USUAL_SCREEN)[-1]


@pytest.mark.parametrize("key, status", [("q", 0), ("\x04", 0), ("\x03", -signal.SIGINT)])
def test_keys_work_and_end_the_game_while_the_solver_is_busy(key, status):
    with playing(*HARD) as terminal:
        terminal.type("lh")
        terminal.expect("Hint: thinking")
        terminal.type(key)
        assert terminal.finish() == status
        assert_restored(terminal)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGPIPE,
                                    signal.SIGALRM])
def test_a_signal_restores_the_terminal_and_has_its_effect(number):
    with playing(66) as terminal:
        terminal.process.send_signal(number)
        assert terminal.finish() == -number
        assert_restored(terminal)


def test_running_out_of_memory_restores_the_terminal():
    ended_in_play = 0
    for event in itertools.count(1):
        with Terminal([FAULTY, "b4", "play", FIGURE], FAULT=f"memory:{event}+") as terminal:
            terminal.wait_until(
                lambda: "Moves: 0" in terminal.output or terminal.process.poll() is not None)
            terminal.type("rq")
            if terminal.finish() == 0:
                break
            assert terminal.has_usual_modes()
            if "Moves: 0" in terminal.output:
                assert_restored(terminal)
                assert terminal.output.split(USUAL_SCREEN)[-1].startswith("puzzlestat: ")
                ended_in_play += 1
    assert ended_in_play > 0


@pytest.mark.parametrize("board", [[66], HARD], ids=["idle", "solving"])
def test_an_ignored_signal_stays_ignored_and_a_lost_terminal_ends_the_game(board):
    with playing(*board, ignoring=[signal.SIGHUP]) as terminal:
        terminal.process.send_signal(signal.SIGHUP)
        terminal.type("r")
        terminal.expect("Moves: 1")
        assert USUAL_SCREEN not in terminal.output
        with open(os.devnull) as nothing:
            os.dup2(nothing.fileno(), terminal.keyboard)
        assert terminal.process.wait(60) in (0, 1)


def test_a_dumb_terminal_gets_no_escapes():
    with playing(FIGURE, TERM="dumb") as terminal:
        terminal.type("rdlur")
        assert terminal.finish() == 0
        assert terminal.has_usual_modes() and "\x1b" not in terminal.output


def test_modes_are_set_again_after_an_unannounced_stop():
    with playing(66) as terminal:
        terminal.process.send_signal(signal.SIGSTOP)
        os.waitpid(terminal.process.pid, os.WUNTRACED)
        termios.tcsetattr(terminal.device, termios.TCSANOW, terminal.usual_modes)
        terminal.process.send_signal(signal.SIGCONT)
        terminal.expect(END_OF_FRAME)
        assert not terminal.has_usual_modes()


@pytest.mark.parametrize("ending", ["fg", "kill"])
def test_suspend_and_resume_under_a_shell(ending):
    # Unlike bash, dash leaves the terminal's modes to its jobs.
    with Terminal(["sh", "-i"], PS1="prompt> ", ENV="") as terminal:
        terminal.type(f"{shlex.quote(str(PROGRAM))} b4 play {FIGURE}\n")
        terminal.expect(END_OF_FRAME)
        terminal.type("rd")
        terminal.expect("Moves: 2")
        terminal.type("\x1a")
        terminal.expect("prompt> ")
        assert_restored(terminal)
        if ending == "fg":
            terminal.type("fg\n")
            terminal.expect("Moves: 2")
            assert not terminal.has_usual_modes()
            terminal.type("lur")
            terminal.expect("That is par!")
        else:
            terminal.type("kill %1; fg; echo status $?\n")
            terminal.expect(f"status {128 + signal.SIGTERM}")
        terminal.expect("prompt> ")
        assert_restored(terminal)
