//! An evening from its first result to its recap, with the rules panel and the offer of a thread.

use super::Gallery;
use crate::tests::online::fake::{Channel, Shown, User};
use crate::tests::online::party::Party;

impl Gallery {
    /// Taps the button whose id begins this way, and returns the card that it leads to.
    async fn tap(&self, party: &Party, (seat, on): (usize, &Shown), id: &str) -> Shown {
        let tap = party.users[seat].taps_id(party.channel, on, id);
        let answer = self.online.fake.send(&tap).card().await;
        self.online.settle().await;
        self.online
            .fake
            .state()
            .messages
            .get(answer.id)
            .unwrap()
            .clone()
    }

    /// Each of `turns` is a seat, and the throws that its quick roll gets.
    async fn round_by_ids(&self, party: &mut Party, turns: &[(usize, &str)]) {
        party.last = self.tap(party, (0, &party.last), "deal").await;
        for &(seat, throws) in turns {
            self.online.dice.load(throws);
            party.last = self.tap(party, (seat, &party.last), "quick").await;
            if party.last.button_id("keep").is_some() {
                party.last = self.tap(party, (seat, &party.last), "keep").await;
            }
        }
    }

    pub(super) async fn evening(&mut self, locale: &'static str) {
        let channel = Channel {
            locale,
            ..self.next_channel()
        };
        let users = Party::three(0)
            .into_iter()
            .map(|user| User { locale, ..user });
        let mut party = Party::seat(&self.online.fake, channel, users.collect(), "").await;
        let (fake, zero) = (&self.online.fake, "61123 1234 5123");
        let save = |name: &str, party: &Party, first: u64| {
            self.save_from(&format!("evening-{locale}-{name}"), party, first)
        };
        save("lobby", &party, party.last.id);
        self.round_by_ids(&mut party, &[(0, "65456"), (1, zero), (2, "65466")])
            .await;
        self.round_by_ids(
            &mut party,
            &[
                (1, "65433"),
                (2, "65424"),
                (0, zero),
                (1, "65466"),
                (2, zero),
            ],
        )
        .await;
        save("results", &party, 0);
        let more = self.tap(&party, (1, &party.last), "result").await;
        self.tap(&party, (1, &party.last), "change").await;
        save("more", &party, more.id);

        let panel = self.tap(&party, (0, &party.last), "change").await;
        let amounts = panel.menus()[1];
        let fifty = amounts["options"][4]["value"].as_str().unwrap();
        let draft = fake
            .ask(&party.users[0].picks_value(channel, &panel, amounts, fifty))
            .await;
        save("panel", &party, panel.id);
        let draft = fake.state().messages.get(draft.id).unwrap().clone();
        let others = self.tap(&party, (0, &draft), "draft:others").await;
        save("panel-others", &party, panel.id);
        party.last = self.tap(&party, (0, &others), "apply").await;
        fake.ask(&party.users[1].types(channel, "/sccrew start stakes:drinks"))
            .await;
        save("raised", &party, party.last.id);

        party.last = fake
            .ask(&party.users[0].types(channel, "/sccrew start stakes:drinks"))
            .await;
        for seat in [1, 2] {
            party.last = self.tap(&party, (seat, &party.last), "join").await;
        }
        self.round_by_ids(&mut party, &[(2, "65445"), (0, "65411"), (1, "65434")])
            .await;
        let seats = fake
            .ask(&party.users[0].presses(channel, "more", &party.last))
            .await;
        save("drinks", &party, party.last.id);
        let recap = self.tap(&party, (0, &seats), "end").await;
        self.tap(&party, (1, &recap), "start:").await;
        save("recap", &party, recap.id);
    }
}
