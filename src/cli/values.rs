//! Sizes, leaps and squares as they are typed.

use std::fmt;
use std::str::FromStr;

use crate::{Board, Coords, Piece, Square};
use clap::builder::{PathBufValueParser, TypedValueParser};

use crate::cli::output::Picture;

/// A whole number. One too large for a `u32` is over every limit anyway, so it saturates.
pub fn number(text: &str) -> Option<u32> {
    let is_digits = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_digits.then(|| text.parse().unwrap_or(u32::MAX))
}

fn two_numbers(text: &str, separators: &[char]) -> Option<(u32, u32)> {
    let (first, second) = text.split_once(separators)?;
    number(first.trim()).zip(number(second.trim()))
}

pub fn size(text: &str) -> Result<(u32, u32), &'static str> {
    two_numbers(text, &['x', 'X', '×'])
        .ok_or("write the columns, `x` and the rows, such as 150x100")
}

pub fn leaper(text: &str) -> Result<Piece, String> {
    let (a, b) = two_numbers(text, &[',']).ok_or("write two whole numbers, such as 1,2")?;
    Piece::leaper(a, b).map_err(|error| error.to_string())
}

pub fn picture() -> impl TypedValueParser<Value = Picture> {
    PathBufValueParser::new().try_map(Picture::at)
}

/// A square whose place depends on the map's height.
#[derive(Clone, Copy)]
pub enum Named {
    /// In the coordinates that the user chose.
    Numbers(u32, u32),
    /// A file and a rank, each from 1.
    Chess(u8, u32),
}

impl Named {
    pub fn chess(text: &str) -> Option<Self> {
        let file = text.bytes().next().filter(u8::is_ascii_alphabetic)?;
        Some(Self::Chess(file.to_ascii_lowercase() - b'a' + 1, number(&text[1..])?))
    }

    /// The square, or a sentence that says it is off the map.
    pub fn on(self, board: &Board, coords: Coords) -> Result<Square, String> {
        let (numbers, coords) = match self {
            Self::Numbers(x, y) => ((x, y), coords),
            Self::Chess(file, rank) => ((file.into(), rank), Coords::Statement),
        };
        let square = coords.square(numbers, board.rows()).filter(|&square| board.contains(square));
        square.ok_or_else(|| {
            let origin =
                if coords == Coords::Screen { "0 at the top left" } else { "1 at the bottom left" };
            format!(
                "{self} is off the {} x {} map, whose squares count from {origin}",
                board.columns(),
                board.rows()
            )
        })
    }
}

impl FromStr for Named {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers = two_numbers(text, &[',']).map(|(x, y)| Self::Numbers(x, y));
        numbers
            .or_else(|| Self::chess(text))
            .ok_or("write X,Y such as 2,3, or a chess name such as e4")
    }
}

impl fmt::Display for Named {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Numbers(x, y) => write!(f, "{x},{y}"),
            Self::Chess(file, rank) => write!(f, "{}{rank}", char::from(b'a' + file - 1)),
        }
    }
}
