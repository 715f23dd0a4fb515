//! What each line of pairs means: a pair, a part of the preamble, or nothing.

use super::clean;
use super::named::Named;
use super::sheet::{self, Columns};
use super::surface::{Pair, Surface};
use super::tokens::{self, Tokens, is_chess_name, whole_number};
use crate::board::Coords;
use crate::map::warning::{Warning, WarningKind};
use crate::map::{excerpt, text};

const FORMS: &str = "`X Y X Y`, `X,Y X,Y` or `a1 h8`";

#[derive(Default)]
pub(crate) struct Parser {
    /// The map's columns and rows; `None` on the endless board.
    size: Option<(u32, u32)>,
    pub(super) line: u64,
    pairs: u64,
    /// The count that opens the input, if any, and how it was typed.
    count: Option<u64>,
    count_text: String,
    header_line: Option<u64>,
    /// If a header names them, and they are not just the four in their usual order.
    columns: Option<Columns>,
    is_scenario: bool,
    pub(crate) map_name: Option<String>,
    has_had_empty_cell: bool,
    pub(crate) warnings: Vec<Warning>,
}

impl Parser {
    pub(super) fn new(size: Option<(u32, u32)>) -> Self {
        Self { size, line: 1, ..Self::default() }
    }

    /// Takes up to `most` [clean] lines from the front of `bytes`, for as long as
    /// [`parse`](Self::parse) would have nothing to say of them. Returns their length.
    #[inline]
    pub(super) fn take_clean<S: Surface>(
        &mut self,
        (bytes, most): (&[u8], u64),
        surface: &S,
        mut keep: impl FnMut(Pair<S>),
    ) -> usize {
        if self.pairs == 0 || self.is_scenario || self.columns.is_some() {
            return 0;
        }
        let most = self.count.map_or(most, |count| most.min(count - self.pairs));
        let (mut rest, mut taken) = (bytes, 0);
        while taken < most
            && let Some(([from, to], after)) = clean::pair(rest, surface)
        {
            keep((from, to));
            (rest, taken) = (after, taken + 1);
        }
        (self.pairs, self.line) = (self.pairs + taken, self.line + taken);
        bytes.len() - rest.len()
    }

    pub(super) fn parse<S: Surface>(
        &mut self,
        line: &str,
        surface: &S,
    ) -> Result<Option<Pair<S>>, String> {
        if self.pairs == 0 && !self.is_scenario && self.takes_as_sheets_header(line) {
            return Ok(None);
        }
        let plain = tokens::plain(line);
        let tokens = tokens::split(&plain);
        let pair = match self.columns {
            _ if tokens.words.is_empty() && sheet::error_in(&plain).is_none() => return Ok(None),
            _ if tokens.words.len() <= 1 && is_fence(&plain) => return Ok(None),
            _ if self.is_scenario => self.scenario(line)?,
            Some(columns) => columns
                .select(line)
                .and_then(|pair| self.plain(&tokens::split(&tokens::plain(&pair)))),
            None => self.plain(&tokens),
        };
        if let Some(cell) = pair.is_none().then(|| sheet::error_in(&plain)).flatten() {
            return Err(format!(
                "`{}` is a spreadsheet's error, where a square should be",
                excerpt::escaped(cell)
            ));
        }
        let placed = pair.map(|[from, to]| Ok((surface.place(&from)?, surface.place(&to)?)));
        let may_be_names = self.pairs == 0 && self.header_line.is_none() && names_columns(&tokens);
        match placed {
            Some(Ok(_)) if self.count == Some(self.pairs) => {
                Err(format!("the count above says {} pairs, but more follow", self.pairs))
            }
            Some(Ok(pair)) => {
                if may_be_names {
                    self.warn(WarningKind::HeaderOrPair);
                } else if tokens.has_empty_cell
                    && !self.is_scenario
                    && self.columns.is_none()
                    && !std::mem::replace(&mut self.has_had_empty_cell, true)
                {
                    self.warn(WarningKind::EmptyCellSkipped);
                }
                self.pairs += 1;
                Ok(Some(pair))
            }
            Some(Err(off_map)) if !may_be_names => Err(off_map),
            _ if self.pairs == 0 && !self.is_scenario && self.takes_as_preamble(&tokens) => {
                Ok(None)
            }
            _ => Err(self.not_a_pair(line)),
        }
    }

    fn plain(&self, tokens: &Tokens<'_>) -> Option<[Named; 2]> {
        let mut words = tokens.words.as_slice();
        let pair = [Named::take(&mut words)?, Named::take(&mut words)?];
        let has_sign = tokens.words.iter().any(|word| word.starts_with('-'));
        (words.is_empty() && !(has_sign && self.size.is_some())).then_some(pair)
    }

    /// Counts from the end, because the map's name may hold spaces.
    fn scenario(&mut self, line: &str) -> Result<Option<[Named; 2]>, String> {
        // The name is a file's, so it is not folded and may hold an apostrophe.
        let is_gap = |c: char| {
            c != '\'' && text::fold(c).is_some_and(|c| c.is_whitespace() || matches!(c, ',' | ';'))
        };
        let words = Vec::from_iter(line.split(is_gap).filter(|word| !word.is_empty()));
        let [_bucket, ref name @ .., columns, rows, x, y, to_x, to_y, _length] = words[..] else {
            return Ok(None);
        };
        let [columns, rows, x, y, to_x, to_y] = [columns, rows, x, y, to_x, to_y].map(text::folded);
        let Some(stated) =
            whole_number(&columns).zip(whole_number(&rows)).filter(|_| !name.is_empty())
        else {
            return Ok(None);
        };
        let name = excerpt::escaped(&name.join(" "));
        let (width, height) =
            self.size.ok_or("a scenario is for a map, not for an endless board")?;
        let first = self.map_name.get_or_insert_with(|| name.clone());
        if *first != name {
            return Err(format!(
                "the scenario names a second map, {name}, after {first}; give each map its own"
            ));
        } else if stated != (width.into(), height.into()) {
            return Err(format!(
                "the scenario is for a {columns} x {rows} map, but this one is {width} x {height}"
            ));
        }
        let named = |numbers: [&str; 2]| {
            let mut named = Named::take(&mut numbers.as_slice())
                .filter(|named| named.numbers.coords.is_none())?;
            named.numbers.coords = Some(Coords::Screen);
            Some(named)
        };
        Ok(named([&x, &y]).zip(named([&to_x, &to_y])).map(Into::into))
    }

    /// Takes Excel's `sep=;`, or a header whose columns must be selected. NumPy writes its header as a comment.
    fn takes_as_sheets_header(&mut self, line: &str) -> bool {
        let comment = line.trim_start().strip_prefix('#');
        let columns = Columns::named_by(comment.unwrap_or(line));
        // A longer comment may be a sentence.
        let is_header = |columns: &Columns| {
            if columns.has_others() { comment.is_none() } else { !columns.are_in_order() }
        };
        let Some(columns) = columns.filter(is_header).filter(|_| self.columns.is_none()) else {
            return self.line == 1
                && line.trim_matches('"').strip_prefix("sep=").is_some_and(|rest| rest.len() == 1);
        };
        (self.columns, self.header_line) = (Some(columns), Some(self.line));
        true
    }

    /// Takes a scenario's first line, a count or a header. A line that is partly a pair is none of those.
    fn takes_as_preamble(&mut self, tokens: &Tokens<'_>) -> bool {
        let starts_like_a_square =
            |word: &&str| word.bytes().take(2).any(|byte| byte.is_ascii_digit());
        match tokens.words[..] {
            ["version", "1" | "1.0"] => self.is_scenario = true,
            [only]
                if self.count.is_none() && whole_number(only).is_some_and(|count| count >= 0) =>
            {
                self.count = whole_number(only).map(|count| count as u64);
                self.count_text = only.to_owned();
            }
            _ if self.header_line.is_none()
                && (names_columns(tokens) || !tokens.words.iter().any(starts_like_a_square)) =>
            {
                self.header_line = Some(self.line);
                self.warn(WarningKind::HeaderSkipped);
            }
            _ => return false,
        }
        true
    }

    fn not_a_pair(&self, line: &str) -> String {
        let form = if self.is_scenario {
            "bucket, map, width, height, two squares and a length"
        } else if self.columns.is_some() {
            "the header's columns, with a whole number in the four that it names"
        } else {
            FORMS
        };
        let start = String::from_iter(line.trim().chars().take(60));
        format!("expected {form}, not `{}`", excerpt::escaped(&start))
    }

    pub(super) fn finish(&mut self) -> Result<(), String> {
        if let Some(line) = self.header_line.filter(|_| self.pairs == 0 && self.count.is_none()) {
            self.line = line;
            self.warnings.clear();
            return Err(format!("this line is no pair, and none follows it; write {FORMS}"));
        } else if self.count.is_some_and(|count| count != self.pairs) {
            let (count, pairs) = (&self.count_text, self.pairs);
            return Err(format!(
                "the count above says {count} pairs, but the input ends after {pairs}"
            ));
        }
        Ok(())
    }

    fn warn(&mut self, kind: WarningKind) {
        self.warnings.push(Warning::new(kind, self.line));
    }
}

fn is_fence(line: &str) -> bool {
    ["```", "~~~"].iter().any(|fence| line.trim_start().starts_with(fence))
        && !line.contains(|c: char| c.is_ascii_digit())
}

/// Whether the words are a table's default names, as `V1,V2` or `x1,y1,x2,y2` are, though they look like squares.
fn names_columns(tokens: &Tokens<'_>) -> bool {
    let words = &tokens.words;
    let letter = |word: &str| word.as_bytes()[0].to_ascii_lowercase();
    let is_short = |word: &&str| is_chess_name(word) && word.len() == 2;
    let are_axes =
        words.iter().all(|word| b"xy".contains(&letter(word)) && word.ends_with(['0', '1', '2']));
    let count_up = words.windows(2).all(|two| {
        is_short(&two[0])
            && is_short(&two[1])
            && letter(two[0]) == letter(two[1])
            && two[0].as_bytes()[1] + 1 == two[1].as_bytes()[1]
    });
    // A letter of a chessboard's files is far likelier to be a square.
    let is_counted = count_up && words[0].ends_with(['0', '1']) && letter(words[0]) > b'h';
    (words.len() == 4 || words.len() == 2 && tokens.has_separators)
        && words.iter().all(is_short)
        && (are_axes || is_counted)
}
