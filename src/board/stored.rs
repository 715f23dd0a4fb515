//! The serde forms. `docs/library.md` states them, and `tests/inputs/stored.json` pins them.
//!
//! Whatever version 1 wrote must stay readable: a new form gets a new version beside it.

use std::borrow::Cow;
use std::collections::HashSet;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::de::Error as _;
use serde::ser::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::grid::Board;
use super::jump::Step;
use super::layout::TILE;
use super::memory;
use super::piece::Piece;
use super::puzzle::Puzzle;
use super::route::Route;
use super::square::Square;

#[derive(Serialize, Deserialize, Clone, Copy)]
#[serde(try_from = "u32", into = "u32")]
struct Version;

impl From<Version> for u32 {
    fn from(_: Version) -> Self {
        1
    }
}

impl TryFrom<u32> for Version {
    type Error = String;

    fn try_from(number: u32) -> Result<Self, String> {
        (number == 1).then_some(Self).ok_or_else(|| {
            format!(
                "format version {number} is unknown to this release of knightpath, which reads \
                 version 1"
            )
        })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Board", deny_unknown_fields)]
struct StoredBoard<'a> {
    version: Version,
    columns: u32,
    rows: u32,
    /// Base64 of the rows, each in whole bytes with its first square in the lowest bit.
    #[serde(borrow)]
    obstacles: Cow<'a, str>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Piece", deny_unknown_fields)]
struct StoredPiece {
    version: Version,
    /// Each step with its legs.
    jumps: Vec<(Step, Vec<Step>)>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Puzzle", deny_unknown_fields)]
struct StoredPuzzle<'a> {
    version: Version,
    board: Cow<'a, Board>,
    starts: Cow<'a, [Square]>,
    goals: Cow<'a, [Square]>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Route", deny_unknown_fields)]
struct StoredRoute<'a> {
    version: Version,
    squares: Cow<'a, [Square]>,
}

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.x, self.y).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Square {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        <(u32, u32)>::deserialize(deserializer).map(Self::from)
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (columns, rows, row_bytes) =
            (self.columns, self.rows, self.columns.div_ceil(8) as usize);
        let mut bytes: Vec<u8> =
            memory::zeroed(row_bytes * rows as usize).map_err(S::Error::custom)?;
        for (y, row) in (0..).zip(bytes.chunks_mut(row_bytes)) {
            for (bytes, word) in row.chunks_mut(TILE / 8).zip(self.obstacle_words(y)) {
                bytes.copy_from_slice(&word.to_le_bytes()[..bytes.len()]);
            }
            row[row_bytes - 1] &= used_bits(columns);
        }
        let mut text = memory::zeroed(bytes.len().div_ceil(3) * 4).map_err(S::Error::custom)?;
        STANDARD
            .encode_slice(bytes, &mut text)
            .map_err(S::Error::custom)?;
        let obstacles = String::from_utf8_lossy(&text);
        StoredBoard {
            version: Version,
            columns,
            rows,
            obstacles,
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredBoard {
            columns,
            rows,
            obstacles,
            ..
        } = StoredBoard::deserialize(deserializer)?;
        Self::check_size(columns.into(), rows.into()).map_err(D::Error::custom)?;
        let mut bytes = memory::zeroed(base64::decoded_len_estimate(obstacles.len()))
            .map_err(D::Error::custom)?;
        let length = STANDARD
            .decode_slice(&*obstacles, &mut bytes)
            .map_err(D::Error::custom)?;
        let (bytes, row_bytes) = (&bytes[..length], columns.div_ceil(8) as usize);
        if bytes.len() != row_bytes * rows as usize
            || bytes
                .chunks(row_bytes)
                .any(|row| row[row_bytes - 1] > used_bits(columns))
        {
            return Err(D::Error::custom(format!(
                "the obstacles do not fit a {columns} x {rows} map"
            )));
        }
        let board = Self::from_rows(columns, rows, |y, words| {
            for (word, eight) in words
                .iter_mut()
                .zip(bytes[y as usize * row_bytes..][..row_bytes].chunks(8))
            {
                *word = eight
                    .iter()
                    .rev()
                    .fold(0, |word, &byte| word << 8 | u64::from(byte));
            }
        });
        board.map_err(D::Error::custom)
    }
}

/// The bits of a row's last byte that are squares.
fn used_bits(columns: u32) -> u8 {
    u8::MAX >> (columns.wrapping_neg() % 8)
}

impl Serialize for Piece {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let jumps = self
            .ways()
            .map(|jump| (jump.step, jump.legs.clone()))
            .collect();
        StoredPiece {
            version: Version,
            jumps,
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Piece {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let jumps = StoredPiece::deserialize(deserializer)?.jumps;
        let pieces: Result<Vec<Self>, _> = jumps
            .iter()
            .map(|(step, legs)| Self::jump(*step, legs))
            .collect();
        match pieces.map_err(D::Error::custom)?.as_slice() {
            [] => Err(D::Error::custom("a piece needs at least one jump")),
            pieces => Ok(Self::of(pieces.iter().flat_map(Self::ways).cloned())),
        }
    }
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (starts, goals) = (self.starts().into(), self.goals().into());
        StoredPuzzle {
            version: Version,
            board: Cow::Borrowed(self.board()),
            starts,
            goals,
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredPuzzle {
            board,
            starts,
            goals,
            ..
        } = StoredPuzzle::deserialize(deserializer)?;
        Self::new(board.into_owned(), starts, goals).map_err(D::Error::custom)
    }
}

impl Serialize for Route {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredRoute {
            version: Version,
            squares: self.squares().into(),
        }
        .serialize(serializer)
    }
}

/// A route is stored without its piece and board, so this checks what holds for any.
impl<'de> Deserialize<'de> for Route {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let squares = StoredRoute::deserialize(deserializer)?.squares.into_owned();
        let is_jump = |two: &[Square]| two[0].span_to(two[1]) <= Piece::MAX_LEAP;
        let mut seen = HashSet::new();
        let fault = if squares.is_empty() {
            "a route needs at least one square"
        } else if squares.iter().any(|at| at.x.max(at.y) >= Board::MAX_SIDE) {
            "a route has a square that is on no board"
        } else if !squares.windows(2).all(is_jump) {
            "a route has a jump that is over the limit"
        } else if !squares.iter().all(|&square| seen.insert(square)) {
            "a shortest route has no square twice"
        } else {
            return Ok(Self::new(squares));
        };
        Err(D::Error::custom(fault))
    }
}
