"""Plain solutions to three of the other problems, whose name is the first argument."""

import sys
from collections import deque

MOVES = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]


def search(rows, columns, start):
    jumps = [[-1] * columns for _ in range(rows)]
    jumps[start[0]][start[1]] = 0
    queue = deque([start])
    while queue:
        r, c = queue.popleft()
        for dr, dc in MOVES:
            if 0 <= r + dr < rows and 0 <= c + dc < columns and jumps[r + dr][c + dc] < 0:
                jumps[r + dr][c + dc] = jumps[r][c] + 1
                queue.append((r + dr, c + dc))
    return jumps


if sys.argv[1] == "poj1915":
    for _ in range(int(input())):
        side = int(input())
        start, (r, c) = (tuple(map(int, input().split())) for _ in range(2))
        print(search(side, side, start)[r][c])
elif sys.argv[1] == "p1443":
    rows, columns, r, c = map(int, input().split())
    for row in search(rows, columns, (r - 1, c - 1)):
        print(*row)
else:
    for a, b in map(str.split, sys.stdin):
        start, (r, c) = ((int(name[1]) - 1, ord(name[0]) - ord("a")) for name in (a, b))
        print(f"To get from {a} to {b} takes {search(8, 8, start)[r][c]} knight moves.")
