//! Keeps the program's memory near what it uses.

/// Before any thread starts. glibc would give each a heap of its own, whose freed memory no other can use,
/// and would learn to keep blocks as large as a decoded sound.
pub fn keep_small() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: It takes no pointer, and only sets limits.
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, 1);
        libc::mallopt(libc::M_MMAP_THRESHOLD, 128 << 10);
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
