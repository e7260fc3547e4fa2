//! The Discord front end's parts, wired together, and the owner of its tasks.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::sync::watch;
use tokio::task::JoinSet;

use super::gateway::{Keeper, Listener, Liveness, Logins, Runners, ShardHealth};
use super::inbound::{Dispatcher, Inbox};
use super::outbound::{CommandMentions, Messages, Presenters, Rest};
use super::setup::Application;
use super::{Fatal, announcing, scheduler, setup};
use crate::app::{App, timing};
use crate::base::metrics::Metrics;
use crate::base::shards::Shards;
use crate::base::tasks::Tasks;

/// Tasks that the bot cannot do without. If one ends, so does the process: all state is on disk,
/// and the service manager will start it again.
#[derive(Default)]
struct Essential(JoinSet<Fatal>);

impl Essential {
    fn spawn(&mut self, name: &'static str, work: impl Future<Output = ()> + Send + 'static) {
        let ended = AssertUnwindSafe(work).catch_unwind();
        self.0.spawn(ended.map(move |_| Fatal::Stopped(name)));
    }
}

/// A running bot.
pub struct Bot {
    listener: Listener,
    dispatcher: Arc<Dispatcher>,
    presenters: Arc<Presenters>,
    liveness: Arc<Liveness>,
    /// The dispatcher runs until the very end, to tell latecomers that the bot is restarting.
    dispatching: Essential,
    schedulers: Essential,
    shards: JoinSet<Result<(), Fatal>>,
    stopping: watch::Sender<bool>,
    /// What is left of starting up. It is dropped with the bot.
    starting: JoinSet<()>,
}

impl Bot {
    /// Checks the token, registers the commands and uploads the dice.
    pub async fn prepare(
        app: App,
        rest: Rest,
        liveness: Arc<Liveness>,
        metrics: Arc<Metrics>,
    ) -> Result<(Self, Application), Fatal> {
        let (rest, mut schedulers) = (Arc::new(rest), Essential::default());
        schedulers.spawn(
            "the watch on Discord's limits",
            scheduler::sit_out_pauses(app.clone(), rest.clone()),
        );
        let application = setup::application_when_allowed(&rest).await?;
        let owner = app
            .bot_row()
            .await
            .map_err(|_| Fatal::Database)?
            .application;
        application.check_owns(owner)?;
        if owner.is_none() && !app.hand_to(application.own_id()).await {
            return Err(Fatal::Database);
        }
        for problem in application.problems() {
            problem.log();
        }
        tracing::info!(
            "up to {} calls to Discord may be in flight at once",
            rest.connections()
        );
        let mentions = Arc::<CommandMentions>::default();
        let starting = setup::register(
            rest.clone(),
            &application,
            mentions.clone(),
            &Tasks::new(metrics.clone()),
        )
        .await;
        let mut markdown = setup::dice(&rest, application.id).await;
        markdown.commands = mentions;
        markdown.privacy_policy = application.privacy_policy();
        let presenters = Arc::new(Presenters::new(Arc::new(Messages {
            app: app.clone(),
            application_id: application.id,
            markdown,
            rest,
            metrics: metrics.clone(),

            obstacles: Default::default(),
        })));
        let dispatcher = Arc::new(Dispatcher::new(presenters.clone()));
        let ((inbox, events), mut dispatching) = (Inbox::new(), Essential::default());
        dispatching.spawn("the dispatcher", dispatcher.clone().run(events));
        let bot = Self {
            listener: Listener {
                app,
                inbox,
                metrics,
            },
            dispatcher,
            presenters,
            liveness,
            dispatching,
            schedulers,
            shards: JoinSet::new(),
            stopping: watch::Sender::new(false),
            starting,
        };
        Ok((bot, application))
    }

    /// Starts connecting every shard.
    pub async fn connect(&mut self) -> Result<(), Fatal> {
        let rest = self.presenters.messages.rest.clone();
        let logins = Arc::new(Logins::ask(rest.clone()).await?);
        let shards = logins.shards;
        let runners = Runners::new(rest.token(), shards, self.listener.clone());
        let runners = Arc::new(runners.map_err(|why| Fatal::NoThread(why.to_string()))?);
        for (shard, health) in shards.all().zip(self.start_schedulers(shards)) {
            let keeper = Keeper::new(shard, health, logins.clone(), runners.clone());
            self.shards.spawn(keeper.run(self.stopping.subscribe()));
        }
        let liveness = self.liveness.clone();
        self.starting.spawn(async move {
            liveness.connected().await;
            tracing::info!("connected to Discord with {} shard(s)", shards.count());
        });
        Ok(())
    }

    /// Returns once the bot can no longer work.
    pub async fn failure(&mut self) -> Fatal {
        tokio::select! {
            Some(Ok(fatal)) = self.dispatching.0.join_next() => fatal,
            Some(Ok(fatal)) = self.schedulers.0.join_next() => fatal,
            Some(ended) = self.shards.join_next() => match ended {
                Ok(Err(fatal)) => fatal,
                Ok(Ok(())) | Err(_) => Fatal::Stopped("a shard"),
            },
        }
    }

    fn start_schedulers(&mut self, shards: Shards) -> Vec<Arc<ShardHealth>> {
        let (presenters, liveness, tasks) =
            (&self.presenters, &self.liveness, &mut self.schedulers);
        timing::split_between(&self.listener.app, shards);
        presenters.resume_tables();
        presenters.resume_tournaments();
        let healths = liveness.track(shards);
        for (shard, health) in shards.all().zip(healths.clone()) {
            tasks.spawn(
                "the turn timer",
                scheduler::time_out(presenters.clone(), shard, health),
            );
        }
        tasks.spawn(
            "the courier",
            announcing::run_courier(presenters.messages.clone()),
        );
        tasks.spawn(
            "the agenda",
            scheduler::follow_agenda(presenters.clone(), liveness.clone()),
        );
        tasks.spawn(
            "the sweep",
            scheduler::sweep(presenters.clone(), liveness.clone()),
        );
        healths
    }

    /// Like [`Bot::connect`], for a test that plays the shards' part itself, with no sockets.
    #[cfg(test)]
    pub fn connect_by_hand(&mut self, shards: Shards) -> (Listener, Vec<Arc<ShardHealth>>) {
        (self.listener.clone(), self.start_schedulers(shards))
    }

    /// Takes no more work, finishes what is in hand for at most `patience`, and says goodbye.
    pub async fn stop(mut self, patience: Duration) {
        self.schedulers.0.abort_all();
        let finishing = async {
            self.dispatcher.drain().await;
            self.presenters.finish().await;
        };
        let _ = tokio::time::timeout(patience, finishing).await;
        self.presenters.stop();
        self.stopping.send_replace(true);
        while self.shards.join_next().await.is_some() {}
    }
}
