//! Other people's data, read from the folder that `KNIGHTPATH_CORPUS` names.

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use knightpath::Square;

use crate::harness::{KNIGHTPATH, files, judge, on_files};
use crate::oracle::Grid;

fn corpus(part: &str) -> Option<PathBuf> {
    let folder =
        std::env::var_os("KNIGHTPATH_CORPUS").map(|folder| PathBuf::from(folder).join(part));
    if folder.is_none() {
        // Straight to stderr, so that the test runner does not hide it.
        let notice = format!("KNIGHTPATH_CORPUS is not set: skipping its {part} folder\n");
        std::io::stderr().write_all(notice.as_bytes()).unwrap();
    }
    folder
}

#[test]
fn the_contest_inputs_are_solved_but_miss_obstacles() {
    let Some(folder) = corpus("judge") else {
        return;
    };
    judge(KNIGHTPATH.as_ref(), &folder);
    let audit = on_files("audit", &[&folder]);
    assert!(
        audit.code == Some(1) && audit.stdout.contains("ignores-obstacles  missed"),
        "{audit:?}"
    );
}

#[test]
fn scenarios_match_the_queue_search() {
    let Some(folder) = corpus("movingai") else {
        return;
    };
    for scenario in files(folder, "scen") {
        let map = scenario.with_extension("");
        let text = fs::read_to_string(&map).unwrap();
        let rows = Vec::from_iter(text.lines().skip(4).map(str::as_bytes));
        let is_open = |at: Square| b".GS".contains(&rows[at.y as usize][at.x as usize]);
        let grid = Grid::new(rows[0].len() as u32, rows.len() as u32, is_open);
        let mut expected = String::new();
        for line in fs::read_to_string(&scenario)
            .unwrap()
            .lines()
            .skip(1)
            .filter(|line| !line.is_empty())
        {
            let at = Vec::from_iter(
                line.split_whitespace()
                    .skip(4)
                    .take(4)
                    .map(|word| word.parse().unwrap()),
            );
            let jumps = grid.knight_distance(Square::new(at[0], at[1]), Square::new(at[2], at[3]));
            expected += &format!("{}\n", jumps.map_or(-1, i64::from));
        }
        assert!(expected.lines().count() > 100);
        assert_eq!(on_files("query", &[&map, &scenario]).answer(), expected);
    }
}
