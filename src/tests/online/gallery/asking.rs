//! The screens that ask, advise or refuse: stakes, choices, managers' panels and a player's own data.

use super::Gallery;
use crate::tests::online::announcing::{CHAMPION, add_roles};
use crate::tests::online::fake::{Channel, Shown, User, permission};
use crate::tests::online::night::boss;
use crate::tests::online::party::{By, Party};

impl Gallery {
    pub(super) async fn choices(&mut self) {
        for (name, options, script) in [
            ("clear", "", "q61123,1234,5123 65455"),
            ("close", "", "65444"),
            ("not-enough", "", "65411 k 65412"),
            ("points", "stakes:points amount:1", "65466 65411 k 65456"),
            ("roll-off", "", "65455 k 65455 k 65445 k 65433 k 65423 k"),
        ] {
            let party = self.play(3, options, By::Tapping, script).await;
            self.online.settle().await;
            self.save_from(&format!("choice-{name}"), &party, party.last.id);
        }
    }

    pub(super) async fn asking(&mut self, locale: &'static str) {
        let channel = Channel {
            locale,
            ..self.next_channel()
        };
        let [ana, bo, cy] = [(1, "Ana"), (2, "Bo"), (3, "Cy")].map(|(id, name)| User {
            locale,
            ..User::new(id, name)
        });
        let (fake, boss) = (&self.online.fake, User { locale, ..boss() });
        let types = async |user: &User, line: &str| fake.ask(&user.types(channel, line)).await;
        let taps = async |user: &User, on: &Shown, id: &str| {
            fake.ask(&user.taps_id(channel, on, id)).await
        };
        let save = |name: &str, first: &Shown| {
            let users = vec![ana.clone(), bo.clone(), cy.clone(), boss.clone()];
            self.save_seen(&format!("asking-{locale}-{name}"), channel, users, first.id)
        };

        let home = types(&ana, "/sccrew help").await;
        save("home", &home);
        let party = Party::seat(fake, channel, vec![ana.clone(), bo.clone(), cy.clone()], "").await;
        let panel = taps(&ana, &party.last, "change").await;
        let amounts = panel.menus()[1];
        let fifty = amounts["options"][4]["value"].as_str().unwrap();
        let draft = fake
            .ask(&ana.picks_value(channel, &panel, amounts, fifty))
            .await;
        save("draft", &panel);
        let draft = fake.state().messages.get(draft.id).unwrap().clone();
        taps(&ana, &draft, "apply").await;
        self.online.settle().await;
        types(&ana, "/sccrew deal").await;
        save("applied", &panel);
        types(&ana, "/sccrew end").await;

        let stats = taps(&bo, &types(&bo, "/sccrew help").await, "stats").await;
        let stats = fake.state().messages.get(stats.id).unwrap().clone();
        taps(&bo, &stats, "my-data").await;
        save("own-data", &stats);

        add_roles(&self.online, Channel::SERVER);
        fake.state().roles.overwrites = [(channel.id, vec![(CHAMPION, permission::SEND)])].into();
        let news = format!(
            "/sccrew-admin announcements channel:#{} ping_role:&77",
            channel.id
        );
        let panel = types(&boss, &news).await;
        fake.ask(&boss.picks_value(channel, &panel, panel.menus()[1], &CHAMPION.to_string()))
            .await;
        save("refused-role", &panel);
        fake.state().roles.overwrites.clear();
        types(&boss, "/sccrew-admin announcements off:true").await;

        types(&boss, "/sccrew-admin ban player:@55").await;
        let panel = types(&boss, "/sccrew-admin settings max_stake:500").await;
        fake.ask(&boss.picks_value(channel, &panel, panel.menus()[1], "bans"))
            .await;
        let reset = types(&boss, "/sccrew-admin settings reset:true").await;
        let call = types(&boss, "/sccrew tournament starts_in:600").await;
        let start = call
            .button_id("tournament")
            .unwrap()
            .replace("enter", "start");
        fake.ask(&boss.presses(channel, &start, &call)).await;
        save("managing", &panel);
        taps(&boss, &reset, "reset").await;
        types(&boss, "/sccrew-admin unban player:@55").await;
    }
}
