//! The pairs of `query`: plain lines, or a Moving AI scenario.

use std::io::{self, BufRead, BufReader};

use crate::{Board, Coords, Square};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::cli::failure::Failure;
use crate::cli::input::Input;
use crate::cli::values::{self, Named};

const LONGEST_LINE: usize = 4096;

pub type Pair = [Square; 2];

pub struct Pairs<'a> {
    name: String,
    text: BufReader<DecodeReaderBytes<Input, Vec<u8>>>,
    parser: Parser<'a>,
    /// The line so far, which may span two reads.
    line: Vec<u8>,
    line_number: u64,
    follows_cr: bool,
    pub bytes_read: u64,
}

struct Parser<'a> {
    board: &'a Board,
    coords: Coords,
    /// Unknown until the first line that is not blank.
    is_scenario: Option<bool>,
}

impl<'a> Pairs<'a> {
    pub fn new(input: Input, board: &'a Board, coords: Coords) -> Self {
        let name = input.name.clone();
        let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        let (text, parser) = (
            BufReader::with_capacity(256 << 10, text),
            Parser { board, coords, is_scenario: None },
        );
        Self {
            name,
            text,
            parser,
            line: Vec::new(),
            line_number: 1,
            follows_cr: false,
            bytes_read: 0,
        }
    }

    /// Appends the pairs that one read brings, up to any bad line. Returns whether more may follow.
    pub fn read_some(&mut self, pairs: &mut Vec<Pair>) -> Result<bool, Failure> {
        let arrived = match self.text.fill_buf() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(true),
            arrived => arrived.map_err(|error| Failure::of_file(&self.name, error))?,
        };
        let len = arrived.len();
        let bytes: &[u8] = if len == 0 { b"\n" } else { arrived };
        for &byte in bytes {
            let fault = |cause: String| {
                Failure::new(format!("{}: line {}: {cause}", self.name, self.line_number))
            };
            if matches!(byte, b'\n' | b'\r') {
                pairs.extend(
                    self.parser.parse(&String::from_utf8_lossy(&self.line)).map_err(fault)?,
                );
                self.line.clear();
                self.line_number += u64::from(byte == b'\r' || !self.follows_cr);
            } else if self.line.len() == LONGEST_LINE {
                return Err(fault(format!("the line is over the limit of {LONGEST_LINE} bytes")));
            } else {
                self.line.push(byte);
            }
            self.follows_cr = byte == b'\r';
        }
        self.text.consume(len);
        self.bytes_read += len as u64;
        Ok(len > 0)
    }
}

impl Parser<'_> {
    fn parse(&mut self, line: &str) -> Result<Option<Pair>, String> {
        let is_gap = |c: char| {
            c.is_whitespace() || matches!(c, ',' | ';' | '，' | '"' | '\x1a' | '\u{feff}')
        };
        let words: Vec<&str> = line.split(is_gap).filter(|word| !word.is_empty()).collect();
        let pair = match (self.is_scenario, words.as_slice()) {
            (_, []) => return Ok(None),
            (None, ["version", "1" | "1.0"]) => {
                self.is_scenario = Some(true);
                return Ok(None);
            }
            (Some(true), _) => self.scenario(&words),
            _ => self.plain(&words),
        };
        let form = match *self.is_scenario.get_or_insert(false) {
            true => "bucket, map, width, height, two squares and a length",
            false => "`X Y X Y`, `X,Y X,Y` or `a1 h8`",
        };
        let excerpt = || line.trim().chars().take(60).collect::<String>();
        pair.unwrap_or_else(|| Err(format!("expected {form}, not `{}`", excerpt()))).map(Some)
    }

    /// `None` if the words are not a pair at all.
    fn plain(&self, words: &[&str]) -> Option<Result<Pair, String>> {
        let mut words = words.iter();
        let mut square = || {
            let first = words.next()?;
            Named::chess(first).or_else(|| {
                Some(Named::Numbers(values::number(first)?, values::number(words.next()?)?))
            })
        };
        let named = [square()?, square()?];
        words.next().is_none().then(|| self.place(named, self.coords))
    }

    /// Counts from the end, because the map's name may hold spaces.
    fn scenario(&self, words: &[&str]) -> Option<Result<Pair, String>> {
        let [_bucket, _name, .., columns, rows, x, y, to_x, to_y, _length] = *words else {
            return None;
        };
        let both = |a: &str, b: &str| values::number(a).zip(values::number(b));
        let size = (self.board.columns(), self.board.rows());
        if both(columns, rows)? != size {
            return Some(Err(format!(
                "the scenario is for a {columns} x {rows} map, but this one is {} x {}",
                size.0, size.1
            )));
        }
        let named = [both(x, y)?, both(to_x, to_y)?].map(|(x, y)| Named::Numbers(x, y));
        Some(self.place(named, Coords::Screen))
    }

    fn place(&self, [from, to]: [Named; 2], coords: Coords) -> Result<Pair, String> {
        Ok([from.on(self.board, coords)?, to.on(self.board, coords)?])
    }
}
