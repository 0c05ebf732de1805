//! Says what a merge gains from each file.

use std::path::Path;

use crate::Problem;
use crate::bound::Claim;
use crate::format::text::counted;
use crate::store::Results;

use crate::cli::input::shown;
use crate::cli::options::CaseList;
use crate::cli::problems::Supported;

/// `gains` has each case that the file has just improved, with its objective before.
pub(super) fn say_of_answers<C: Supported>(
    results: &Results<C>,
    gains: &[(usize, Option<u64>)],
    file: &Path,
) {
    let (mut first, mut better) = (Vec::new(), Vec::new());
    let (mut old_sum, mut new_sum) = (0, 0);
    let mut gains = gains.to_vec();
    // A file may answer a case twice. The first entry has what was there before.
    gains.sort_by_cached_key(|&(index, _)| index);
    gains.dedup_by_key(|&mut (index, _)| index);
    for (index, before) in gains {
        match before.zip(results.cases[index].objective()) {
            Some((old, new)) => {
                better.push(index + 1);
                old_sum += old;
                new_sum += new;
            }
            None => first.push(index + 1),
        }
    }
    let mut parts = Vec::new();
    if !first.is_empty() {
        parts.push(format!("gives the first answer to {}", named(results, &first)));
    }
    if !better.is_empty() {
        let (objective, gain) = (C::Case::OBJECTIVE, old_sum - new_sum);
        parts.push(format!(
            "improves {}: {objective} from {old_sum} to {new_sum}, a gain of {gain}",
            named(results, &better)
        ));
    }
    let gained = if parts.is_empty() { "improves nothing".into() } else { parts.join(", and ") };
    say!("{} {gained}", shown(file));
}

pub(super) fn claims<C: Supported>(results: &Results<C>) -> Vec<Claim> {
    results.cases.iter().map(|best| best.bound().claim).collect()
}

pub(super) fn say_of_bounds<C: Supported>(results: &Results<C>, before: &[Claim], report: &Path) {
    let changes = claims(results).into_iter().zip(before).zip(1..);
    let raised = Vec::from_iter(changes.filter(|((now, before), _)| now > before).map(|(_, number)| number));
    if !raised.is_empty() {
        say!("{} raises the bound of {}", shown(report), named(results, &raised));
    }
}

/// "3 cases (1-2,7)", or the input where it has only one.
fn named<C: Supported>(results: &Results<C>, numbers: &[usize]) -> String {
    const MAX_LIST_LENGTH: usize = 100;
    if results.cases.len() == 1 {
        return results.name.clone();
    }
    let (count, list) = (counted(numbers.len(), "case"), CaseList::describe(numbers));
    if list.len() > MAX_LIST_LENGTH { count } else { format!("{count} ({list})") }
}
