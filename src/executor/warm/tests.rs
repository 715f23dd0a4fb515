//! Each program does what the first line of its input says, warm and fresh.

use std::time::Duration;

use crate::executor::{Observer, ProcessExecutor, Setup, can_confine};
use crate::judge::executor::{BuildKind, BuildRequest, Executor, RunRequest};
use crate::judge::limits::Limits;
use crate::judge::run::Ending;
use crate::judge::source::{Language, Sources};

const MEMORY_BYTES: u64 = 400 << 20;

const PYTHON: &str = "import atexit, os, sys, threading, time
task = input()
print(__name__, sys.argv[1:], sorted(os.listdir()), hasattr(os, 'mark'))
os.mark = True
open('left-behind', 'w').close()
if task == 'echo': print(sys.stdin.read())
if task == 'late':
    atexit.register(print, 'last')
    threading.Timer(0.1, print, ['thread']).start()
    sys.exit()
if task == 'unflushed':
    sys.stdout.flush()
    file = open(1, 'w', closefd=False)
    file.write('kept')
if task == 'path': print(open('/dev/stdin').read())
if task == 'exit': sys.exit(3)
if task == 'float': sys.exit(0.0)
if task == 'raise': [][0]
if task == 'spin':
    while True: pass
if task == 'sleep': time.sleep(60)
if task == 'fill':
    held = b'x' * (500 << 20)
    time.sleep(60)
if task == 'flood':
    while True: print('x' * 999)
";

const JAVA: &str = r#"import java.io.*;
public class Main {
    static int runs;
    public static void main(String[] words) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        PrintWriter out = new PrintWriter(System.out);
        String task = in.readLine();
        System.out.println(++runs + " " + words.length);
        if (task.equals("echo")) { out.println(in.readLine()); in.close(); out.close(); }
        if (task.equals("unflushed")) out.println("lost");
        if (task.equals("exit")) try { out.print("lost"); System.exit(3); } finally { out.flush(); }
        if (task.equals("raise")) throw new IllegalStateException();
        if (task.equals("late")) new Thread(null, () -> { pause(100); out.print("thread"); out.flush(); }, "", 1 << 26).start();
        if (task.equals("thread-exits")) new Thread(() -> System.exit(0)).start();
        if (task.equals("thread-raises")) new Thread(() -> { throw new IllegalStateException(); }).start();
        if (task.equals("thread-outlives")) { new Thread(() -> pause(60000)).start(); System.exit(0); }
        if (task.equals("daemon")) { Thread t = new Thread(() -> { pause(5000); System.out.print("lost"); }); t.setDaemon(true); t.start(); }
        if (task.equals("property")) System.out.print(System.setProperty("mark", "set"));
        if (task.equals("hook")) Hook.add();
        if (task.equals("spin")) while (true) {}
    }
    static void pause(long time) { try { Thread.sleep(time); } catch (InterruptedException e) {} }
}
class Hook { static void add() { Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.print("last"))); } }
"#;

const JAVASCRIPT: &str = r#"const lines = require("readline").createInterface({ input: process.stdin, output: process.stdout });
console.log(typeof mark, [].mark, require.main === module, process.argv.length);
mark = Array.prototype.mark = 1;
lines.once("line", (task) => {
  if (task === "echo") lines.on("line", (line) => console.log(line, [[1], { a: 2 }]));
  if (task === "exit") try { process.exit(3); } finally { console.log("lost"); }
  if (task === "raise") null.x;
  if (task === "late") setTimeout(() => process.stdout.write("timer"), 100);
  if (task === "rejected") Promise.reject(new Error());
  if (task === "code") process.exitCode = 4;
  if (task === "hook") process.on("exit", () => console.log("last"));
  if (task === "spin") for (;;);
});
"#;

struct Nobody;

impl Observer for Nobody {
    fn ran(&self) {}

    fn programs(&self) -> usize {
        1
    }

    fn is_interrupted(&self) -> bool {
        false
    }
}

fn exit_with(code: i32) -> Ending {
    Ending::Crash(format!("exit status: {code}"))
}

/// The server must manage the `usual` inputs. It must give up on each of the others, and all must
/// end as a fresh run does.
fn check(file: &str, text: &str, usual: &[(&str, Ending)], others: &[(&str, Ending)]) {
    let language = Language::of(file.as_ref()).unwrap();
    let setup = Setup {
        tool: None,
        is_confined: can_confine(),
        private_folders: &[],
    };
    let Ok(mut executor) = ProcessExecutor::for_sources(language, &setup, 1, &Nobody) else {
        return assert!(std::env::var_os("CI").is_none(), "{language} is missing");
    };
    let request = &BuildRequest {
        sources: &Sources::of_one_file(language, file, text),
        flags: &[],
        kind: BuildKind::Program,
    };
    for (nth, (input, ending)) in usual.iter().chain(others).enumerate() {
        if !executor.has_warm_start() {
            assert!(executor.build(request).is_ok_and(|it| it.is_accepted));
        }
        let time = Duration::from_millis(if *ending == Ending::OutOfTime {
            300
        } else {
            20_000
        });
        let limits = Limits {
            time,
            memory_bytes: MEMORY_BYTES,
            output_bytes: 9999,
            files_bytes: 1 << 30,
            stderr_bytes: 9999,
        };
        let [fresh, warm] = [false, true].map(|may_be_warm| {
            let request = RunRequest {
                input: &format!("{input}\n"),
                files: None,
                is_sanitized: false,
                variant: None,
                may_be_warm,
                is_small: true,
                limits,
            };
            executor.run(&request).ok().unwrap()
        });
        assert!(
            fresh.ending == *ending && warm.ending == *ending,
            "{input}: {}",
            warm.stderr
        );
        assert_eq!(executor.has_warm_start(), nth < usual.len(), "{input}");
        if matches!(ending, Ending::Normal | Ending::Crash(_)) {
            assert_eq!(
                (&warm.stdout, &warm.new_files),
                (&fresh.stdout, &fresh.new_files),
                "{input}"
            );
            assert_eq!(warm.stderr.is_empty(), fresh.stderr.is_empty(), "{input}");
        }
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "Python is warm only on Linux")]
fn a_warm_python_ends_as_a_fresh_one_does_and_knows_nothing_of_the_last_run() {
    let limit = MEMORY_BYTES;
    let usual = [
        ("echo\na long line", Ending::Normal),
        ("echo\nb", Ending::Normal),
        ("path", Ending::Normal),
        ("late", Ending::Normal),
        ("unflushed", Ending::Normal),
        ("exit", exit_with(3)),
        ("float", exit_with(1)),
        ("raise", exit_with(1)),
        ("spin", Ending::OutOfTime),
        ("sleep", Ending::OutOfTime),
        ("fill", Ending::OutOfMemory { limit }),
        ("flood", Ending::TooMuchOutput),
        ("echo\nc", Ending::Normal),
    ];
    check("a.py", PYTHON, &usual, &[]);
}

#[test]
#[cfg_attr(windows, ignore = "Windows words an exit code otherwise")]
fn static_state_exits_and_threads_end_alike_in_a_warm_jvm_and_a_fresh_one() {
    let usual = [
        ("echo\na long line", Ending::Normal),
        ("echo\nb", Ending::Normal),
        ("unflushed", Ending::Normal),
        ("exit", exit_with(3)),
        ("raise", exit_with(1)),
        ("late", Ending::Normal),
        ("thread-exits", Ending::Normal),
        ("thread-raises", Ending::Normal),
        ("spin", Ending::OutOfTime),
        ("echo\nc", Ending::Normal),
    ];
    let others = ["thread-outlives", "daemon", "property", "hook"].map(|it| (it, Ending::Normal));
    check("Main.java", JAVA, &usual, &others);
}

#[test]
#[cfg_attr(windows, ignore = "Windows words an exit code otherwise")]
fn globals_exits_and_timers_end_alike_in_a_warm_node_and_a_fresh_one() {
    let usual = [
        ("echo\na long line", Ending::Normal),
        ("echo\nb", Ending::Normal),
        ("exit", exit_with(3)),
        ("raise", exit_with(1)),
        ("late", Ending::Normal),
        ("rejected", exit_with(1)),
        ("spin", Ending::OutOfTime),
        ("echo\nc", Ending::Normal),
    ];
    let others = [("code", exit_with(4)), ("hook", Ending::Normal)];
    check("a.js", JAVASCRIPT, &usual, &others);
}
