//! Zip archives for the tests of a class, and what is refused in them.

use std::fs;
use std::io::Write;

use encoding_rs::Encoding;
use flate2::write::DeflateEncoder;
use flate2::{Compression, Crc};
use serde_json::Value;

use crate::harness::{Outcome, command, run};
use crate::sources::folder_with;

/// Paths and their contents.
pub type Files = Vec<(String, Vec<u8>)>;

pub fn files<const N: usize>(files: [(&str, &[u8]); N]) -> Files {
    files
        .into_iter()
        .map(|(path, content)| (path.into(), content.into()))
        .collect()
}

/// How an archive holds its names.
#[derive(Clone, Copy, Debug)]
pub enum Names {
    Utf8,
    /// As macOS and Linux write them.
    UnflaggedUtf8,
    /// As Windows Explorer writes them.
    CodePage(&'static Encoding),
    /// The same, with UTF-8 in an extra field.
    CodePageAndField(&'static Encoding),
}

/// A path that ends in `@` is a link.
pub fn zip(files: &Files) -> Vec<u8> {
    zip_with(files, Names::Utf8)
}

/// It follows PKWARE's APPNOTE, since libraries refuse to write what these tests need.
pub fn zip_with(files: &Files, names: Names) -> Vec<u8> {
    let short = |number: usize| (number as u16).to_le_bytes().to_vec();
    let long = |number: usize| (number as u32).to_le_bytes().to_vec();
    let checksum = |bytes: &[u8]| {
        let mut crc = Crc::new();
        crc.update(bytes);
        long(crc.sum() as usize)
    };
    let (mut body, mut list) = (Vec::new(), Vec::new());
    for (path, content) in files {
        let mode = if path.ends_with('@') {
            0o120_777
        } else {
            0o100_644
        };
        let path = path.trim_end_matches('@');
        let name = match names {
            Names::Utf8 | Names::UnflaggedUtf8 => path.as_bytes().to_vec(),
            Names::CodePage(page) | Names::CodePageAndField(page) => page.encode(path).0.into(),
        };
        let extra = match names {
            Names::CodePageAndField(_) => [
                short(0x7075),
                short(5 + path.len()),
                vec![1],
                checksum(&name),
                path.into(),
            ]
            .concat(),
            _ => Vec::new(),
        };
        let mut encoder = DeflateEncoder::new(Vec::new(), Compression::fast());
        encoder.write_all(content).unwrap();
        let packed = encoder.finish().unwrap();
        let flags = if matches!(names, Names::Utf8) {
            1 << 11
        } else {
            0
        };
        let method = [20, flags, 8, 0, 33].map(short).concat();
        let sizes = [
            long(packed.len()),
            long(content.len()),
            short(name.len()),
            short(extra.len()),
        ];
        let header = [method, checksum(content), sizes.concat()].concat();
        let place = [vec![0; 6], long(mode << 16), long(body.len())].concat();
        list.extend([&b"PK\x01\x02\x14\x03"[..], &header, &place, &name, &extra].concat());
        body.extend([&b"PK\x03\x04"[..], &header, &name, &extra, &packed].concat());
    }
    let counts = [0, 0, files.len(), files.len()].map(short).concat();
    let end = [
        b"PK\x05\x06".into(),
        counts,
        long(list.len()),
        long(body.len()),
        short(0),
    ];
    [body, list, end.concat()].concat()
}

pub fn rows(outcome: &Outcome) -> Vec<Value> {
    outcome
        .stdout
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// Changes the size that the archive's list gives for its last file.
fn claiming(size: u32, mut archive: Vec<u8>) -> Vec<u8> {
    let record = archive
        .windows(4)
        .rposition(|bytes| bytes == b"PK\x01\x02")
        .unwrap();
    archive[record + 24..record + 28].copy_from_slice(&size.to_le_bytes());
    archive
}

fn stress(archive: &[u8]) -> Outcome {
    let folder = folder_with([("class.zip", archive)]);
    let scratch = folder.path().join("a/b");
    fs::create_dir_all(&scratch).unwrap();
    let mut stress = command("stress --json --csv marks.csv class.zip");
    let outcome = run(stress.current_dir(&folder).env("TMPDIR", &scratch), "");
    let _ = fs::remove_file(folder.path().join("marks.csv"));
    let left = walkdir::WalkDir::new(&folder)
        .min_depth(1)
        .into_iter()
        .count();
    assert_eq!(left, 3, "something was left behind");
    outcome
}

#[test]
fn a_students_bad_file_costs_that_student_alone() {
    let source = || zip(&files([("a.c", b"int main() {}")]));
    let nested = (0..2).fold(source(), |inner, _| zip(&files([("in.zip", &inner)])));
    let too_many = zip(&(0..51)
        .map(|nth| (format!("{nth}.py"), Vec::new()))
        .collect());
    let too_much = claiming(256 << 20, zip(&files([("in.zip", b"")])));
    let cases: [(&str, &[u8], &str); 11] = [
        (
            "../../../out.c",
            b"int main() {}",
            "its path leads out of its folder",
        ),
        ("a.c@", b"/etc/passwd", "it is a link"),
        ("a.zip", b"not one", "damaged"),
        ("a.zip", &too_much, "over the limit of 256 MiB"),
        (
            "a.zip",
            &too_many,
            "51 programs, which is over the limit of 50",
        ),
        (
            "venv/a.c",
            b"",
            "venv/a.c: it is hidden or in a folder that a tool made",
        ),
        ("a.zip", &nested, "over the limit of 2 archives"),
        (
            "a.zip",
            &claiming(20 << 20, source()),
            "a.zip/a.c: it is over the limit of 16 MiB",
        ),
        (
            &format!("{}.c", "long".repeat(300)),
            b"",
            "over the limit of 1024 bytes",
        ),
        ("a.zip", &claiming(5, source()), "a.zip/a.c: "),
        ("a.rar", b"", "a.rar: such a file cannot be opened"),
    ];
    let named = |(nth, &(path, content, _)): (usize, &(&str, &[u8], &str))| {
        (
            format!("Student {nth:02}_{nth}_assignsubmission_file/{path}"),
            content.to_vec(),
        )
    };
    let outcome = stress(&zip(&cases.iter().enumerate().map(named).collect()));
    assert_eq!(
        (outcome.code, rows(&outcome).len()),
        (Some(1), cases.len()),
        "{outcome:?}"
    );
    for (row, (.., reason)) in rows(&outcome).iter().zip(cases) {
        assert_eq!(row["verdict"], "nothing-to-mark", "{row}");
        assert!(
            row["findings"][0].as_str().unwrap().contains(reason),
            "{row}"
        );
        assert!(row.get("passed").is_none(), "{row}");
    }
}

#[test]
fn a_bad_archive_is_refused() {
    let plain = zip(&files([("a.c", b"int main() {}")]));
    stress(b"").expect(2, "damaged");
    stress(&plain[..plain.len() - 9]).expect(2, "damaged");
    stress(&[&b"PK\x03\x04 cut short after a student's own"[..], &plain].concat())
        .expect(2, "cut short");
    stress(&zip(&files([("a.c", b"1"), ("a.c", b"2")]))).expect(2, "the same path");
    stress(&claiming(1 << 30, plain)).expect(2, "over the limit of 16 MiB");
    stress(&zip(&files([("a.pdf", b"")]))).expect(2, "only a.pdf");
    stress(&zip(&(0..10_001)
        .map(|nth| (format!("{nth}.c"), Vec::new()))
        .collect()))
    .expect(2, "10000 files");
}

#[test]
#[cfg(unix)]
fn no_link_in_an_unpacked_download_is_followed() {
    let folder = folder_with([
        ("secret/a.c", ""),
        ("class/B_2_assignsubmission_file/a.pdf", ""),
    ]);
    for link in [
        "A_1_assignsubmission_file",
        "B_2_assignsubmission_file/work",
    ] {
        std::os::unix::fs::symlink(
            folder.path().join("secret"),
            folder.path().join("class").join(link),
        )
        .unwrap();
    }
    let rows = rows(&run(
        command("stress --json class").current_dir(&folder),
        "",
    ));
    assert!(
        rows.iter()
            .map(|row| &row["verdict"])
            .eq(["nothing-to-mark"; 2]),
        "{rows:?}"
    );
}

/// Each row's student and source. No tool is found, so nothing is run.
fn listed(archive: &[u8], options: &str) -> (Vec<String>, Outcome) {
    let folder = folder_with([("class.zip", archive)]);
    let mut stress = command(&format!("stress --json {options} class.zip"));
    let outcome = run(stress.current_dir(&folder).env("PATH", ""), "");
    let cells = |row: &Value| {
        ["student", "source"]
            .map(|key| row[key].as_str().unwrap_or(""))
            .join("|")
    };
    (rows(&outcome).iter().map(cells).collect(), outcome)
}

#[test]
fn names_in_a_code_page_stay_distinct_and_are_never_guessed() {
    // The second is valid UTF-8 by chance.
    let class = files([("甲.py", b""), ("谢.py", b"")]);
    let gbk = zip_with(&class, Names::CodePage(encoding_rs::GBK));
    let (escaped, outcome) = listed(&gbk, "");
    assert_eq!(escaped, ["|class.zip/%BC%D7.py", "|class.zip/%D0%BB.py"]);
    assert!(outcome.stderr.contains("with --encoding"), "{outcome:?}");
    for (archive, options) in [
        (gbk, "--encoding gbk"),
        (
            zip_with(&class, Names::CodePageAndField(encoding_rs::GBK)),
            "",
        ),
        (zip_with(&class, Names::UnflaggedUtf8), "--encoding gbk"),
    ] {
        let (names, outcome) = listed(&archive, options);
        assert_eq!(names, ["|class.zip/甲.py", "|class.zip/谢.py"]);
        assert!(!outcome.stderr.contains("--encoding"), "{outcome:?}");
    }
    listed(b"", "--encoding klingon").1.expect(2, "such as gbk");
}

#[test]
fn half_a_character_is_no_backslash() {
    let class = files([("許_10_assignsubmission_file\\a.py", b"")]);
    let big5 = zip_with(&class, Names::CodePage(encoding_rs::BIG5));
    assert_eq!(listed(&big5, "").0, ["%B3%5C|a.py"]);
    assert_eq!(listed(&big5, "--encoding big5").0, ["許|a.py"]);
}

#[test]
fn only_finds_a_name_however_it_is_composed() {
    let in_parts = "\u{1100}\u{1175}\u{1109}\u{1161}.py";
    let class = zip(&files([
        (&format!("A_1_assignsubmission_file/{in_parts}"), b""),
        ("B_2_assignsubmission_file/기사.py", b""),
    ]));
    for typed in ["기사.py", in_parts] {
        assert_eq!(
            listed(&class, &format!("--only {typed}")).0,
            ["A|기사.py", "B|기사.py"]
        );
    }
}

#[test]
fn a_username_is_whole_by_its_receipt_or_else_is_doubted_aloud() {
    let class = |title: &str, users: [&str; 2], has_receipts: bool| {
        let mut class = Files::new();
        for user in users {
            let attempt = format!("{title}_{user}_attempt_2026-01-31-23-59-59");
            class.push((format!("{attempt}_a.py"), Vec::new()));
            let receipt = (
                format!("{attempt}.txt"),
                format!("Name: A B ({user})\n").into(),
            );
            class.extend(has_receipts.then_some(receipt));
        }
        let (rows, outcome) = listed(&zip(&class), "");
        assert_eq!(rows, users.map(|user| format!("{user}|a.py")));
        outcome.stderr.contains("is a whole username")
    };
    assert!(class("HW1", ["st_1001", "st_1002"], false));
    assert!(!class("HW1", ["st_a", "st_b"], true));
    assert!(!class("Knight_Moves", ["1001", "1002"], true));
    assert!(!class("Knight Moves", ["a_b", "c"], false));
}
