"""A solution that is right in principle: one call for each level of the search."""

width, height = map(int, input().split())
grid = [input() for _ in range(height)]
cells = {(x, y): grid[y][x] for y in range(height) for x in range(width)}
steps = [(a, b) for a in (-2, -1, 1, 2) for b in (-2, -1, 1, 2) if abs(a) != abs(b)]


def search(front):
    if "H" in [cells.pop(at) for at in front]:
        return 0
    near = {(x + a, y + b) for x, y in front for a, b in steps}
    return 1 + search({at for at in near if cells.get(at, "*") != "*"})


print(search({at for at in cells if cells[at] == "K"}))
