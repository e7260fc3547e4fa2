//! Rounds that have ended. Only those are in the store, so no live seed can come from here.

use crate::app::App;
use crate::app::protocol::{Fault, Refusal, Reply, RoundOver};
use crate::base::ids::{Place, PlayerId, RoundNumber};
use crate::game::{Occupant, Player, Round, Table};
use crate::guild::Account;
use crate::record::Record;
use crate::store::{Error, StoredRound, Which};

impl App {
    pub(super) async fn record(
        &self,
        place: Place,
        number: Option<RoundNumber>,
    ) -> Result<Reply, Fault> {
        let (round, accounts) = self.stored_round(place, number).await?;
        let user_of = |id: PlayerId| accounts.iter().find(|account| account.id() == id)?.user();
        let record = Record::new(&round.ended, round.at, user_of).map_err(Error::Damaged)?;
        Ok(Reply::Record(Box::new(record)))
    }

    pub(super) async fn result(&self, place: Place, number: RoundNumber) -> Result<Reply, Fault> {
        let (StoredRound { ended, .. }, accounts) = self.stored_round(place, Some(number)).await?;
        if ended.void {
            return Err(Refusal::NoSuchRound(Some(number)).into());
        }
        let round =
            Round::try_from(ended.log.clone()).map_err(|why| Error::Damaged(why.to_string()))?;
        let people = accounts.into_iter().filter_map(|account| account.person);
        let mut players: Vec<Occupant> = people.map(Occupant::Person).collect();
        for seat in &ended.log.seats {
            if let Player::Computer(number) = *seat {
                players.push(Occupant::Computer(number));
            }
        }
        Ok(Reply::Result(Box::new(RoundOver {
            round,
            ended,
            players,
            balance: None,
            next_commitment: None,
        })))
    }

    /// The round, or else the channel's last, with the accounts of everyone it names.
    async fn stored_round(
        &self,
        place: Place,
        number: Option<RoundNumber>,
    ) -> Result<(StoredRound, Vec<Account>), Fault> {
        let which = number.map_or(Which::LastIn(place.channel), Which::Number);
        let Some(round) = self.reader.round(place.server, which).await? else {
            return Err(self.why_no_round(place, number).into());
        };
        let seated = round
            .ended
            .log
            .seats
            .iter()
            .filter_map(|seat| seat.person());
        let staked = round.ended.stakes.shares().map(|(id, _)| id);
        let ids: Vec<PlayerId> = seated.chain(staked).collect();
        let accounts = self.reader.accounts(&ids).await?;
        Ok((round, accounts))
    }

    fn why_no_round(&self, place: Place, number: Option<RoundNumber>) -> Refusal {
        let being_played = |table: &Table| {
            let round = table
                .round()
                .filter(|_| table.place.server == place.server)?;
            Some(round.log().number)
        };
        let live = self.live.lock();
        let sealed = match number {
            None => live
                .table(place.channel)
                .and_then(|table| being_played(&table)),
            Some(number) => {
                let channels = live.channels_in(place.server).into_iter();
                let mut playing =
                    channels.filter_map(|channel| being_played(&*live.table(channel)?));
                playing.find(|&playing| playing == number)
            }
        };
        sealed.map_or(Refusal::NoSuchRound(number), Refusal::RoundStillSealed)
    }
}
