//! Java wants a file named after its public class, and must be told which class to start.
//!
//! We ask the compiler for the one and the JVM for the other, and never guess from the text.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::build::{self, Builder, Built};
use super::error::Error;
use crate::contest::run::Exit;

/// A small first heap makes the JVM collect its garbage before it takes more memory.
const OPTIONS: [&str; 5] =
    ["-Xss256m", "-Xms8m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-DONLINE_JUDGE=true"];
/// About what a JVM takes before it runs anything.
const MIN_MEMORY_BYTES: u64 = 64 << 20;
const CANNOT_START: [&str; 4] = [
    "Error occurred during initialization of VM",
    "Could not create the Java Virtual Machine",
    "insufficient memory for the Java Runtime Environment",
    "UnsupportedClassVersionError",
];

pub fn build(builder: &Builder<'_>) -> Result<Built, Error> {
    if builder.order.memory < MIN_MEMORY_BYTES {
        return Err(Error::Tool {
            name: "java",
            message: format!("it needs --memory {} or more", MIN_MEMORY_BYTES >> 20),
        });
    }
    let (public, classes) = (compile(builder)?, builder.order.folder.join("classes"));
    let mut command =
        vec![runtime(builder)?.into_os_string(), format!("-Xmx{}", builder.order.memory).into()];
    command.extend(
        OPTIONS.into_iter().chain(["-cp"]).map(OsString::from).chain([classes.clone().into()]),
    );

    let mut finder = Command::new(&command[0]);
    finder.args(&command[1..]).arg("knightpath.MainClass").args(class_names(&classes, ""));
    let printed = builder.run(finder).map_err(|error| error.of_tool("java"))?;
    let mains = printed.lines().filter_map(|line| line.strip_prefix("main "));
    // A judge starts the public class, or else `Main`.
    let main = mains.filter(|name| !name.starts_with("knightpath.")).min_by_key(|name| {
        let simple = name.rsplit('.').next().unwrap_or(name);
        (simple != public, simple != "Main", simple.contains('$'))
    });
    let main = main.ok_or_else(|| {
        builder.failure("no class has a `public static void main(String[] args)`")
    })?;
    command.push(main.into());
    Ok(Built::of_command(command))
}

/// Whatever the program is, a JVM that says this has failed by itself.
pub fn failure_to_start(exit: &Exit) -> Option<Error> {
    let message = format!("{}{}", exit.stdout, exit.stderr);
    CANNOT_START
        .iter()
        .any(|sign| message.contains(sign))
        .then_some(Error::Tool { name: "java", message })
}

/// Returns the name that the file had to have.
fn compile(builder: &Builder<'_>) -> Result<String, Error> {
    let (text, folder) = (builder.text()?, builder.order.folder);
    fs::create_dir_all(folder.join("classes"))?;
    fs::create_dir_all(folder.join("knightpath"))?;
    let finder = Path::new("knightpath").join("MainClass.java");
    fs::write(folder.join(&finder), include_str!("MainClass.java"))?;
    let compile_as = |name: String| {
        let file = format!("{name}.java");
        fs::write(folder.join(&file), &text)?;
        // With no class path, the copy under a wrong name is not compiled along.
        let flags = ["-cp", "classes", "-d", "classes"].map(AsRef::as_ref);
        builder.run_tool(&[&[file.as_ref(), finder.as_os_str()], &flags[..]].concat()).map(|_| name)
    };
    let stem = builder.source.file_stem().unwrap_or_default().to_string_lossy();
    let is_a_class =
        text.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| word == stem);
    compile_as(if is_a_class { stem.into_owned() } else { "Main".to_owned() }).or_else(|error| {
        let Error::Build { message, .. } = &error else { return Err(error) };
        let wanted = message.split_once("should be declared in a file named ");
        match wanted.and_then(|(_, rest)| rest.split_once(".java")) {
            Some((name, _)) if !name.contains(['/', '\\']) => compile_as(name.to_owned()),
            _ => Err(error),
        }
    })
}

/// The `java` beside the compiler is sure to read its classes.
fn runtime(builder: &Builder<'_>) -> Result<PathBuf, Error> {
    let beside = builder.tool.canonicalize().map(|real| real.with_file_name("java"));
    let found =
        beside.ok().and_then(|java| build::find(&java)).or_else(|| build::find("java".as_ref()));
    found
        .ok_or_else(|| Error::MissingTool { language: builder.language.name, tools: "java".into() })
}

fn class_names(folder: &Path, package: &str) -> Vec<String> {
    let mut paths =
        Vec::from_iter(folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()));
    paths.sort();
    let names = paths.iter().flat_map(|path| {
        let name = format!("{package}{}", path.file_stem().unwrap_or_default().display());
        if path.is_dir() { class_names(path, &(name + ".")) } else { vec![name] }
    });
    names.collect()
}
