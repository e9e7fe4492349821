//! Gives freed memory back to the system.

/// glibc would keep it, wherever something newer lies above it in the heap.
pub fn release_freed() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: It takes no pointer, and only touches memory that is free.
    unsafe {
        libc::malloc_trim(0);
    }
}
