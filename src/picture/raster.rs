//! PNG files. They are rendered and compressed a band at a time, so the whole picture is never in memory.

use std::io::Write;

use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg;

use super::{Draw, Mosaic, Panel, sheet};

/// A PNG is drawn at up to twice the SVG's size, and with no more pixels than this.
const MAX_PIXELS: f32 = 20e6;
const PIXELS_PER_BAND: u32 = 3_000_000;

/// A picture could not be turned into a PNG.
#[derive(Debug, thiserror::Error)]
pub enum PngError {
    /// The picture has words, and the system has no font.
    #[error("a PNG needs a font for its text, and none was found; install DejaVu Sans, or draw an SVG")]
    NoFont,
    /// The picture could not be painted, for this reason.
    #[error("cannot draw the PNG: {0}")]
    Rendering(String),
}

/// The picture of [`super::svg`], rendered with the system's fonts.
pub fn png<P: Draw>(title: Option<&str>, panels: &[Panel<P>]) -> Result<Vec<u8>, PngError> {
    let svg = sheet::laid_out(title, panels, &Vec::from_iter(panels.iter().map(Panel::coarse_figure)));
    let tree = parse(&svg)?;
    drop(svg);
    let mosaic_of = |id: &str| {
        let panel = &panels[id.strip_prefix(sheet::FIGURE)?.parse::<usize>().ok()?];
        panel.case.mosaic(panel.drawn_answer()?)
    };
    let mosaics = Vec::from_iter(tree.root().children().iter().map(|node| mosaic_of(node.id())));
    render(&tree, &mosaics).map_err(|error| PngError::Rendering(error.to_string()))
}

fn parse(svg: &str) -> Result<usvg::Tree, PngError> {
    let mut fonts = usvg::fontdb::Database::new();
    if svg.contains("<text") {
        fonts.load_system_fonts();
        let any_family =
            fonts.faces().find_map(|face| face.families.first()).ok_or(PngError::NoFont)?.0.clone();
        fonts.set_sans_serif_family(any_family);
    }
    let resolvers = usvg::Resolvers { font: &usvg::FontdbResolver::new(|| fonts), ..Default::default() };
    usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers)
        .map_err(|error| PngError::Rendering(error.to_string()))
}

/// `mosaics` has what lies under each of the root's children.
fn render(tree: &usvg::Tree, mosaics: &[Option<Mosaic>]) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
    let size = tree.size();
    let scale = (MAX_PIXELS / (size.width() * size.height())).sqrt().min(2.0);
    let [width, height] = [size.width(), size.height()].map(|side| (side * scale).ceil() as u32);
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    encoder.add_text_chunk("Software".into(), "gapless".into())?;
    let mut writer = encoder.write_header()?;
    let mut rows = writer.stream_writer()?;

    let mut band = Pixmap::new(width, height.min(PIXELS_PER_BAND / width)).ok_or("it is empty")?;
    for top in (0..height).step_by(band.height() as usize) {
        band.fill(Color::WHITE);
        let bottom = height.min(top + band.height());
        let to_band = Transform::from_scale(scale, scale).post_translate(0.0, -(top as f32));
        for (node, mosaic) in
            tree.root().children().iter().zip(mosaics).filter(|(node, _)| node.id() != sheet::GROUND)
        {
            let Some(place) = node.abs_layer_bounding_box() else { continue };
            if place.top() * scale < bottom as f32 && place.bottom() * scale > top as f32 {
                if let Some(mosaic) = mosaic {
                    mosaic.paint(to_band.pre_concat(node.abs_transform()), &mut band);
                }
                resvg::render_node(node, to_band.pre_translate(place.x(), place.y()), &mut band.as_mut());
            }
        }
        // Every pixel is opaque, so premultiplied colours are the colours themselves.
        rows.write_all(&band.data()[..4 * (width * (bottom - top)) as usize])?;
    }
    rows.finish()?;
    writer.finish()?;
    Ok(file)
}
