//! What only HiGHS's C interface offers: live solutions, interruption, the node count and the version.
#![allow(unsafe_code, reason = "the highs crate does not wrap these calls")]

use std::ffi::{CStr, c_char, c_int, c_void};

use highs::{HighsStatus, Model, SolvedModel};
use highs_sys::{Highs_setCallback, Highs_startCallback, HighsCallbackDataIn, HighsCallbackDataOut};
use highs_sys::{kHighsCallbackIpmInterrupt, kHighsCallbackMipImprovingSolution, kHighsCallbackMipInterrupt};

struct Hooks<'a> {
    columns: usize,
    cancelled: &'a dyn Fn() -> bool,
    found: &'a mut dyn FnMut(&[f64]),
}

/// Solves `model`, which must be set to one thread, and passes each improving solution to `found`.
pub(super) fn solve(
    mut model: Model,
    cancelled: &dyn Fn() -> bool,
    found: &mut dyn FnMut(&[f64]),
) -> Result<SolvedModel, HighsStatus> {
    let mut hooks = Hooks { columns: model.num_cols(), cancelled, found };
    // SAFETY: the model pointer is valid. HiGHS calls back only during the solve below, which
    // `hooks` outlives.
    unsafe {
        Highs_setCallback(model.as_mut_ptr(), Some(on_event), (&raw mut hooks).cast());
        Highs_startCallback(model.as_mut_ptr(), kHighsCallbackMipImprovingSolution);
        Highs_startCallback(model.as_mut_ptr(), kHighsCallbackMipInterrupt);
        Highs_startCallback(model.as_mut_ptr(), kHighsCallbackIpmInterrupt);
    }
    model.try_solve()
}

unsafe extern "C" fn on_event(
    event: c_int,
    _message: *const c_char,
    state: *const HighsCallbackDataOut,
    reply: *mut HighsCallbackDataIn,
    hooks: *mut c_void,
) {
    // SAFETY: `hooks` is the pointer given in `solve`, and with one thread no two calls overlap.
    // The other two are null or valid for this call.
    let (hooks, state, reply) = unsafe { (&mut *hooks.cast::<Hooks>(), state.as_ref(), reply.as_mut()) };
    if event != kHighsCallbackMipImprovingSolution {
        if let Some(reply) = reply {
            reply.user_interrupt = (hooks.cancelled)().into();
        }
    } else if let Some(state) = state
        .filter(|state| !state.mip_solution.is_null() && state.mip_solution_size as usize == hooks.columns)
    {
        // SAFETY: HiGHS holds `mip_solution_size` values there until this call returns.
        (hooks.found)(unsafe { std::slice::from_raw_parts(state.mip_solution, hooks.columns) });
    }
}

/// The count is a 64-bit record, which the safe interface refuses.
pub(super) fn node_count(solved: &SolvedModel) -> u64 {
    let mut count = 0;
    // SAFETY: the model pointer is valid, and HiGHS writes one integer or nothing.
    unsafe {
        highs_sys::Highs_getInt64InfoValue(solved.as_ptr(), c"mip_node_count".as_ptr(), &raw mut count)
    };
    count.max(0) as u64
}

pub(super) fn version() -> String {
    // SAFETY: HiGHS returns a constant string that ends in 0.
    unsafe { CStr::from_ptr(highs_sys::Highs_version()) }.to_string_lossy().into_owned()
}
