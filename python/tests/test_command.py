"""The command that the wheel installs."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from knightpath import generate

COMMAND = Path(sys.executable).with_name("knightpath")
SAMPLE = Path(__file__).parents[2] / "examples/sample.txt"


def run(*arguments, **options):
    return subprocess.run([COMMAND, *arguments], capture_output=True, text=True, **options)


def test_it_answers_without_importing_numpy():
    ended = run(SAMPLE, env={**os.environ, "PYTHONPROFILEIMPORTTIME": "1"})
    assert ended.stdout == "5\n" and "knightpath" in ended.stderr and "numpy" not in ended.stderr


def test_exit_codes_are_the_binarys():
    commands = [("stress", "--", "echo", "0"), ("missing.txt",), ("validate", __file__)]
    assert [run(*command).returncode for command in commands] == [1, 2, 3]


def test_a_seed_gives_the_commands_map():
    assert str(generate(7, 20, seed=3)) == run("generate", "--size=20x7", "--seed=3").stdout


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_ctrl_c_ends_it_without_a_traceback():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)

    def heed_ctrl_c():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen([COMMAND], bufsize=0, preexec_fn=heed_ctrl_c, **pipes) as process:
        process.stdin.write(SAMPLE.read_bytes())
        assert process.stdout.readline() == b"5\n"
        process.send_signal(signal.SIGINT)
        assert (process.wait(30), process.stderr.read()) == (-signal.SIGINT, b"")
