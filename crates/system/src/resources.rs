//! What a server asks of the system: processor time, priority and open files.

use std::time::Duration;

/// The signal that ends a program which writes past its limit on the size of a file.
#[cfg(unix)]
pub const FILE_TOO_LARGE: i32 = libc::SIGXFSZ;

/// Also returns how much processor time `job` took. Where the system does not say, it is the time that passed.
pub fn timed<T>(job: impl FnOnce() -> T) -> (T, Duration) {
    let (began, before) = (std::time::Instant::now(), thread_time());
    let outcome = job();
    let used = thread_time().zip(before).map(|(after, before)| after.saturating_sub(before));
    (outcome, used.unwrap_or_else(|| began.elapsed()))
}

#[cfg(unix)]
fn thread_time() -> Option<Duration> {
    let mut time = std::mem::MaybeUninit::<libc::timespec>::zeroed();
    // SAFETY: The pointer is to a `timespec`, for which all zeros is a value.
    let (failed, time) = unsafe {
        (libc::clock_gettime(libc::CLOCK_THREAD_CPUTIME_ID, time.as_mut_ptr()), time.assume_init())
    };
    (failed == 0).then(|| Duration::new(time.tv_sec as u64, time.tv_nsec as u32))
}

#[cfg(not(unix))]
fn thread_time() -> Option<Duration> {
    None
}

/// Lets the other threads go first. Only on Linux does `nice` hold for one thread.
pub fn give_way() {
    #[cfg(target_os = "linux")]
    // SAFETY: It takes no pointer.
    unsafe {
        libc::nice(10);
    }
}

/// Asks to have `wanted` files and sockets open at once, and returns how many of them are allowed.
#[cfg(unix)]
pub fn allow_open_files(wanted: usize) -> usize {
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: Both pointers are to an `rlimit` that outlives the call.
    unsafe {
        if libc::getrlimit(libc::RLIMIT_NOFILE, &raw mut limit) != 0 {
            return wanted;
        }
        let raised = libc::rlimit { rlim_cur: limit.rlim_max.min(wanted as libc::rlim_t), ..limit };
        if raised.rlim_cur > limit.rlim_cur && libc::setrlimit(libc::RLIMIT_NOFILE, &raw const raised) == 0 {
            limit = raised;
        }
    }
    usize::try_from(limit.rlim_cur).map_or(wanted, |allowed| allowed.min(wanted))
}

#[cfg(not(unix))]
pub fn allow_open_files(wanted: usize) -> usize {
    wanted
}
