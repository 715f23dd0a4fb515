"""The ``knightpath`` command."""

import signal
import sys

from ._native import _run_command


def main() -> int:
    """Runs the command with the signals that the binary would have."""
    # Python has its own handler only if Ctrl-C was not ignored when it started.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform != "win32":
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    return _run_command(sys.argv)


if __name__ == "__main__":
    sys.exit(main())
