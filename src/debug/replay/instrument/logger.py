"""Logs for the replay, in the form that log.rs reads."""


def knightpath_logger(sites: int, max_records: int) -> object:
    from numbers import Integral
    from os import write

    # A program may give any built-in name another meaning. mypy does not see through these.
    is_instance, length, to_int, to_text = isinstance, len, int, str
    pairs = (tuple, list, str)
    counts = [0] * sites

    def number(value: object) -> str:
        if is_instance(value, Integral):
            return to_text(to_int(value))  # type: ignore[call-overload]
        return ""

    def text(key: object) -> str:
        is_pair = is_instance(key, pairs) and length(key) < 20  # type: ignore[arg-type]
        return to_text(key) if is_pair else number(key)

    def log(site: int, value: object, *keys: object) -> object:
        if counts[site] < max_records:
            counts[site] += 1
            texts = ",".join(text(key) for key in keys)
            write(2, f"@@{site};{number(value)};{texts}\n".encode())
        return value

    return log
