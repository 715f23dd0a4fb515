"""Runs a script in a fork of this interpreter, each time that SIGUSR1 comes.

The script's name is the only argument. After each run, a report on it ends the text on stderr.
"""

import atexit
import collections  # noqa: F401 (nearly every program wants it)
import gc
import heapq  # noqa: F401
import os
import signal
import sys


def report(text: str) -> None:
    os.write(2, b"\0" + text.encode() + b"\0\n")


def serve() -> None:
    """Returns only in a fork."""
    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGUSR1])
    # The collector would otherwise touch, and so copy, every page.
    gc.freeze()
    parent = os.getppid()
    report("ready")
    while True:
        while not signal.sigtimedwait([signal.SIGUSR1], 1):
            # Our parent was killed, and could not end us.
            if os.getppid() != parent:
                os._exit(1)
        # The pipe stays open while any process of the run lives.
        ours, theirs = os.pipe2(os.O_NONBLOCK)
        child = os.fork()
        if child == 0:
            signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGUSR1])
            return
        os.close(theirs)
        _, status, usage = os.wait4(child, 0)
        # If one does, this fails, and our whole group is ended.
        os.read(ours, 1)
        os.close(ours)
        report(f"{status} {usage.ru_utime + usage.ru_stime} {usage.ru_maxrss}")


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
