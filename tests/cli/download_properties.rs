//! Random downloads in every layout, script and code page. No source is lost, or given to another
//! student.

use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
use fastrand::Rng;

use crate::archives::{Files, Names, rows, zip_with};
use crate::harness::{command, run};
use crate::sources::{can_build, folder_with};

const STUDENTS: usize = 5;

/// A code page, some of its letters, and Blackboard's word for an attempt. In the Chinese and
/// Japanese pages, some letters end in the byte of `\` or of `_`.
const SCRIPTS: [(&Encoding, &str, &str); 6] = [
    (GBK, "甲乙丙谢王李乗乢", "尝试"),
    (BIG5, "許功蓋陳林北", "嘗試"),
    (EUC_KR, "김이박최민수", "시도"),
    (SHIFT_JIS, "表能ソ田中ダ", "試行"),
    (WINDOWS_1251, "ИванПётр", "попытка"),
    (WINDOWS_1252, "éèüÖñçab", "poging"),
];

#[derive(Clone, Copy, Debug)]
enum Layout {
    Moodle,
    OldMoodle,
    FlatMoodle,
    MoodleTeams,
    Canvas,
    AnonymousCanvas,
    Blackboard,
    FolderForEach,
    FileForEach,
}

impl Layout {
    const ALL: [Self; 9] = [
        Self::Moodle,
        Self::OldMoodle,
        Self::FlatMoodle,
        Self::MoodleTeams,
        Self::Canvas,
        Self::AnonymousCanvas,
        Self::Blackboard,
        Self::FolderForEach,
        Self::FileForEach,
    ];

    fn path(self, name: &str, id: usize, file: &str, attempt: &str) -> String {
        match self {
            Self::Moodle => format!("{name}_{id}_assignsubmission_file/{file}"),
            Self::OldMoodle => format!("{name}_{id}_assignsubmission_file_/{file}"),
            Self::FlatMoodle => format!("{name}_{id}_assignsubmission_file_{file}"),
            Self::MoodleTeams => format!("Team {name}_{id}_assignsubmission_file/{file}"),
            Self::Canvas => format!("{name}_{id}_9{id}_{file}"),
            Self::AnonymousCanvas => format!("anon_{id}_9{id}_{file}"),
            Self::Blackboard => format!("Week 3_{id}_{attempt}_2026-01-31-23-59-59_{file}"),
            Self::FolderForEach => format!("{name} {id}/{file}"),
            Self::FileForEach => format!("{name} {id} {file}"),
        }
    }
}

/// Each source fails to build with a message that says whose it is, so its row shows what was
/// unpacked.
fn check(layout: Layout, script: usize, names: Names, options: &str, rng: &mut Rng) {
    let (_, letters, attempt) = SCRIPTS[script];
    let letters = Vec::from_iter(letters.chars());
    let word = |rng: &mut Rng| {
        String::from_iter((0..rng.usize(1..=2)).map(|_| letters[rng.usize(..letters.len())]))
    };
    let (mut class, mut handed_in) = (Files::new(), Vec::new());
    let usual_file = word(rng);
    for id in 101..101 + STUDENTS {
        // Short names make namesakes common.
        let name = word(rng);
        let mut files = vec![usual_file.clone(), word(rng)];
        files.truncate(rng.usize(1..=2));
        files.dedup();
        for (nth, file) in files.iter().enumerate() {
            let source = format!("#error by_{id}_{nth}\nint main() {{}}\n");
            class.push((
                layout.path(&name, id, &format!("{file}.c"), attempt),
                source.into(),
            ));
            handed_in.push(format!("{id}_{nth}"));
        }
    }
    rng.shuffle(&mut class);
    let folder = folder_with([("class.zip", zip_with(&class, names))]);
    let mut stress = command(&format!(
        "stress --json --problem uva439 --tool cc {options} class.zip"
    ));
    let outcome = run(stress.current_dir(&folder), "");
    let context = format!("{layout:?}, {names:?}, {options}: {outcome:?}");

    let mut marked = Vec::new();
    for row in rows(&outcome) {
        let (_, mark) = row["findings"][0]
            .as_str()
            .unwrap()
            .split_once("by_")
            .expect(&context);
        let owner = row.get("id").unwrap_or(&row["source"]).as_str().unwrap();
        assert!(owner.contains(&mark[..3]), "{context}");
        marked.push(mark[..5].to_owned());
    }
    marked.sort();
    assert_eq!(marked, handed_in, "{context}");
}

#[test]
#[ignore = "long"]
fn every_source_has_one_row_under_its_own_student() {
    if !can_build("a.c") {
        return;
    }
    let rng = &mut Rng::with_seed(0);
    for (nth, layout) in Layout::ALL.into_iter().enumerate() {
        for (script, (page, ..)) in SCRIPTS.into_iter().enumerate() {
            let encoding = format!("--encoding {}", page.name());
            let (names, options) = [
                (Names::CodePage(page), ""),
                (Names::CodePage(page), ""),
                (Names::CodePage(page), encoding.as_str()),
                (Names::CodePageAndField(page), ""),
                (Names::UnflaggedUtf8, ""),
                (Names::Utf8, ""),
            ][(nth + script) % 6];
            check(layout, script, names, options, rng);
        }
    }
}
