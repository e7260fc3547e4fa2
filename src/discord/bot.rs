//! The Discord front end's parts, wired together.

use std::sync::Arc;
use std::time::Duration;

use super::gateway::{self, Listener, Liveness};
use super::inbound::{self, Dispatcher};
use super::outbound::{Messages, Presenters, Rest, Sender, UnseenMoves};
use super::{Fatal, scheduler, setup};
use crate::app::App;
use crate::base::metrics::Metrics;

/// A running bot.
pub struct Bot {
    rest: Arc<Rest>,
    listener: Listener,
    dispatcher: Arc<Dispatcher>,
    presenters: Arc<Presenters>,
    timers: tokio::task::JoinHandle<()>,
    _registering: tokio::task::JoinSet<()>,
}

impl Bot {
    /// Checks the token, registers the commands and uploads the dice. Returns the invite link too.
    pub async fn prepare(
        app: App,
        rest: Rest,
        liveness: Arc<Liveness>,
        metrics: Arc<Metrics>,
    ) -> Result<(Self, String), Fatal> {
        let application = setup::application(&rest).await?;
        for problem in application.problems() {
            problem.log();
        }
        let application = application.id;
        let rest = Arc::new(rest);
        let registering = setup::register(rest.clone(), application).await;
        let markdown = setup::dice(&rest, application).await;

        let unseen = Arc::new(UnseenMoves::default());
        let messages = Arc::new(Messages {
            rest: rest.clone(),
            application_id: application,
            markdown,
            metrics: metrics.clone(),
            unseen: unseen.clone(),
        });
        let presenters = Arc::new(Presenters::new(app.clone(), messages.clone()));
        let sender = Arc::new(Sender::new(messages, presenters.clone()));
        let dispatcher = Arc::new(Dispatcher::new(
            app.clone(),
            sender,
            unseen,
            metrics.clone(),
        ));
        let (inbox, events) = tokio::sync::mpsc::channel(inbound::INBOX);
        tokio::spawn(dispatcher.clone().run(events));
        let timers = tokio::spawn(scheduler::run(
            app.clone(),
            liveness.clone(),
            presenters.clone(),
        ));
        Ok((
            Self {
                rest,
                listener: Listener {
                    app,
                    liveness,
                    inbox,
                    metrics,
                },
                dispatcher,
                presenters,
                timers,
                _registering: registering,
            },
            setup::invite_link(application),
        ))
    }

    /// Stays on the gateway until that can no longer work.
    pub fn run(&self) -> impl Future<Output = Fatal> + use<> {
        let (rest, listener) = (self.rest.clone(), self.listener.clone());
        async move { gateway::supervise(&rest, &listener).await }
    }

    /// Like [`Bot::run`], with interactions handed over as JSON instead of through a socket.
    #[cfg(test)]
    pub fn run_on(
        &self,
        mut interactions: tokio::sync::mpsc::UnboundedReceiver<serde_json::Value>,
    ) -> impl Future<Output = ()> + use<> {
        let listener = self.listener.clone();
        async move {
            let receiving = async {
                while let Some(json) = interactions.recv().await {
                    listener.receive(serde_json::from_value(json).unwrap());
                }
            };
            tokio::join!(listener.liveness.always_alive(), receiving);
        }
    }

    /// Takes no more work, finishes what is in hand for at most `patience`, and says goodbye.
    pub async fn stop(self, patience: Duration) {
        self.timers.abort();
        let finishing = async {
            self.dispatcher.drain().await;
            self.presenters.finish().await;
        };
        let _ = tokio::time::timeout(patience, finishing).await;
        self.presenters.stop();
        self.listener.liveness.hang_up().await;
    }
}
