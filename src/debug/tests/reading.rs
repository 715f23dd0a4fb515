//! How a student reads each problem's input and words its answer.

use super::student::{Map, Point, all_moves};

/// The built-in problems that a student can read. `tests/cli/judges.rs` has real programs for the
/// others.
pub const BUILT_IN: &str =
    "cow poj1915 uva439 nakanj p1443 knightjump cses-grid cses-queries lilypad boj16948";

pub fn cases(problem: &str, input: &str) -> Vec<Map> {
    let is_gap = |c: char| c.is_ascii_whitespace() || "(,)->".contains(c);
    let words = Vec::from_iter(input.split(is_gap).filter(|word| !word.is_empty()));
    let number = |nth: usize| words[nth].parse::<i32>().unwrap();
    let open = |(w, h): Point, start: Point, goal: Option<Point>| Map {
        w,
        h,
        leap: (1, 2),
        start,
        goal,
        cells: Vec::new(),
        names: Vec::new(),
    };
    let drawn = |(w, h): Point, from: usize, [wall, other_wall, start, goal]: [u8; 4]| {
        let cells = Vec::from_iter(
            words[from..]
                .iter()
                .flat_map(|word| word.bytes())
                .take((w * h) as usize)
                .map(|cell| match cell {
                    _ if cell == wall || cell == other_wall => b'*',
                    _ if cell == start => b'K',
                    _ if cell == goal => b'H',
                    _ => b'.',
                }),
        );
        let find = |mark| cells.iter().position(|&cell| cell == mark).unwrap_or(0) as i32;
        let [start, goal] = [b'K', b'H'].map(|mark| (find(mark) % w, find(mark) / w));
        Map {
            cells,
            ..open((w, h), start, Some(goal))
        }
    };
    let chess = |name: &str| {
        (
            i32::from(name.as_bytes()[0] - b'a'),
            i32::from(b'8' - name.as_bytes()[1]),
        )
    };
    let pair = |at: usize| (number(at), number(at + 1));
    let turned = |at: usize| (number(at + 1), number(at));
    match problem {
        "cow" => vec![drawn(pair(0), 2, *b"**KH")],
        "knightjump" => vec![drawn((number(0), number(0)), 1, *b"##KH")],
        "lilypad" => vec![Map {
            leap: pair(2),
            ..drawn((number(1), number(0)), 4, *b"0234")
        }],
        "p1443" => vec![open(
            (number(1), number(0)),
            (number(3) - 1, number(2) - 1),
            None,
        )],
        "cses-grid" => vec![open((number(0), number(0)), (0, 0), None)],
        "cses-queries" => (1..words.len())
            .step_by(2)
            .map(|at| open((0, 0), (number(at) - 1, number(at + 1) - 1), Some((0, 0))))
            .collect(),
        "poj1915" => (1..words.len())
            .step_by(5)
            .map(|at| open((number(at), number(at)), pair(at + 1), Some(pair(at + 3))))
            .collect(),
        "boj16948" => vec![open((number(0), number(0)), turned(1), Some(turned(3)))],
        "dungeon" => {
            let next =
                |&at: &usize| Some(at + 2 + number(at) as usize).filter(|&at| at < words.len());
            std::iter::successors(Some(1), next)
                .map(|at| drawn(turned(at), at + 2, *b"##SE"))
                .collect()
        }
        "downhill" => {
            vec![Map {
                goal: Some((number(0) - 1, number(1) - 1)),
                ..drawn(pair(0), 2, *b"11KH")
            }]
        }
        "horse" => {
            let [start, goal] = [1, 3].map(|at| (number(at + 1) - 1, number(at) - 1));
            vec![Map {
                start,
                goal: Some(goal),
                ..drawn((number(0), number(0)), 5, *b"xXKH")
            }]
        }
        "zebra" => (0..words.len())
            .step_by(3)
            .map(|at| {
                let (file, rank) = (
                    words[at + 2].as_bytes()[0],
                    words[at + 2][1..].parse::<i32>().unwrap(),
                );
                let start = (i32::from(file - b'a'), number(at) - rank);
                Map {
                    names: vec![words[at + 2].into()],
                    ..open(turned(at), start, None)
                }
            })
            .collect(),
        _ => words[words.len() % 2..]
            .chunks(2)
            .map(|two| Map {
                names: two.iter().map(|&name| name.into()).collect(),
                ..open((8, 8), chess(two[0]), Some(chess(two[1])))
            })
            .collect(),
    }
}

pub fn wording(problem: &str, map: &Map, numbers: &[i32]) -> String {
    let (names, jumps) = (&map.names, numbers[0]);
    let all = || Vec::from_iter(numbers.iter().map(i32::to_string)).join(" ") + "\n";
    match problem {
        "uva439" => {
            format!(
                "To get from {} to {} takes {jumps} knight moves.\n",
                names[0], names[1]
            )
        }
        "dungeon" if jumps < 0 => "No way out!\n".into(),
        "dungeon" => format!("Escaped in {jumps}min.\n"),
        "downhill" => format!("{}\n", jumps.max(0)),
        "zebra" => format!(
            "From {} on {} rows:\n{}",
            names[0],
            map.h,
            all().replace("-1", "x")
        ),
        _ => all(),
    }
}

/// As `(right, down)`, written apart from the files.
pub fn jumps_of(problem: &str) -> Option<Vec<Point>> {
    Some(match problem {
        "boj16948" => vec![(-1, -2), (1, -2), (-2, 0), (2, 0), (-1, 2), (1, 2)],
        "dungeon" => vec![
            (1, 0),
            (0, 1),
            (-1, 0),
            (0, -1),
            (1, 1),
            (-1, 1),
            (1, -1),
            (-1, -1),
        ],
        "downhill" => vec![(0, 1), (2, 1), (-1, 2), (3, 0), (-1, 0)],
        "zebra" => all_moves(2, 3),
        _ => return None,
    })
}
