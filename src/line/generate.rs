//! Random dots. Only the order of the coordinates matters, so a family just draws a picture in real numbers.

use rand::RngExt;
use rand::seq::{SliceRandom, index};

use super::rules::files::CONTEST_DOTS;
use super::{Dots, MAX_COORDINATE, MAX_DOTS, Point};
use crate::generate::{Generate, GenerateError, Rng, checked_size, seeded, unknown_family};

const FAMILIES: [&str; 17] = [
    "random",
    "diagonal",
    "anti-diagonal",
    "band",
    "anti-band",
    "x",
    "noisy-x",
    "x-core",
    "framed",
    "diamond",
    "block-diagonal",
    "block-anti-diagonal",
    "nested-blocks",
    "tilted-grid",
    "rings",
    "pinned-ring",
    "sparse-rings",
];

type Picture = Vec<[f64; 2]>;

impl Generate for Dots {
    const FAMILIES: &'static [&'static str] = &FAMILIES;

    fn generate(family: &str, size: Option<usize>, seed: u64) -> Result<Vec<Self>, GenerateError> {
        let points = points(family, size, &mut seeded(seed))?;
        Ok(vec![Self::new(points).expect("the coordinates are distinct and in range")])
    }
}

fn points(family: &str, size: Option<usize>, rng: &mut Rng) -> Result<Vec<Point>, GenerateError> {
    let count = checked_size(size.unwrap_or(CONTEST_DOTS), MAX_DOTS, "dots")?;
    if !FAMILIES.contains(&family) {
        return Err(unknown_family(family, &FAMILIES));
    }
    let mut picture = draw(&family.replace("anti-", ""), count, rng);
    if family.contains("anti-") {
        picture.iter_mut().for_each(|point| point[0] = -point[0]);
    }
    picture.shuffle(rng);
    let mut points = vec![[0; 2]; count];
    for axis in 0..2 {
        let mut values = index::sample(rng, MAX_COORDINATE as usize, count).into_vec();
        values.sort_unstable();
        let mut order: Vec<usize> = (0..count).collect();
        order.sort_by(|&one, &other| picture[one][axis].total_cmp(&picture[other][axis]));
        order.into_iter().zip(values).for_each(|(dot, value)| points[dot][axis] = value as i32 + 1);
    }
    Ok(points)
}

fn draw(family: &str, count: usize, rng: &mut Rng) -> Picture {
    let steps = (0..count).map(|step| step as f64);
    match family {
        "diagonal" => steps.map(|step| [step, step]).collect(),
        "band" => steps.map(|step| [step, step + rng.random_range(0.0..4.0)]).collect(),
        "x" => wrap(Vec::new(), count, 0.0, rng),
        "noisy-x" => steps
            .map(|step| [(); 2].map(|()| sign(rng) * step + (0..3).map(|_| spread(rng)).sum::<f64>()))
            .collect(),
        "x-core" => wrap(scatter(count / 2, rng), count, 0.0, rng),
        "framed" => wrap(scatter(count - rng.random_range(2..=12).min(count - 1), rng), count, 0.0, rng),
        "diamond" => {
            scatter(count, rng).into_iter().map(|[x, y]| [x, y.signum() * (1.0 - x.abs())]).collect()
        }
        "block-diagonal" => falling_runs(count, rng),
        "nested-blocks" => nested_blocks(count, rng),
        "tilted-grid" => {
            let side = (count as f64).sqrt().ceil();
            let tilt = [(); 2].map(|()| sign(rng) * 0.5 / side);
            steps
                .map(|step| [(step / side).floor(), step % side])
                .map(|[x, y]| [x + tilt[0] * y, y + tilt[1] * x])
                .collect()
        }
        "rings" => wrap(Vec::new(), count, 0.2, rng),
        "sparse-rings" => wrap(Vec::new(), count, 2.0 / count as f64, rng),
        "pinned-ring" if count >= 6 => pinned_ring(count, rng),
        _ => scatter(count, rng),
    }
}

fn sign(rng: &mut Rng) -> f64 {
    if rng.random() { 1.0 } else { -1.0 }
}

fn spread(rng: &mut Rng) -> f64 {
    rng.random_range(-1.0..1.0)
}

fn scatter(count: usize, rng: &mut Rng) -> Picture {
    (0..count).map(|_| [spread(rng), spread(rng)]).collect()
}

/// Four dots on the sides of a square, each at the place that `along` gives.
fn ring(radius: f64, mut along: impl FnMut() -> f64) -> [[f64; 2]; 4] {
    [[radius, along()], [-radius, along()], [along(), radius], [along(), -radius]]
}

/// Adds layers up to `count` dots: a ring with this chance, and otherwise a corner dot.
fn wrap(mut picture: Picture, count: usize, ring_chance: f64, rng: &mut Rng) -> Picture {
    while picture.len() < count {
        let radius = picture.len() as f64 + 2.0;
        if picture.len() + 4 <= count && rng.random::<f64>() < ring_chance {
            picture.extend(ring(radius, || spread(rng) * (radius - 1.0)));
        } else {
            picture.push([sign(rng) * radius, sign(rng) * radius]);
        }
    }
    picture
}

/// Falling runs of about √n dots, along the rising diagonal.
fn falling_runs(count: usize, rng: &mut Rng) -> Picture {
    let mut picture = Picture::new();
    while picture.len() < count {
        let (start, end) =
            (picture.len(), count.min(picture.len() + rng.random_range(1..=2 * count.isqrt())));
        picture.extend((start..end).zip((start..end).rev()).map(|(x, y)| [x as f64, y as f64]));
    }
    picture
}

/// Two blocks on a random diagonal, each made in the same way.
fn nested_blocks(count: usize, rng: &mut Rng) -> Picture {
    let (mut picture, mut blocks) = (Picture::new(), vec![([0, 0], count)]);
    while let Some(([x, y], size)) = blocks.pop() {
        if size == 1 {
            picture.push([x as f64, y as f64]);
            continue;
        }
        let left = rng.random_range(1..size);
        let (left_y, right_y) = if rng.random() { (y, y + left) } else { (y + size - left, y) };
        blocks.extend([([x, left_y], left), ([x + left, right_y], size - left)]);
    }
    picture
}

/// A few corner dots around one ring around up to three straight arms, none level with a ring dot.
fn pinned_ring(count: usize, rng: &mut Rng) -> Picture {
    let inner = count - 4 - rng.random_range(1..=8.min(count - 5));
    let mut arms = [[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]];
    arms.shuffle(rng);
    let arm_count = rng.random_range(1..=3);
    let mut picture: Picture = (1..=inner)
        .map(|radius| arms[rng.random_range(0..arm_count)].map(|sign| sign * radius as f64))
        .collect();
    picture.extend(ring(inner as f64 + 2.0, || sign(rng) * (inner as f64 + rng.random_range(0.1..1.0))));
    wrap(picture, count, 0.0, rng)
}
