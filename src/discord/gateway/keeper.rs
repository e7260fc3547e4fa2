//! Keeps one shard connected, backing off while it fails, and knows whether it really is alive.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::logins::Login;
use super::runner::{Runner, Session};
use super::runner_log::RunnerEvent;
use super::{Logins, Runners, ShardHealth};
use crate::base::shards::Shard;
use crate::discord::Fatal;

/// From opening a connection to READY or RESUMED.
const CONNECT_WITHIN: Duration = Duration::from_secs(20);

/// Extra heartbeats stay well inside the gateway's 120 sends a minute.
const PROBE_GAP: Duration = Duration::from_secs(1);
pub const PROBE_TIMEOUT: Duration = Duration::from_secs(5);

/// A dead connection would otherwise go unseen for over a minute.
const QUIET_PROBE: Duration = Duration::from_secs(30);

/// A connection that lasts this long resets the counts of resumes and failures.
const STEADY: Duration = Duration::from_secs(30);

/// Resumes that are tried without a pause. serenity alone would go on for ever.
const QUICK_RESUMES: u32 = 4;

/// serenity looks at what it is asked to send twice a second.
const LOG_OFF_WITHIN: Duration = Duration::from_millis(700);

pub struct Keeper {
    shard: Shard,
    health: Arc<ShardHealth>,
    logins: Arc<Logins>,
    runners: Arc<Runners>,
    runner: Option<Runner>,
    session: Option<Session>,
    up_since: Option<Instant>,
    /// Resumes and failures are counted since the last steady connection.
    resumes: u32,
    failures: u32,
}

impl Keeper {
    pub fn new(
        shard: Shard,
        health: Arc<ShardHealth>,
        logins: Arc<Logins>,
        runners: Arc<Runners>,
    ) -> Self {
        Self {
            shard,
            health,
            logins,
            runners,
            runner: None,
            session: None,
            up_since: None,
            resumes: 0,
            failures: 0,
        }
    }

    /// Runs until `stopping` is set, and then logs off so that the bot shows as offline at once.
    pub async fn run(mut self, mut stopping: watch::Receiver<bool>) -> Result<(), Fatal> {
        tokio::select! {
            fatal = self.stay_connected() => return fatal,
            _ = stopping.wait_for(|&is_stopping| is_stopping) => {}
        }
        self.health.stop();
        if let Some(Runner { events, handle, .. }) = &mut self.runner
            && let Some(messenger) = handle.messenger.get()
        {
            messenger.shutdown_clean();
            let closed =
                async { while let Some(RunnerEvent::Acknowledged) = events.recv().await {} };
            let _ = timeout(LOG_OFF_WITHIN, closed).await;
        }
        Ok(())
    }

    async fn stay_connected(&mut self) -> Result<(), Fatal> {
        let logins = self.logins.clone();
        loop {
            let login = match self.session {
                Some(_) => None,
                None => Some(logins.wait_for_turn(self.shard).await?),
            };
            let url = match &self.session {
                Some(session) => session.ready.ready.resume_gateway_url.clone(),
                None => logins.url(),
            };
            self.runner = Some(self.runners.start(self.shard, url, self.session.as_ref()));
            let why = self.watch(login).await?;

            let was_up = self.go_down();
            let sequence = self
                .runner
                .take()
                .map(|runner| runner.handle.sequence.load(Ordering::Relaxed));
            // A session that could not be resumed just now never will be.
            self.session = self
                .session
                .take()
                .filter(|_| was_up && self.resumes < QUICK_RESUMES);
            if let Some((session, sequence)) = self.session.as_mut().zip(sequence) {
                session.sequence = sequence;
                tracing::warn!("shard {} lost the gateway ({why}); resuming", self.shard);
                continue;
            }
            // The pause doubles with each failure, up to about four minutes.
            let pause = Duration::from_secs(2 << self.failures.min(7));
            self.failures += 1;
            tracing::warn!(
                "shard {} is not connected ({why}); logging in afresh in {} s",
                self.shard,
                pause.as_secs()
            );
            sleep(pause).await;
        }
    }

    /// Follows the runner until it is no more use, and says why.
    async fn watch(&mut self, mut login: Option<Login<'_>>) -> Result<String, Fatal> {
        // When READY, RESUMED or a heartbeat's acknowledgement must have come, if one is awaited.
        let mut answer_due = Some(Instant::now() + CONNECT_WITHIN);
        let mut probe_due = Instant::now();
        let mut last_probe = Instant::now();
        while let Some(runner) = &mut self.runner {
            let event = tokio::select! {
                biased;
                event = runner.events.recv() => event,
                () = self.health.proof_wanted(), if answer_due.is_none() => {
                    probe_due = probe_due.min(last_probe + PROBE_GAP);
                    continue;
                }
                () = sleep_until(answer_due.unwrap_or(probe_due)) => {
                    if answer_due.is_some() {
                        break;
                    }
                    runner.handle.send_heartbeat();
                    last_probe = Instant::now();
                    answer_due = Some(last_probe + PROBE_TIMEOUT);
                    continue;
                }
            };
            match event {
                Some(RunnerEvent::LoggedIn) => login.take().into_iter().for_each(Login::mark_used),
                Some(RunnerEvent::Up(ready)) => {
                    if let Some(ready) = ready {
                        self.session = Some(Session { ready, sequence: 0 });
                    }
                    self.come_up();
                    (answer_due, probe_due) = (None, Instant::now() + QUIET_PROBE);
                }
                Some(RunnerEvent::Acknowledged) if self.up_since.is_some() => {
                    self.health.beat();
                    (answer_due, probe_due) = (None, Instant::now() + QUIET_PROBE);
                }
                Some(RunnerEvent::Acknowledged) => {}
                Some(RunnerEvent::Unreadable) => self.runners.note_unreadable(self.shard),
                Some(RunnerEvent::Closed { code, reason }) => self.note_close(code, &reason)?,
                Some(RunnerEvent::Resuming) => {
                    self.go_down();
                    self.resumes += 1;
                    if self.resumes > QUICK_RESUMES {
                        return Ok("it cannot be resumed".into());
                    }
                    answer_due = Some(Instant::now() + CONNECT_WITHIN);
                }
                Some(RunnerEvent::Ended(_))
                    if self.resumes > 0 && self.up_since.is_none() && self.session.is_some() =>
                {
                    return Ok("resuming it failed".into());
                }
                Some(RunnerEvent::Ended(why)) => return Ok(why),
                None => break,
            }
        }
        Ok("the gateway is not answering".into())
    }

    fn note_close(&self, code: Option<u16>, reason: &str) -> Result<(), Fatal> {
        let number = code.map_or("an unknown code".into(), |code| code.to_string());
        tracing::warn!("Discord closed shard {} with {number} {reason}", self.shard);
        code.and_then(Fatal::from_close_code).map_or(Ok(()), Err)
    }

    fn come_up(&mut self) {
        self.up_since = Some(Instant::now());
        self.health.beat();
        tracing::info!("shard {} is connected", self.shard);
    }

    /// Returns false if the shard was down already.
    fn go_down(&mut self) -> bool {
        let Some(since) = self.up_since.take() else {
            return false;
        };
        if since.elapsed() >= STEADY {
            (self.resumes, self.failures) = (0, 0);
        }
        self.health.stop();
        tracing::info!(
            "shard {}'s turn timers are paused until it is back",
            self.shard
        );
        true
    }
}
