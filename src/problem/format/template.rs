//! Text with *slots* such as `{side}`, in which a case's values go.

use crate::map::text;
use crate::problem::case::Case;
use crate::problem::ends::End;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Rows,
    Columns,
    Side,
    Row(End),
    Column(End),
    ChessName(End),
    LeapA,
    LeapB,
    Map,
    List(Listed),
    Count(Listed),
    Case,
    Jumps,
    Squares,
    Table,
    Route,
    Move,
}

/// What an input may list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Listed {
    Obstacles,
    Goals,
}

/// The slots that a kind of template may have, by their names.
pub type Names = &'static [(&'static str, Slot)];

pub const SLOTS: Names = &[
    ("rows", Slot::Rows),
    ("columns", Slot::Columns),
    ("side", Slot::Side),
    ("start.row", Slot::Row(End::Start)),
    ("start.column", Slot::Column(End::Start)),
    ("goal.row", Slot::Row(End::Goal)),
    ("goal.column", Slot::Column(End::Goal)),
    ("start", Slot::ChessName(End::Start)),
    ("goal", Slot::ChessName(End::Goal)),
    ("leap.a", Slot::LeapA),
    ("leap.b", Slot::LeapB),
    ("map", Slot::Map),
    ("obstacles", Slot::List(Listed::Obstacles)),
    ("obstacles.count", Slot::Count(Listed::Obstacles)),
    ("goals", Slot::List(Listed::Goals)),
    ("goals.count", Slot::Count(Listed::Goals)),
    ("case", Slot::Case),
    ("jumps", Slot::Jumps),
    ("squares", Slot::Squares),
    ("table", Slot::Table),
    ("route", Slot::Route),
];

/// Those of one entry of a list, whose square takes the start's place.
pub const ITEM_SLOTS: Names = &[
    ("row", Slot::Row(End::Start)),
    ("column", Slot::Column(End::Start)),
    ("square", Slot::ChessName(End::Start)),
    ("move", Slot::Move),
];

pub struct Template {
    pub fields: Vec<Field>,
    pub tail: Literal,
}

/// A slot, and the text before it.
pub struct Field {
    pub before: Literal,
    pub slot: Slot,
    /// Whether white space follows it.
    pub ends_word: bool,
}

pub struct Literal {
    pub text: String,
    /// As they look in an input that has been folded.
    pub words: Vec<String>,
}

/// What is wrong with a template.
pub enum TemplateError<'a> {
    UnknownSlot(&'a str),
    LoneBrace(char),
}

impl Listed {
    pub const ALL: [Self; 2] = [Self::Obstacles, Self::Goals];

    pub fn count_in(self, case: &Case) -> i32 {
        match self {
            Self::Obstacles => case.obstacle_count() as i32,
            Self::Goals => case.goals.len() as i32,
        }
    }
}

impl Slot {
    /// Whether it holds the numbers of an answer.
    pub fn is_answer(self) -> bool {
        matches!(self, Self::Jumps | Self::Squares | Self::Table)
    }

    /// As a template has it.
    pub fn typed(self) -> String {
        self.typed_among(SLOTS)
    }

    pub fn typed_among(self, names: Names) -> String {
        let name = names
            .iter()
            .find(|&&(_, slot)| slot == self)
            .map_or("", |&(name, _)| name);
        format!("{{{name}}}")
    }
}

impl Literal {
    pub fn new(text: String) -> Self {
        let words = text::folded(&text)
            .split_ascii_whitespace()
            .map(str::to_owned)
            .collect();
        Self { text, words }
    }

    /// Most are a byte or none, for which a call to copy them would be most of the work.
    #[inline(always)]
    pub fn write(&self, out: &mut Vec<u8>) {
        match self.text.as_bytes() {
            [] => {}
            &[byte] => out.push(byte),
            bytes => out.extend_from_slice(bytes),
        }
    }
}

impl Template {
    /// `{{` and `}}` are braces.
    pub fn new(typed: &str, names: Names) -> Result<Self, TemplateError<'_>> {
        let mut fields = Vec::new();
        let mut text = String::new();
        let mut rest = typed;
        while let Some(character) = rest.chars().next() {
            rest = &rest[character.len_utf8()..];
            if !"{}".contains(character) {
                text.push(character);
            } else if let Some(after) = rest.strip_prefix(character) {
                text.push(character);
                rest = after;
            } else {
                let slot = rest
                    .split_once('}')
                    .filter(|(name, _)| character == '{' && !name.contains(['{', '\n']));
                let (name, after) = slot.ok_or(TemplateError::LoneBrace(character))?;
                let known = names.iter().find(|(known, _)| *known == name);
                let &(_, slot) = known.ok_or(TemplateError::UnknownSlot(name))?;
                let ends_word = after
                    .chars()
                    .next()
                    .is_none_or(|next| next.is_ascii_whitespace());
                fields.push(Field {
                    before: Literal::new(std::mem::take(&mut text)),
                    slot,
                    ends_word,
                });
                rest = after;
            }
        }
        Ok(Self {
            fields,
            tail: Literal::new(text),
        })
    }

    /// The same, ending with a line break.
    pub fn in_whole_lines(mut self) -> Self {
        if !self.tail.text.ends_with('\n') {
            self.tail.text.push('\n');
        }
        self
    }

    /// Its braces are plain ones.
    pub fn of_plain_text(text: &str) -> Self {
        Self {
            fields: Vec::new(),
            tail: Literal::new(format!("{text}\n")),
        }
    }

    pub fn slots(&self) -> impl Iterator<Item = Slot> {
        self.fields.iter().map(|field| field.slot)
    }

    pub fn has(&self, slot: Slot) -> bool {
        self.slots().any(|own| own == slot)
    }

    /// Whether it has an end by its numbers or its chess name.
    pub fn gives(&self, end: End) -> bool {
        [Slot::Row(end), Slot::Column(end), Slot::ChessName(end)]
            .into_iter()
            .any(|slot| self.has(slot))
    }

    #[inline]
    pub fn write(&self, out: &mut Vec<u8>, mut fill: impl FnMut(Slot, &mut Vec<u8>)) {
        for Field { before, slot, .. } in &self.fields {
            before.write(out);
            fill(*slot, out);
        }
        self.tail.write(out);
    }
}
