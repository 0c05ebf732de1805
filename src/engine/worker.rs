//! An engine in a child process, which can be killed at once, dies with its parent, and dies alone.

use std::io::{self, BufReader, BufWriter, Read, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{EngineError, Verdict, mip, sat};
use crate::budget::Budget;

const POLL: Duration = Duration::from_millis(5);

/// A program and its arguments that make it call [`serve`].
#[derive(Debug, Clone)]
pub struct Worker {
    /// The program to start.
    pub program: PathBuf,
    /// What makes it serve.
    pub arguments: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Request {
    Sat(sat::Request),
    Mip(mip::Request),
}

#[derive(Serialize, Deserialize)]
enum Response {
    Found(Vec<i64>),
    Ended(Result<Ending, EngineError>),
}

/// How a request ended.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(super) struct Ending {
    pub(super) verdict: Verdict,
    pub(super) work: u64,
}

fn send(message: &impl Serialize, out: impl Write) -> io::Result<()> {
    postcard::to_io(message, BufWriter::new(out)).map_err(io::Error::other)?.flush()
}

fn receive<T: DeserializeOwned>(input: &mut impl Read) -> io::Result<T> {
    // Only strings, which are short error messages, need the scratch space.
    let mut scratch = [0; 4096];
    postcard::from_io((input, &mut scratch)).map(|(message, _)| message).map_err(io::Error::other)
}

/// The child's side: answers requests on standard input, and exits the process when the parent goes away.
pub fn serve() -> io::Result<()> {
    let (sender, requests) = mpsc::channel();
    std::thread::spawn(move || {
        let mut input = io::stdin().lock();
        while receive(&mut input).is_ok_and(|request| sender.send(request).is_ok()) {}
        std::process::exit(0);
    });
    let mut solver = None;
    for request in requests {
        let mut found = |values| _ = send(&Response::Found(values), io::stdout());
        let ending = match request {
            Request::Sat(request) => sat::serve(&mut solver, request, &mut found),
            Request::Mip(request) => mip::run(&request, &|| false, &mut found),
        };
        send(&Response::Ended(ending), io::stdout())?;
    }
    Ok(())
}

/// The parent's side. Dropping it kills the child.
pub(super) struct Process {
    child: Child,
    requests: Option<Sender<Request>>,
    responses: Receiver<Response>,
    pipes: Vec<JoinHandle<()>>,
}

impl Process {
    pub(super) fn start(worker: &Worker) -> Result<Self, EngineError> {
        let mut command = Command::new(&worker.program);
        command.args(&worker.arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = spawn_apart(&mut command).map_err(|error| {
            EngineError::Failed(format!("cannot start {}: {error}", worker.program.display()))
        })?;
        let mut input = child.stdin.take().expect("it is piped");
        let mut output = BufReader::new(child.stdout.take().expect("it is piped"));
        let (requests, outgoing) = mpsc::channel::<Request>();
        let (incoming, responses) = mpsc::channel();
        let writer = std::thread::spawn(move || {
            while outgoing.recv().is_ok_and(|request| send(&request, &mut input).is_ok()) {}
        });
        let reader = std::thread::spawn(move || {
            while receive(&mut output).is_ok_and(|response| incoming.send(response).is_ok()) {}
        });
        Ok(Self { child, requests: Some(requests), responses, pipes: vec![writer, reader] })
    }

    /// Waits for a request's end. After a signal or `cutoff` there is none, and the process is of no more use.
    pub(super) fn call(
        &mut self,
        request: Request,
        budget: &Budget,
        cutoff: Option<Instant>,
        found: &mut dyn FnMut(Vec<i64>),
    ) -> Result<Option<Ending>, EngineError> {
        // If the child is gone, the loop below finds that out.
        if let Some(requests) = &self.requests {
            _ = requests.send(request);
        }
        while !budget.is_signalled() && cutoff.is_none_or(|cutoff| Instant::now() < cutoff) {
            match self.responses.recv_timeout(POLL) {
                Ok(Response::Found(values)) => found(values),
                Ok(Response::Ended(ending)) => return ending.map(Some),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(EngineError::Failed("its process died, perhaps for lack of memory".into()));
                }
            }
        }
        Ok(None)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
        self.requests = None;
        for pipe in self.pipes.drain(..) {
            _ = pipe.join();
        }
    }
}

/// Starts a child in a group of its own. That keeps the terminal's Ctrl-C away, which would look like a crash.
pub(super) fn spawn_apart(command: &mut Command) -> io::Result<Child> {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    command.spawn().inspect(|_| crate::memory::note_child_started())
}
