//! The contest's score.

/// Per test: its number of dots, and the numbers of segments that earn 1 to 10 points.
const THRESHOLDS: [(usize, [u64; 10]); 7] = [
    (20, [50, 45, 40, 37, 35, 33, 28, 26, 25, 23]),
    (600, [1200, 937, 674, 651, 640, 628, 616, 610, 607, 603]),
    (5000, [10000, 7607, 5213, 5125, 5081, 5037, 5020, 5012, 5008, 5003]),
    (50000, [100000, 75336, 50671, 50359, 50203, 50047, 50025, 50014, 50009, 50003]),
    (72018, [144036, 108430, 72824, 72446, 72257, 72067, 72044, 72033, 72027, 72021]),
    (91891, [183782, 138292, 92801, 92371, 92156, 91941, 91918, 91906, 91900, 91894]),
    (100000, [200000, 150475, 100949, 100500, 100275, 100050, 100027, 100015, 100009, 100003]),
];

/// The points for a line of this many segments, if the contest has a test with this many dots.
pub fn score(dots: usize, segments: u64) -> Option<f64> {
    let (_, thresholds) = THRESHOLDS.iter().find(|&&(count, _)| count == dots)?;
    Some(match thresholds.iter().take_while(|&&threshold| segments <= threshold).count() {
        earned @ (0 | 10) => earned as f64,
        earned => {
            earned as f64
                + (thresholds[earned - 1] - segments) as f64
                    / (thresholds[earned - 1] - thresholds[earned]) as f64
        }
    })
}

#[cfg(test)]
mod tests {
    use super::score;

    #[test]
    fn points_are_linear_between_thresholds() {
        let scores = [51, 50, 49, 24, 23, 21].map(|segments| score(20, segments).unwrap());
        assert_eq!(scores, [0.0, 1.0, 1.2, 9.5, 10.0, 10.0]);
        assert_eq!(score(21, 22), None);
    }
}
