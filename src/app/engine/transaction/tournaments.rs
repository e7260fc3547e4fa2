//! Reading and saving tournaments and weekly series.

use std::sync::Arc;

use super::Transaction;
use crate::base::ids::{ChannelId, Place, ServerId, TournamentId};
use crate::game::{PostedCard, Tournament, Weekly};

impl Transaction<'_> {
    /// The server's tournaments that are not over.
    pub fn tournaments_in(&self, server: ServerId) -> Vec<Arc<Tournament>> {
        let all = self.all_kept(|kept| &kept.tournaments, server).into_iter();
        all.filter_map(|(_, tournament)| (!tournament.is_over()).then_some(tournament))
            .collect()
    }

    /// Of every server, as last committed.
    pub fn tournament_ids(&self) -> Vec<TournamentId> {
        self.live.lock().tournament_ids()
    }

    /// A copy of a tournament for a command to change. `None` once it is over.
    pub fn tournament(&self, id: TournamentId) -> Option<Tournament> {
        self.running_tournament(id).map(Arc::unwrap_or_clone)
    }

    pub fn running_tournament(&self, id: TournamentId) -> Option<Arc<Tournament>> {
        let tournament = self.kept(|kept| &kept.tournaments, (id.server, id.number));
        tournament.filter(|tournament| !tournament.is_over())
    }

    pub fn tournament_at(&self, place: Place) -> Option<Arc<Tournament>> {
        let is_here =
            |tournament: &Arc<Tournament>| tournament.terms.place.channel == place.channel;
        self.tournaments_in(place.server).into_iter().find(is_here)
    }

    /// Saves a tournament, and has its cards brought up to date.
    pub fn save_tournament(&mut self, tournament: Tournament) -> Arc<Tournament> {
        let (id, tournament) = (tournament.id(), Arc::new(tournament));
        self.put_tournament(id, Some(tournament.clone()));
        self.show_tournament(id);
        tournament
    }

    /// `None` deletes it.
    pub fn put_tournament(&mut self, id: TournamentId, tournament: Option<Arc<Tournament>>) {
        let tournaments = &mut self.changes.kept.tournaments;
        tournaments.insert((id.server, id.number), tournament);
    }

    pub fn show_tournament(&mut self, id: TournamentId) {
        if !self.tournaments_to_show.contains(&id) {
            self.tournaments_to_show.push(id);
        }
    }

    pub fn note_card_posted(&mut self, id: TournamentId, card: PostedCard) {
        let found = self.kept(|kept| &kept.tournaments, (id.server, id.number));
        if let Some(mut tournament) = found.filter(|tournament| !tournament.is_history()) {
            Arc::make_mut(&mut tournament).posted = Some(card);
            self.put_tournament(id, Some(tournament));
        }
    }

    pub fn weeklies_in(&self, server: ServerId) -> Vec<Weekly> {
        let all = self.all_kept(|kept| &kept.weeklies, server);
        all.into_iter().map(|(_, weekly)| weekly).collect()
    }

    pub fn weekly(&self, server: ServerId, channel: ChannelId) -> Option<Weekly> {
        self.kept(|kept| &kept.weeklies, (server, channel))
    }
}
