//! An input that can tell whether more of it is at hand, so that a command may gather much of it
//! and still answer someone who is waiting for that before they write on.

use std::cell::Cell;
use std::io::{self, Cursor, Read};
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use super::input::Input;

const CHUNK: usize = 64 << 10;
const MOST_CHUNKS_AHEAD: usize = 64;
/// Whoever writes so much at once is a program, and is given a moment to write more.
const BULK: usize = 4096;
const MOMENT: Duration = Duration::from_millis(3);

type Chunk = io::Result<Vec<u8>>;

/// Whether the next read will not have to wait.
pub type IsReady = Rc<Cell<bool>>;

/// A pipe, which another thread empties while this one works.
struct Pipe {
    chunks: Receiver<Chunk>,
    current: Cursor<Vec<u8>>,
    next: Option<Chunk>,
    is_ready: IsReady,
}

pub fn feed(input: Input) -> (Box<dyn Read>, IsReady) {
    let is_ready = Rc::new(Cell::new(input.len.is_some()));
    let ((hand_over, handed), (sender, chunks)) =
        (mpsc::channel(), mpsc::sync_channel(MOST_CHUNKS_AHEAD));
    // It is never joined, since it may be waiting for input that never comes.
    let pump = move || handed.into_iter().for_each(|input| pump(input, &sender));
    if is_ready.get() || thread::Builder::new().spawn(pump).is_err() {
        return (Box::new(input), is_ready);
    }
    hand_over.send(input).expect("the thread waits for it");
    let pipe = Pipe {
        chunks,
        current: Cursor::default(),
        next: None,
        is_ready: is_ready.clone(),
    };
    (Box::new(pipe), is_ready)
}

fn pump(mut input: Input, sender: &SyncSender<Chunk>) {
    let mut buffer = vec![0; CHUNK];
    loop {
        let chunk = input
            .read(&mut buffer)
            .map(|count| buffer[..count].to_vec());
        let has_ended = match &chunk {
            Ok(bytes) => bytes.is_empty(),
            Err(error) => error.kind() != io::ErrorKind::Interrupted,
        };
        if sender.send(chunk).is_err() || has_ended {
            return;
        }
    }
}

impl Pipe {
    fn is_used_up(&self) -> bool {
        self.current.position() == self.current.get_ref().len() as u64
    }

    fn look_ahead(&mut self) -> bool {
        let patience = if self.current.get_ref().len() >= BULK {
            MOMENT
        } else {
            Duration::ZERO
        };
        let next = self.chunks.recv_timeout(patience);
        let is_ready = !matches!(next, Err(RecvTimeoutError::Timeout));
        self.next = next.ok();
        is_ready
    }
}

impl Read for Pipe {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.is_used_up() {
            let Some(chunk) = self.next.take().or_else(|| self.chunks.recv().ok()) else {
                return Ok(0);
            };
            self.current = Cursor::new(chunk?);
        }
        let count = self.current.read(buffer)?;
        let is_ready = !self.is_used_up() || self.look_ahead();
        self.is_ready.set(is_ready);
        Ok(count)
    }
}
