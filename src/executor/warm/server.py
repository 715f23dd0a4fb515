"""Runs the script that its argument names once for each request, as mod.rs describes."""

import atexit
import collections  # noqa: F401 (nearly every program wants it)
import gc
import heapq  # noqa: F401
import os
import sys


def report(text: str) -> None:
    os.write(2, b"\0" + text.encode() + b"\0\n")


def read(length: int) -> bytes:
    """Without the buffer of `sys.stdin`, which a fork would inherit."""
    data = bytearray()
    while len(data) < length:
        data += os.read(0, length - len(data)) or os._exit(1)
    return bytes(data)


def serve() -> None:
    """Returns only in a fork."""
    # The collector would otherwise touch, and so copy, every page.
    gc.freeze()
    report("0 0 0")
    while True:
        stdin = os.memfd_create("stdin")
        os.pwrite(stdin, read(int.from_bytes(read(8)[:4], "big")), 0)
        # The pipe stays open while any process of the run lives.
        ours, theirs = os.pipe2(os.O_NONBLOCK)
        child = os.fork()
        if child == 0:
            os.dup2(stdin, 0)
            return
        os.close(stdin)
        os.close(theirs)
        _, status, usage = os.wait4(child, 0)
        # If one does, this fails, and our whole group is ended.
        os.read(ours, 1)
        os.close(ours)
        if not os.WIFEXITED(status):
            os._exit(1)
        report(f"{os.WEXITSTATUS(status)} {usage.ru_utime + usage.ru_stime} {usage.ru_maxrss}")


def leave_early() -> None:
    """Skips the interpreter's own teardown, which takes three quarters of a short run."""
    if has_ended_well:
        # Files that the program left open are flushed as they are freed.
        vars(main).clear()
        gc.collect()
        for stream in sys.stdout, sys.__stdout__:
            if stream and not stream.closed:
                stream.flush()
        os._exit(0)


serve()
has_ended_well = False
# As the first, it is called after the program's own, and after its threads have ended.
atexit.register(leave_early)
del sys.argv[0]
script = os.path.abspath(sys.argv[0])
sys.path[0] = os.path.dirname(script)
main = sys.modules["__main__"] = type(sys)("__main__")
main.__file__ = script
with open(script, "rb") as file:
    code = compile(file.read(), script, "exec")
try:
    exec(code, vars(main))
except SystemExit as end:
    # Any other value is printed and fails, even 0.0.
    if not (end.code is None or isinstance(end.code, int) and end.code == 0):
        raise
has_ended_well = True
