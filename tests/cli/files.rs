//! Saving over links, streams and other people's files, and being interrupted meanwhile.

use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::Command;

use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process, waitid};

use crate::harness::{KNIGHTPATH, SAMPLE, command, run};

/// The output of a shell script, run in a new folder that has the command as `./kp` and the sample
/// as `map`.
#[track_caller]
fn script(lines: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let script =
        format!("cp \"$0\" \"$1/kp\"; cp {SAMPLE} \"$1/map\"; cd \"$1\"; chmod 777 .; {lines}");
    run(
        Command::new("bash")
            .args(["-c", &script, KNIGHTPATH])
            .arg(folder.path()),
        "",
    )
    .answer()
}

#[test]
fn saving_to_our_own_output_adds_to_it() {
    let log = script(
        "echo old >log; ./kp stress --save /dev/stdout -- echo 0 >>log; ./kp stress --save log -- echo 0 2>>log >/dev/null; cat log",
    );
    assert!(
        log.starts_with("old\n") && log.contains("Wrong answer") && log.matches("K").count() >= 2,
        "{log}"
    );
}

#[test]
fn links_and_permissions_stay_as_they_are() {
    let dangling = "mkdir in; ln -s ../new.svg in/link.svg; ./kp route map -o in/link.svg; test -L in/link.svg && head -c 4 new.svg";
    assert_eq!(script(dangling), "<svg");
    let hard = "yes | head -c 99999 >a.svg; ln a.svg b.svg; ./kp route map -o a.svg; test a.svg -ef b.svg && tail -n 1 b.svg";
    assert_eq!(script(hard), "</svg>\n");
    assert_eq!(
        script("echo >a.svg; chmod 640 a.svg; ./kp route map -o a.svg; stat -c %a a.svg"),
        "640\n"
    );
}

#[test]
fn a_file_that_may_not_be_written_is_left_and_an_owner_is_kept() {
    // Root may write anything, so it plays another user.
    let as_user = "as=; mode=444; if [ $EUID = 0 ]; then as='setpriv --reuid=65534 --regid=65534 --clear-groups'; mode=644; fi";
    let locked = "echo old >a.svg; chmod $mode a.svg; $as ./kp route map -o a.svg 2>&1; cat a.svg";
    assert_eq!(
        script(&format!("{as_user}; {locked}")),
        "error: a.svg: Permission denied (os error 13)\nold\n"
    );
    let shared = "echo >a.svg; chmod 666 a.svg; $as ./kp route map -o a.svg; test -O a.svg && head -c 4 a.svg";
    assert_eq!(script(&format!("{as_user}; {shared}")), "<svg");
    let in_locked_folder = "mkdir in; echo >in/a.svg; chmod 666 in/a.svg; chmod 555 in; $as ./kp route map -o in/a.svg; chmod 755 in; head -c 4 in/a.svg";
    assert_eq!(script(&format!("{as_user}; {in_locked_folder}")), "<svg");
}

#[test]
fn a_failed_write_in_place_leaves_the_old_content() {
    let limited = "echo old >a.svg; ln a.svg b.svg; (ulimit -f 1; ./kp route map -o a.svg 2>/dev/null; echo $?); cat b.svg";
    assert_eq!(script(limited), "2\nold\n");
}

/// Freezes a run of the command while its draft exists, and ends it then. Returns whether it was
/// quick enough.
fn is_ended_with_a_draft(folder: &Path) -> bool {
    let has_draft = || {
        folder
            .read_dir()
            .unwrap()
            .any(|file| file.unwrap().file_name() != "a.svg")
    };
    let mut field = command("field --empty 500x500 --from a1 -o a.svg");
    let mut child = field.current_dir(folder).spawn().unwrap();
    while !has_draft() {
        if child.try_wait().unwrap().is_some() {
            return false;
        }
    }
    let id = Pid::from_child(&child);
    kill_process(id, Signal::STOP).unwrap();
    waitid(
        WaitId::Pid(id),
        WaitIdOptions::STOPPED | WaitIdOptions::EXITED | WaitIdOptions::NOWAIT,
    )
    .unwrap();
    let is_in_time = has_draft();
    kill_process(id, Signal::TERM)
        .and_then(|()| kill_process(id, Signal::CONT))
        .unwrap();
    let signal = child.wait().unwrap().signal();
    assert!(
        !is_in_time || signal == Some(Signal::TERM.as_raw()),
        "{signal:?}"
    );
    is_in_time
}

#[test]
fn a_signal_leaves_a_whole_file_and_no_draft() {
    let folder = tempfile::tempdir().unwrap();
    assert!(
        (0..2000).any(|_| is_ended_with_a_draft(folder.path())),
        "no signal met a draft"
    );
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    assert!(
        std::fs::read_to_string(folder.path().join("a.svg"))
            .unwrap()
            .ends_with("</svg>\n")
    );
}

#[test]
fn an_ignored_signal_stays_ignored() {
    let hang_up =
        "trap '' HUP; ./kp stress --cases 3 --timeout 20 -- sh -c 'kill -HUP $PPID; ./kp'";
    assert!(script(hang_up).starts_with("Passed"));
}
