//! The places in a program at which its copy logs something.

use crate::judge::source::Line;

pub struct Site {
    pub line: Line,
    /// The source of each expression that names its square.
    pub keys: Vec<String>,
    pub role: Role,
}

pub enum Role {
    Write(WriteSite),
    /// One clause of a condition about a square, as the program has it.
    Test {
        text: String,
    },
    /// Just before a `while`.
    Loop,
}

pub struct WriteSite {
    pub table: String,
    /// A set holds no values.
    pub has_value: bool,
    /// As in `dist[x][y] = dist[a][b] + 1`.
    pub reads_its_table: bool,
    /// As in `if (seen.add(p))`, which marks nothing if the square is there already.
    pub is_also_a_test: bool,
    /// Where the function that it is in calls itself.
    pub recursive_call: Option<Line>,
}

impl Site {
    pub fn write(&self) -> Option<&WriteSite> {
        match &self.role {
            Role::Write(write) => Some(write),
            Role::Test { .. } | Role::Loop => None,
        }
    }
}
