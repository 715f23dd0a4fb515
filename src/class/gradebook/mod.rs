//! `--gradebook`: the course site's own sheet, with the grades filled in.

mod cells;
mod matching;
mod sheet;

pub use self::sheet::{Person, Sheet};
use super::error::{Error, Notice};
use super::mark::Mark;
use super::names::{ANONYMOUS, Site};
use super::row::Row;

/// What Canvas has for a student who is excused, and for one whose grade it would not import.
const NOT_TO_BE_GRADED: [&str; 2] = ["EX", "N/A"];

pub struct Gradebook<'a> {
    sheet: &'a Sheet,
    /// For each row of the class, positions in the sheet's people.
    people: Vec<Vec<usize>>,
    /// For each of the sheet's people, how many rows they have.
    row_counts: Vec<usize>,
    /// The same for their new grade.
    grades: Vec<Option<String>>,
    /// Each names a student and says why they got no grade.
    ungraded: Vec<String>,
    /// Those whose grade has changed, each with the old one.
    regraded: Vec<String>,
}

impl<'a> Gradebook<'a> {
    /// Fails if no one is on both sides.
    pub fn new(sheet: &'a Sheet, rows: &[Row]) -> Result<Self, Error> {
        let people = matching::people_of(rows, sheet);
        if people.iter().all(Vec::is_empty) {
            return Err(no_one_matches(sheet, rows));
        }
        let mut row_counts = vec![0; sheet.people.len()];
        people
            .iter()
            .flatten()
            .for_each(|&person| row_counts[person] += 1);
        let grades = vec![None; sheet.people.len()];
        Ok(Self {
            sheet,
            people,
            row_counts,
            grades,
            ungraded: Vec::new(),
            regraded: Vec::new(),
        })
    }

    pub fn people_of(&self, nth_row: usize) -> Vec<&Person> {
        self.people[nth_row]
            .iter()
            .map(|&person| &self.sheet.people[person])
            .collect()
    }

    pub fn add(&mut self, nth: usize, row: &Row, mark: &Mark<'_>) {
        let people = &self.people[nth];
        let score = if people.is_empty() {
            Err("the sheet has no one of that name and id")
        } else if people.iter().any(|&person| self.row_counts[person] > 1) {
            Err("there are several programs; choose one with --only")
        } else if row.is_incomplete {
            Err("some of the work is not marked")
        } else {
            mark.score.ok_or("the program has no score")
        };
        let score = match score {
            Ok(score) => score,
            Err(reason) => {
                let name = row.student.as_ref().map_or(row.name(), ToString::to_string);
                return self.ungraded.push(format!("{name}: {reason}"));
            }
        };
        let grade = self.sheet.grade_for(score);
        for &nth in people {
            let person = &self.sheet.people[nth];
            let old = self.sheet.grade_of(person);
            if NOT_TO_BE_GRADED
                .iter()
                .any(|word| old.eq_ignore_ascii_case(word))
            {
                self.ungraded
                    .push(format!("{person}: the sheet has `{old}` for them"));
                continue;
            } else if !old.is_empty() && old != grade {
                self.regraded.push(format!("{person} had {old}"));
            }
            self.grades[nth] = Some(grade.clone());
        }
    }

    /// `None` if no one has a new grade yet.
    pub fn text_so_far(&self) -> Option<String> {
        self.grades.iter().any(Option::is_some).then(|| self.text())
    }

    pub fn text(&self) -> String {
        self.sheet.with_grades(&self.grades)
    }

    /// Whether everyone whose work was marked has a grade.
    pub fn is_complete(&self) -> bool {
        self.ungraded.is_empty()
    }

    /// Names everyone who did not simply get a grade.
    pub fn notices(&self) -> Vec<Notice> {
        let ungraded = self.ungraded.chunk_by(PartialEq::eq);
        let mut notices = Vec::from_iter(
            ungraded.map(|same| Notice::Warning(format!("no grade for {}", same[0]))),
        );
        let absent = self
            .sheet
            .people
            .iter()
            .zip(&self.row_counts)
            .filter(|(_, rows)| **rows == 0);
        let absent = Vec::from_iter(absent.map(|(person, _)| person.to_string()));
        for (title, people) in [
            ("only in the sheet, and left as they were", &absent),
            ("these grades have changed", &self.regraded),
        ] {
            if !people.is_empty() {
                notices.push(Notice::Note(format!("{title}: {}", people.join("; "))));
            }
        }
        notices
    }
}

fn no_one_matches(sheet: &Sheet, rows: &[Row]) -> Error {
    let hint = match rows.iter().find_map(|row| row.student.as_deref()) {
        None => format!(
            "give {}'s download, or a student's part of it, under the names that it came with",
            sheet.site
        ),
        Some(it) if it.site != sheet.site => {
            format!(
                "the sheet is from {}, and the download from {}",
                sheet.site, it.site
            )
        }
        Some(it) if it.site == Site::Canvas && it.name == ANONYMOUS => {
            "Canvas imports no grades while an assignment is anonymous; leave --gradebook out"
                .into()
        }
        Some(it) => format!("check that both are of the same assignment; the download has {it}"),
    };
    Error::new("no student is both in the download and in the sheet of --gradebook").with_hint(hint)
}
