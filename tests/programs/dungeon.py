"""A correct solution to examples/dungeon.toml."""

from collections import deque


def escape(grid, rows, columns):
    start = next((r, row.find("S")) for r, row in enumerate(grid) if "S" in row)
    moves = {start: 0}
    queue = deque([start])
    while queue:
        row, column = queue.popleft()
        if grid[row][column] == "E":
            return f"Escaped in {moves[row, column]} moves."
        for r in range(row - 1, row + 2):
            for c in range(column - 1, column + 2):
                if 0 <= r < rows and 0 <= c < columns and grid[r][c] != "#" and (r, c) not in moves:
                    moves[r, c] = moves[row, column] + 1
                    queue.append((r, c))
    return "Trapped!"


for _ in range(int(input())):
    rows, columns = map(int, input().split())
    print(escape([input() for _ in range(rows)], rows, columns))
