//! Sorts the files of a download by student.

use std::collections::HashMap;
use std::fmt;

use super::listing::{Content, Item, is_clutter};
use super::names::{Label, Labeller, Site};

/// The students' names are at the top, or in one folder that was packed or unpacked with them.
pub const MAX_NAME_DEPTH: usize = 2;

/// Words for a team, in the languages in which Moodle is most used.
const TEAM_WORDS: [&str; 12] = [
    "team",
    "group",
    "groups",
    "groupe",
    "grupo",
    "gruppe",
    "gruppo",
    "groep",
    "équipe",
    "equipo",
    "группа",
    "команда",
];
/// The same for scripts that have no spaces between words.
const TEAM_SIGNS: [&str; 8] = ["组", "組", "队", "班", "팀", "그룹", "グループ", "チーム"];

pub struct Student {
    pub name: String,
    pub id: String,
    pub site: Site,
    /// Moodle then gives the id of a group, which may also be that of some other person.
    pub is_team: bool,
    /// Every Moodle takes a folder that ends in `_file_`, and later ones also one that ends in
    /// `_file`.
    pub has_short_folder: bool,
}

pub struct Submission {
    pub student: Student,
    /// By the paths under which they were handed in.
    pub items: Vec<Item>,
    /// The paths of the files of earlier attempts.
    pub superseded: Vec<String>,
    /// That of the attempt whose items these are.
    time: String,
}

pub struct Download {
    /// In the order of the students' names.
    pub submissions: Vec<Submission>,
    /// The files that are no student's.
    pub strays: Vec<String>,
    pub warning: Option<String>,
}

/// `None` if the items are no download.
pub fn recognised(items: &[Item], may_be_one_student: bool) -> Option<Labeller> {
    (0..MAX_NAME_DEPTH).find_map(|depth| {
        let real = items.iter().filter(|item| !is_from_a_mac(item));
        let mut names =
            Vec::from_iter(real.filter_map(|it| it.path.get(depth)).map(String::as_str));
        names.dedup();
        // Canvas's names are easily met by chance, so below the top they count only in a lone
        // folder.
        let has_one_top = || {
            let mut tops = items
                .iter()
                .map(|item| &item.path[0])
                .filter(|it| !is_clutter(it));
            tops.next()
                .is_some_and(|first| tops.all(|top| top == first))
        };
        Labeller::of(&names, may_be_one_student)
            .filter(|it| depth == 0 || it.site != Site::Canvas || has_one_top())
    })
}

/// Its archives have a twin of each file, under nearly the same name.
fn is_from_a_mac(item: &Item) -> bool {
    item.path
        .iter()
        .any(|part| part == "__MACOSX" || part.starts_with("._"))
}

impl Download {
    pub fn of(items: Vec<Item>, mut labeller: Labeller) -> Self {
        let items = Vec::from_iter(items.into_iter().filter(|item| !is_from_a_mac(item)));
        read_receipts(&items, &mut labeller);
        let (mut submissions, mut strays) = (Vec::new(), Vec::new());
        // By the folder above too, since two assignments may lie side by side.
        let mut places = HashMap::new();
        for item in items {
            let Some((depth, label)) = label_of(&item.path, &labeller) else {
                if !matches!(item.content, Content::Folder)
                    && !item.path.iter().any(|it| is_clutter(it))
                {
                    strays.push(item.path.join("/"));
                }
                continue;
            };
            let key = (item.path[..depth].to_vec(), label.owner.to_owned());
            let place = *places.entry(key).or_insert_with(|| {
                submissions.push(Submission::new(&label, labeller.site));
                submissions.len() - 1
            });
            let submission = &mut submissions[place];
            submission.student.has_short_folder |=
                item.path[depth].ends_with("_assignsubmission_file");
            let mut path = item.path[depth + 1..].to_vec();
            if !label.file.is_empty() {
                path.insert(0, label.file.to_owned());
            }
            submission.add(
                Item {
                    path,
                    content: item.content,
                },
                label.time,
            );
        }
        // An assignment is for teams or for single students, and never for both.
        let has_teams = submissions.iter().any(|it| it.student.is_team);
        submissions
            .iter_mut()
            .for_each(|it| it.student.is_team = has_teams);
        submissions
            .sort_by_cached_key(|it| (it.student.name.to_lowercase(), it.student.id.clone()));
        let unsure = submissions
            .first()
            .filter(|_| labeller.is_unsure_of_usernames());
        let warning = unsure.map(|it| {
            format!(
                "the names do not show where the assignment's title ends and a username begins, \
                 and no receipt says; check that `{}` is a whole username",
                it.student.id
            )
        });
        Self {
            submissions,
            strays,
            warning,
        }
    }
}

/// With the depth of the name that has it.
fn label_of<'a>(path: &'a [String], labeller: &Labeller) -> Option<(usize, Label<'a>)> {
    let mut tops = path.iter().take(MAX_NAME_DEPTH).enumerate();
    tops.find_map(|(depth, name)| Some((depth, labeller.label(name)?)))
}

fn read_receipts(items: &[Item], labeller: &mut Labeller) {
    /// It has the student's name on its first line.
    const START_BYTES: u64 = 1024;
    for item in items {
        if labeller.is_unsure_of_usernames()
            && let Some((_, label)) = label_of(&item.path, labeller)
            && let (Content::File { place, .. }, "") = (&item.content, label.file)
        {
            let mut start = Vec::new();
            // It fails for the rest of a longer one.
            let _ = place.copy(START_BYTES, &mut start);
            labeller.read_receipt(&label, &String::from_utf8_lossy(&start));
        }
    }
}

impl Student {
    pub fn new(&Label { student, id, .. }: &Label<'_>, site: Site) -> Self {
        let is_team = site == Site::Moodle && (id.is_empty() || sounds_like_a_team(student));
        Self {
            name: student.into(),
            id: id.into(),
            site,
            is_team,
            has_short_folder: false,
        }
    }
}

/// The name, and the id unless that says nothing more.
impl fmt::Display for Student {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.id.is_empty() || self.id == self.name {
            true => f.write_str(&self.name),
            false => write!(f, "{} ({})", self.name, self.id),
        }
    }
}

/// Moodle names a team's folder just as it does a person's. A person who is taken for a team loses
/// nothing.
fn sounds_like_a_team(name: &str) -> bool {
    let name = name.to_lowercase();
    name.split(|it: char| !it.is_alphabetic())
        .any(|word| TEAM_WORDS.contains(&word))
        || TEAM_SIGNS.iter().any(|sign| name.contains(sign))
}

impl Submission {
    fn new(label: &Label<'_>, site: Site) -> Self {
        let student = Student::new(label, site);
        Self {
            student,
            items: Vec::new(),
            superseded: Vec::new(),
            time: label.time.into(),
        }
    }

    /// Only the last attempt counts.
    fn add(&mut self, item: Item, time: &str) {
        if time > self.time.as_str() {
            self.time = time.into();
            self.superseded
                .extend(self.items.drain(..).map(|item| item.path.join("/")));
        }
        if item.path.is_empty() {
            return;
        }
        match time == self.time {
            true => self.items.push(item),
            false => self.superseded.push(item.path.join("/")),
        }
    }
}
