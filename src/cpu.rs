//! Runs hot loops with the widest instructions that this processor has. The program itself runs on any.

/// Only what is inlined into `work` gains, so mark it and all that it calls `#[inline(always)]`.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub(crate) fn vectorised<T, F: FnOnce() -> T>(work: F) -> T {
    work()
}
