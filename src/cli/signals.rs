//! The ways in which a host, or their terminal, asks the bot to stop.

use std::io;

/// Listens from the moment it is called, not from when it is first awaited.
#[cfg(unix)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use futures_util::future::select_all;
    use tokio::signal::unix::{SignalKind, signal};

    const SIGXFSZ: i32 = 25;
    // Handled so that a limit on file size is a failed write, like a full disk, and not a kill.
    drop(signal(SignalKind::from_raw(SIGXFSZ))?);
    let mut signals = vec![
        signal(SignalKind::terminate())?,
        signal(SignalKind::interrupt())?,
    ];
    if !is_hangup_ignored() {
        signals.push(signal(SignalKind::hangup())?);
    }
    Ok(async move {
        select_all(signals.iter_mut().map(|signal| Box::pin(signal.recv()))).await;
    })
}

/// Whether the bot was started under `nohup` or the like. Asking the system would need unsafe code.
/// A child inherits the setting, so a shell that survives its own hangup gives the answer.
#[cfg(unix)]
fn is_hangup_ignored() -> bool {
    std::process::Command::new("/bin/sh")
        .args(["-c", "kill -HUP $$"])
        .output()
        .is_ok_and(|shell| shell.status.success())
}

#[cfg(windows)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::windows::{ctrl_c, ctrl_close, ctrl_shutdown};

    let (mut interrupt, mut close, mut shutdown) = (ctrl_c()?, ctrl_close()?, ctrl_shutdown()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = close.recv() => {}
            _ = shutdown.recv() => {}
        }
    })
}
