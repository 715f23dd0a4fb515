//! The likely fix for each error, in the terms of the map's own format and cells.

use super::error_kind::ReadErrorKind as Kind;
use super::form::Form;
use crate::board::Error;

#[rustfmt::skip]
pub(super) fn likely_fix(kind: &Kind, has_excerpt: bool, is_custom: bool, header: Option<Form>) -> Option<&'static str> {
    let is_moving_ai = header == Some(Form::MovingAi);
    Some(match kind {
        Kind::Io(_) | Kind::Size(Error::OutOfMemory) => return None,
        // The text at fault is the first title.
        Kind::NoMap if has_excerpt => "all of its text reads as a title; a map is rows of cells, best below a header of columns and rows",
        Kind::UnknownCharacter(_) if is_custom => "it is in no role; a role that is named has only the characters given for it",
        Kind::UnknownCharacter(_) if is_moving_ai => "the cells of a Moving AI map are `.`, `G` and `S` (open) and `@`, `O`, `T` and `W` (obstacles)",
        Kind::NoStart | Kind::NoGoal if is_custom => "mark it with a character of its role",
        Kind::EmptyCell if is_custom => "fill each cell, the open ones too",
        Kind::RowLength { .. } if is_moving_ai => "every row needs as many cells as the header's `width`",
        Kind::RowLength { .. } if is_custom => "every row needs as many cells as the map has columns",
        Kind::MissingRows { .. } | Kind::SurplusRow { .. } if is_moving_ai => "the map needs as many rows as the header's `height`",
        Kind::NoMap | Kind::Size(_) | Kind::BadHeader | Kind::NegativeSize => "a map starts with its columns and rows, such as `10 11`, and then has a line for each row",
        Kind::NulByte | Kind::NotUtf8 => "save the file as UTF-8, or as UTF-16 with a byte order mark",
        Kind::LineTooLong | Kind::TitleTooLong => "check that this is the right file, and remove the text above the map",
        Kind::BadMovingAiHeader => "`type octile` is followed by `height N`, `width N` and `map`",
        Kind::UnknownCharacter(_) => "the cells are `.` (open), `*` or `#` (obstacle), `K` (start) and `H` (goal)",
        Kind::RowLength { expected, found } if found < expected && (expected - found) % 2 == 0 => "Markdown eats pairs of `*`; if this was pasted, copy it again from the source or a code block",
        Kind::RowLength { .. } if header.is_none() => "every row needs as many cells as the first",
        Kind::RowLength { .. } => "every row needs as many cells as the map has columns, the header's first number",
        Kind::RowsRunTogether => "put each row on its own line, below a header of columns and rows",
        Kind::UnevenSpacing => "put a gap between all the cells of a row, or between none",
        Kind::EmptyCell => "write `.` in each open cell",
        Kind::WideGap | Kind::UnevenIndent => "write a cell for each square; if the spaces mean nothing, remove them or add a header of columns and rows",
        Kind::EmptyRow => "write a cell for each square; if the line means nothing, remove it or add a header of columns and rows",
        Kind::WrongLabel { .. } => "a picture's rows count down to 1; check that none was lost",
        Kind::MissingRows { .. } => "add the missing rows, or correct the header's second number",
        Kind::SurplusRow { .. } => "remove the row, correct the header's second number, or give a next map its own header",
        Kind::NoStart => "mark the start with K",
        Kind::NoGoal => "mark the goal with H",
        Kind::SecondStart { .. } | Kind::SecondGoal { .. } => "keep one of them",
        Kind::SecondMap => "give each map its own file",
        Kind::MapAfterHeaderless => "give every map a header of columns and rows",
        Kind::LoneNumber => "remove it; only the first map's header may take two lines",
        Kind::TextAfterMap => "remove it; only one pasted answer, with its title, may follow the last map",
        Kind::TitleOrRow => "leave only cells on the line if it is a row; if not, remove it or add a header of columns and rows",
        Kind::HeaderOrRow => "write a header as COLUMNSxROWS, such as `2x3`, which no row can be",
        Kind::MapCount { .. } => "correct the count, or remove it",
        Kind::OtherLayout { fix, .. } => fix,
        Kind::OtherFormat(_) => "only a map with one character for each square, such as `type octile`, can be read",
    })
}
