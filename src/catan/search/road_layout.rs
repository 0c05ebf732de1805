//! Quick roads for a build order: each new site is joined to the nearest road by a shortest way.

use serde::{Deserialize, Serialize};

use crate::catan::Vertex;
use crate::catan::rules::grid::Region;
use crate::catan::rules::instance::GOAL;
use crate::catan::rules::order::{Order, Paths, paths_along};

/// Which of the shortest ways a site's road takes.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Bend {
    /// It passes as near as it can to the site that comes this many after the next.
    pub(super) lure: u8,
    /// For the way there and for the way on, whether it runs along a row first.
    pub(super) row_first: [bool; 2],
}

/// The straight stretches of a network, in the order in which they are built.
#[derive(Debug)]
pub(super) struct RoadLayout {
    sites: [Vertex; GOAL],
    site_count: usize,
    stretches: [Region; 4 * GOAL],
    /// Per site, the stretches and the roads that stand once it is reached.
    stretch_counts: [usize; GOAL],
    pub(super) road_counts: [u32; GOAL],
}

impl RoadLayout {
    #[inline(always)]
    pub(super) fn of(order: &Order, bends: &[Bend; GOAL]) -> Self {
        let mut layout = Self {
            sites: *order,
            site_count: 0,
            stretches: [Region::at(order[0]); 4 * GOAL],
            stretch_counts: [1; GOAL],
            road_counts: [0; GOAL],
        };
        let mut site_bends = *bends;
        for point in (0..GOAL).filter(|&point| !order[..point].contains(&order[point])) {
            layout.sites[layout.site_count] = order[point];
            site_bends[layout.site_count] = bends[point];
            layout.site_count += 1;
        }
        for (site, &bend) in site_bends.iter().enumerate().take(layout.site_count).skip(1) {
            layout.join(site, bend);
        }
        layout
    }

    #[inline(always)]
    fn join(&mut self, site: usize, bend: Bend) {
        let target = self.sites[site];
        let mut count = self.stretch_counts[site - 1];
        let mut start = self.sites[0];
        for stretch in &self.stretches[..count] {
            let nearest = stretch.nearest(target);
            if nearest.distance(target) < start.distance(target) {
                start = nearest;
            }
        }
        let lure = self.sites[(site + 1 + usize::from(bend.lure)).min(self.site_count - 1)];
        let via = Region::around([start, target]).nearest(lure);
        for ([from, to], row_first) in [[start, via], [via, target]].into_iter().zip(bend.row_first) {
            let corner =
                if row_first { Vertex { column: to.column, ..from } } else { Vertex { row: to.row, ..from } };
            for ends in [[from, corner], [corner, to]] {
                self.stretches[count] = Region::around(ends);
                count += usize::from(ends[0] != ends[1]);
            }
        }
        self.stretch_counts[site] = count;
        self.road_counts[site] = self.road_counts[site - 1] + start.distance(target);
    }

    pub(super) fn paths(&self) -> Option<Paths> {
        let stage = |&[from, to]: &[usize; 2]| {
            self.stretches[from..to].iter().map(|own| [own.low, own.high]).collect()
        };
        paths_along(
            self.stretch_counts[..self.site_count].array_windows().map(stage),
            &self.sites[..self.site_count],
        )
    }
}
