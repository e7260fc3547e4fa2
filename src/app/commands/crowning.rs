//! Counting results towards the boards, and naming the champions of weeks and seasons.

use crate::app::engine::Transaction;
use crate::base::ids::{PlayerId, Season, ServerId};
use crate::base::time::{Day, Week};
use crate::guild::{Account, AgendaItem, Errand};
use crate::stats::{Contest, Span, Title, Totals};
use crate::store::Error;

impl Transaction<'_> {
    /// Adds to a player's figures on every board period that `day` falls in.
    pub fn count(&mut self, id: ServerId, day: Day, player: PlayerId, totals: Totals) {
        let server = self.server(id);
        for span in Span::covering(server.season, day) {
            *self.changes.totals.entry((span, id, player)).or_default() += totals;
        }
        if totals.rounds > 0 && server.counted_week != Some(day.week()) {
            self.server_mut(id).counted_week = Some(day.week());
            self.schedule_week(id, day.week());
        }
    }

    pub fn schedule_week(&mut self, server: ServerId, week: Week) {
        let end = self.server(server).settings.calendar.end_of(week.sunday());
        self.schedule(server, AgendaItem::CloseWeek(week), end);
    }

    pub async fn close_week(&mut self, server: ServerId, week: Week) -> Result<(), Error> {
        // The time zone has changed since this was read from the agenda.
        if self.today(server).week() <= week {
            self.schedule_week(server, week);
            return Ok(());
        }
        if self.put_off_for_boards(server, AgendaItem::CloseWeek(week)) {
            return Ok(());
        }
        let champions = self
            .crown(server, Contest::Week, week.0, Span::week(week))
            .await?;
        self.load(champions.clone()).await?;
        let mut users = Vec::new();
        for champion in champions {
            users.extend(self.account(champion)?.user());
        }
        if !users.is_empty() {
            self.move_champion_role(server, users);
        }
        self.post_morning_after(server, Errand::PostWeek(week), week.sunday());
        Ok(())
    }

    pub async fn crown_season(&mut self, server: ServerId, season: Season) -> Result<(), Error> {
        if self.put_off_for_boards(server, AgendaItem::CrownSeason(season)) {
            return Ok(());
        }
        self.crown(
            server,
            Contest::Season,
            season.0.cast_signed(),
            Span::season(season),
        )
        .await?;
        Ok(())
    }

    /// The boards are read as stored, so a ban or a forgetting in this batch has to be written first.
    fn put_off_for_boards(&mut self, server: ServerId, item: AgendaItem) -> bool {
        let changes_them = |account: &Account| {
            account.server == server
                && (account.person.is_none() || self.batch.bans.contains(&account.id()))
        };
        let must_wait = self.batch.accounts.values().any(changes_them);
        if must_wait {
            self.schedule(server, item, self.now);
        }
        must_wait
    }

    /// Gives a title to everyone level on the most wins.
    async fn crown(
        &mut self,
        server: ServerId,
        contest: Contest,
        number: i64,
        span: Span,
    ) -> Result<Vec<PlayerId>, Error> {
        let winners = self.writer.top_winners(server, span).await?;
        for &(player, figure) in &winners {
            self.changes.titles.push((
                server,
                Title {
                    contest,
                    number,
                    player,
                    figure,
                },
            ));
        }
        Ok(winners.into_iter().map(|(player, _)| player).collect())
    }
}
