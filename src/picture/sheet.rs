//! Still pictures: one panel, or a grid of them.

use super::{Draw, FAULT_COLOUR, Figure, INK, Panel, escape, taken_on_trust};

/// The name of the white rectangle behind all else.
pub(super) const GROUND: &str = "ground";
/// A figure's group is named by this and its panel's index.
pub(super) const FIGURE: &str = "figure-";
const MARGIN: f64 = 16.0;
const LINE_HEIGHT: f64 = 18.0;
/// The width of an average character, for breaking lines without knowing the font.
const CHARACTER_WIDTH: f64 = 7.2;
const LONE_PANEL_WIDTH: f64 = 800.0;
const GRID_PANEL_WIDTH: f64 = 340.0;
/// Without any words, the figures stand this close to each other and to the edge.
const WORDLESS_MARGIN: f64 = 4.0;

/// An SVG file of the panels, under a title if there is one.
pub fn svg<P: Draw>(title: Option<&str>, panels: &[Panel<P>]) -> String {
    laid_out(title, panels, &Vec::from_iter(panels.iter().map(Panel::figure)))
}

/// `figures` has each panel's.
pub(super) fn laid_out<P: Draw>(title: Option<&str>, panels: &[Panel<P>], figures: &[Figure]) -> String {
    let has_legend = panels.iter().any(|panel| panel.style.has_legend);
    let is_wordless = title.is_none() && !has_legend && !panels.iter().any(|panel| panel.style.has_caption);
    let margin = if is_wordless { WORDLESS_MARGIN } else { MARGIN };
    let columns = (panels.len() as f64).sqrt().ceil().max(1.0) as usize;
    let panel_width = if panels.len() > 1 { GRID_PANEL_WIDTH } else { LONE_PANEL_WIDTH };
    let width = match figures {
        [lone] if is_wordless => (2.0 * margin + panel_width * lone.view[2] / lone.span()).ceil(),
        _ => margin + columns as f64 * (panel_width + margin),
    };
    let mut sheet =
        Sheet { body: String::new(), placed: 0, left: margin, top: margin, width: width - 2.0 * margin };
    if let Some(title) = title {
        sheet.write(title, r#"font-weight="bold""#);
    }
    if let Some(trusted) = taken_on_trust(panels) {
        sheet.write(&trusted, "");
    }
    let widest = figures.iter().map(Figure::span).fold(0.0, f64::max);
    let mut row_top = if sheet.body.is_empty() { margin } else { sheet.top + margin / 2.0 };
    sheet.width = panel_width;
    for (row, figures) in panels.chunks(columns).zip(figures.chunks(columns)) {
        let mut bottom = row_top;
        for (column, (panel, figure)) in row.iter().zip(figures).enumerate() {
            sheet.left = margin + column as f64 * (panel_width + margin);
            sheet.top = row_top;
            sheet.place(panel, figure, panel_width / panel.span_for(figure, widest));
            bottom = bottom.max(sheet.top);
        }
        row_top = bottom + margin;
    }
    sheet.left = margin;
    sheet.top = row_top;
    if let Some(figure) = figures.last().filter(|_| has_legend) {
        for (colour, meaning) in &figure.legend {
            sheet.explain(colour, meaning);
        }
        sheet.top += LINE_HEIGHT + margin;
    }
    let height = sheet.top.ceil();
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" data-made-by=\"gapless\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"DejaVu Sans, Liberation Sans, Helvetica, Arial, sans-serif\" font-size=\"13\" fill=\"{INK}\">\n\
         <rect id=\"{GROUND}\" width=\"{width}\" height=\"{height}\" fill=\"white\"/>\n{}</svg>\n",
        sheet.body
    )
}

/// The picture so far, and where the next thing goes.
struct Sheet {
    body: String,
    /// How many panels it has.
    placed: usize,
    left: f64,
    top: f64,
    width: f64,
}

impl Sheet {
    fn write(&mut self, text: &str, attributes: &str) {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split(' ') {
            match lines.last_mut() {
                Some(line)
                    if (line.chars().count() + word.chars().count()) as f64 * CHARACTER_WIDTH
                        < self.width =>
                {
                    *line += &format!(" {word}")
                }
                _ => lines.push(word.into()),
            }
        }
        for line in lines {
            self.top += LINE_HEIGHT;
            self.body += &format!(
                "<text x=\"{}\" y=\"{}\" {attributes}>{}</text>\n",
                self.left,
                self.top - 5.0,
                escape(&line)
            );
        }
    }

    fn place<P: Draw>(&mut self, panel: &Panel<P>, figure: &Figure, scale: f64) {
        let [left, top, _, height] = figure.view;
        let (x, y) = (self.left - left * scale, self.top - top * scale);
        let id = format!("{FIGURE}{}", self.placed);
        self.placed += 1;
        self.body += &format!("<g id=\"{id}\" transform=\"translate({x:.2} {y:.2}) scale({scale:.5})\">");
        self.body += &figure.elements;
        self.body += "</g>\n";
        self.top += (height * scale).ceil();
        if !panel.style.has_caption {
            return;
        }
        let [case, result, reason] = panel.caption();
        self.top += 4.0;
        self.write(&case, "");
        self.write(
            &result,
            &format!(
                r#"font-weight="bold" font-size="12" fill="{}""#,
                if panel.fault().is_some() { FAULT_COLOUR } else { INK }
            ),
        );
        self.write(&reason, r##"fill="#667""##);
    }

    fn explain(&mut self, colour: &str, meaning: &str) {
        let (left, top) = (self.left, self.top);
        self.body += &format!(
            "<rect x=\"{left}\" y=\"{top}\" width=\"14\" height=\"14\" fill=\"{colour}\" stroke=\"#99a\"/>"
        );
        self.body += &format!("<text x=\"{}\" y=\"{}\">{meaning}</text>\n", left + 19.0, top + 12.0);
        self.left += (34.0 + CHARACTER_WIDTH * meaning.len() as f64).round();
    }
}
