//! Runs hot loops with the widest instructions that this processor has. The program itself runs on any.

/// Only what is inlined into `work` gains, so mark it and all that it calls `#[inline(always)]`.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub(crate) fn vectorised<T, F: FnOnce() -> T>(work: F) -> T {
    work()
}

/// As [`vectorised`], for work on 64-bit integers. Their minima take one instruction only with AVX-512.
#[multiversion::multiversion(targets(
    "x86_64+avx512f+avx512vl+avx512dq+avx512bw+avx2+bmi1+bmi2+lzcnt+popcnt",
    "x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"
))]
pub(crate) fn widely_vectorised<T, F: FnOnce() -> T>(work: F) -> T {
    work()
}
