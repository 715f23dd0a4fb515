//! Random maps in random mixes of the forms that people save.

use fastrand::Rng;

use super::read;
use crate::{Board, Puzzle, Square};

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
        let between_cells =
            pick(rng, &["", "", "", "", " ", ",", ", ", "\t", ";", "\u{a0}", "\u{3000}"]);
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
            header: (rng.u8(..4) > 0)
                .then(|| pick(rng, &[" ", " ", "\t", ",", ", ", "x", " x ", "×", ";", "\n"])),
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
            let label =
                if self.is_picture { format!("{} | ", cells.len() - y) } else { String::new() };
            lines.push(
                label + &Vec::from_iter(row.iter().map(char::to_string)).join(self.between_cells),
            );
        }
        let mut text = lines.join(self.between_rows).replace('*', &self.obstacle.to_string());
        if self.is_lower_case {
            text = text.to_lowercase();
        }
        if self.has_ellipses {
            text = text.replace("...", "…");
        }
        if self.is_full_width {
            let widen = |c: char| {
                if c.is_ascii_graphic() { char::from_u32(c as u32 + 0xfee0).unwrap() } else { c }
            };
            text = text.chars().map(widen).collect();
        }
        if self.is_fenced {
            text = format!("```text\n{text}\n```\n");
        }
        let text = (self.title.map_or(String::new(), |title| format!("{title}\n")) + &text)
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
    let columns =
        if rng.bool() { rng.u32(2..12) } else { pick(rng, &[31, 32, 63, 64, 65, 128, 130]) };
    let rows = if rng.u8(..8) > 0 { rng.u32(2..8) } else { rng.u32(30..36) };
    let (mut board, percent) = (Board::new(columns, rows).unwrap(), rng.u32(..100));
    let mut cells = vec![vec!['.'; columns as usize]; rows as usize];
    let mut squares = Vec::from_iter(
        (0..columns * rows).map(|index| Square::new(index % columns, index / columns)),
    );
    rng.shuffle(&mut squares);
    for (index, &square) in squares.iter().enumerate() {
        let cell =
            "KH".chars().nth(index).unwrap_or(if rng.u32(..100) < percent { '*' } else { '.' });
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
        assert!(
            reading.maps.as_ref().is_ok_and(|maps| *maps == [puzzle.clone()]),
            "{form:?}\n{puzzle}{reading:?}"
        );
        assert_eq!(reading.warnings.len(), usize::from(form.title.is_some()), "{form:?}\n{puzzle}");
    }
}

#[test]
fn a_lost_or_added_cell_or_a_lost_row_is_never_read() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..4000 {
        let (mut cells, _) = random_map(&mut rng);
        let form = Form { header: Some(" "), ..Form::random(&mut rng) };
        let size = (cells[0].len(), cells.len());
        let (x, y) = (rng.usize(..size.0), rng.usize(..size.1));
        match rng.u8(..3) {
            0 => drop(cells.remove(y)),
            1 => drop(cells[y].remove(x)),
            _ => cells[y].insert(x + rng.usize(..2), pick(&mut rng, &['.', '*'])),
        }
        assert!(read(form.write(size, &cells)).maps.is_err(), "{form:?}\n{cells:?}");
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
