/** Each is a name for the test, a file's name, its source, and the problem if that is not `cow`. */

import { BROUGHT, edited, program } from "../tests/debugger";

const c = (...edits) => ["a.c", program("cow.c", ...edits)];
const arrays = (...edits) => ["a.cpp", program("cow.cpp", ...edits)];
const stl = (...edits) => ["a.cpp", program("cow-stl.cpp", ...edits)];
const python = (...edits) => ["a.py", program("cow.py", ...edits)];
const sibling = (problem, ...edits) => [
  "a.cpp",
  `#define PROBLEM "${problem}"\n${program("siblings.cpp", ...edits)}`,
  problem,
];
const pythonSibling = (problem, ...edits) => [
  "a.py",
  `import sys; sys.argv.append("${problem}")\n${program("siblings.py", ...edits)}`,
  problem,
];

/** By the name that the command gives first. */
export const PLANTED = [
  ["swapped-size", ...arrays(["&m, &n", "&n, &m"])],
  ["ignores-obstacles", ...python(['not in "*K"', 'not in "K"'])],
  ["missing-move", ...stl(["k < 8", "k < 7"])],
  ["wrong-moves", ...c(["dx = -2", "dx = 0"])],
  ["skips-edge", ...c(["x < 0", "x < 1"])],
  ["leaves-map", ...arrays(["a > n ||", "a > n + 1 ||"])],
  ["wraps-around", ...python(["0 <= nx < width", "-width <= nx < width"])],
  [
    "blocked-leg",
    ...python(['not in "*K" and', 'not in "*K" and grid[y + int(dy / 2)][x + int(dx / 2)] != "*" and']),
  ],
  ["counts-squares", ...stl(["{r, c, 0}", "{r, c, 1}"])],
  ["one-too-few", ...c(["jumps[at] + 1), 0", "jumps[at]), 0"])],
  ["not-shortest", ...python(["queue.popleft()", "queue.pop()"])],
  ["extra-output", ...python(["int, input()", 'int, input("Size: ")'])],
  [
    "uses-files",
    ...c(["int w, h,", 'freopen("k.in", "r", stdin); freopen("k.out", "w", stdout); int w, h,']),
  ],
  ["small-array", ...arrays(["N = 155", "N = 105"])],
  ["small-queue", ...arrays(["qx[22505], qy[22505]", "qx[5005], qy[5005]"])],
  ["number-overflow", ...c(["jumps[at] + 1), 0", "(signed char)(jumps[at] + 1)), 0"])],
  ["deep-recursion", "a.py", program("cow-recursive.py")],
  ["deep-recursion", "a.cpp", program("cow-recursive.cpp", ["around[8][2]", "around[225000][2]"])],
  ["too-slow", ...python([" and (nx, ny) not in seen", ""])],
  ["too-slow", ...python(["seen = set()", "seen = []"], ["seen.add(", "seen.append("])],
  // Without a pause, a fast machine fills the memory before the time is up.
  ["too-slow", ...stl(["seen[r][c] = 1;", "for (volatile int i = 0; i < 20000; i = i + 1);"])],
  ["too-much-memory", ...python(["seen = set()", "seen = [[0] * 10**6 for _ in range(10**4)]"])],
  ["out-of-bounds", ...arrays(["if (a < 1 ||", "if (dist[a][b] >= 0 || a < 1 ||"])],
  ["out-of-bounds", ...stl(["&& c >= 0", "&& !seen[r][c] && c >= 0"])],
  ["missing-return", ...arrays(["int main() {", "int greet() { fflush(stdout); }\nint main() { greet();"])],
  ["stale-state", ...sibling("poj1915", ["jumps.assign(", "jumps.resize("])],
  ["one-case-only", ...pythonSibling("poj1915", ["range(int(input()))", "input()[:1]"])],
  [
    "same-square",
    ...sibling("nakanj", ["cout << at(toRow, toColumn)", "cout << (from == to ? 2 : at(toRow, toColumn))"]),
  ],
  ["no-route", ...sibling("knightjump", ["cout << at(0, 0)", "cout << max(0, at(0, 0))"])],
  [
    "never-ends",
    ...c(["head++", "head"], ["while (head < tail)", "while (w)"], ["map[to] == 'H'", "map[to] == 'h'"]),
  ],
];

const OTHERS = ["poj1915", "uva439", "nakanj", "p1443", "knightjump", "cses-grid", "cses-queries", "lilypad"];

export const RIGHT = [
  ["C", ...c()],
  ["C++ with arrays", ...arrays()],
  ["C++ with containers", ...stl()],
  ["C++ with deep recursion", "a.cpp", program("cow-recursive.cpp")],
  ["Python", ...python()],
  ["Python that takes half of its time", "a.py", edited(`${BROUGHT}/whole-table.py`), "boj14940"],
  ...OTHERS.map((problem) => [`C++ for ${problem}`, ...sibling(problem)]),
  ...["poj1915", "p1443", "uva439"].map((problem) => [`Python for ${problem}`, ...pythonSibling(problem)]),
];
