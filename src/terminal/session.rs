//! One table, with everyone at the same keyboard.

use sha2::{Digest, Sha256};

use super::plain::Plain;
use super::typed::parse;
use crate::app::{
    Action, App, Caller, Command, Event, Notice, Query, Refusal, Reply, Request, Someone, queries,
};
use crate::base::ids::{ChannelId, InteractionId, Place, ServerId, UserId};
use crate::base::locale::Locale;
use crate::game::{Chosen, Name};
use crate::view::{self, Block, Language, Voice};

/// No real server or channel has so small an id.
const PLACE: Place = Place {
    server: ServerId(1),
    channel: ChannelId(1),
    parent: None,
};

/// The start of 2015, from which Discord's ids count milliseconds.
const DISCORD_EPOCH: i64 = 1_420_070_400_000;

/// The same name is the same player every time, so a saved database remembers them.
pub fn someone(name: &str) -> Someone {
    let name = Name::new(name);
    let hash = Sha256::digest(name.as_str().to_lowercase());
    Someone {
        user: UserId(
            hash[..6]
                .iter()
                .fold(1, |id, &byte| id << 8 | u64::from(byte)),
        ),
        name,
    }
}

/// A typed line: who it speaks for if it names them, as in `Cy: join`, and the rest.
pub fn speaker(line: &str) -> (Option<Someone>, &str) {
    match line.trim().split_once(": ") {
        Some((name, rest)) => (Some(someone(name)), rest.trim()),
        None => (None, line.trim()),
    }
}

pub fn is_quit(line: &str) -> bool {
    matches!(line, "quit" | "q" | "exit")
}

fn runs_by_the_clock(command: &Command) -> bool {
    match command {
        Command::Action(action) => matches!(
            action,
            Action::Daily | Action::CallTournament(_) | Action::Announce(_)
        ),
        Command::Query(query) => matches!(query, Query::Champions(_) | Query::Announcements),
    }
}

pub struct Session {
    pub voice: Voice<'static>,
    app: App,
    players: Vec<Someone>,
    last_id: u64,
}

impl Session {
    pub fn new(app: App, players: Vec<Someone>, locale: Locale) -> Self {
        // Shaped like Discord's ids, so they are never repeated and are swept up in turn.
        let last_id = app
            .now()
            .0
            .saturating_sub(DISCORD_EPOCH)
            .max(0)
            .cast_unsigned()
            << 22;
        Self {
            voice: Voice::new(&Plain, Language::of(locale)),
            app,
            players,
            last_id,
        }
    }

    /// Opens the table and seats everyone. Returns the lobby, or else the first refusal.
    pub async fn open(&mut self, rules: Chosen) -> Reply {
        self.close().await;
        let mut reply = Reply::Nothing;
        let mut action = Action::Start(rules);
        for player in self.players.clone() {
            reply = self.submit(player, Command::Action(action)).await;
            if matches!(reply, Reply::Refused(_)) {
                break;
            }
            action = Action::Join(None, None);
        }
        reply
    }

    /// Closes the table as a player quits, and returns the evening's recap if it has one.
    pub async fn quit(&mut self) -> Option<Block> {
        let Reply::Table(news) = self
            .submit(self.at_keyboard(), Action::End(None).into())
            .await
        else {
            return None;
        };
        news.events.iter().find_map(|event| match event {
            Event::Closed {
                recap: Some(evening),
                ..
            } => Some(view::recap(self.voice, evening)),
            _ => None,
        })
    }

    /// Sends any chips on the table home.
    pub async fn close(&self) {
        self.app
            .notify(Notice::ChannelGone(PLACE.server, PLACE.channel))
            .await;
    }

    /// Whoever the table is waiting for has the keyboard.
    pub fn at_keyboard(&self) -> Someone {
        let person = self.app.view_of(PLACE.channel).and_then(|table| {
            let awaited = table.seat(table.next_to_move())?.occupant.person();
            awaited.or(table.host()).cloned()
        });
        match person {
            Some(person) => Someone {
                user: person.user,
                name: person.name,
            },
            None => self.players.first().cloned().unwrap_or_else(|| someone("")),
        }
    }

    /// Whether a roll now would throw a cargo away.
    pub fn holds_cargo(&self) -> bool {
        let table = self.app.view_for(PLACE.channel, self.at_keyboard().user);
        table
            .and_then(|table| table.own_decision())
            .is_some_and(|own| own.has_choice())
    }

    pub async fn submit_typed(&mut self, who: Someone, line: &str) -> Reply {
        match parse(line, someone) {
            Ok(command) => self.submit(who, command).await,
            Err(refusal) => Reply::Refused(refusal),
        }
    }

    pub async fn submit(&mut self, who: Someone, command: Command) -> Reply {
        if runs_by_the_clock(&command) {
            return Reply::Refused(Refusal::OnlyInDiscord);
        }
        if self.would_share_a_cup(&who, &command) {
            return Reply::Refused(Refusal::SharedScreen);
        }
        let user = who.user;
        self.last_id += 1;
        let request = Request {
            id: InteractionId(self.last_id),
            place: PLACE,
            locale: None,
            caller: Caller {
                who,
                moderator: true,
                manager: true,
            },
            command,
        };
        let mut outcome = self.app.submit(request).await;
        // Nobody else is looking, so the player's own cup is the live card.
        let news = match outcome.answer {
            Reply::Table(news) => Some(news),
            Reply::Cup(_) => outcome
                .tables
                .pop()
                .or_else(|| queries::status_of(&self.app, PLACE)),
            answer => return answer,
        };
        news.map_or(Reply::Nothing, |mut news| {
            self.app.add_own_cup(&mut news, user);
            Reply::Table(news)
        })
    }

    /// Whether `command` would put several people at a table whose dice are secret.
    fn would_share_a_cup(&self, who: &Someone, command: &Command) -> bool {
        let Some(table) = self.app.view_of(PLACE.channel) else {
            return false;
        };
        let rules = match command {
            Command::Action(Action::Start(chosen)) => {
                table.rules.with(chosen).unwrap_or(table.rules)
            }
            Command::Action(Action::Join(..)) => table.rules,
            _ => return false,
        };
        rules.mode.has_secrets() && table.people().any(|person| person.user != who.user)
    }
}
