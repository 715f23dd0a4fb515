//! `generate`, `validate` and `audit`.

use std::fs;

use knightpath::Puzzle;

use crate::harness::{KNIGHTPATH, TINY, files, judge, knightpath, on_files};
use crate::oracle::{Grid, KNIGHT};

/// The queue search's answer, and the share of the map that is nearer than the hay.
fn solve(text: &str) -> (Option<u32>, f64) {
    let puzzle: Puzzle = text.parse().unwrap();
    let grid = Grid::of(puzzle.board());
    let distances = grid.distances(&KNIGHT, puzzle.starts());
    let jumps = distances[grid.index(puzzle.goals()[0])];
    let nearer = distances.iter().filter(|&&other| other.is_some() && other < jumps).count();
    (jumps, nearer as f64 / distances.len() as f64)
}

/// FNV-1a, which unlike the standard hasher is the same for good.
fn fingerprint(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

/// These are a promise to users: never update them.
#[test]
fn a_seed_gives_the_same_map_for_good() {
    for (options, expected) in [
        ("", 0x1a7b_5267_104f_6842),
        ("--seed 18446744073709551615 --size 70x333 --obstacles 12.5", 0x4978_31f4_5705_442c),
        ("--seed 1 --size 40x30 --obstacles 90", 0x68bf_a6ab_8211_e863),
        ("--seed 2 --size 5x4 --obstacles 100", 0x47d7_158f_861a_e309),
        ("--seed 3 --kind maze --size 83x61", 0x6037_2bd4_82db_6b7a),
        ("--seed 4 --kind lane --size 31x47", 0x75b1_4546_207a_7d13),
        ("--seed 5 --kind open --size 9x2", 0x180f_1218_5198_1cb7),
    ] {
        assert_eq!(
            fingerprint(&knightpath(&format!("generate {options}"), "").answer()),
            expected,
            "{options}"
        );
    }
}

#[test]
fn every_generated_map_has_a_route() {
    for kind in ["scattered", "scattered --obstacles 80", "maze", "lane", "open"] {
        for (seed, size) in
            ["3x2", "2x3", "3x3", "2x90", "90x2", "4x4", "3x41", "8x9", "200x7"].iter().enumerate()
        {
            let text =
                knightpath(&format!("generate --kind {kind} --size {size} --seed {seed}"), "")
                    .answer();
            assert!(
                text.starts_with(&size.replace('x', " ")) && solve(&text).0.is_some(),
                "{text}"
            );
        }
    }
    for size in ["1x100", "2x2"] {
        knightpath(&format!("generate --size {size}"), "").expect(2, "no route");
    }
}

#[test]
fn a_suite_is_valid_has_the_extremes_and_misses_nothing() {
    for seed in 0..3 {
        let folder = tempfile::tempdir().unwrap();
        on_files(&format!("generate --seed {seed} --suite"), &[folder.path()]).expect(0, "wrote");
        let tests = files(&folder, "in");
        let texts = Vec::from_iter(tests.iter().map(|test| fs::read_to_string(test).unwrap()));
        assert!(
            tests.len() <= 40 && std::collections::BTreeSet::from_iter(&texts).len() == tests.len()
        );
        fs::write(folder.path().join("._hidden.in"), "junk").unwrap();
        assert_eq!(
            on_files("validate", &[folder.path()]).answer().matches(".in: valid").count(),
            tests.len()
        );
        for (test, text) in tests.iter().zip(&texts) {
            let name = test.file_name().unwrap().to_str().unwrap();
            assert_eq!(
                name.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty()).count(),
                1
            );
            assert_eq!(knightpath("validate", text).answer(), "valid\n");
            assert_eq!(
                fs::read_to_string(test.with_extension("out")).unwrap(),
                format!("{}\n", solve(text).0.unwrap())
            );
        }
        for size in ["3 2\n", "2 3\n", "150 2\n", "2 150\n", "150 150\n"] {
            assert!(texts.iter().any(|text| text.starts_with(size)), "{size}");
        }
        assert!(texts.iter().any(|text| solve(text).0 > Some(2000)));
        assert!(texts.iter().any(|text| text.len() > 22_500 && solve(text).1 > 0.99));
        assert!(!on_files("audit", &[folder.path()]).answer().contains("missed"));
        fs::remove_file(folder.path().join("._hidden.in")).unwrap();
        judge(KNIGHTPATH.as_ref(), &folder);
    }
}

#[test]
fn a_suite_overwrites_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mine = folder.path().join("02-smallest-wide.out");
    fs::write(&mine, "mine").unwrap();
    on_files("generate --suite", &[folder.path()]).expect(2, "already exists");
    assert_eq!(
        (fs::read_to_string(mine).unwrap().as_str(), folder.path().read_dir().unwrap().count()),
        ("mine", 1)
    );
}

#[test]
fn a_fault_is_missed_while_one_variation_passes() {
    let audit = knightpath("audit -", TINY);
    assert_eq!(audit.code, Some(1));
    assert!(
        audit
            .stdout
            .contains("missing-move       missed: no test catches a program that never jumps")
    );
    assert!(audit.stdout.contains("counts-squares     exposed by -"));
}

#[test]
fn each_breach_of_the_statement_is_named_with_its_line() {
    for (text, complaint) in [
        ("", "line 1: the file is empty"),
        ("\u{feff}3 2\nK..\n..H\n", "line 1: the file starts with a byte order mark"),
        ("3  2\nK..\n..H\n", "line 1: the header"),
        ("3 2 \nK..\n..H\n", "line 1: the header"),
        ("+3 2\nK..\n..H\n", "line 1: the header"),
        ("3 02\nK..\n..H\n", "line 1: the number of rows has a leading zero"),
        ("151 2\nK..\n..H\n", "line 1: the number of columns must be from 1 to 150"),
        ("3 0\n", "line 1: the number of rows must be from 1 to 150"),
        ("3 2\nK..\r\n..H\n", "line 2: the line ends in CR LF"),
        ("3 2\nK..\n..H", "line 3: the line has no final newline"),
        ("3 2\nK..\n..H\n\n", "line 4: nothing may follow"),
        ("3 3\nK..\n..H\n", "line 4: the file ends after 2 of 3 rows"),
        ("3 2\nK.\n..H\n", "line 2: the row has 2 cells, not 3"),
        ("3 2\nK#.\n..H\n", "line 2: column 2 holds '#'"),
        ("3 2\nK..\n..H \n", "line 3: column 4 holds ' '"),
        ("3 2\nK..\nK.H\n", "line 3: a second K; the first is on line 2"),
        ("3 2\nK..\n...\n", "line 3: the map has no H"),
        ("3 2\nK..\n.H.\n", "line 3: the hay is not reachable"),
    ] {
        knightpath("validate", text).expect(3, complaint);
    }
    assert_eq!(knightpath("validate", "3 2\nK?.\n..H?\nmore\n").stderr.lines().count(), 3);
    let long = knightpath("validate", format!("150 150\n{}\n", ".".repeat(2 << 20)));
    assert!(
        long.code == Some(3)
            && long.stderr.lines().count() == 1
            && long.stderr.contains("line 2: the file is over 1 MiB"),
        "{long:?}"
    );
    knightpath("validate README.md examples/sample.txt", "").expect(3, "README.md");
    knightpath("validate missing.in", "").expect(2, "missing.in");
}
