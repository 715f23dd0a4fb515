//! The names that Moodle, Canvas and Blackboard give to what students hand in.
//!
//! ```text
//! Moodle       First Last_4711_assignsubmission_file/knight.c, or ..._file_/knight.c, or ..._file_knight.c
//! Canvas       lastfirst_1234_98765_knight.c, or lastfirst_LATE_1234_98765_knight-1.c
//!              anon_7bQw2_98765_knight.c, or LATE_anon_7bQw2_98765_knight.c
//! Blackboard   Title_username_attempt_2026-01-31-23-59-59_knight.c, with `attempt` in any language
//! ```

use std::collections::{HashMap, HashSet};
use std::fmt;

/// What Canvas calls every student in anonymous grading.
pub const ANONYMOUS: &str = "anon";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    Moodle,
    Canvas,
    Blackboard,
}

impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// What the name of a file or a folder at the top of a download says.
#[derive(Debug, PartialEq, Eq)]
pub struct Label<'a> {
    /// A part of the name that is the same in all of one student's files, and in no one else's.
    pub owner: &'a str,
    pub student: &'a str,
    /// It is empty for Moodle's team of those who are in no group.
    pub id: &'a str,
    /// The name under which it was handed in. It is empty for a student's whole folder, and for a
    /// receipt.
    pub file: &'a str,
    /// When it was handed in, if the name says. A later time sorts later.
    pub time: &'a str,
}

/// Reads the names of one download.
pub struct Labeller {
    pub site: Site,
    /// The lengths that Blackboard's title could have, with its underscore. The first is taken.
    title_lens: Vec<usize>,
}

impl Labeller {
    /// `None` unless these names, from the top of a folder or an archive, are those of a download.
    ///
    /// Canvas's form is easily met by chance, so one student in it counts only if it
    /// `may_be_one_student`.
    pub fn of(names: &[&str], may_be_one_student: bool) -> Option<Self> {
        let count = |site: Site| {
            let labeller = Self {
                site,
                title_lens: Vec::new(),
            };
            names
                .iter()
                .filter(|name| labeller.label(name).is_some())
                .count()
        };
        let is_possible = |&site: &Site| match site {
            Site::Moodle => count(site) > 0,
            Site::Canvas => are_from_canvas(names, may_be_one_student),
            Site::Blackboard => {
                2 * count(site) > names.len()
                    || count(site) > 0 && names.iter().any(|name| name.contains("_attempt_"))
            }
        };
        // A student may give a file a name in another site's form. Of equals, the last is taken.
        let sites = [Site::Canvas, Site::Blackboard, Site::Moodle].into_iter();
        let site = sites.filter(is_possible).max_by_key(|&site| count(site))?;
        let title_lens = if site == Site::Blackboard {
            title_lens(names)
        } else {
            Vec::new()
        };
        Some(Self { site, title_lens })
    }

    pub fn label<'a>(&self, name: &'a str) -> Option<Label<'a>> {
        match self.site {
            Site::Moodle => moodle(name),
            Site::Canvas => anonymous_canvas(name).or_else(|| canvas(name)),
            Site::Blackboard => blackboard(name, self.title_lens.first().copied()),
        }
    }

    /// Whether the names leave it open where Blackboard's title ends and a username begins.
    pub fn is_unsure_of_usernames(&self) -> bool {
        self.title_lens.len() > 1
    }

    /// A receipt settles that, since it starts like `Name: First Last (username)`.
    pub fn read_receipt(&mut self, label: &Label<'_>, text: &str) {
        let is_named = |len: &&usize| text.contains(&format!("({})", &label.owner[**len..]));
        if let Some(&len) = self.title_lens.iter().find(is_named) {
            self.title_lens = vec![len];
        }
    }
}

pub fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

fn moodle(name: &str) -> Option<Label<'_>> {
    let (owner, rest) = name.split_once("_assignsubmission_")?;
    let numbered = owner.rsplit_once('_').filter(|(_, id)| is_number(id));
    let (student, id) = numbered.unwrap_or((owner, ""));
    let file = rest.split_once('_').map_or("", |(_kind, file)| file);
    Some(Label {
        owner,
        student,
        id,
        file,
        time: "",
    })
}

fn is_canvas_id(word: &str) -> bool {
    is_number(word) && !word.starts_with('0')
}

/// The file's name in what follows a student's id.
fn canvas_file(rest: &str) -> Option<&str> {
    // What was typed into the site has no number of its own.
    let typed = ["text.html", "link.html"].contains(&rest).then_some(rest);
    typed.or_else(|| Some(rest.split_once('_').filter(|(id, _)| is_canvas_id(id))?.1))
}

fn canvas(name: &str) -> Option<Label<'_>> {
    name.match_indices('_').find_map(|(end, _)| {
        let (id, rest) = name[end + 1..]
            .split_once('_')
            .filter(|(id, _)| is_canvas_id(id))?;
        let student = &name[..end];
        let on_time = student
            .strip_suffix("_LATE")
            .or(student.strip_suffix("_late"));
        let student = on_time.unwrap_or(student);
        Some(Label {
            owner: id,
            student,
            id,
            file: canvas_file(rest)?,
            time: "",
        })
    })
}

fn anonymous_canvas(name: &str) -> Option<Label<'_>> {
    let on_time = name.strip_prefix("LATE_").unwrap_or(name);
    let (id, rest) = on_time
        .strip_prefix(ANONYMOUS)?
        .strip_prefix('_')?
        .split_once('_')?;
    Some(Label {
        owner: id,
        student: ANONYMOUS,
        id,
        file: canvas_file(rest)?,
        time: "",
    })
}

/// Its names have no fixed word, and a teacher's own `week_1_2_ann.c` must not be taken for one.
fn are_from_canvas(names: &[&str], may_be_one_student: bool) -> bool {
    let labeller = Labeller {
        site: Site::Canvas,
        title_lens: Vec::new(),
    };
    let labels = Vec::from_iter(names.iter().filter_map(|name| labeller.label(name)));
    let mut students = HashMap::new();
    let has_a_name_for_each_id = labels
        .iter()
        .all(|label| *students.entry(label.id).or_insert(label.student) == label.student);
    let students = HashSet::<&str>::from_iter(students.into_values());
    let has_its_words =
        students.contains(ANONYMOUS) || names.iter().any(|name| name.contains("_LATE_"));
    2 * labels.len() > names.len()
        && has_a_name_for_each_id
        && (may_be_one_student || has_its_words || students.len() > 1)
}

/// Without a `title_len`, the title ends at its first underscore.
fn blackboard(name: &str, title_len: Option<usize>) -> Option<Label<'_>> {
    const TIME: &str = "2026-01-31-23-59-59";
    name.match_indices('_').find_map(|(end, _)| {
        let (time, rest) = name[end + 1..].split_at_checked(TIME.len())?;
        let is_time = time
            .split('-')
            .filter(|it| is_number(it))
            .map(str::len)
            .eq([4, 2, 2, 2, 2, 2]);
        let file = if rest == ".txt" {
            ""
        } else {
            rest.strip_prefix('_')?
        };
        let (owner, _attempt) = name[..end].rsplit_once('_').filter(|_| is_time)?;
        let after_title = title_len.and_then(|len| owner.get(len..));
        let student = after_title.or(owner.split_once('_').map(|(_title, rest)| rest))?;
        Some(Label {
            owner,
            student,
            id: student,
            file,
            time,
        })
    })
}

/// A title and a username may both have underscores, but the title is the same for everyone.
/// Likeliest first.
fn title_lens(names: &[&str]) -> Vec<usize> {
    let owners = Vec::from_iter(
        names
            .iter()
            .filter_map(|it| Some(blackboard(it, None)?.owner)),
    );
    let Some(first) = owners.first() else {
        return Vec::new();
    };
    let is_shared = |len: &usize| owners.iter().all(|owner| owner.starts_with(&first[..*len]));
    let mut lens = Vec::from_iter(
        first
            .rmatch_indices('_')
            .map(|(at, _)| at + 1)
            .filter(is_shared),
    );
    // Letters before a number, as in `st_1001`, are likelier a part of the username.
    if let [longest, shorter, ..] = lens[..]
        && first[shorter..longest - 1].chars().all(char::is_alphabetic)
        && owners.iter().all(|owner| is_number(&owner[longest..]))
    {
        lens.swap(0, 1);
    }
    lens
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels<'a>(names: &[&'a str]) -> Vec<[&'a str; 3]> {
        let Some(labeller) = Labeller::of(names, false) else {
            return Vec::new();
        };
        let labels = names.iter().filter_map(|name| labeller.label(name));
        labels
            .map(|label| [label.student, label.id, label.file])
            .collect()
    }

    #[test]
    fn underscores_may_be_anywhere() {
        assert_eq!(
            labels(&["A_B_7_assignsubmission_file_a_1.c"]),
            [["A_B", "7", "a_1.c"]]
        );
        assert_eq!(
            labels(&["de_la_LATE_12_34_a_5_6_b.c", "li_13_text.html"]),
            [["de_la", "12", "a_5_6_b.c"], ["li", "13", "text.html"]]
        );
        assert_eq!(
            labels(&[
                "HW_1_a_lee_attempt_2026-01-31-23-59-59_my_attempt_2.c",
                "HW_1_bo_attempt_2026-01-31-23-59-59.txt"
            ]),
            [["a_lee", "a_lee", "my_attempt_2.c"], ["bo", "bo", ""]]
        );
    }

    #[test]
    fn teams_anonymous_students_and_other_languages_are_read() {
        assert_eq!(
            labels(&["Default group_assignsubmission_file"]),
            [["Default group", "", ""]]
        );
        assert_eq!(
            labels(&[
                "LATE_anon_Zq81b_98766_Main-1.py",
                "anon_7bQw2_98767_a_1_2_b.py"
            ]),
            [
                ["anon", "Zq81b", "Main-1.py"],
                ["anon", "7bQw2", "a_1_2_b.py"]
            ]
        );
        for word in ["poging", "尝试"] {
            let name = format!("Huiswerk_a_{word}_2026-01-31-23-59-59_a.py");
            assert_eq!(labels(&[&name]), [["a", "a", "a.py"]]);
        }
    }

    #[test]
    fn one_students_file_does_not_change_the_site() {
        assert_eq!(
            labels(&["a_1_11_x_7_assignsubmission_file.py", "b_2_12_b.py"]),
            [
                ["a", "1", "x_7_assignsubmission_file.py"],
                ["b", "2", "b.py"]
            ]
        );
    }

    #[test]
    fn a_teachers_own_numbers_are_no_download() {
        for names in [
            ["week_1_2_ann.c", "week_1_2_bo.c"],
            ["week_1_2_ann.c", "week_2_2_ann.c"],
            ["ann_2026_11_a.c", "bo_2026_11_a.c"],
            ["ann_01_02_a.c", "bo_02_02_a.c"],
        ] {
            assert!(labels(&names).is_empty(), "{names:?}");
        }
    }
}
