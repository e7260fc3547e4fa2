//! Things that arrive twice, or together.

use super::bar::{Bar, assert_says};
use crate::app::{Notice, Refusal, Reply, timing};
use crate::base::ids::{ChannelId, ServerId};
use crate::base::shards::Shard;

fn moves(bar: &Bar) -> usize {
    bar.table().round().unwrap().log().plays.len()
}

#[tokio::test]
async fn a_double_tap_makes_one_move() {
    let mut bar = Bar::with("Ana Bo", "").await;
    bar.play("").await;
    bar.dice("65456");
    let taps = [
        bar.request("Ana", bar.button("Roll")),
        bar.request("Ana", bar.button("Roll")),
    ];
    assert!(matches!(
        bar.at_once(taps).await[..],
        [Reply::Table(_), Reply::Refused(Refusal::OldButton(..))]
    ));
    assert_eq!(moves(&bar), 1);
}

#[tokio::test]
async fn an_interaction_counts_once_even_across_a_restart_and_even_if_it_was_refused() {
    let mut bar = Bar::with("Ana Bo", "").await;
    bar.dice("65456");
    let (roll, early) = (bar.typed("Ana", "roll"), bar.typed("Bo", "roll"));
    let replies = bar
        .at_once([roll.clone(), roll.clone(), early.clone()])
        .await;
    assert!(matches!(
        replies[..],
        [Reply::Table(_), Reply::Nothing, Reply::Refused(_)]
    ));
    bar.ok("Ana", "keep").await;
    bar.restart_after(600).await;
    bar.app.sweep().await;
    assert!(matches!(
        bar.at_once([roll, early]).await[..],
        [Reply::Nothing, Reply::Nothing]
    ));
    assert_eq!(moves(&bar), 2);
}

#[tokio::test]
async fn joins_leave_a_roll_button_good_but_a_finished_round_does_not() {
    let mut bar = Bar::with("Ana Bo", "").await;
    bar.play("").await;
    let roll = bar.button("Roll");
    bar.ok("Cy", "join").await;
    bar.ok("Cy", "leave").await;
    bar.dice("65411");
    assert_says(&bar.run("Ana", roll.clone()).await, "2 rolls left");

    bar.play("k 65466").await;
    assert_says(&bar.run("Bo", roll).await, "button is old");
    assert!(bar.last.private && bar.table().round().is_none());
}

#[tokio::test]
async fn the_last_keep_and_the_timeout_pay_once_whichever_is_first() {
    for keep_first in [true, false] {
        let mut bar = Bar::with("Ana Bo", "").await;
        bar.play("65411 k 65455").await;
        bar.pass(60);
        let keep = bar.typed("Bo", "keep");
        let (keeping, timing) = (
            async { bar.app.submit(keep).await },
            timing::time_out(&bar.app, Shard(0), timing::tick(&bar.app), 10),
        );
        let (kept, timed) = if keep_first {
            tokio::join!(biased; keeping, timing)
        } else {
            let (timed, kept) = tokio::join!(biased; timing, keeping);
            (kept, timed)
        };
        assert_eq!(
            [
                matches!(kept.answer, Reply::Table(_)),
                timed[0].tables.len() == 1
            ],
            [keep_first, !keep_first]
        );
        assert_eq!(bar.chips("Ana Bo").await, [990, 1010]);
    }
}

#[tokio::test]
async fn the_queue_is_bounded_and_the_excess_hears_busy() {
    let mut bar = Bar::new().await;
    let flood: Vec<_> = (0..1100).map(|_| bar.typed("Ana", "roll")).collect();
    let replies = bar.at_once(flood).await;
    assert_eq!(
        replies
            .iter()
            .filter(|reply| matches!(reply, Reply::Refused(Refusal::Busy)))
            .count(),
        76
    );
    bar.ok("Ana", "start").await;
}

#[tokio::test]
async fn a_notice_that_finds_the_queue_full_is_not_lost() {
    let mut bar = Bar::with("Ana Bo", "").await;
    let flood: Vec<_> = (0..1100).map(|_| bar.typed("Cy", "keep")).collect();
    let answers: Vec<_> = flood
        .into_iter()
        .map(|request| bar.app.submit(request))
        .collect();
    bar.app
        .notify_later(Notice::ChannelGone(ServerId(1), ChannelId(10)));
    let replies = futures_util::future::join_all(answers).await;
    assert!(matches!(
        replies[1099].answer,
        Reply::Refused(Refusal::Busy)
    ));
    // Answered only once the writer has dealt with anything that was queued before.
    assert!(bar.app.is_writable().await);
    assert!(!bar.is_open());
}
