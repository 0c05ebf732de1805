//! Saves a run's certificates, and says which bounds have none.

use crate::format::text::counted;
use anyhow::Result;

use super::{Selected, Work};
use crate::cli::problems::Supported;
use crate::cli::proofs::Proofs;
use crate::cli::standings::MAX_LISTED;

pub(super) fn save<C: Supported>(work: &Work<C>, proofs: &mut Proofs) -> Result<()> {
    let written = proofs.finish(work.selected().map(|case| case.best.certificate()))?;
    if let Some((count, pack)) = written.filter(|_| !work.options.quiet) {
        say!("wrote {} to {}", counted(count, "certificate"), pack.display());
    }
    let mut missing = 0;
    for Selected { results, index, best } in work.selected() {
        let bound =
            best.reported().filter(|reported| reported.claim > best.bound().claim).unwrap_or(best.bound());
        if best.scope().is_some() || proofs.shows(&**best.case(), bound.claim) {
            continue;
        }
        missing += 1;
        if missing <= MAX_LISTED || work.options.verbose {
            let source = if bound.is_carried_over() { ", in a report," } else { "" };
            let place = format!("{}: {}", results.name, results.case_prefix(index));
            say!("warning: {place}the bound \"{}\" by {}{source} has no certificate", bound.claim, bound.by);
        }
    }
    if missing > MAX_LISTED {
        say!("warning: in all, {missing} bounds have no certificate");
    }
    Ok(())
}
