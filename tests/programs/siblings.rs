//! Plain solutions to the other problems, written apart from the product. The tests plant faults in
//! them, and the benchmark races them. The problem's name is the first argument.

use std::collections::VecDeque;
use std::io::{BufWriter, Read, Write};

type Point = (i32, i32);

/// The jumps from `start` to each square, as far as `goal` if there is one.
fn search(
    jumps: &mut Vec<i32>,
    (w, h): Point,
    (a, b): Point,
    start: Point,
    goal: Option<Point>,
    is_open: impl Fn(usize) -> bool,
) {
    let moves = [
        (a, b),
        (b, a),
        (-a, b),
        (-b, a),
        (a, -b),
        (b, -a),
        (-a, -b),
        (-b, -a),
    ];
    let index = |(x, y): Point| (y * w + x) as usize;
    jumps.clear();
    jumps.resize(jumps.len().max((w * h) as usize), -1);
    jumps[index(start)] = 0;
    let mut queue = VecDeque::from([start]);
    while let Some((x, y)) = queue.pop_front().filter(|&at| Some(at) != goal) {
        for (nx, ny) in moves.map(|(dx, dy)| (x + dx, y + dy)) {
            let is_inside = nx >= 0 && nx < w && ny >= 0 && ny < h;
            if is_inside && jumps[index((nx, ny))] < 0 && is_open(index((nx, ny))) {
                jumps[index((nx, ny))] = jumps[index((x, y))] + 1;
                queue.push_back((nx, ny));
            }
        }
    }
}

fn from_corner(x: i64, y: i64) -> i64 {
    let (x, y) = (x.max(y), x.min(y));
    let delta = x - y;
    match (x, y) {
        (1, 0) => 3,
        (1, 1) => 4,
        (2, 2) => 4,
        _ => delta - 2 * (delta - y).div_euclid(if y > delta { 3 } else { 4 }),
    }
}

fn main() -> std::io::Result<()> {
    let problem = std::env::args().nth(1).unwrap_or_default();
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input)?;
    let words: Vec<&str> = input.split_ascii_whitespace().collect();
    let number = |nth: usize| words[nth].parse::<i32>().unwrap();
    let chess = |name: &str| {
        (
            i32::from(name.as_bytes()[0] - b'a'),
            i32::from(name.as_bytes()[1] - b'1'),
        )
    };
    let (mut out, mut jumps) = (
        BufWriter::with_capacity(1 << 16, std::io::stdout().lock()),
        Vec::new(),
    );
    let mut distance =
        |size: Point, leap: Point, [start, goal]: [Point; 2], is_open: &dyn Fn(usize) -> bool| {
            search(&mut jumps, size, leap, start, Some(goal), is_open);
            jumps[(goal.1 * size.0 + goal.0) as usize]
        };
    match problem.as_str() {
        "poj1915" => {
            for case in (1..words.len()).step_by(5) {
                let (side, ends) = (
                    number(case),
                    [1, 3].map(|at| (number(case + at), number(case + at + 1))),
                );
                search(
                    &mut jumps,
                    (side, side),
                    (1, 2),
                    ends[0],
                    Some(ends[1]),
                    |_| true,
                );
                writeln!(out, "{}", jumps[(ends[1].1 * side + ends[1].0) as usize])?;
            }
        }
        "uva439" | "nakanj" => {
            for pair in words[words.len() % 2..].chunks(2) {
                let moves = distance((8, 8), (1, 2), [chess(pair[0]), chess(pair[1])], &|_| true);
                match problem.as_str() {
                    "uva439" => writeln!(
                        out,
                        "To get from {} to {} takes {moves} knight moves.",
                        pair[0], pair[1]
                    )?,
                    _ => writeln!(out, "{moves}")?,
                }
            }
        }
        "p1443" => {
            let (rows, columns, start) = (number(0), number(1), (number(3) - 1, number(2) - 1));
            search(&mut jumps, (columns, rows), (1, 2), start, None, |_| true);
            for row in jumps.chunks(columns as usize) {
                row.iter().try_for_each(|jumps| write!(out, "{jumps:<5}"))?;
                writeln!(out)?;
            }
        }
        "cses-grid" => {
            search(
                &mut jumps,
                (number(0), number(0)),
                (1, 2),
                (0, 0),
                None,
                |_| true,
            );
            for row in jumps.chunks(number(0) as usize) {
                row.iter().try_for_each(|jumps| write!(out, "{jumps} "))?;
                writeln!(out)?;
            }
        }
        "cses-queries" => {
            for at in (1..words.len()).step_by(2) {
                writeln!(
                    out,
                    "{}",
                    from_corner(i64::from(number(at)) - 1, i64::from(number(at + 1)) - 1)
                )?;
            }
        }
        "boj16948" => {
            let (side, moves) = (
                number(0),
                [(-2, -1), (-2, 1), (0, -2), (0, 2), (2, -1), (2, 1)],
            );
            let mut seen = vec![vec![-1; side as usize]; side as usize];
            seen[number(1) as usize][number(2) as usize] = 0;
            let mut queue = VecDeque::from([(number(1), number(2))]);
            while let Some((r, c)) = queue.pop_front() {
                for (nr, nc) in moves.map(|(dr, dc)| (r + dr, c + dc)) {
                    if nr.min(nc) >= 0 && nr.max(nc) < side && seen[nr as usize][nc as usize] < 0 {
                        seen[nr as usize][nc as usize] = seen[r as usize][c as usize] + 1;
                        queue.push_back((nr, nc));
                    }
                }
            }
            writeln!(out, "{}", seen[number(3) as usize][number(4) as usize])?;
        }
        "knightjump" => {
            let (side, cells) = (number(0), words[1..].concat().into_bytes());
            let knight = cells.iter().position(|&cell| cell == b'K').unwrap() as i32;
            let ends = [(knight % side, knight / side), (0, 0)];
            writeln!(
                out,
                "{}",
                distance((side, side), (1, 2), ends, &|at| cells[at] != b'#')
            )?;
        }
        _ => {
            let (size, leap, cells) = ((number(1), number(0)), (number(2), number(3)), &words[4..]);
            let find = |mark: &str| cells.iter().position(|&cell| cell == mark).unwrap() as i32;
            let ends = ["3", "4"].map(|mark| (find(mark) % size.0, find(mark) / size.0));
            writeln!(
                out,
                "{}",
                distance(size, leap, ends, &|at| cells[at] != "0" && cells[at] != "2")
            )?;
        }
    }
    out.flush()
}
