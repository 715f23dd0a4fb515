"""A correct solution."""

from collections import deque

MOVES = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]

width, height = map(int, input().split())
grid = [input() for _ in range(height)]
dist = [[0] * width for _ in range(height)]
seen = set()
queue = deque()
for y in range(height):
    if "K" in grid[y]:
        queue.append((grid[y].index("K"), y))
while queue:
    x, y = queue.popleft()
    if grid[y][x] == "H":
        print(dist[y][x])
        break
    for dx, dy in MOVES:
        nx, ny = x + dx, y + dy
        if not (0 <= nx < width and 0 <= ny < height):
            continue
        if grid[ny][nx] not in "*K" and (nx, ny) not in seen:
            seen.add((nx, ny))
            dist[ny][nx] = dist[y][x] + 1
            queue.append((nx, ny))
