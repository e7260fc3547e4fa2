//! Marks the waits for work that another thread does, such as SQLite's.
//!
//! On a paused clock tokio jumps to the next timer whenever it is idle, and it cannot tell that it
//! is waiting for such a thread. It does hold still for a blocking task, so under test each wait
//! keeps one alive. The bot itself pays nothing.

#[must_use = "the wait lasts until this is dropped"]
pub struct OffThread {
    #[cfg(test)]
    _holds_the_clock: std::sync::mpsc::Sender<()>,
}

impl OffThread {
    #[cfg(not(test))]
    pub fn begin() -> Self {
        Self {}
    }

    #[cfg(test)]
    pub fn begin() -> Self {
        let (_holds_the_clock, released) = std::sync::mpsc::channel();
        tokio::task::spawn_blocking(move || released.recv());
        Self { _holds_the_clock }
    }
}
