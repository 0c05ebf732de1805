//! The HTML page. It loads nothing from anywhere.

use super::{Draw, Figure, Panel, escape, history, taken_on_trust};

/// A page of the panels, under a title if there is one.
pub fn html<P: Draw>(title: Option<&str>, panels: &[Panel<P>]) -> String {
    let heading = title.map(|title| format!("<h1>{}</h1>\n", escape(title))).unwrap_or_default();
    let trusted = taken_on_trust(panels);
    let trusted = trusted.map(|text| format!("<p>{}.</p>\n", escape(&text))).unwrap_or_default();
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n\
         <title>{title}</title>\n<style>\n{}</style>\n{heading}{trusted}{}{}</html>\n",
        include_str!("page.css"),
        history::plot(panels),
        P::page_body(panels),
        title = escape(title.unwrap_or(P::NAME)),
    )
}

/// The case, its result and the reason for its bound.
pub(crate) fn caption<P: Draw>(panel: &Panel<P>) -> String {
    if !panel.style.has_caption {
        return String::new();
    }
    let [case, result, reason] = panel.caption().map(|text| escape(&text));
    let class = if panel.fault().is_some() { "invalid".into() } else { panel.status().to_string() };
    format!(
        "<p class=\"caption\">{case}<br><b class=\"{class}\">{result}</b><br><small>{reason}</small></p>\n"
    )
}

pub(crate) fn legend<P: Draw>(panel: &Panel<P>, entries: &[(&str, String)]) -> String {
    if !panel.style.has_legend {
        return String::new();
    }
    let items = entries
        .iter()
        .map(|(colour, meaning)| format!("<span><i style=\"background: {colour}\"></i>{meaning}</span>"));
    format!("<p class=\"legend\">{}</p>\n", String::from_iter(items))
}

/// A card per case, with totals and a filter for the open ones.
pub(super) fn gallery<P: Draw>(panels: &[Panel<P>]) -> String {
    let (mut cards, mut key) = (String::new(), String::new());
    let figures = Vec::from_iter(panels.iter().map(Panel::figure));
    let widest = figures.iter().map(Figure::span).fold(0.0, f64::max);
    for (panel, mut figure) in panels.iter().zip(figures) {
        if panels.len() > 1 && panel.style.is_to_scale {
            figure.view[2..].fill(widest);
        }
        let class = if panel.status().is_closed() { "closed" } else { "open" };
        cards += &format!(
            "<article class=\"{class}\">{}{}</article>\n",
            figure.element(r#"role="img""#),
            caption(panel)
        );
        key = legend(panel, &figure.legend);
    }
    if panels.len() == 1 {
        return format!("{key}<main class=\"lone\">\n{cards}</main>\n");
    }
    if !panels.iter().any(|panel| panel.style.has_caption) {
        return format!("{key}<main class=\"gallery\">\n{cards}</main>\n");
    }
    let answered = || panels.iter().filter_map(|panel| panel.objective().zip(panel.bound.value()));
    let (objective, bound): (u64, u64) =
        answered().fold((0, 0), |sums, (objective, bound)| (sums.0 + objective, sums.1 + bound));
    let open = panels.iter().filter(|panel| !panel.status().is_closed()).count();
    format!(
        "<p>{} of {} cases answered, {} closed. In all: {} {objective}, bound {bound}, gap {}.</p>\n{key}\
         <input type=\"checkbox\" id=\"only-open\"> <label for=\"only-open\">Show only the open cases ({open})</label>\n\
         <main class=\"gallery\">\n{cards}</main>\n",
        answered().count(),
        panels.len(),
        panels.len() - open,
        P::OBJECTIVE,
        objective.saturating_sub(bound),
    )
}
