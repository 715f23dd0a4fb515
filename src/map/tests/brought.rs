//! Files as people bring them. `tests/cli/brought.rs` checks what the command says of each.

use std::fs;

use super::{Trickle, inputs, read_with};
use crate::{Board, Cells, Marks, PairReader, WarningKind};

/// The pairs as a1 would be `(0, 25)`, or the error, and the warnings. Bytes must read alike one at
/// a time.
#[track_caller]
fn read_pairs(bytes: &[u8]) -> (Result<Vec<[u32; 4]>, String>, Vec<WarningKind>) {
    let board = Board::new(26, 26).unwrap();
    let inputs: [Box<dyn std::io::Read>; 2] = [Box::new(bytes), Box::new(Trickle::new(bytes))];
    let [whole, slow] = inputs.map(|input| {
        let mut reader = PairReader::new(input, &board);
        let pairs = reader.by_ref().map(|pair| {
            pair.map(|(a, b)| [a.x, a.y, b.x, b.y])
                .map_err(|error| error.to_string())
        });
        (
            pairs.collect(),
            reader
                .take_warnings()
                .iter()
                .map(|warning| warning.kind())
                .collect(),
        )
    });
    assert_eq!(whole, slow);
    whole
}

#[test]
fn every_file_reads_alike_one_byte_at_a_time_and_suggested_cells_work() {
    let (folder, mut suggestions) = (inputs().join("brought"), 0);
    for case in fs::read_to_string(folder.join("cases.tsv"))
        .unwrap()
        .lines()
        .skip(1)
    {
        let [file, arguments, expect, value] = Vec::from_iter(case.split('\t'))[..] else {
            panic!("{case}")
        };
        let bytes = fs::read(folder.join(file)).unwrap();
        if arguments.starts_with("query") {
            assert_eq!(read_pairs(&bytes).0.is_err(), expect == "refusal", "{file}");
            continue;
        }
        let option = arguments
            .split(' ')
            .skip_while(|&word| word != "--cells")
            .nth(1);
        let maps = read_with(
            &bytes,
            &option.map_or(Cells::default(), |cells| cells.parse().unwrap()),
            Marks::Any,
        )
        .maps;
        assert_eq!(maps.is_err(), expect == "refusal", "{file}: {maps:?}");
        if value == "--cells" {
            let cells = maps
                .unwrap_err()
                .suggested_cells()
                .unwrap()
                .to_string()
                .parse()
                .unwrap();
            let clean: Board = fs::read_to_string(inputs().join("same/clean.txt"))
                .unwrap()
                .parse()
                .unwrap();
            assert_eq!(
                *read_with(&bytes, &cells, Marks::Any).maps.unwrap()[0].board(),
                clean,
                "{file}"
            );
            suggestions += 1;
        }
    }
    assert_eq!(suggestions, 4);
}

#[test]
fn pairs_read_back_in_any_mix_of_forms() {
    const FORMS: [&str; 9] = [
        "X Y U V",
        "X,Y U,V",
        "(X, Y) -> (U, V)",
        "[[X,Y],[U,V]],",
        "X.0;Y.0;U.00;V.",
        "AY-BV",
        "AYBV # a move",
        "(X,Y)-(U,V)",
        "| AY | BV |",
    ];
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..500 {
        let pairs = Vec::from_iter((0..rng.u8(1..5)).map(|_| [(); 4].map(|()| rng.u32(..26))));
        let header = rng
            .choice(["", "from,to\n", "x1,y1,x2,y2\n", "V1\tV2\tV3\tV4\n"])
            .unwrap();
        let mut text = format!("```csv\n# pairs\n{header}")
            + &if rng.bool() {
                format!("{}\n", pairs.len())
            } else {
                String::new()
            };
        for &[x, y, u, v] in &pairs {
            let part = |letter: char| match letter {
                'X' | 'U' => ([x, u][usize::from(letter == 'U')] + 1).to_string(),
                'Y' | 'V' => (26 - [y, v][usize::from(letter == 'V')]).to_string(),
                'A' | 'B' => {
                    char::from(b'a' + [x, u][usize::from(letter == 'B')] as u8).to_string()
                }
                _ => letter.to_string(),
            };
            text += &(String::from_iter(rng.choice(FORMS).unwrap().chars().map(part)) + "\n");
        }
        let text = (text + "```").replace('\n', rng.choice(["\n", "\r\n", "\r"]).unwrap());
        let warnings = Vec::from_iter(
            header
                .starts_with('V')
                .then_some(WarningKind::HeaderSkipped),
        );
        assert_eq!(read_pairs(text.as_bytes()), (Ok(pairs), warnings), "{text}");
    }
}

#[test]
fn a_header_selects_its_columns() {
    for text in [
        "x1,x2,y1,y2\n1,3,2,4",
        "x2,y2,x1,y1\n3,4,1,2",
        "# x1 x2 y1 y2\n1.0e+00 3E+00 2.00E+00 4.0e+00",
        "# columns: x1 x2 y1 y2 in some other file\n1 2 3 4",
        "sep=;\n;Goal X;Goal Y;note;start_x;start_y\n# none\n0;3;4;\"a;b\";1;2;;",
        "name,x1,y1,x2,y2,jumps\n#N/A,1,2,3,4,#REF!\n,,,,,",
        "1,2,3,4,#N/A\n#TODO! check this\n#5,6,7,8",
        "(y, x) -> (y, x)\n(2, 1) -> (4, 3)",
        "enemyYPos,enemyXPos,exitYPos,exitXPos\n2,1,4,3",
        "#,\"to\r\nx\",to y,from x,from y,\r\n7,3,4,1,2",
        "note,target,source\n\"#1\n\n\"\"far\"\"\n5,6,7,8\",c4,\"(1, 2)\"",
        "\"y1\" \"x1\" \"y2\" \"x2\" \"z\"\n  2 1  4 3 \"a b\"",
    ] {
        assert_eq!(
            read_pairs(text.as_bytes()),
            (Ok(vec![[0, 24, 2, 22]]), Vec::new()),
            "{text}"
        );
    }
}

#[test]
fn a_title_may_stand_above_the_pairs() {
    for text in [
        "Round 2 of 2024,,,\nJumps for my knight\ny1,x1,y2,x2\n2,1,4,3",
        "Jumps for my knight\n1,2,3,4",
        "Moves from here to there\na2 c4",
        "A,B,C,D\n1,2,3,4",
    ] {
        let expected = (Ok(vec![[0, 24, 2, 22]]), vec![WarningKind::HeaderSkipped]);
        assert_eq!(read_pairs(text.as_bytes()), expected, "{text}");
    }
}

#[test]
fn doubtful_pairs_are_refused_at_their_line() {
    for (text, complaint) in [
        ("2\r\na1 h8\r\n", "line 3: the count above says 2"),
        ("1\na1 h8\na1 h8\n", "line 3: the count above says 1"),
        ("a1x h8x\na1 h8\n", "line 1: expected"),
        ("first 1 2 3\na1 h8\n", "line 1: expected"),
        ("a1 h8\nfrom to\n", "line 2: expected"),
        ("1.5 1 2 3\n", "line 1: expected"),
        ("\nhello\n", "line 2: this line is no pair"),
        (
            "#N/A,#N/A\na1 h8",
            "line 1: `#N/A` is a spreadsheet's error",
        ),
        ("1,#DIV/0!,2,3\na1 h8", "line 1: `#DIV/0!` is"),
        ("a1 h8\n#WERT!;h8", "line 2: `#WERT!` is"),
        (
            "id,x1,y1,x2,y2\n7,1,1,8",
            "line 2: expected the header's columns",
        ),
        (
            "id,x1,y1,x2,y2\nAda,,,,\n7,1,1,8,8",
            "line 2: expected the header's columns",
        ),
        (
            "id x1 y1 x2 y2\n0 7 1 1 8 8",
            "line 2: expected the header's columns",
        ),
        (
            "id,x1,y1,x2,y2\n#7,1,1,8,8",
            "line 2: this line could be a comment",
        ),
        (
            "id,x1,y1,x2,y2\n\"a\nb\",1,1,8,8\n\"c,1,1,8,8\n7,1,1,8,8",
            "line 4: a quote is never",
        ),
        (
            "y1,x1,y2,x2\n1,1,8,8\na1 h8\n",
            "line 3: expected the header's columns",
        ),
        (
            "zeile1,spalte1,zeile2,spalte2\n1,1,8,8",
            "line 1: this line could name the columns",
        ),
        (
            "By row and then column\n1 1 8 8",
            "line 1: this line could name the columns",
        ),
        ("# sr sc tr tc\n1 1 8 8", "line 1: the header names rows"),
        ("1 1 007 0099", "line 1: 007,0099 is off"),
    ] {
        let error = read_pairs(text.as_bytes()).0.unwrap_err();
        assert!(error.starts_with(complaint), "{error}");
    }
}
