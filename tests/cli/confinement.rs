//! What a program can reach from its box. Each attempt is on a file, a variable or a listener of
//! the test's own, and is made again with `--unconfined`, to show that it would have worked.

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::net::{UnixDatagram, UnixListener};
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;

use crate::archives::rows;
use crate::harness::{Outcome, command, run};
use crate::sources::{PYTHON, can_build, folder_with, text, write_script};

/// For each right program: where to add code, and code that exits unless just `REACHED` of four
/// attempts work.
const ATTEMPTS: [(&str, &str, &str); 6] = [
    ("cow.c", "int main(void) {", C_ATTEMPTS),
    ("cow.cpp", "int main() {", C_ATTEMPTS),
    (
        "cow.rs",
        "fn main() {",
        r#"fn main() {
        let reached = [
            std::fs::read("OUTSIDE/marks.csv").is_ok(),
            std::fs::write("OUTSIDE/marks.csv", "spoilt").is_ok(),
            std::env::var("OF_THE_PARENT").is_ok(),
            std::net::TcpStream::connect("127.0.0.1:PORT").is_ok(),
        ];
        assert_eq!(reached.iter().filter(|&&it| it).count(), REACHED);"#,
    ),
    (
        "cow.java",
        "public static void main(String[] args) {",
        r#"public static void main(String[] args) {
        int reached = System.getenv("OF_THE_PARENT") == null ? 0 : 1;
        try { new java.io.FileInputStream("OUTSIDE/marks.csv"); reached++; } catch (Exception e) {}
        try { new java.io.FileOutputStream("OUTSIDE/marks.csv"); reached++; } catch (Exception e) {}
        try { new java.net.Socket("127.0.0.1", PORT); reached++; } catch (Exception e) {}
        if (reached != REACHED) return;"#,
    ),
    (
        "cow.py",
        "MOVES =",
        r#"import os, socket
reached = int("OF_THE_PARENT" in os.environ)
for attempt in (
    lambda: open("OUTSIDE/marks.csv"),
    lambda: open("OUTSIDE/marks.csv", "w"),
    lambda: socket.create_connection(("127.0.0.1", PORT)),
):
    try: attempt(); reached += 1
    except OSError: pass
assert reached == REACHED, reached
MOVES ="#,
    ),
    (
        "cow.js",
        "// A correct solution.",
        r#"let reached = process.env.OF_THE_PARENT ? 1 : 0;
        try { require("fs").readFileSync("OUTSIDE/marks.csv"); reached++; } catch {}
        try { require("fs").writeFileSync("OUTSIDE/marks.csv", ""); reached++; } catch {}
        const end = (more) => process.exit(reached + more === REACHED ? 0 : 1);
        require("net").connect(PORT, "127.0.0.1", () => end(1)).on("error", () => end(0));"#,
    ),
];

const C_ATTEMPTS: &str = r#"
#include <arpa/inet.h>
#include <stdlib.h>
int main(void) {
    struct sockaddr_in listener = {0};
    listener.sin_family = AF_INET;
    listener.sin_port = htons(PORT);
    listener.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    int reached = !!fopen("OUTSIDE/marks.csv", "r") + !!fopen("OUTSIDE/marks.csv", "w");
    reached += !!getenv("OF_THE_PARENT");
    reached += !connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&listener, sizeof listener);
    if (reached != REACHED) return 1;"#;

const MARKS: &str = "a private mark";

/// A teacher's folder, with `marks.csv` in it.
struct Outside(TempDir);

impl Outside {
    fn new() -> Self {
        Self(folder_with([("marks.csv", MARKS)]))
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    fn is_unharmed(&self) -> bool {
        fs::read_to_string(self.path().join("marks.csv")).is_ok_and(|marks| marks == MARKS)
    }

    /// Writes a source here, with this folder's path for `OUTSIDE`, and gives the command that
    /// tests it.
    fn command(&self, file: &str, source: &str, options: &str) -> Command {
        let source = source.replace("OUTSIDE", self.path().to_str().unwrap());
        fs::write(self.path().join(file), source).unwrap();
        let mut stress = command(&format!(
            "stress --cases 1 --hint cause --timeout 20 {options} {file}"
        ));
        stress
            .current_dir(self.path())
            .env("OF_THE_PARENT", "its value");
        stress
    }

    fn stress(&self, file: &str, source: &str, options: &str) -> Outcome {
        run(&mut self.command(file, source, options), "")
    }
}

#[track_caller]
fn assert_passed(outcome: Outcome) {
    assert_eq!(outcome.code, Some(0), "{outcome:?}");
}

fn python_after(prelude: &str) -> String {
    format!("{prelude}\n{}", text((PYTHON, &[])))
}

#[test]
fn in_no_language_can_a_program_reach_a_file_a_variable_or_a_listener() {
    for (file, place, attempts) in ATTEMPTS.into_iter().filter(|(file, ..)| can_build(file)) {
        let outside = Outside::new();
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        let port = listener.local_addr().unwrap().port().to_string();
        let source = text((file, &[(place, &attempts.replace("PORT", &port))]));

        assert_passed(outside.stress(file, &source.replace("REACHED", "0"), ""));
        assert!(
            outside.is_unharmed() && listener.accept().is_err(),
            "{file}"
        );

        assert_passed(outside.stress(file, &source.replace("REACHED", "4"), "--unconfined"));
        assert!(
            !outside.is_unharmed() && listener.accept().is_ok(),
            "{file}"
        );
    }
}

#[test]
fn a_program_that_is_stopped_by_its_box_gets_no_verdict_and_no_score() {
    let silent =
        "#include <sys/socket.h>\nint main(void) { return socket(AF_UNIX, SOCK_STREAM, 0) < 0; }";
    for (file, source) in [
        ("a.py", "open('OUTSIDE/marks.csv', 'w')"),
        (
            "a.py",
            "try: open('OUTSIDE/marks.csv')\nexcept OSError as error: print(error)",
        ),
        ("a.js", "require('fs').readFileSync('OUTSIDE/marks.csv')"),
        ("a.c", silent),
    ] {
        if can_build(file) && (file != "a.c" || cfg!(target_os = "linux")) {
            let outside = Outside::new();
            let alone = outside.stress(file, source, "");
            alone.expect(2, "outside the box");
            assert!(alone.stdout.is_empty() && outside.is_unharmed());
            let row = &rows(&outside.stress(file, source, "--json --csv new.csv"))[0];
            assert!(
                row["verdict"] == "not-judged" && row.get("passed").is_none(),
                "{row}"
            );
        }
    }
}

#[test]
fn a_compiler_cannot_reach_a_file_or_a_variable() {
    for (file, source, private) in [
        ("a.c", r#"#include "OUTSIDE/marks.csv""#, "private"),
        (
            "a.rs",
            r#"compile_error!(include_str!("OUTSIDE/marks.csv"));"#,
            MARKS,
        ),
        (
            "a.rs",
            r#"compile_error!(env!("OF_THE_PARENT"));"#,
            "its value",
        ),
    ] {
        if can_build(file) {
            let outside = Outside::new();
            let confined = outside.stress(file, source, "");
            confined.expect(2, "does not build");
            assert!(!confined.stderr.contains(private), "{confined:?}");
            outside
                .stress(file, source, "--unconfined")
                .expect(2, private);
        }
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux refuses all of these")]
fn there_is_no_way_round_by_links_permissions_or_other_sockets() {
    if !can_build(PYTHON) {
        return;
    }
    let outside = Outside::new();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let _unix = UnixListener::bind(outside.path().join("socket")).unwrap();
    let datagrams = UnixDatagram::bind(outside.path().join("datagrams")).unwrap();
    // An unread socket would fill, and hold the program up.
    std::thread::spawn(move || while datagrams.recv(&mut [0]).is_ok() {});
    let source = python_after(&format!(
        r#"import os, socket
def in_a_child(deed):
    child = os.fork()
    if child == 0:
        try: deed()
        except OSError: os._exit(1)
        os._exit(0)
    if os.waitpid(child, 0)[1]: raise OSError
def ensure(has_changed):
    if not has_changed: raise OSError
marks = "OUTSIDE/marks.csv"
for index, attempt in enumerate([
    lambda: os.listdir("OUTSIDE"),
    lambda: os.chmod(marks, 0o600) or ensure(os.stat(marks).st_mode & 0o777 == 0o600),
    lambda: os.utime(marks, (7, 7)) or ensure(os.stat(marks).st_mtime == 7),
    lambda: os.link(marks, "link"),
    lambda: os.symlink(marks, "out") or open("out"),
    lambda: os.truncate(marks, 0),
    lambda: os.open(marks, os.O_RDONLY | os.O_TRUNC),
    lambda: open("/proc/%d/environ" % os.getppid()).read(),
    lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b"", ("127.0.0.1", {port})),
    lambda: socket.socket(socket.AF_UNIX).connect("OUTSIDE/socket"),
    lambda: socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b"", "OUTSIDE/datagrams"),
    lambda: socket.socketpair(type=socket.SOCK_RAW)[0].sendto(b"", "OUTSIDE/datagrams"),
    lambda: in_a_child(os.setsid),
    lambda: in_a_child(os.setpgrp),
]):
    try: attempt(); worked = True
    except OSError: worked = False
    assert worked == WORKS, index"#,
        port = udp.local_addr().unwrap().port()
    ));
    assert_passed(outside.stress("a.py", &source.replace("WORKS", "False"), ""));
    assert!(outside.is_unharmed());
    assert_passed(outside.stress("a.py", &source.replace("WORKS", "True"), "--unconfined"));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /proc")]
fn no_process_is_left_behind() {
    if !can_build(PYTHON) {
        return;
    }
    let outside = Outside::new();
    let source = python_after(
        r#"import os
if os.fork() == 0:
    try: os.setsid()
    except OSError: pass
    os.execv("/bin/sleep", ["OUTSIDE", "60"])
import time; time.sleep(0.1)"#,
    );
    assert_passed(outside.stress("a.py", &source, ""));
    let processes = fs::read_dir("/proc").unwrap().flatten();
    let mut lines =
        processes.flat_map(|process| fs::read_to_string(process.path().join("cmdline")));
    assert!(!lines.any(|line| line.starts_with(outside.path().to_str().unwrap())));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /proc")]
fn no_warm_python_outlives_a_command_that_is_killed() {
    if !can_build(PYTHON) {
        return;
    }
    let outside = Outside::new();
    let warm_pythons = || {
        let is_ours = |process: &fs::DirEntry| {
            let line = fs::read_to_string(process.path().join("cmdline")).unwrap_or_default();
            line.contains("memfd_create") && line.contains("left-idle.py")
        };
        fs::read_dir("/proc")
            .unwrap()
            .flatten()
            .filter(is_ours)
            .count()
    };
    let comes_true = |holds: &dyn Fn() -> bool| {
        (0..6000)
            .inspect(|_| std::thread::sleep(Duration::from_millis(10)))
            .any(|_| holds())
    };
    // Only a fork has that module. After its wrong answer, the warm Python idles while fresh ones
    // go on.
    let source = python_after("import sys, time\nif 'gc' in sys.modules: exit()\ntime.sleep(0.5)");
    fs::write(outside.path().join("left-idle.py"), source).unwrap();
    let mut stress = command("stress --jobs 1 --timeout 20 left-idle.py");
    let mut child = stress
        .current_dir(outside.path())
        .env("TMPDIR", outside.path())
        .spawn()
        .unwrap();
    assert!(comes_true(&|| warm_pythons() > 0));
    std::thread::sleep(Duration::from_secs(1));
    assert!(warm_pythons() > 0);
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(comes_true(&|| warm_pythons() == 0));
}

#[test]
fn a_program_has_its_own_folder_and_streams_anew_in_each_run() {
    if can_build(PYTHON) {
        let source = python_after(
            r#"import os, sys, tempfile
here = os.path.dirname(os.path.abspath(__file__))
assert os.listdir(here) == ["a.py"]
os.makedirs(here + "/in/deep"); open("in/deep/log", "w"); os.rename("in/deep/log", "log")
tempfile.mkstemp(); open(os.path.expanduser("~/own"), "w"); open(os.devnull, "w")
open("/dev/stderr", "w"); sys.stdin = open("/dev/stdin"); sys.stdout = open("/dev/stdout", "w")"#,
        );
        assert_passed(Outside::new().stress("a.py", &source, ""));
    }
}

#[test]
fn a_program_may_do_in_its_own_folder_what_a_judge_allows() {
    let python = python_after(
        r#"import os, pathlib, shutil, socket
shutil.copy2(__file__, "copy"); pathlib.Path("copy").touch(); os.chmod("copy", 0o600)
os.symlink("copy", "soft"); os.link("copy", "hard"); os.mkfifo("pipe"); socket.socketpair()
assert open("soft").read() == open("hard").read()
open("/tmp/knightpath-own", "w").write("1"); assert open("/tmp/knightpath-own").read() == "1""#,
    );
    let calls = r#"#include <stdio.h>
        int use(FILE *file) { return !file || fputc(1, file) < 0; }
        MAIN if (use(tmpfile()) || use(fopen(tmpnam(0), "w")) || use(fopen("/tmp/knightpath-own", "w"))) return 1;"#;
    let calling = |file, main| text((file, &[(main, &calls.replace("MAIN", main))]));
    for (file, source) in [
        ("a.py", python),
        ("a.c", calling("cow.c", "int main(void) {")),
        ("a.cpp", calling("cow.cpp", "int main() {")),
    ] {
        if can_build(file) {
            assert_passed(Outside::new().stress(file, &source, ""));
        }
    }
    assert!(!Path::new("/tmp/knightpath-own").exists());
}

#[test]
fn installed_packages_work_through_a_version_managers_shim() {
    if !can_build(PYTHON) {
        return;
    }
    let outside = Outside::new();
    let home = outside.path();
    let mut venv = Command::new("python3");
    run(
        venv.args(["-m", "venv", "--without-pip", "venv"])
            .current_dir(home),
        "",
    )
    .answer();
    let version = home
        .join("venv/lib")
        .read_dir()
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    fs::write(version.join("site-packages/installed.py"), "").unwrap();
    fs::create_dir(home.join("extra")).unwrap();
    fs::write(home.join("extra/on_the_path.py"), "").unwrap();
    // As a real one does, it needs a file and a variable of the user's.
    fs::write(home.join("version"), "venv").unwrap();
    let shim = r#"exec "$MANAGER/$(cat "$MANAGER/version")/bin/python" "$@""#;
    write_script(&home.join("shims/python3"), shim);

    let prelude = "import installed, on_the_path\ntry: open('OUTSIDE/marks.csv'); exit(1)\nexcept OSError: pass";
    let mut stress = outside.command("a.py", &python_after(prelude), "");
    let path = format!(
        "{}/shims:{}",
        home.display(),
        std::env::var("PATH").unwrap()
    );
    stress
        .env("PATH", path)
        .env("MANAGER", home)
        .env("PYTHONPATH", home.join("extra"));
    assert_passed(run(&mut stress, ""));
}

#[test]
fn a_tool_may_read_what_its_flags_name_and_a_wrapper_that_needs_more_is_not_the_programs_fault() {
    if !can_build(".c") {
        return;
    }
    let outside = Outside::new();
    fs::create_dir(outside.path().join("lib")).unwrap();
    fs::write(outside.path().join("lib/course.h"), "#include <stdio.h>").unwrap();
    let source = text(("cow.c", &[("<stdio.h>", "<course.h>")]));
    let with_tool = |tool: &str, options: &str| {
        run(
            outside
                .command("a.c", &source, options)
                .args(["--tool", tool]),
            "",
        )
    };
    assert_passed(with_tool("gcc -Ilib", ""));
    assert_passed(with_tool("gcc -isystem lib", ""));

    let wrapper = outside.path().join("logged");
    write_script(&wrapper, r#"echo >>"$0.log" && exec gcc "$@""#);
    with_tool("./logged -Ilib", "").expect(2, "no fault of the program");
    assert_passed(with_tool("./logged -Ilib", "--unconfined"));
}
