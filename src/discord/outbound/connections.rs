//! How many REST calls may be in flight. Each holds a socket, and so one of the host's open files.

/// Open files that are kept free for the database, the shards and the health port.
const RESERVED_FILES: u64 = 256;
/// Connections also cost memory. This many carry 2,500 calls a second that take three seconds each.
const MOST: u64 = 8192;

/// As many as this process may have, once it has asked for all the open files that it is allowed.
pub fn most_connections() -> usize {
    let open_files = raise_open_file_limit();
    let spare = open_files - RESERVED_FILES.min(open_files / 2);
    spare.clamp(8, MOST) as usize
}

#[cfg(unix)]
fn raise_open_file_limit() -> u64 {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    // `None` is no limit.
    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    let wanted = maximum.unwrap_or(u64::MAX).min(MOST + RESERVED_FILES);
    let current = current.unwrap_or(u64::MAX);
    let raised = Rlimit {
        current: Some(wanted),
        maximum,
    };
    if current < wanted && setrlimit(Resource::Nofile, raised).is_ok() {
        wanted
    } else {
        current
    }
}

#[cfg(not(unix))]
fn raise_open_file_limit() -> u64 {
    u64::MAX
}
