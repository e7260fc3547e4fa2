//! Telling whoever taps a card of a void tournament what became of it. The channel may never have
//! been told, since that can be the very reason why it is void.

use crate::app::handle::App;
use crate::app::protocol::{Card, Outcome, Refusal, Reply};
use crate::base::ids::{ServerId, TournamentId};
use crate::base::off_thread::OffThread;
use crate::game::{Occasion, Phase, Tournament};
use crate::store::Error;

pub async fn explain_if_void(app: &App, server: ServerId, card: Card, outcome: &mut Outcome) {
    let Reply::Refused(
        refusal @ (Refusal::TournamentOver | Refusal::StageClosed | Refusal::ClosedTable),
    ) = &mut outcome.answer
    else {
        return;
    };
    let _reading = OffThread::begin();
    // The refusal is true as it stands, so a tournament that cannot be read leaves it alone.
    if let Ok(Some(tournament)) = tournament_of(app, server, card).await
        && let Phase::Void(why) = tournament.phase
    {
        *refusal = Refusal::TournamentVoid(Box::new(tournament), why);
    }
}

async fn tournament_of(
    app: &App,
    server: ServerId,
    card: Card,
) -> Result<Option<Tournament>, Error> {
    let number = match card {
        Card::Tournament(number) => number,
        Card::Stage(round) => match app
            .reader
            .open_round(server, round)
            .await?
            .map(|stored| stored.round.occasion)
        {
            Some(Occasion::Stage(number)) => number,
            _ => return Ok(None),
        },
        Card::Final(table) => return app.reader.tournament_with_final(server, table).await,
    };
    app.reader.tournament(TournamentId { server, number }).await
}
