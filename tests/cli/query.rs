use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use knightpath::{Puzzle, Square};

use crate::harness::{SAMPLE, command, knightpath, run};
use crate::oracle::{Grid, KNIGHT};

#[test]
fn many_pairs_come_back_in_order_on_any_number_of_threads() {
    let text = knightpath("generate --size 200x150 --obstacles 68", "").answer();
    let grid = Grid::of(text.parse::<Puzzle>().unwrap().board());
    let mut lines = Vec::new();
    for from in grid.squares().step_by(3001) {
        let distances = grid.distances(&KNIGHT, &[from]);
        for (Square { x, y }, jumps) in grid.squares().zip(distances) {
            let pair = format!("{} {} {x} {y}\n", from.x, from.y);
            lines.push((pair, format!("{}\n", jumps.map_or(-1, i64::from))));
        }
    }
    assert!(lines.len() > 1 << 18, "more than are gathered at once");
    let [map, file] = [(); 2].map(|()| tempfile::NamedTempFile::new().unwrap());
    std::fs::write(&map, text).unwrap();
    for _sorted_and_shuffled in 0..2 {
        let (pairs, expected): (String, String) = lines.iter().cloned().unzip();
        std::fs::write(&file, &pairs).unwrap();
        for threads in [1, 2, 7] {
            let mut query = command(&format!("query --coords screen --threads {threads}"));
            assert!(run(query.arg(map.path()), &pairs).answer() == expected);
            assert!(run(query.arg(file.path()), "").answer() == expected);
        }
        fastrand::Rng::with_seed(0).shuffle(&mut lines);
    }
}

#[test]
fn a_program_gets_its_answers_before_it_writes_more_pairs() {
    let mut query = command("query --empty 8x8");
    let mut child = query
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut pairs = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for count in [1, 1, 2000, 1] {
        pairs.write_all("a1 h8\n".repeat(count).as_bytes()).unwrap();
        assert!(
            answers
                .by_ref()
                .take(count)
                .all(|answer| answer.unwrap() == "6")
        );
    }
    drop(pairs);
    assert!(answers.next().is_none() && child.wait().unwrap().success());
}

#[test]
fn pairs_are_read_as_people_save_them() {
    let text = "\u{feff}2 3 10 6\r\n\r\n2,3 10,6\r\n\"b3\";\"J6\"\r2\t3\t3\t1";
    let wide = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [text.as_bytes(), &wide] {
        assert_eq!(
            knightpath(&format!("query {SAMPLE}"), bytes).answer(),
            "5\n5\n5\n-1\n"
        );
    }
}

#[test]
fn a_scenario_keeps_its_own_coordinates() {
    let scenario = "version 1\n0\tmy maps/sample.txt\t10\t11\t1\t8\t9\t5\t9.24\n";
    assert_eq!(
        knightpath(&format!("query {SAMPLE} --json"), scenario).answer(),
        "{\"jumps\":5}\n"
    );
    knightpath(
        &format!("query {SAMPLE}"),
        scenario.replace("sample", "other"),
    )
    .expect(0, "is for my maps/other.txt");
    let on_an_obstacle = format!("{scenario}0\tmy maps/sample.txt\t10\t11\t1\t8\t4\t1\t7\n");
    assert_eq!(
        knightpath(&format!("query {SAMPLE}"), &on_an_obstacle).answer(),
        "5\n-1\n"
    );
    let refusal = knightpath(
        &format!("query {SAMPLE}"),
        on_an_obstacle.replace("sample", "other"),
    );
    refusal.expect(2, "on which some ends are obstacles");
    assert_eq!(refusal.stdout, "");
    knightpath("query --empty 11x10", scenario)
        .expect(2, "line 2: the scenario is for a 10 x 11 map");
}

#[test]
fn a_bad_pair_ends_the_answers() {
    for (pair, complaint) in [
        ("a1 i9", "line 2: i9 is off"),
        ("1 1 2", "line 2: expected"),
        ("1 1 -2 3", "line 2: expected"),
    ] {
        let outcome = knightpath("query --empty 8x8", format!("a1 h8\n{pair}\na1 b3\n"));
        outcome.expect(2, complaint);
        assert_eq!(outcome.stdout, "6\n");
    }
    knightpath("query -", "").expect(2, "cannot both come from standard input");
}

#[test]
fn the_endless_board_and_one_way_pieces_take_pairs() {
    let far = 10i64.pow(18);
    assert_eq!(
        knightpath(
            "query --endless",
            format!("0 0 1 1\n-1,-2 -> 0,0\n-{far} 0 {far} 0\n")
        )
        .answer(),
        format!("2\n1\n{far}\n")
    );
    knightpath("query --endless", format!("0 0 0 {}\n", far + 1))
        .expect(2, "0,1000000000000000001 is beyond");
    assert_eq!(
        knightpath("query --empty 9x9 --piece shogi-knight", "a1 b3\nb3 a1\n").answer(),
        "1\n-1\n"
    );
}

#[test]
fn maps_pairs_and_problems_agree_on_what_text_is() {
    let forms: [fn(&str) -> Vec<u8>; 5] = [
        |text| text.replace(' ', "\u{a0}").into(),
        |text| {
            text.bytes()
                .map(|byte| if byte == b' ' { 0xa0 } else { byte })
                .collect()
        },
        |text| text.replace('1', "１").replace('3', "３").into(),
        |text| format!("\"{}\"", text.replace(' ', "\" '")).into(),
        |text| format!("\u{200b}{text}\n\x1a").into(),
    ];
    for form in forms {
        assert_eq!(knightpath("", form("3 2\nK..\n..H")).answer(), "1\n");
        assert_eq!(
            knightpath("query --empty 8x8", form("1 1 2 3")).answer(),
            "1\n"
        );
        assert_eq!(
            knightpath("--problem poj1915", form("1\n8\n1 1 2 3")).answer(),
            "1\n"
        );
    }
}

#[test]
fn folding_spares_a_long_dash_and_the_name_of_a_scenarios_map() {
    assert_eq!(
        knightpath("query --empty 8x8", "1,1 –8,8\n（1，1）—（8，8）").answer(),
        "6\n6\n"
    );
    let scenario = "version 1\n0 o'er（２）.map 10 11 1 8 9 5 9.24\n";
    knightpath(&format!("query {SAMPLE}"), scenario).expect(0, "is for o'er（２）.map,");
}
