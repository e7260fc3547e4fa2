//! A round, and the screens around it, in each language.

use super::{Gallery, NAMES};
use crate::tests::online::fake::{Channel, User, permission};
use crate::tests::online::languages::{dealt, step};
use crate::view::Language;

impl Gallery {
    pub(super) async fn languages(&mut self) {
        for (_, locales) in Language::each() {
            let locale = locales[0].tag();
            let channel = Channel {
                locale,
                ..self.next_channel()
            };
            let (online, fake) = (&self.online, &self.online.fake);
            let users: Vec<User> = NAMES[..3]
                .iter()
                .zip(1..)
                .map(|(name, id)| User {
                    locale,
                    ..User::new(id, name)
                })
                .collect();
            let manager = User {
                permissions: permission::INVITED | permission::MANAGE_SERVER,
                ..users[0].clone()
            };
            let home = fake.ask(&manager.types(channel, "/sccrew help")).await;
            self.save_seen(&format!("{locale}-home"), channel, users.clone(), home.id);
            let panel = fake
                .ask(&manager.types(channel, "/sccrew-admin settings"))
                .await;
            self.save_seen(
                &format!("{locale}-settings"),
                channel,
                users.clone(),
                panel.id,
            );
            let lobby = fake.ask(&users[0].types(channel, "/sccrew start")).await;
            self.save_seen(&format!("{locale}-lobby"), channel, users.clone(), lobby.id);
            fake.ask(&users[0].types(channel, "/sccrew end")).await;

            let mut card = dealt(online, channel, &users, "").await;
            self.save_seen(
                &format!("{locale}-opening"),
                channel,
                users.clone(),
                card.id,
            );
            let first = card.id - 1;
            online.dice.load("54421 64331 5445 65435 65466");
            for moves in 1..=6 {
                card = step(online, channel, &users, &card).await;
                if moves == 4 {
                    self.save_seen(&format!("{locale}-turn"), channel, users.clone(), card.id);
                }
            }
            online.settle().await;
            self.save_seen(&format!("{locale}-round"), channel, users.clone(), first);
            let first = fake.state().last_message + 1;
            for line in [
                "/sccrew daily",
                "/leaderboard",
                "/sccrew odds",
                "/sccrew stats",
            ] {
                fake.ask(&users[0].types(channel, line)).await;
            }
            self.save_seen(&format!("{locale}-more"), channel, users, first);
        }
    }
}
