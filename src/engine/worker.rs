//! HiGHS in a child process, which can be killed at once and which dies with its parent.

use std::io::{self, BufReader, BufWriter, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::highs::{self, Ending, Limits};
use crate::budget::Budget;
use crate::model::Matrix;

const POLL: Duration = Duration::from_millis(10);
/// How long past its own time limit HiGHS may take to report.
const GRACE: Duration = Duration::from_secs(1);

#[derive(Serialize, Deserialize)]
enum Message {
    Found(Vec<i64>),
    Ended(Result<Ending, String>),
}

fn send(message: &impl Serialize, out: impl Write) -> io::Result<()> {
    postcard::to_io(message, BufWriter::new(out)).map_err(io::Error::other)?.flush()
}

fn receive<T: DeserializeOwned>(input: &mut impl Read) -> io::Result<T> {
    // Only strings, which are short error messages, need the scratch space.
    let mut scratch = [0; 4096];
    postcard::from_io((input, &mut scratch)).map(|(message, _)| message).map_err(io::Error::other)
}

/// The child's side: solves the one model on standard input. Exits the process if the parent goes away.
pub fn serve() -> io::Result<()> {
    let (matrix, limits): (Matrix, Limits) = receive(&mut io::stdin().lock())?;
    std::thread::spawn(|| {
        // The parent holds the pipe open and sends nothing more, so this read ends when it does.
        _ = io::stdin().read(&mut [0]);
        std::process::exit(0);
    });
    let ending =
        highs::run(&matrix, limits, &|| false, &mut |values| _ = send(&Message::Found(values), io::stdout()));
    send(&Message::Ended(ending), io::stdout())
}

/// The parent's side.
pub(super) fn run(
    program: &Path,
    arguments: &[String],
    matrix: &Matrix,
    limits: Limits,
    stop: &Budget,
    found: &mut dyn FnMut(Vec<i64>),
) -> Result<Ending, String> {
    let mut child =
        spawn(program, arguments).map_err(|error| format!("cannot start {}: {error}", program.display()))?;
    let (Some(input), Some(output)) = (child.stdin.take(), child.stdout.take()) else {
        unreachable!("both are piped")
    };
    let (sender, messages) = mpsc::channel();
    std::thread::scope(|scope| {
        scope.spawn(|| send(&(matrix, limits), &input));
        scope.spawn(move || {
            let mut output = BufReader::new(output);
            while receive(&mut output).is_ok_and(|message| sender.send(message).is_ok()) {}
        });
        let ending = listen(&messages, limits, stop, found);
        // Its death also ends the two threads above.
        _ = child.kill();
        _ = child.wait();
        ending
    })
}

fn spawn(program: &Path, arguments: &[String]) -> io::Result<Child> {
    let mut command = Command::new(program);
    // Its own group keeps the terminal's Ctrl-C away, which would look like a crash.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()
}

fn listen(
    messages: &Receiver<Message>,
    limits: Limits,
    stop: &Budget,
    found: &mut dyn FnMut(Vec<i64>),
) -> Result<Ending, String> {
    let started = Instant::now();
    while !stop.is_raised() && limits.time.is_none_or(|time| started.elapsed() < time + GRACE) {
        match messages.recv_timeout(POLL) {
            Ok(Message::Found(values)) => found(values),
            Ok(Message::Ended(ending)) => return ending,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => {
                return Err("its process died, perhaps for lack of memory".into());
            }
        }
    }
    Ok(Ending::CUT_SHORT)
}
