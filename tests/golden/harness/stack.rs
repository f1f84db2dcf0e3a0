//! Gives a program a large stack, as a judge does, so that a deep recursion passes here too.

use std::process::Command;

#[cfg(all(unix, target_pointer_width = "64"))]
pub fn make_large(command: &mut Command) {
    use std::ffi::c_int;
    use std::os::unix::process::CommandExt;

    const STACK_BYTES: u64 = 512 << 20;
    const RLIMIT_STACK: c_int = 3;
    const RLIMIT_CORE: c_int = 4;
    unsafe extern "C" {
        safe fn getrlimit(resource: c_int, soft_and_hard: &mut [u64; 2]) -> c_int;
        safe fn setrlimit(resource: c_int, soft_and_hard: &[u64; 2]) -> c_int;
    }

    let set_limits = || {
        // After an endless recursion, a core file would hold the whole of that stack.
        for (resource, wanted) in [(RLIMIT_STACK, STACK_BYTES), (RLIMIT_CORE, 0)] {
            let mut limits = [0; 2];
            if getrlimit(resource, &mut limits) == 0 {
                let [_, most] = limits;
                setrlimit(resource, &[wanted.min(most), most]);
            }
        }
        Ok(())
    };
    // SAFETY: the closure only makes system calls.
    unsafe { command.pre_exec(set_limits) };
}

/// On Windows the linker sets the size, as `.cargo/config.toml` tells it to.
#[cfg(not(all(unix, target_pointer_width = "64")))]
pub fn make_large(_: &mut Command) {}
