//! Still pictures: one panel, or a grid of them.

use resvg::{tiny_skia, usvg};

use super::{Draw, FAULT_COLOUR, INK, Panel, escape};

const MARGIN: f64 = 16.0;
const LINE_HEIGHT: f64 = 18.0;
/// The width of an average character, for breaking lines without knowing the font.
const CHARACTER_WIDTH: f64 = 7.2;
const LONE_PANEL_WIDTH: f64 = 800.0;
const GRID_PANEL_WIDTH: f64 = 340.0;
/// A PNG is drawn at up to twice the SVG's size, and at most this many pixels a side.
const MAX_PNG_SIDE: f32 = 8000.0;

/// An SVG file of the panels under a title.
pub fn svg<P: Draw>(title: &str, panels: &[Panel<P>]) -> String {
    let columns = (panels.len() as f64).sqrt().ceil().max(1.0) as usize;
    let panel_width = if panels.len() > 1 { GRID_PANEL_WIDTH } else { LONE_PANEL_WIDTH };
    let width = MARGIN + columns as f64 * (panel_width + MARGIN);
    let mut sheet = Sheet { body: String::new(), left: MARGIN, top: MARGIN, width: width - 2.0 * MARGIN };
    sheet.write(title, r#"font-weight="bold""#);
    if let Some(trusted) = crate::bound::taken_on_trust(panels.iter().map(|panel| &panel.bound)) {
        sheet.write(&trusted, "");
    }
    let (mut legend, mut row_top) = (Vec::new(), sheet.top + MARGIN / 2.0);
    for row in panels.chunks(columns) {
        let mut bottom = row_top;
        for (panel, column) in row.iter().zip(0..) {
            (sheet.left, sheet.top, sheet.width) =
                (MARGIN + f64::from(column) * (panel_width + MARGIN), row_top, panel_width);
            legend = sheet.place(panel);
            bottom = bottom.max(sheet.top);
        }
        row_top = bottom + MARGIN;
    }
    (sheet.left, sheet.top) = (MARGIN, row_top);
    legend.iter().for_each(|(colour, meaning)| sheet.explain(colour, meaning));
    let height = (sheet.top + LINE_HEIGHT + MARGIN).ceil();
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"DejaVu Sans, Liberation Sans, Helvetica, Arial, sans-serif\" font-size=\"13\" fill=\"{INK}\">\n\
         <rect width=\"{width}\" height=\"{height}\" fill=\"white\"/>\n{}</svg>\n",
        sheet.body
    )
}

/// The picture so far, and where the next thing goes.
struct Sheet {
    body: String,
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

    /// Draws a panel, and returns its legend.
    fn place<P: Draw>(&mut self, panel: &Panel<P>) -> Vec<(&'static str, String)> {
        let (figure, [case, result, reason]) = (panel.figure(), panel.caption());
        let scale = self.width / figure.view[2].max(figure.view[3]);
        let (width, height) = (figure.view[2] * scale, figure.view[3] * scale);
        self.body += &figure.element(&format!(
            r#"x="{}" y="{}" width="{width:.1}" height="{height:.1}""#,
            self.left, self.top
        ));
        self.body.push('\n');
        self.top += height.ceil() + 4.0;
        self.write(&case, "");
        self.write(
            &result,
            &format!(
                r#"font-weight="bold" font-size="12" fill="{}""#,
                if panel.fault().is_some() { FAULT_COLOUR } else { INK }
            ),
        );
        self.write(&reason, r##"fill="#667""##);
        figure.legend
    }

    fn explain(&mut self, colour: &str, meaning: &str) {
        let (left, top) = (self.left, self.top);
        self.body +=
            &format!("<rect x=\"{left}\" y=\"{top}\" width=\"14\" height=\"14\" fill=\"{colour}\"/>");
        self.body += &format!("<text x=\"{}\" y=\"{}\">{meaning}</text>\n", left + 19.0, top + 12.0);
        self.left += (34.0 + CHARACTER_WIDTH * meaning.len() as f64).round();
    }
}

/// A picture could not be turned into a PNG.
#[derive(Debug, thiserror::Error)]
pub enum PngError {
    #[error("a PNG needs a font for its text, and none was found; install DejaVu Sans, or draw an SVG")]
    NoFont,
    #[error("cannot draw the PNG: {0}")]
    Rendering(String),
}

/// Renders a picture from [`svg`] with the system's fonts.
pub fn png(svg: &str) -> Result<Vec<u8>, PngError> {
    let mut fonts = usvg::fontdb::Database::new();
    fonts.load_system_fonts();
    let any_family = fonts.faces().find_map(|face| face.families.first()).ok_or(PngError::NoFont)?.0.clone();
    fonts.set_sans_serif_family(any_family);
    let resolvers = usvg::Resolvers { font: &usvg::FontdbResolver::new(|| fonts), ..Default::default() };
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers)
        .map_err(|error| PngError::Rendering(error.to_string()))?;
    let (width, height) = (tree.size().width(), tree.size().height());
    let scale = (MAX_PNG_SIDE / width.max(height)).min(2.0);
    let mut pixels = tiny_skia::Pixmap::new((width * scale).ceil() as u32, (height * scale).ceil() as u32)
        .ok_or(PngError::Rendering("it is empty".into()))?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixels.as_mut());
    pixels.encode_png().map_err(|error| PngError::Rendering(error.to_string()))
}
