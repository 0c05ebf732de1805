//! How much memory this process and its children take, and how much they may.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

pub(crate) const MEGABYTE: u64 = 1 << 20;
/// The default limit has this much for each thread, and as much again for the rest.
const DEFAULT_PER_THREAD: u64 = 512 * MEGABYTE;
/// Memory is read this often. A thread can fill about 10 MB meanwhile.
pub(crate) const POLL: Duration = Duration::from_millis(10);
/// Listing every process, to find our children, takes no more than one part in this many of the time.
const LISTING_RARITY: u32 = 30;

/// How many children have been started. A run that has none need not look for any.
static CHILDREN_STARTED: AtomicU64 = AtomicU64::new(0);

pub(crate) fn note_child_started() {
    CHILDREN_STARTED.fetch_add(1, Relaxed);
}

/// The limit in bytes for this many threads. It is at most half of what the machine, its cgroup or `ulimit` allows.
pub(crate) fn default_limit(threads: usize) -> u64 {
    let mut gauge = Gauge::new();
    gauge.read();
    let of_machine = gauge.system.as_mut().map(|system| {
        system.refresh_memory();
        system.total_memory()
    });
    let of_cgroup = gauge.system.as_ref().and_then(|system| system.process(gauge.own)?.cgroup_limits());
    let allowed = [of_machine, of_cgroup.map(|limits| limits.total_memory), ulimit()];
    let halves = allowed.into_iter().flatten().filter(|&bytes| bytes > 0).map(|bytes| bytes / 2);
    halves.fold(DEFAULT_PER_THREAD * (threads as u64 + 1), u64::min)
}

#[cfg(unix)]
fn ulimit() -> Option<u64> {
    use rustix::process::{Resource, getrlimit};
    [Resource::As, Resource::Data].into_iter().filter_map(|resource| getrlimit(resource).current).min()
}

#[cfg(not(unix))]
fn ulimit() -> Option<u64> {
    None
}

/// Hands freed memory back to the system. glibc would keep it, and it would still count.
pub(crate) fn give_back() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[expect(unsafe_code, reason = "no safe interface trims the heap")]
    // SAFETY: the call takes no pointer, and locks each arena itself.
    unsafe {
        libc::malloc_trim(0);
    }
}

/// Reads the resident memory of this process and of all below it.
#[derive(Debug)]
pub(crate) struct Gauge {
    /// There is none on a system that does not tell, and the gauge then reads 0.
    system: Option<System>,
    own: Pid,
    /// This process and its descendants, as last listed.
    family: Vec<Pid>,
    children_listed: u64,
    next_listing: Instant,
}

impl Gauge {
    pub(crate) fn new() -> Self {
        let own = Pid::from_u32(std::process::id());
        let children_listed = CHILDREN_STARTED.load(Relaxed);
        Self {
            system: System::new().ok(),
            own,
            family: vec![own],
            children_listed,
            next_listing: Instant::now(),
        }
    }

    /// In bytes.
    pub(crate) fn read(&mut self) -> u64 {
        let Some(system) = &mut self.system else { return 0 };
        let nothing = ProcessRefreshKind::nothing().without_tasks();
        let started = CHILDREN_STARTED.load(Relaxed);
        let now = Instant::now();
        if (started > self.children_listed || self.family.len() > 1) && now >= self.next_listing {
            system.refresh_processes_specifics(ProcessesToUpdate::All, true, nothing);
            self.family = with_descendants(self.own, system);
            self.children_listed = started;
            self.next_listing = now + LISTING_RARITY * now.elapsed();
        }
        system.refresh_processes_specifics(
            ProcessesToUpdate::Some(&self.family),
            true,
            nothing.with_memory(),
        );
        self.family.iter().filter_map(|&pid| system.process(pid)).map(|process| process.memory()).sum()
    }
}

fn with_descendants(root: Pid, system: &System) -> Vec<Pid> {
    let mut family = vec![root];
    let mut next = 0;
    while let Some(&parent) = family.get(next) {
        let children = system.processes().values().filter(|process| process.parent() == Some(parent));
        family.extend(children.map(|child| child.pid()));
        next += 1;
    }
    family
}
