//! Which people of a sheet each row of a class is for.

use std::collections::BTreeSet;

use super::sheet::{Person, Sheet};
use crate::class::download::Student;
use crate::class::encoding::composed;
use crate::class::names::{ANONYMOUS, Site};
use crate::class::row::Row;

/// For each row, positions in the sheet's people: one, a team's several, or none.
pub fn people_of(rows: &[Row], sheet: &Sheet) -> Vec<Vec<usize>> {
    let students = || {
        rows.iter()
            .map(|row| row.student.as_deref().filter(|it| it.site == sheet.site))
    };
    let find = |is_match: &dyn Fn(&Student, &Person) -> bool| {
        let people = |student: Option<&Student>| {
            let is_theirs =
                |&nth: &usize| student.is_some_and(|it| is_match(it, &sheet.people[nth]));
            Vec::from_iter((0..sheet.people.len()).filter(is_theirs))
        };
        Vec::from_iter(students().map(people))
    };
    if sheet.site == Site::Canvas {
        return find(&|student, person| student.id == person.id && student.name != ANONYMOUS);
    }
    // A team's id may be that of some person too, so if there are teams, only their names count.
    let teams = find(&|team, person| sheet.team_cells(person).any(|it| is_team_name(team, it)));
    if teams.iter().any(|members| !members.is_empty()) {
        return teams;
    }
    find(&|student, person| student.id == person.id && has_name_of(student, person))
}

/// Moodle drops some marks from a file's name, and turns underscores into spaces.
fn is_team_name(team: &Student, cell: &str) -> bool {
    let plain = |name: &str| {
        composed(name)
            .replace('_', " ")
            .replace(|it: char| r#"&<>"`|':\/"#.contains(it), "")
    };
    plain(&team.name).trim() == plain(cell).trim()
}

fn has_name_of(student: &Student, person: &Person) -> bool {
    let (in_download, in_sheet) = (words(&student.name), words(&person.name));
    let is_blind = in_download == words(&person.title);
    let is_the_same = in_download == in_sheet || letters(&student.name) == letters(&person.name);
    // A site may put a username or a group before the name, and may leave a middle name out.
    let is_a_part = in_sheet.is_subset(&in_download) || in_download.is_subset(&in_sheet);
    is_blind || is_the_same || is_a_part && (!student.is_team || student.name.contains('-'))
}

fn words(name: &str) -> BTreeSet<String> {
    let words = name.split(|it: char| it.is_whitespace() || "_-".contains(it));
    words.map(letters).filter(|word| !word.is_empty()).collect()
}

fn letters(name: &str) -> String {
    composed(name)
        .to_lowercase()
        .chars()
        .filter(|it| it.is_alphanumeric())
        .collect()
}
