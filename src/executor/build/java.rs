//! Java wants a file named after its public class, and must be told which class to start.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use super::{Builder, Executable, served_by, write_files};
use crate::executor::process::{Launch, ToolOutput};
use crate::executor::warm::{JAVA_SERVER, WarmStart};
use crate::judge::Error;
use crate::judge::executor::{Build, OUR_FOLDER};
use crate::judge::source::java::{self, Class};
use crate::judge::source::{Language, SourceFile, tokens};

const COMPILER_FLAGS: [&str; 4] = ["-encoding", "UTF-8", "-nowarn", "-J-Duser.language=en"];
/// `javac` and a warm run end before the JVM's slower optimiser could pay. This saves a third of
/// their time.
const NO_SECOND_COMPILER: &str = "-XX:TieredStopAtLevel=1";
const OUR_CLASSES: [(&str, &str); 2] = [
    ("MainClass", include_str!("MainClass.java")),
    ("Server", JAVA_SERVER),
];
/// The JVM keeps its files in the run's folder, and speaks UTF-8 as a judge's does.
const JVM_FLAGS: [&str; 4] = [
    "-XX:-UsePerfData",
    "-Djava.io.tmpdir=.",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
];

pub fn build(builder: &Builder<'_>) -> Result<(Build, Executable), Error> {
    let files = &builder.request.sources.files;
    let text = files[0].text();
    let own_classes = java::classes(&tokens::split(Language::Java, &text));
    let classes = builder.folder.join(OUR_FOLDER).join("classes");
    fs::create_dir_all(&classes)?;

    // The other files are used only if they are needed, so that a neighbour's `Queue` hides no
    // standard one.
    let mut reply = compile(builder, &files[..1], &own_classes)?;
    if !reply.is_success && files.len() > 1 {
        reply = compile(builder, files, &own_classes)?;
    }
    if !reply.is_success {
        return Ok((reply.into(), Executable::default()));
    }

    let mut words = Vec::from_iter(builder.tool.runtime.iter().map(OsString::from));
    words.extend(builder.request.flags.iter().map(OsString::from));
    words.extend(JVM_FLAGS.map(OsString::from));
    words.extend(["-cp".into(), classes.clone().into()]);
    let mut plain = Launch {
        words,
        variables: builder.tool.variables.clone(),
    };
    let Some(main) = main_class(builder, &plain, &classes, &own_classes)? else {
        let message = "no class has a `public static void main(String[] args)`";
        return Ok((Build::refused(message.into()), Executable::default()));
    };
    plain.words.push(main.into());
    let server = [NO_SECOND_COMPILER, "knightpath.Server"].map(OsString::from);
    let warm = Some(WarmStart {
        launch: served_by(&plain, server),
        forks: false,
    });
    Ok((
        Build::accepted(),
        Executable {
            plain,
            warm,
            ..Executable::default()
        },
    ))
}

/// The compiler gets copies in UTF-8. On a judge, the first file has whatever name its class needs.
fn compile(
    builder: &Builder<'_>,
    files: &[SourceFile],
    own: &[Class<'_>],
) -> Result<ToolOutput, Error> {
    let public = own
        .iter()
        .find(|class| class.is_public)
        .map_or("Main", |class| class.name);
    let first = format!("{OUR_FOLDER}/first/");
    let others = format!("{OUR_FOLDER}/others/");
    let copy = |name: String, text: &str| SourceFile {
        name,
        bytes: text.into(),
        is_included: false,
    };
    let classes = format!("{OUR_FOLDER}/classes");
    let mut copies = vec![copy(format!("{first}{public}.java"), &files[0].text())];
    for (name, text) in OUR_CLASSES {
        let is_built = builder
            .folder
            .join(format!("{classes}/knightpath/{name}.class"))
            .exists();
        copies.extend((!is_built).then(|| copy(format!("{OUR_FOLDER}/{name}.java"), text)));
    }
    copies.extend(
        files[1..]
            .iter()
            .map(|file| copy(format!("{others}{}", file.name), &file.text())),
    );
    write_files(builder.folder, &copies)?;

    let quick_start = format!("-J{NO_SECOND_COMPILER}");
    let mut arguments = Vec::from_iter(copies.iter().map(|file| file.name.as_str()));
    arguments.extend(["-cp", &classes, "-d", &classes]);
    arguments.extend(COMPILER_FLAGS);
    arguments.push(&quick_start);
    let mut reply = builder.run_tool(&arguments)?;
    for folder in [first, others] {
        let as_printed = folder.replace('/', std::path::MAIN_SEPARATOR_STR);
        reply.printed = reply.printed.replace(&as_printed, "");
    }
    Ok(reply)
}

/// Asks the JVM which classes it could start. Of those, a judge starts the public one, or else
/// `Main`.
fn main_class(
    builder: &Builder<'_>,
    jvm: &Launch,
    classes: &Path,
    own: &[Class<'_>],
) -> Result<Option<String>, Error> {
    let mut finder = jvm.clone();
    finder.words.push("knightpath.MainClass".into());
    finder
        .words
        .extend(class_names(classes, "").into_iter().map(OsString::from));
    let reply = builder.runner.run_tool(&finder, builder.folder)?;
    if !reply.is_success {
        return Err(Error::ToolFailed {
            name: "java".into(),
            message: reply.printed,
            hint: None,
        });
    }
    let mains = reply
        .printed
        .lines()
        .filter_map(|line| line.strip_prefix("main "));
    let main = mains
        .filter(|name| !name.starts_with("knightpath."))
        .min_by_key(|name| {
            let simple = name.rsplit('.').next().unwrap_or(name);
            let class = own
                .iter()
                .find(|class| simple.split('$').next() == Some(class.name));
            let is_public = class.is_some_and(|class| class.is_public && class.name == simple);
            (
                class.is_none(),
                !is_public,
                simple != "Main",
                simple.contains('$'),
            )
        });
    Ok(main.map(str::to_owned))
}

fn class_names(folder: &Path, package: &str) -> Vec<String> {
    let mut paths = Vec::from_iter(
        folder
            .read_dir()
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path()),
    );
    paths.sort();
    let names = paths.iter().flat_map(|path| {
        let name = format!(
            "{package}{}",
            path.file_stem().unwrap_or_default().display()
        );
        if path.is_dir() {
            class_names(path, &(name + "."))
        } else {
            vec![name]
        }
    });
    names.collect()
}
