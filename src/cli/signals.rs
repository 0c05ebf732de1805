//! Turns Ctrl-C, SIGTERM and a hang-up into a signal that the work can answer.

use std::time::{Duration, Instant};

use crate::budget::Signal;
use anyhow::Result;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;

use super::Exit;

/// A second signal within this time of the first is taken for the same request.
const TIME_TO_SAVE: Duration = Duration::from_secs(3);

/// From now on these signals raise `interrupt`. If saving hangs, as on a pipe with no reader, a later
/// one exits.
pub(super) fn catch(interrupt: &Signal) -> Result<()> {
    let hang_up = (!is_hang_up_ignored()).then_some(SIGHUP);
    let mut signals = Signals::new([SIGINT, SIGTERM].into_iter().chain(hang_up))?;
    let raised = interrupt.clone();
    std::thread::spawn(move || {
        let mut first = None;
        for _ in signals.forever() {
            raised.raise();
            if first.get_or_insert_with(Instant::now).elapsed() > TIME_TO_SAVE {
                say!("error: interrupted before all was saved");
                std::process::exit(Exit::Unusable.code().into());
            }
        }
    });
    Ok(())
}

/// That is how `nohup` protects a run.
#[expect(unsafe_code, reason = "no safe interface reads a signal's disposition")]
fn is_hang_up_ignored() -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with a null action the call only fills it in.
    unsafe {
        let mut current: libc::sigaction = std::mem::zeroed();
        libc::sigaction(SIGHUP, std::ptr::null(), &raw mut current) == 0
            && current.sa_sigaction == libc::SIG_IGN
    }
}
