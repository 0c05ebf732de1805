//! Runs another program on a file or a folder, and leaves nothing of it running.

use std::io::{self, Read, Seek};
use std::path::Path;
use std::process::{ChildStdin, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use super::worker::spawn_apart;
use super::{time_for, work_since};
use crate::budget::Budget;
use crate::format::text;

const POLL: Duration = Duration::from_millis(2);

/// Runs beside the user's command, and acts when our end of its input closes, as it does however we die.
///
/// `timeout` and `setsid` leave the process group. So the command's processes are also found by a mark in their
/// environment, until none is left.
const WATCHDOG: &str = r#"exec 3<&0 </dev/null
(
  read -r _ <&3
  rm -rf "$1"
  while marked=$(grep -lszxF "GAPLESS_FILE=$1" /proc/[0-9]*/environ | cut -d / -f 3); [ -n "$marked" ]; do
    kill -s KILL $marked
  done
  kill -s KILL 0
) >/dev/null 2>&1 &
exec 3<&-
export GAPLESS_FILE="$1"
"#;

/// What a command did before it ended.
pub(super) struct Finished {
    pub(super) status: ExitStatus,
    pub(super) output: String,
    pub(super) messages: String,
    /// The command's files stay until this is dropped.
    _watchdog: Option<ChildStdin>,
}

/// The script has the temporary file or folder as `$1`. Gives nothing if the budget ends first.
pub(super) fn run(script: &str, file: &Path, budget: &Budget) -> io::Result<Option<Finished>> {
    let mut streams = [tempfile::tempfile()?, tempfile::tempfile()?];
    let mut shell = Command::new("sh");
    shell.arg("-c").arg(format!("{WATCHDOG}{script}")).arg("sh").arg(file);
    shell.stdin(Stdio::piped()).stdout(streams[0].try_clone()?).stderr(streams[1].try_clone()?);
    let mut child = spawn_apart(&mut shell)?;

    let started = Instant::now();
    let mut status = None;
    while status.is_none() && !budget.is_signalled() && started.elapsed() < time_for(budget.work_left()) {
        std::thread::sleep(POLL);
        status = child.try_wait()?;
    }
    let watchdog = child.stdin.take_if(|_| status.is_some());
    // Waiting closes the child's input first, which sets off the watchdog.
    child.wait()?;
    budget.spend(work_since(started));
    let Some(status) = status else { return Ok(None) };
    let [output, messages] = streams.each_mut().map(|file| {
        let mut bytes = Vec::new();
        file.rewind().and_then(|()| file.read_to_end(&mut bytes)).map(|_| text::decode(&bytes).into_owned())
    });
    Ok(Some(Finished { status, output: output?, messages: messages?, _watchdog: watchdog }))
}
