# Says where this interpreter and its packages are. It must also run in Python 2.
import json
import os
import platform
import site
import subprocess
import sys

if hasattr(sys, "orig_argv"):
    flags = sys.orig_argv[1:-1]
else:
    flags = subprocess._args_from_interpreter_flags()  # type: ignore[attr-defined]

folders = sys.path[1:] if os.path.abspath(sys.path[0]) == os.getcwd() else sys.path[:]
for name, module in list(sys.modules.items()):
    # A package that was installed with `pip install -e` stays where it was written.
    if name.startswith("__editable__"):
        folders.extend(getattr(module, "MAPPING", {}).values())

kept = ["PYTHONHASHSEED", "PYTHONHOME", "PYTHONNOUSERSITE", "PYTHONPATH"]
variables = {name: os.environ[name] for name in kept if name in os.environ}
variables["PYTHONUSERBASE"] = site.getuserbase()

executable = sys.executable
real_executable = getattr(sys, "_base_executable", executable)
if os.name == "nt" and real_executable != executable:
    # A virtual environment's python.exe only starts the real one, whose memory is what counts.
    # The variable tells that one of the environment, as it does for `multiprocessing`.
    variables["__PYVENV_LAUNCHER__"] = executable
    executable = real_executable

answer = {
    "executable": executable,
    "flags": flags,
    "prefixes": [sys.prefix, getattr(sys, "base_prefix", sys.prefix)],
    "folders": folders,
    "variables": list(variables.items()),
    "is_cpython": platform.python_implementation() == "CPython",
}
# JSON is ASCII, whatever the code page.
print(json.dumps(answer))
