//! CPLEX's XML.

use roxmltree::{Document, Node};

use super::{Listing, SolutionError, status};

/// Of several solutions in one file, the first is the best.
pub(super) fn read(text: &str) -> Result<Listing<'static>, SolutionError> {
    let document = Document::parse(text.trim_start()).map_err(|error| SolutionError::Unreadable {
        line: error.pos().row as usize,
        found: format!("damaged XML ({error})"),
    })?;
    let unreadable = |node: Node| {
        let line = document.text_pos_at(node.range().start).row as usize;
        SolutionError::unreadable(line, &document.input_text()[node.range()])
    };
    let solution = document.descendants().find(|node| node.has_tag_name("CPLEXSolution"));
    let mut listing = Listing::default();
    for node in solution.ok_or_else(|| unreadable(document.root_element()))?.descendants() {
        if let Some(status) = node.attribute("solutionStatusString") {
            listing.shown = status::of_cplex(status);
        }
        if node.has_tag_name("variable") {
            let value = node.attribute("value").and_then(|value| value.parse().ok());
            let (name, value) = node.attribute("name").zip(value).ok_or_else(|| unreadable(node))?;
            listing.values.push((name.to_string().into(), value));
        }
    }
    Ok(listing)
}
