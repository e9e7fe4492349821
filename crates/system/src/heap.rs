//! Keeps the program's memory near what it uses.

/// Before any thread starts. glibc would give each a heap of its own, whose freed memory no other can use.
pub fn share_between_threads() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: It takes no pointer, and only sets a limit.
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, 1);
    }
}

/// Gives freed memory back to the system. glibc would keep it, wherever something newer lies above it in the heap.
pub fn release_freed() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: It takes no pointer, and only touches memory that is free.
    unsafe {
        libc::malloc_trim(0);
    }
}
