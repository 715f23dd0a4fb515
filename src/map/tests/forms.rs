//! Random maps in random mixes of the forms that people save.

use fastrand::Rng;

use super::{read, read_with};
use crate::{Board, Marks, Puzzle, Square, WarningKind};

type Cells = Vec<Vec<char>>;

const TITLES: [&str; 7] = [
    "Sample Input 1",
    "# The Chivalrous Cow",
    "输入样例 #1",
    "**Input**",
    "Пример 2:",
    "예제 입력 1",
    "Test 3\n\nby the barn, 10 x 11",
];

#[derive(Debug)]
struct Form {
    header: Option<&'static str>,
    between_cells: &'static str,
    between_rows: &'static str,
    line_end: &'static str,
    title: Option<&'static str>,
    is_picture: bool,
    is_fenced: bool,
    is_full_width: bool,
    has_ellipses: bool,
    is_lower_case: bool,
    obstacle: char,
    encoding: u8,
}

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

impl Form {
    fn random(rng: &mut Rng) -> Self {
        let between_cells = pick(
            rng,
            &[
                "", "", "", "", " ", ",", ", ", "\t", ";", "\u{a0}", "\u{3000}",
            ],
        );
        let between_rows = match between_cells {
            "" => pick(rng, &["\n", "\n", "\n\n", "  \n    ", "\n\t", " "]),
            "," => pick(rng, &["\n", ",,,\n"]),
            _ => pick(rng, &["\n", "\n\n", " \n  "]),
        };
        let mut sometimes = || rng.u8(..4) == 0;
        Self {
            is_picture: between_cells == " " && sometimes(),
            is_fenced: sometimes(),
            is_full_width: sometimes(),
            has_ellipses: between_cells.is_empty() && sometimes(),
            is_lower_case: sometimes(),
            title: sometimes().then(|| pick(rng, &TITLES)),
            header: (rng.u8(..4) > 0).then(|| {
                pick(
                    rng,
                    &[" ", " ", "\t", ",", ", ", "x", " x ", "×", ";", "\n"],
                )
            }),
            line_end: pick(rng, &["\n", "\r\n", "\r"]),
            obstacle: pick(rng, &['*', '*', '#']),
            encoding: rng.u8(..6),
            between_cells,
            between_rows,
        }
    }

    fn write(&self, (columns, rows): (usize, usize), cells: &Cells) -> Vec<u8> {
        let mut lines = Vec::from_iter(self.header.map(|gap| format!("{columns}{gap}{rows}")));
        for (y, row) in cells.iter().enumerate() {
            let label = if self.is_picture {
                format!("{} | ", cells.len() - y)
            } else {
                String::new()
            };
            lines.push(
                label + &Vec::from_iter(row.iter().map(char::to_string)).join(self.between_cells),
            );
        }
        let mut text = lines
            .join(self.between_rows)
            .replace('*', &self.obstacle.to_string());
        if self.is_lower_case {
            text = text.to_lowercase();
        }
        if self.has_ellipses {
            text = text.replace("...", "…");
        }
        if self.is_full_width {
            let widen = |c: char| {
                if c.is_ascii_graphic() {
                    char::from_u32(c as u32 + 0xfee0).unwrap()
                } else {
                    c
                }
            };
            text = text.chars().map(widen).collect();
        }
        if self.is_fenced {
            text = format!("```text\n{text}\n```\n");
        }
        let text = (self
            .title
            .map_or(String::new(), |title| format!("{title}\n"))
            + &text)
            .replace('\n', self.line_end);
        let marked = format!("\u{feff}{text}");
        match self.encoding {
            0 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            1 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            2 => marked.into(),
            _ => text.into(),
        }
    }
}

fn random_map(rng: &mut Rng) -> (Cells, Puzzle) {
    let columns = if rng.bool() {
        rng.u32(2..12)
    } else {
        pick(rng, &[31, 32, 63, 64, 65, 128, 130])
    };
    let rows = if rng.u8(..8) > 0 {
        rng.u32(2..8)
    } else {
        rng.u32(30..36)
    };
    let (mut board, percent) = (Board::new(columns, rows).unwrap(), rng.u32(..100));
    let mut cells = vec![vec!['.'; columns as usize]; rows as usize];
    let mut squares = Vec::from_iter(
        (0..columns * rows).map(|index| Square::new(index % columns, index / columns)),
    );
    rng.shuffle(&mut squares);
    for (index, &square) in squares.iter().enumerate() {
        let cell = "KH"
            .chars()
            .nth(index)
            .unwrap_or(if rng.u32(..100) < percent { '*' } else { '.' });
        cells[square.y as usize][square.x as usize] = cell;
        board.set_obstacle(square, cell == '*').unwrap();
    }
    (cells, Puzzle::new(board, squares[0], squares[1]).unwrap())
}

#[test]
fn any_mix_of_forms_reads_back_as_the_same_board() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..4000 {
        let ((cells, puzzle), form) = (random_map(&mut rng), Form::random(&mut rng));
        let reading = read(form.write((cells[0].len(), cells.len()), &cells));
        // Without a header, two rows show no pattern in their spacing, and a title may fit as a
        // row.
        let has_blank_space = ["\n\n", "\n\t", "  \n    ", " \n  "].contains(&form.between_rows);
        let is_doubtful = form.header.is_none()
            && (cells.len() == 2 && has_blank_space || form.title.is_some() && cells[0].len() <= 4);
        if is_doubtful && reading.maps.is_err() {
            continue;
        }
        let warnings = Vec::from_iter(reading.warnings.iter().map(|warning| warning.kind()));
        assert!(
            reading
                .maps
                .as_ref()
                .is_ok_and(|maps| *maps == [puzzle.clone()])
                && warnings == Vec::from_iter(form.title.map(|_| WarningKind::TitleSkipped)),
            "{form:?}\n{puzzle}{reading:?}"
        );
    }
}

#[test]
fn a_lost_or_added_cell_or_a_lost_row_is_never_read() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..4000 {
        let (mut cells, _) = random_map(&mut rng);
        let form = Form {
            header: Some(" "),
            ..Form::random(&mut rng)
        };
        let size = (cells[0].len(), cells.len());
        let (x, y) = (rng.usize(..size.0), rng.usize(..size.1));
        match rng.u8(..3) {
            0 => drop(cells.remove(y)),
            1 => drop(cells[y].remove(x)),
            _ => cells[y].insert(x + rng.usize(..2), pick(&mut rng, &['.', '*'])),
        }
        assert!(
            read(form.write(size, &cells)).maps.is_err(),
            "{form:?}\n{cells:?}"
        );
    }
}

#[test]
fn a_stream_of_maps_reads_back_across_many_refills() {
    let mut rng = Rng::with_seed(3);
    let maps = Vec::from_iter((0..600).map(|_| random_map(&mut rng).1));
    let text = String::from_iter(maps.iter().map(Puzzle::to_string));
    assert_eq!(read(&text).maps.unwrap(), maps);
    assert_eq!(read(text.replace('\n', "\r\n")).maps.unwrap(), maps);
}

/// For each: the option, and the characters in place of `.*KH`.
const ALPHABETS: [(&str, &str); 6] = [
    ("start=K", ".*KH"),
    ("open=0,blocked=1,start=2,goal=3", "0123"),
    ("open=1,blocked=0", "10KH"),
    ("blocked=X,start=S,goal=E", ".XSE"),
    ("open=-_,blocked=~TW", "_WKH"),
    ("open=□,blocked=■,start=♞", "□■♞H"),
];

/// For each: what opens the grid, opens a row, parts cells, closes a row, parts rows and closes the
/// grid.
const PRINTS: [[&str; 6]; 14] = [
    ["[", "[", ", ", "]", ", ", "]"],
    ["[\n", "  [\n    ", ",\n    ", "\n  ]", ",\n", "\n]\n"],
    ["{\"grid\": [", "\"", "", "\"", ",", "]}"],
    ["grid = [\n", "    ['", "', '", "']", ",\n", ",\n]\n"],
    ["(", "(", ", ", ")", ",\n ", ")"],
    ["[", "[", " ", "]", "\n ", "]\n"],
    ["array([", "[", ", ", "]", ",\n       ", "], dtype=int8)\n"],
    ["int map[9][9] = {", "{", ",", "}", ",\n\t", "};\n"],
    ["const char *map[] = {\n", "\"", "", "\"", ",\n", "\n};\n"],
    ["| | |\n|---|:-:|\n", "| ", " | ", " |", "\n", "\n"],
    [
        "Sample Input\nCOLUMNSxROWS\n",
        "",
        "",
        "",
        "\n",
        "\n\nSample Output\n```\n77\n```\n",
    ],
    ["1\nCOLUMNSxROWS\n", "", " ", "", "\n", "\n"],
    ["height ROWS\nwidth COLUMNS\nmap\n", "", "", "", "\n", "\n"],
    ["COLUMNSxROWS\r\n", "", "", "", "\r\n", "\r\n"],
];

#[test]
fn any_alphabet_reads_back_as_programs_print_it() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..3000 {
        let ((cells, puzzle), (option, letters)) =
            (random_map(&mut rng), pick(&mut rng, &ALPHABETS));
        let [
            open,
            open_row,
            between_cells,
            close_row,
            between_rows,
            close,
        ] = pick(&mut rng, &PRINTS);
        let letter = |cell: &char| {
            letters
                .chars()
                .nth(".*KH".find(*cell).unwrap())
                .unwrap()
                .to_string()
        };
        let row = |row: &Vec<char>| {
            [
                open_row,
                &Vec::from_iter(row.iter().map(letter)).join(between_cells),
                close_row,
            ]
            .concat()
        };
        let open = open
            .replace("COLUMNS", &cells[0].len().to_string())
            .replace("ROWS", &cells.len().to_string());
        let text = open + &Vec::from_iter(cells.iter().map(row)).join(between_rows) + close;
        let reading = read_with(&text, &option.parse().unwrap(), Marks::One);
        assert!(
            reading.maps.as_ref().is_ok_and(|maps| *maps == [puzzle]),
            "{option}\n{text}\n{reading:?}"
        );
    }
}

#[test]
#[ignore = "long"]
fn a_decorated_or_relettered_first_row_is_never_dropped() {
    const BEFORE: [&str; 8] = [
        "",
        "",
        "#N/A",
        "Input: ",
        "first row ",
        "row0=",
        "Map:",
        "输入：",
    ];
    const AFTER: [&str; 7] = [
        "",
        "",
        " <- top row",
        "  # the hay is further down",
        "// north",
        " (first line)",
        "here we go",
    ];
    let mut rng = Rng::with_seed(5);
    for _ in 0..6000 {
        let ((cells, puzzle), gap) = (
            random_map(&mut rng),
            pick(&mut rng, &["", "", " ", ",", "\t"]),
        );
        let mut rows = Vec::from_iter(
            cells
                .iter()
                .map(|row| Vec::from_iter(row.iter().map(char::to_string)).join(gap)),
        );
        rows[0] = if rng.bool() {
            let letters = Vec::from_iter(
                pick(&mut rng, &["OXSE", "oxse", "_WAB", "0X23", "fwKH", ".TSG"]).chars(),
            );
            rows[0]
                .chars()
                .map(|cell| ".*KH".find(cell).map_or(cell, |role| letters[role]))
                .collect()
        } else {
            [pick(&mut rng, &BEFORE), &rows[0], pick(&mut rng, &AFTER)].concat()
        };
        let reading = read_with(rows.join("\n"), &Default::default(), Marks::Any);
        let is_whole = |maps: &Vec<Puzzle>| maps[0].board() == puzzle.board();
        assert!(
            reading.maps.as_ref().map_or(true, is_whole),
            "{}",
            rows.join("\n")
        );
    }
}
