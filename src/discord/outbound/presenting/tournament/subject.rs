//! Joins a tournament's planner to the game. It reads the committed state each time, so any number
//! of changes cost one edit.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use sha2::{Digest, Sha256};
use tokio::time::{Instant, sleep, timeout, timeout_at};

use super::planner::{Counts, Goal, Planner};
use crate::app::{Notice, TournamentView, queries, timing};
use crate::base::ids::TournamentId;
use crate::discord::outbound::presenting::backlog::{Backlog, Work};
use crate::discord::outbound::presenting::driver::{EDIT_EVERY, Ending, Subject};
use crate::discord::outbound::presenting::plan::{Landing, Start, Step, Ways};
use crate::discord::outbound::presenting::speaker::Speaker;
use crate::discord::outbound::{Failure, Form, Posted, ReturnAddress};
use crate::game::{Phase, PostedCard, Tournament};
use crate::view;

/// How long a card that belongs under the table's last message waits for that to land.
const AWAIT_TABLE_FOR: Duration = Duration::from_secs(10);

/// How long to wait before trying again to void a tournament, when the database is failing.
const PAUSE_FOR_STORAGE: Duration = Duration::from_secs(10);

/// Gives the backlog of the table in the same channel, if that has a presenter.
type FindTable = Box<dyn Fn() -> Option<Arc<Backlog>> + Send + Sync>;

pub struct TournamentSubject {
    id: TournamentId,
    speaker: Speaker,
    find_table: FindTable,
    planner: Planner,
    /// The state that is being shown.
    tournament: Option<Arc<Tournament>>,
    next_edit: Instant,
}

impl TournamentSubject {
    /// A presenter that replaces an earlier one never pings the role, because the earlier one may have.
    pub fn new(id: TournamentId, speaker: Speaker, find_table: FindTable, start: Start) -> Self {
        let posted =
            queries::tournament(&speaker.messages.app, id).and_then(|tournament| tournament.posted);
        let mut planner = Planner::default();
        planner.has_pinged = start == Start::TakingOver;
        planner.shown = posted.map(|PostedCard { phase, message }| {
            let form = if phase == Phase::AwaitingTable {
                Form::Plain
            } else {
                Form::V2
            };
            (
                phase,
                message.map(|id| Posted::by_id(speaker.place, Some(id), form)),
            )
        });
        Self {
            id,
            speaker,
            find_table,
            planner,
            tournament: None,
            next_edit: Instant::now(),
        }
    }

    fn has_shown(&self, phase: Phase) -> bool {
        self.planner
            .shown
            .as_ref()
            .is_some_and(|(shown, _)| *shown == phase)
    }

    /// Whether the entrants are meant to roll, and have no card to do it on.
    fn is_unseen(&self, tournament: &Tournament, ending: Ending) -> bool {
        let is_new = tournament
            .posted
            .is_none_or(|card| card.phase != tournament.phase);
        let has_failed = ending == Ending::Abandoned && !self.has_shown(tournament.phase);
        let table_has_failed =
            || (self.find_table)().is_some_and(|table| table.is_final_unseen.load(Relaxed));
        match tournament.phase {
            // A final counts as shown once its table has had its try, whether or not that worked.
            Phase::Final(_) if self.has_shown(tournament.phase) => is_new && table_has_failed(),
            Phase::Stage(_) | Phase::Final(_) => has_failed,
            _ => false,
        }
    }

    /// Whether the table's last message has landed. This waits for it, unless an interaction needs an
    /// answer.
    async fn may_post(&self, tournament: &Tournament, ways: &Ways) -> Result<bool, Failure> {
        let follows_table = matches!(tournament.phase, Phase::Final(_)) || tournament.is_over();
        match (self.find_table)().filter(|_| follows_table && !self.has_shown(tournament.phase)) {
            Some(table) if ways.can_answer => Ok(table.is_idle()),
            Some(table) => match timeout(AWAIT_TABLE_FOR, table.idle()).await {
                Ok(()) => Ok(true),
                Err(_) => Err(Failure::not_sent("the table has yet to be shown".into())),
            },
            None => Ok(true),
        }
    }

    fn plan(&mut self, view: &TournamentView, may_post: bool, ways: &Ways) {
        let tournament = &view.tournament;
        let voice = self.speaker.messages.public_voice(self.speaker.place, None);
        let mut card = view::tournament_card(voice, view);
        if let Some(card) = card
            .as_mut()
            .filter(|_| tournament.phase == Phase::SignUp && !ways.missing.is_empty())
        {
            card.blocks
                .push(view::missing_permissions(&voice, &ways.missing));
        }
        let counts = Counts {
            left: tournament.left.len(),
            latest: tournament.entrants.last().copied(),
            progress: view
                .stage
                .as_ref()
                .map(|stage| (stage.rolled, stage.awaited.len())),
        };
        let goal = Goal {
            phase: tournament.phase,
            counts,
            card,
            nonce: nonce_of(tournament),
            may_post,
        };
        self.planner
            .show(goal, |phase| view::tournament_remains(voice, view, phase));
    }
}

impl Subject for TournamentSubject {
    /// A change of count can wait a moment. A new phase or an interaction cannot.
    async fn linger(&self) {
        let is_urgent = |work: &Work| {
            let tournament = queries::tournament(&self.speaker.messages.app, self.id);
            work.offer.is_some()
                || !self.planner.outdated.is_empty()
                || tournament.is_none_or(|tournament| !self.has_shown(tournament.phase))
        };
        if self.next_edit > Instant::now() {
            let _ = timeout_at(self.next_edit, self.speaker.backlog.until(is_urgent)).await;
        }
    }

    async fn begin(
        &mut self,
        work: Work,
        _: Option<&ReturnAddress>,
        ways: &Ways,
    ) -> Result<(), Failure> {
        self.planner.counts.take_if(|_| work.is_stalled);
        self.tournament = queries::tournament(&self.speaker.messages.app, self.id);
        let Some(tournament) = self.tournament.clone() else {
            return Ok(());
        };
        let may_post = self.may_post(&tournament, ways).await?;
        let view = queries::view_tournament(&self.speaker.messages.app, tournament)
            .await
            .map_err(|why| {
                tracing::error!("could not read a tournament to show it: {why}");
                Failure::not_sent(why.to_string())
            })?;
        self.plan(&view, may_post, ways);
        Ok(())
    }

    fn next(&mut self, ways: &Ways) -> Step {
        self.planner.next(ways)
    }

    fn learn(&mut self, landing: Landing) {
        self.planner.learn(landing);
    }

    async fn end(&mut self, ending: Ending) {
        let Some(tournament) = self.tournament.take() else {
            return;
        };
        let app = &self.speaker.messages.app;
        if self.is_unseen(&tournament, ending) {
            self.planner.shown = None;
            if !app
                .notify(Notice::CardUnseen(self.id, tournament.phase))
                .await
            {
                sleep(PAUSE_FOR_STORAGE).await;
            }
            return self.speaker.backlog.wake();
        }
        if ending == Ending::Abandoned {
            self.planner.give_up(tournament.phase);
        }
        let Some((phase, card)) = self
            .planner
            .shown
            .as_ref()
            .filter(|(phase, _)| *phase == tournament.phase)
        else {
            // The card is waiting for the table, unless the driver is about to try it again anyway.
            if ending == Ending::Shown {
                self.speaker.backlog.wake();
            }
            return;
        };
        if ending != Ending::Postponed || self.planner.counts.is_some() {
            timing::start_tournament_clock(app, &tournament);
        }
        // Stored so that after a restart the card is edited rather than posted again.
        let card = PostedCard {
            phase: *phase,
            message: card.as_ref().and_then(|card| card.id),
        };
        if ending != Ending::Postponed && tournament.posted != Some(card) {
            app.notify(Notice::CardPosted(self.id, card)).await;
        }
        self.next_edit = Instant::now() + EDIT_EVERY;
    }
}

/// The same for every attempt at one card, across restarts too.
fn nonce_of(tournament: &Tournament) -> u64 {
    let card = format!(
        "{}:{}:{:?}",
        tournament.terms.account, tournament.number, tournament.phase
    );
    Sha256::digest(card)[..8]
        .iter()
        .fold(0, |nonce, &byte| nonce << 8 | u64::from(byte))
}
