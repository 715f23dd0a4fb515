//! Moodle's grading worksheet and Canvas's gradebook export, as their importers read them.
//!
//! ```text
//! Moodle   Identifier,Full name,...,Status,Grade,Maximum Grade,...    in the teacher's language
//!          Participant 4711,First Last,...,,10.00,...
//! Canvas   Student,ID,...,Section,Title (123),...
//!              Points Possible,,...,,10.00,...
//!          "Last, First",1234,...,,...
//! ```

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::cells::{Cell, Csv};
use crate::class::encoding::composed;
use crate::class::error::Error;
use crate::class::names::Site;
use crate::debug::Score;

const MAX_BYTES: u64 = 64 << 20;

pub struct Sheet {
    pub site: Site,
    pub people: Vec<Person>,
    csv: Csv,
    grade_column: usize,
    maximum: Maximum,
}

pub struct Person {
    /// With blind marking, Moodle has the status of their work in its place.
    pub name: String,
    pub id: String,
    /// What Moodle calls everyone in the first column, such as `Participant`.
    pub title: String,
    record: usize,
}

#[derive(Clone, Copy, PartialEq)]
struct Maximum {
    value: f64,
    has_decimal_comma: bool,
}

impl Sheet {
    pub fn open(path: &Path, column: &str) -> Result<Self, Error> {
        let refuse = |cause: &str| Error::of_file(path.display(), cause);
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes))
            .map_err(|error| refuse(&error.to_string()))?;
        if bytes.len() as u64 > MAX_BYTES {
            return Err(refuse(&format!(
                "it is over the limit of {} MiB",
                MAX_BYTES >> 20
            )));
        }
        let csv = Csv::new(String::from_utf8(bytes).map_err(|_| {
            refuse("this is not a CSV file in UTF-8")
                .with_hint("give the file as the site exported it, or save it as \"CSV UTF-8\"")
        })?);
        let (site, people) = match canvas_people(&csv) {
            Some(people) => (Site::Canvas, people),
            None => (
                Site::Moodle,
                moodle_people(&csv).ok_or_else(|| {
                    refuse(
                        "this is neither Moodle's grading worksheet nor Canvas's gradebook export",
                    )
                    .with_hint(
                        "in Moodle, download the worksheet from the assignment, since its \
                         gradebook has other ids",
                    )
                })?,
            ),
        };
        let headings = &csv.records[0];
        let grade_column = column_named(headings, column).ok_or_else(|| {
            let headings = Vec::from_iter(headings.iter().map(|cell| &cell.text[..])).join(", ");
            refuse(&format!("no single column is called `{column}`")).with_hint(format!(
                "name the one for the grades with --column; it has {headings}"
            ))
        })?;
        if let Some(person) = people
            .iter()
            .find(|it| csv.records[it.record].len() <= grade_column)
        {
            return Err(refuse(&format!(
                "its row {} is cut short",
                person.record + 1
            )));
        }
        let maximum = maximum(&csv, site, &people, grade_column).ok_or_else(|| {
            refuse(&format!("the column `{column}` has no maximum above 0"))
                .with_hint("check --column, and that the assignment is graded in points")
        })?;
        Ok(Self {
            site,
            people,
            csv,
            grade_column,
            maximum,
        })
    }

    pub fn grade_of(&self, person: &Person) -> &str {
        &self.csv.records[person.record][self.grade_column].text
    }

    /// The cells that may name a person's team in Moodle. It comes just before the grade, or before
    /// the marker.
    pub fn team_cells(&self, person: &Person) -> impl Iterator<Item = &str> {
        let columns = self.grade_column.saturating_sub(2).max(2)..self.grade_column;
        columns.map(|column| &self.csv.records[person.record][column].text[..])
    }

    /// The score as a share of the maximum, to the two decimals that both sites show.
    pub fn grade_for(&self, score: Score) -> String {
        let Maximum {
            value,
            has_decimal_comma,
        } = self.maximum;
        let share = value * score.passed as f64 / score.tests as f64;
        let grade = format!("{share:.2}");
        // Moodle skips a grade that is rounded past the maximum.
        let is_over = grade.parse().is_ok_and(|grade: f64| grade > value);
        let grade = if is_over { value.to_string() } else { grade };
        if has_decimal_comma {
            grade.replace('.', ",")
        } else {
            grade
        }
    }

    /// The whole file, with a grade for some of the people.
    pub fn with_grades(&self, grades: &[Option<String>]) -> String {
        let graded = self.people.iter().zip(grades);
        let numbers = graded.filter_map(|(person, grade)| Some((person.record, grade.as_deref()?)));
        self.csv.with_numbers(self.grade_column, numbers)
    }
}

fn canvas_people(csv: &Csv) -> Option<Vec<Person>> {
    let headings = Vec::from_iter(csv.records.first()?.iter().map(|cell| &cell.text[..]));
    let id_column = match headings[..] {
        ["Student", "ID", ..] => 1,
        ["LastName", "FirstName", "ID", ..] => 2,
        _ => return None,
    };
    // The rows of points and of posting policies have no id.
    let person = |(record, cells): (usize, &Vec<Cell>)| {
        let id = cells
            .get(id_column)
            .filter(|id| !id.text.is_empty())?
            .text
            .clone();
        let name = Vec::from_iter(cells[..id_column].iter().map(|cell| &cell.text[..])).join(", ");
        Some(Person {
            name,
            id,
            title: String::new(),
            record,
        })
    };
    Some(
        csv.records
            .iter()
            .enumerate()
            .skip(1)
            .filter_map(person)
            .collect(),
    )
}

/// `None` unless each row starts with the same word and a number.
fn moodle_people(csv: &Csv) -> Option<Vec<Person>> {
    let mut people = Vec::<Person>::new();
    let is_blank = |cells: &[Cell]| cells.iter().all(|cell| cell.text.is_empty());
    for (record, cells) in csv
        .records
        .iter()
        .enumerate()
        .skip(1)
        .filter(|(_, it)| !is_blank(it))
    {
        let title = cells[0]
            .text
            .trim_end_matches(|it: char| it.is_ascii_digit());
        let id = &cells[0].text[title.len()..];
        let title = title.trim_end();
        if id.is_empty() || title.is_empty() || people.first().is_some_and(|it| it.title != title) {
            return None;
        }
        let name = cells.get(1)?.text.clone();
        people.push(Person {
            name,
            id: id.into(),
            title: title.into(),
            record,
        });
    }
    (!people.is_empty()).then_some(people)
}

/// By its whole heading, or else without the number that Canvas adds in brackets. The first column
/// is never one.
fn column_named(headings: &[Cell], name: &str) -> Option<usize> {
    let plain = |text: &str| composed(text.trim()).to_lowercase();
    let named = |part: fn(&str) -> &str| {
        Vec::from_iter(
            (1..headings.len()).filter(|&it| plain(part(&headings[it].text)) == plain(name)),
        )
    };
    let whole = named(|heading| heading);
    let by_title = named(|heading| {
        heading
            .rsplit_once(" (")
            .map_or(heading, |(title, _)| title)
    });
    match (&whole[..], &by_title[..]) {
        ([column], _) | ([], [column]) => Some(*column),
        _ => None,
    }
}

fn maximum(csv: &Csv, site: Site, people: &[Person], grade_column: usize) -> Option<Maximum> {
    if site == Site::Canvas {
        let points = csv
            .records
            .iter()
            .find(|cells| cells[0].text == "Points Possible")?;
        return Maximum::parse(&points.get(grade_column)?.text);
    }
    // It is the same for everyone, which tells it from any other column of numbers.
    let cell = |person: &Person| csv.records[person.record].get(grade_column + 1);
    let mut maxima = people
        .iter()
        .map(|person| Maximum::parse(&cell(person)?.text));
    let first = maxima.next()??;
    maxima.all(|other| other == Some(first)).then_some(first)
}

impl Maximum {
    /// As Canvas reads a number: its last point or comma is the decimal mark, and others group
    /// digits.
    fn parse(text: &str) -> Option<Self> {
        let (whole, decimals) = text.rsplit_once(['.', ',']).unwrap_or((text, ""));
        let digits = whole.replace(|it: char| it.is_whitespace() || ".,'’".contains(it), "");
        let value = format!("{digits}.{decimals}").parse::<f64>().ok()?;
        let has_decimal_comma = text[whole.len()..].starts_with(',');
        (value.is_finite() && value > 0.0).then_some(Self {
            value,
            has_decimal_comma,
        })
    }
}

impl std::fmt::Display for Person {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} ({})", self.name, self.id)
    }
}
