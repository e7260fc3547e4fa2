//! Every phase of a tournament, and each announcement, in the pseudo-language.

use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::timeout;

use super::{SIX, press, roll, signed_up, tournament};
use crate::app::{Action, Command, Delivery, Query, TournamentAction, outbox, queries};
use crate::base::ids::{Season, ServerId};
use crate::game::Phase;
use crate::tests::bar::DAY;
use crate::tests::pseudo;
use crate::view;

#[tokio::test]
async fn no_card_or_announcement_has_english_left_in_the_code() {
    let mut bar = signed_up(SIX, "").await;
    bar.seat("Gus Hal", "").await;
    bar.play("").await;
    let mut phases = Vec::new();
    while !phases
        .last()
        .is_some_and(|phase| matches!(phase, Phase::Won(_)))
    {
        let view = queries::view_tournament(&bar.app, tournament(&bar))
            .await
            .unwrap();
        let remains = phases
            .last()
            .map(|&phase| view::tournament_remains(pseudo::voice(), &view, phase));
        view::tournament_card(pseudo::voice(), &view)
            .iter()
            .chain(&remains)
            .for_each(pseudo::assert_no_english);
        bar.run(
            "Mod",
            Command::Query(Query::Tournament(view.tournament.number)),
        )
        .await;
        phases.push(view.tournament.phase);
        match view.tournament.phase {
            Phase::SignUp => {
                _ = bar
                    .run("Mod", press(&bar, TournamentAction::StartNow))
                    .await
            }
            Phase::Stage(_) => {
                roll(
                    &mut bar,
                    &[
                        "Ana 65466",
                        "Bo 65466",
                        "Cy 65466",
                        "Di 65466",
                        "Ed 65411 k",
                        "Flo 65411 k",
                    ],
                )
                .await;
            }
            Phase::AwaitingTable => _ = bar.play("65466 65411 k").await,
            Phase::Final(_) => bar.win("Ana").await,
            _ => {}
        }
    }
    assert_eq!(phases.len(), 5);

    bar.ok("Boss", "announcements channel:5").await;
    bar.shake("Ana", "65466").await;
    bar.run("Boss", Command::Action(Action::EndSeason(Season(1))))
        .await;
    bar.wait(5 * DAY).await;
    let (posted, mut posts) = mpsc::unbounded_channel();
    let deliver = move |_: ServerId, delivery: Delivery, _: u64| {
        if let Delivery::Post(_, announcement) = delivery {
            posted.send(announcement).unwrap();
        }
        async { Ok(()) }
    };
    let check = async {
        for _ in 0..3 {
            let announcement = posts.recv().await.unwrap();
            pseudo::assert_no_english(&view::announcement(pseudo::voice(), &announcement));
        }
    };
    tokio::select! {
        () = outbox::run(&bar.app, deliver) => unreachable!(),
        checked = timeout(Duration::from_secs(600), check) => checked.expect("three posts were due"),
    }
}
