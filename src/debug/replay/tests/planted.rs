//! Each kind of departure is planted in a search of a random style, and must be found at its line.

use std::sync::LazyLock;
use std::time::Duration;

use fastrand::Rng;

use super::{AMPLE_TIME, has_tool, replay_on, sources_of};
use crate::debug::Replay;
use crate::debug::replay::departure::Conclusion;
use crate::debug::tests::seeds;
use crate::inputs::load_problem;
use crate::problem::{Point, Problem};

static MAZE: LazyLock<Problem> = LazyLock::new(|| {
    let file = std::fs::read("tests/inputs/programs/maze.toml").unwrap();
    load_problem("maze", &file).unwrap()
});

const SEARCH: &str = r##"from collections import defaultdict, deque
n, m = map(int, input().split())
grid = [input() for _ in range(n)]
squares = [(r, c) for r in range(n) for c in range(m) if grid[r][c] != "#"]
origin, target = (next((r, c) for r, c in squares if grid[r][c] == end) for end in "ENDS")

def search(r, c):
    dist = TABLE
    CELL(r, c) = FIRST
    queue = deque([(r, c)])
    while queue:
        r, c = queue.popleft()
        for dr, dc in MOVES:
            nr, nc = r + dr, c + dc
            if 0 <= nr < n and 0 <= nc < m and grid[nr][nc] != "#" and CELL(nr, nc) < 0:
                CELL(nr, nc) = CELL(r, c) + 1
                queue.append((nr, nc))
    r, c = target
    return max(-1, CELL(r, c) - FIRST)

print(search(*origin))
"##;
const LINE_OF_TEST: u32 = 15;
const LINE_OF_WRITE: u32 = 16;

/// How a table is made, and how a square is found in it.
const TABLES: [(&str, &str); 7] = [
    ("[[-1] * 104 for _ in range(104)]", "dist[ROW][COLUMN]"),
    ("[[-1] * 104 for _ in range(104)]", "dist[COLUMN][ROW]"),
    (
        "[[-1] * 104 for _ in range(104)]",
        "dist[ROW + 1][COLUMN + 1]",
    ),
    (
        "[-1] * (n + 4) * (m + 2)",
        "dist[(ROW + 1) * (m + 2) + COLUMN + 1]",
    ),
    ("[-1] * 128 * 128", "dist[(COLUMN + 1) * 128 + ROW + 1]"),
    ("defaultdict(lambda: -1)", "dist[ROW, COLUMN]"),
    ("defaultdict(lambda: -1)", "dist[(COLUMN, ROW)]"),
];

/// The search with this edit, in a random style.
fn program(rng: &mut Rng, (right, wrong): (&str, &str)) -> String {
    assert!(SEARCH.contains(right));
    let (table, cell) = rng.choice(TABLES).unwrap();
    let cell = |row: &str, column: &str| cell.replace("ROW", row).replace("COLUMN", column);
    let mut moves = [(0, 1), (1, 0), (0, -1), (-1, 0)];
    rng.shuffle(&mut moves);
    SEARCH
        .replacen(right, wrong, 1)
        .replace("ENDS", rng.choice(["SG", "GS"]).unwrap())
        .replace("FIRST", rng.choice(["0", "1"]).unwrap())
        .replace("MOVES", &format!("{moves:?}"))
        .replace("TABLE", table)
        .replace("CELL(r, c)", &cell("r", "c"))
        .replace("CELL(nr, nc)", &cell("nr", "nc"))
}

/// A third of its squares are walls.
fn maze(rng: &mut Rng, rows: usize, columns: usize) -> Vec<Vec<char>> {
    let square = |nth: usize| match nth {
        0 => 'S',
        1 => 'G',
        _ if nth.is_multiple_of(3) => '#',
        _ => '.',
    };
    let mut squares = Vec::from_iter((0..rows * columns).map(square));
    rng.shuffle(&mut squares);
    squares.chunks(columns).map(Vec::from).collect()
}

fn small_maze(rng: &mut Rng) -> Vec<Vec<char>> {
    let (rows, columns) = (rng.usize(3..6), rng.usize(4..8));
    maze(rng, rows, columns)
}

fn try_on(program: &str, maze: &[Vec<char>], time: Duration) -> (bool, Option<Replay>) {
    let rows = maze.iter().map(|row| String::from_iter(row) + "\n");
    let input = format!(
        "{} {}\n{}",
        maze.len(),
        maze[0].len(),
        String::from_iter(rows)
    );
    replay_on(&MAZE, &sources_of("maze.py", program), &input, time)
}

/// Tries mazes until the program fails on one. It must be told of nothing before.
#[track_caller]
fn check(edit: (&str, &str), kind: &str, line: Option<u32>) {
    for seed in seeds().filter(|_| has_tool("python3")) {
        let rng = &mut Rng::with_seed(seed + 100 * kind.len() as u64);
        let program = program(rng, edit);
        let time = match kind {
            "again" | "restarts" => Duration::from_millis(400),
            _ => AMPLE_TIME,
        };
        let failure = (0..200).find_map(|_| {
            let maze = match kind {
                "restarts" => maze(rng, 100, 100),
                _ => small_maze(rng),
            };
            let (has_failed, replay) = try_on(&program, &maze, time);
            let departure = replay.as_ref().and_then(|it| it.departure());
            let found = departure.map(|it| (it.kind.name(), it.line.as_ref().map(|it| it.number)));
            assert!(found.is_none() || has_failed, "{program}");
            has_failed.then_some((found, maze))
        });
        let (found, maze) = failure.expect("the mistake shows on some maze");
        assert_eq!(found, Some((kind, line)), "{program}{maze:?}");
    }
}

#[test]
fn a_mark_off_the_board_is_found() {
    let edit = (
        r##"0 <= nr < n and 0 <= nc < m and grid[nr][nc] != "#""##,
        r##"-1 <= nr < n and 0 <= nc < m and (nr < 0 or grid[nr][nc] != "#")"##,
    );
    check(edit, "off-board", Some(LINE_OF_WRITE));
}

#[test]
fn a_mark_on_an_obstacle_is_found() {
    let edit = (r##" and grid[nr][nc] != "#""##, "");
    check(edit, "obstacle", Some(LINE_OF_WRITE));
}

#[test]
fn a_mark_that_no_move_leads_to_is_found() {
    let edit = ("in MOVES", "in [(3, 0)] + MOVES");
    check(edit, "no-move", Some(LINE_OF_WRITE));
}

#[test]
fn a_second_mark_is_found() {
    check((" and CELL(nr, nc) < 0", ""), "again", Some(LINE_OF_WRITE));
}

#[test]
fn a_mark_before_its_turn_is_found() {
    check(("popleft", "pop"), "out-of-order", Some(LINE_OF_WRITE));
}

#[test]
fn a_wrong_distance_is_found() {
    let edit = ("CELL(r, c) + 1", "min(3, CELL(r, c) + 1)");
    check(edit, "wrong-distance", Some(LINE_OF_WRITE));
}

#[test]
fn a_square_that_a_test_turns_away_is_found() {
    check(("0 <= nc", "0 < nc"), "missed", Some(LINE_OF_TEST));
}

#[test]
fn a_move_that_is_never_tried_is_found_and_has_no_line() {
    check(("in MOVES", "in MOVES[1:]"), "missed", None);
}

#[test]
fn a_search_from_every_square_is_found() {
    let edit = (
        "search(*origin)",
        "{it: search(*it) for it in squares}[origin]",
    );
    check(edit, "restarts", None);
}

#[test]
fn a_right_search_is_recovered_whole_in_any_style() {
    for seed in seeds().filter(|_| has_tool("python3")) {
        let rng = &mut Rng::with_seed(seed);
        for _ in 0..6 {
            let (program, maze) = (program(rng, ("", "")), small_maze(rng));
            let (_, replay) = try_on(&program, &maze, AMPLE_TIME);
            let replay = replay.unwrap_or_else(|| panic!("{program}{maze:?}"));
            assert!(matches!(replay.conclusion, Conclusion::Right), "{program}");
            let mut marks = Vec::from_iter(replay.marks.iter().map(|it| (it.square, it.value)));
            let right = replay.distances.iter().map(|(at, _)| Point::from(at));
            let mut right = Vec::from_iter(right.map(|at| (at, replay.right_value(at))));
            marks.sort_unstable();
            right.sort_unstable();
            assert_eq!(marks, right, "{program}{maze:?}");
        }
    }
}
