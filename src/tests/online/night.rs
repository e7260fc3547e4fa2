//! The crowd at a tournament. They act on what they can see, and tap again if nothing comes of it.

use std::sync::Arc;

use tokio::time::Instant;

use super::fake::{Channel, Pending, Shown, User, permission};
use super::harness::{Online, pass};
use crate::app::queries;
use crate::base::ids::{ChannelId, TournamentNumber};
use crate::game::Tournament;

const NAMES: [&str; 16] = [
    "Ana", "Bo", "Cy", "Di", "Eddie", "Flo", "Gus", "Hana", "Ivo", "Jules", "Kit", "Lena", "Mo",
    "Nadia", "Oz", "Pia",
];
/// How long an attentive person takes over each tap.
pub const THINKING: u64 = 4;

pub fn boss() -> User {
    let permissions = permission::INVITED
        | permission::MANAGE_SERVER
        | permission::MANAGE_MESSAGES
        | permission::MANAGE_ROLES;
    User {
        permissions,
        ..User::new(900, "Boss")
    }
}

pub struct Entrant {
    pub user: User,
    waiting: Option<Pending>,
    /// Their latest private turn, and the button that it came from.
    own: Option<(u64, String)>,
    tapped: String,
    /// The tournaments in which they have tapped a move.
    pub moved_in: Vec<TournamentNumber>,
}

pub struct Night {
    pub channel: Channel,
    pub entrants: Vec<Entrant>,
}

impl Night {
    pub fn gather(channel: Channel, people: usize) -> Self {
        let entrant = |(name, id): (&&str, u64)| Entrant {
            user: User::new(id, name),
            waiting: None,
            own: None,
            tapped: String::new(),
            moved_in: Vec::new(),
        };
        Self {
            channel,
            entrants: NAMES[..people].iter().zip(100..).map(entrant).collect(),
        }
    }

    /// Calls a tournament, which everyone joins.
    pub async fn sign_up(online: &Online, channel: Channel, people: usize, options: &str) -> Self {
        let night = Self::gather(channel, people);
        let card = online
            .fake
            .ask(&boss().types(channel, &format!("/sccrew tournament {options}")))
            .await;
        for entrant in &night.entrants {
            online
                .fake
                .ask(&entrant.user.taps(channel, &card, "Join"))
                .await;
        }
        night
    }

    pub async fn start(&self, online: &Online) {
        let card = self.card(online, "Start now").unwrap();
        online
            .fake
            .ask(&boss().taps(self.channel, &card, "Start now"))
            .await;
        pass(1).await;
    }

    /// The latest message in the channel with such a button.
    pub fn card(&self, online: &Online, label: &str) -> Option<Shown> {
        online
            .fake
            .channel(self.channel)
            .into_iter()
            .rfind(|message| message.button(label).is_some())
    }

    pub fn tournament(&self, online: &Online) -> Option<Arc<Tournament>> {
        let mut all = queries::tournament_ids(online.app())
            .into_iter()
            .filter_map(|id| queries::tournament(online.app(), id));
        all.rfind(|tournament| tournament.terms.place.channel.0 == self.channel.id)
    }

    pub fn texts(&self, online: &Online) -> Vec<String> {
        online
            .fake
            .channel(self.channel)
            .iter()
            .map(Shown::text)
            .collect()
    }

    /// Everyone who has something to do makes one tap.
    pub fn act(&mut self, online: &Online) {
        for at in 0..self.entrants.len() {
            self.act_as(online, at);
        }
    }

    pub fn act_as(&mut self, online: &Online, at: usize) {
        let tournament = self.tournament(online).map(|tournament| tournament.number);
        let (channel, card) = (self.channel, self.card(online, "Roll"));
        let entrant = &mut self.entrants[at];
        if let Some(answer) = entrant
            .waiting
            .as_mut()
            .and_then(Pending::so_far)
            .filter(|answer| answer.is_private() && !answer.is_deferral())
        {
            entrant.own = Some((answer.id, entrant.tapped.clone()));
        }
        let Some(card) = card else { return };
        let roll = card.button("Roll").unwrap().to_owned();
        let table = online.app().table(ChannelId(channel.id));
        let up = table
            .as_ref()
            .and_then(|table| Some(table.up()?.0.occupant.person()?.user.0));
        let on = match entrant.own.as_ref().filter(|(_, from)| *from == roll) {
            _ if !roll.starts_with("open:") => Some(card).filter(|_| up == Some(entrant.user.id)),
            Some((own, _)) => online.fake.state().messages.get(*own).cloned(),
            None => Some(card).filter(|card| card.text().contains(&entrant.user.id.to_string())),
        };
        if let Some(on) = on
            && let Some(label) = ["Keep", "Roll"]
                .into_iter()
                .find(|label| on.button(label).is_some())
        {
            entrant.waiting = Some(online.fake.send(&entrant.user.taps(channel, &on, label)));
            entrant.tapped = roll;
            entrant.moved_in.extend(tournament);
        }
    }

    /// Plays attentively until it is over and told, and returns the seconds that took.
    pub async fn play(&mut self, online: &Online) -> u64 {
        let began = Instant::now();
        while self.tournament(online).is_some() {
            assert!(
                began.elapsed().as_secs() < 3600,
                "{:#?}",
                self.texts(online)
            );
            pass(THINKING).await;
            self.act(online);
        }
        began.elapsed().as_secs()
    }
}
