//! A program's own search on one case, as a report shows it.

use std::collections::HashMap;

use super::departure::{Conclusion, Departure, DepartureKind};
use crate::board::Field;
use crate::inputs::Fault;
use crate::judge::source::Line;
use crate::problem::{Case, End, Point, Problem};

pub struct Replay {
    pub case: Case,
    /// From 1, if the input has several.
    pub case_number: Option<usize>,
    /// The program's name for it.
    pub table: String,
    /// The end from which it searches.
    pub end: End,
    /// In the program's order.
    pub marks: Vec<Mark>,
    /// The log ended before the search did.
    pub is_cut: bool,
    /// The true ones, from that end.
    pub distances: Field,
    /// Where the program begins to count, if its table holds distances.
    pub first_value: Option<i64>,
    pub conclusion: Conclusion,
    /// On the further inputs too, the first square that a test turns away is the goal.
    pub always_refuses_the_goal: bool,
    /// Whether its answer on this case is wrong, and not merely late.
    pub is_answer_wrong: bool,
    /// It ends well, and prints nothing.
    pub is_answer_missing: bool,
}

pub struct Mark {
    /// It may be off the board.
    pub square: Point,
    /// What is stored, if that is a distance.
    pub value: Option<i64>,
    pub line: Line,
}

impl Replay {
    pub fn departure(&self) -> Option<&Departure> {
        self.conclusion.departure()
    }

    pub fn restarts(&self) -> bool {
        self.departure()
            .is_some_and(|it| it.kind == DepartureKind::Restarts)
    }

    /// No one line is to blame for a search that begins again, so that of its first mark stands for
    /// it.
    pub fn line_of_departure(&self) -> Option<Line> {
        let departure = self.departure()?;
        match self.restarts() {
            true => Some(
                self.marks
                    .get(departure.marks.checked_sub(1)?)?
                    .line
                    .clone(),
            ),
            false => departure.line.clone(),
        }
    }

    /// What a right search would store there, if it counted as this one does.
    pub fn right_value(&self, at: Point) -> Option<i64> {
        let distance = self.distances.get(at.square())?;
        self.first_value.unwrap_or(0).checked_add(distance.into())
    }

    /// What each mark leaves on its square: its distance, or else the order of that square's first
    /// mark.
    pub fn numbers(&self) -> impl Iterator<Item = i64> {
        let mut orders = HashMap::new();
        self.marks.iter().map(move |mark| {
            let next = orders.len() as i64 + 1;
            mark.value
                .unwrap_or(*orders.entry(mark.square).or_insert(next))
        })
    }

    /// Those of its own table and of the right one.
    pub fn titles(&self) -> [String; 2] {
        let table = &self.table;
        match (self.first_value, self.end) {
            (Some(_), _) => [format!("Its `{table}`"), "A right one".into()],
            (None, end) => [
                format!("Its order in `{table}`"),
                match end {
                    End::Start => "Moves from the start".into(),
                    End::Goal => "Moves to the goal".into(),
                },
            ],
        }
    }

    pub fn describe_mark(&self, problem: &Problem, mark: &Mark) -> String {
        let (table, line) = (&self.table, &mark.line);
        let square = problem.numbering.square(mark.square, self.case.size);
        match mark.value {
            Some(value) => format!("On {line} it stores {value} in `{table}` for {square}."),
            None => format!("On {line} it marks {square} in `{table}`."),
        }
    }

    /// Whether any replay could contradict it.
    pub fn bears_on(fault: Fault) -> bool {
        [Fault::MissingMove, Fault::WrongMoves, Fault::NotShortest].contains(&fault)
    }

    /// Whether the search is seen to do what a program with this fault could not.
    pub fn contradicts(&self, fault: Fault) -> bool {
        let has_its_moves_in_order = match &self.conclusion {
            // It tries the move, in its turn, and a test refuses it.
            Conclusion::Departs(Departure {
                kind: DepartureKind::Missed { refusal, .. },
                ..
            }) => refusal.is_some(),
            Conclusion::Right => self.has_marked_its_goals(),
            _ => false,
        };
        has_its_moves_in_order && Self::bears_on(fault)
    }

    fn has_marked_its_goals(&self) -> bool {
        let is_marked = |at: &Point| self.marks.iter().any(|mark| mark.square == *at);
        match self.end {
            End::Start => self.case.goals.iter().all(is_marked),
            End::Goal => is_marked(&self.case.start),
        }
    }

    /// What the comparison has come to, in the program's own names.
    pub fn sentence(&self, problem: &Problem) -> String {
        let table = &self.table;
        let sentence = match &self.conclusion {
            Conclusion::Departs(departure) => self.describe(problem, departure),
            Conclusion::Right if self.is_answer_missing && self.has_marked_its_goals() => {
                format!("Its search in `{table}` is right on this input, but no answer is printed.")
            }
            Conclusion::Right if self.is_answer_wrong => format!(
                "Its search in `{table}` is right on this input. The mistake is in how it reads the \
                 input, or in how it works out and prints the answer."
            ),
            Conclusion::Right => format!("Its search in `{table}` is right on this input."),
            Conclusion::RightSoFar if self.is_cut => format!(
                "The first {} marks of its search in `{table}` are right.",
                self.marks.len()
            ),
            Conclusion::RightSoFar => {
                format!("Its marks in `{table}` are right, as far as they go.")
            }
            Conclusion::OtherMethod => format!(
                "Its answer is right, though it does not fill `{table}` as a plain breadth-first \
                 search does."
            ),
        };
        match self.case_number {
            Some(number) => format!("This is case {number}, run alone. {sentence}"),
            None => sentence,
        }
    }

    fn describe(&self, problem: &Problem, departure: &Departure) -> String {
        let name = |at: Point| problem.numbering.square(at, self.case.size);
        let (table, square) = (&self.table, name(departure.square));
        let on_line = (departure.line.as_ref()).map_or(String::new(), |line| format!("On {line}"));
        let marks = format!("{on_line} it marks {square} in `{table}`");
        match &departure.kind {
            DepartureKind::OffBoard => format!("{marks}. That is off the board."),
            DepartureKind::Obstacle => format!("{marks}. That is an obstacle."),
            DepartureKind::NoMove => {
                format!("{marks}. No move leads there from a square that it has marked.")
            }
            DepartureKind::Again => {
                format!("{marks} a second time, though it has found no shorter route there.")
            }
            DepartureKind::OutOfOrder {
                nearer,
                is_recursive,
            } => {
                let order = format!("marks {square} before {}, which is nearer", name(*nearer));
                match is_recursive {
                    true => {
                        format!("It {order}. {on_line} it calls itself, and so goes deep first.")
                    }
                    false => format!("{on_line} it {order}."),
                }
            }
            DepartureKind::WrongDistance { stored, right } => {
                format!(
                    "{on_line} it stores {stored} in `{table}` for {square}. It should be {right}."
                )
            }
            DepartureKind::Missed { from, refusal } => {
                let miss = format!("From {} it never marks {square}.", name(*from));
                match refusal {
                    Some(test) => {
                        format!("{miss} {on_line}, `{}` was {}.", test.text, test.is_true)
                    }
                    None => miss,
                }
            }
            DepartureKind::Restarts => format!(
                "It begins a search at {square}, and begins again at other squares. One search, from \
                 {}, is enough.",
                name(self.case.start)
            ),
        }
    }
}
