//! The terminal front end: typed lines in, text out, through the same commands as Discord.

mod screen;
mod typed;

use std::io::{self, BufRead, Write};

use sha2::{Digest, Sha256};

pub use screen::{Plain, text};
pub use typed::parse;

use crate::app::{Action, App, Caller, Command, Notice, Reply, Request, Someone};
use crate::base::ids::{ChannelId, InteractionId, Place, ServerId, UserId};
use crate::game::{Chosen, Name, Occupant, Player};
use crate::view::{self, Content};

/// No real server or channel has so small an id.
const PLACE: Place = Place {
    server: ServerId(1),
    channel: ChannelId(1),
    parent: None,
};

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

pub struct Game<W> {
    app: App,
    players: Vec<Someone>,
    out: W,
    last_id: u64,
    /// What each button of the last message does, by the word that presses it.
    buttons: Vec<(String, Command)>,
}

impl<W: Write> Game<W> {
    pub fn new(app: App, players: Vec<Someone>, out: W) -> Self {
        // Shaped like Discord's ids, so they are never repeated and are swept up in turn.
        let last_id = app
            .now()
            .0
            .saturating_sub(1_420_070_400_000)
            .max(0)
            .cast_unsigned()
            << 22;
        Self {
            app,
            players,
            out,
            last_id,
            buttons: Vec::new(),
        }
    }

    /// Opens the table and seats everyone. The error is why it could not be opened.
    pub async fn open(&mut self, rules: Chosen) -> io::Result<Result<(), String>> {
        self.close().await;
        let mut last = Reply::Nothing;
        for (at, player) in self.players.clone().into_iter().enumerate() {
            last = self
                .submit(
                    player,
                    Command::Action(if at == 0 {
                        Action::Start(rules.clone())
                    } else {
                        Action::Join(None)
                    }),
                )
                .await;
            if matches!(last, Reply::Refused(_)) {
                return Ok(Err(view::render(&last, &Plain)
                    .map(|message| message.text)
                    .unwrap_or_default()));
            }
        }
        writeln!(self.out, "{}\n", screen::WELCOME)?;
        self.show(&last).map(Ok)
    }

    /// Plays until `quit` or the end of the input. With `echo`, lines are shown as if typed.
    pub async fn play(&mut self, input: impl BufRead, echo: bool) -> io::Result<()> {
        let mut lines = input.split(b'\n');
        loop {
            let at_hand = self.at_hand();
            write!(self.out, "{}> ", at_hand.name.as_str())?;
            self.out.flush()?;
            let Some(line) = lines.next().transpose()? else {
                return writeln!(self.out);
            };
            let line: String = String::from_utf8_lossy(&line)
                .chars()
                .filter(|c| !c.is_control() && !matches!(c, '\u{FEFF}' | '\u{FFFD}'))
                .collect();
            if echo {
                writeln!(self.out, "{line}")?;
            }
            let (who, line) = match line.trim().split_once(": ") {
                Some((name, rest)) => (someone(name), rest.trim()),
                None => (at_hand, line.trim()),
            };
            if matches!(line, "quit" | "q" | "exit") {
                return Ok(());
            }
            let pressed = self
                .buttons
                .iter()
                .find(|(word, _)| word == line)
                .map(|(_, command)| command.clone());
            let reply = match pressed.map_or_else(|| parse(line, someone), Ok) {
                Ok(command) => self.submit(who, command).await,
                Err(refusal) => Reply::Refused(refusal),
            };
            self.show(&reply)?;
        }
    }

    /// Sends any chips on the table home.
    pub async fn close(&self) {
        self.app.notify(Notice::ChannelGone(PLACE.channel)).await;
    }

    /// Whoever the table is waiting for has the keyboard.
    fn at_hand(&self) -> Someone {
        let person = self.app.table(PLACE.channel).and_then(|table| {
            let wanted: Player = table.up().map_or(table.opener(), |(seat, _)| seat.player());
            table
                .seat(wanted)
                .map(|seat| &seat.occupant)
                .and_then(Occupant::person)
                .or(table.host())
                .cloned()
        });
        person
            .map(|person| Someone {
                user: person.user,
                name: person.name,
            })
            .or(self.players.first().cloned())
            .unwrap_or_else(|| someone(""))
    }

    async fn submit(&mut self, who: Someone, command: Command) -> Reply {
        self.last_id += 1;
        let caller = Caller {
            who,
            moderator: true,
            manager: true,
        };
        self.app
            .submit(Request {
                id: InteractionId(self.last_id),
                place: PLACE,
                caller,
                command,
            })
            .await
            .reply
    }

    fn show(&mut self, reply: &Reply) -> io::Result<()> {
        let Some(mut message) = view::render(reply, &Plain) else {
            return Ok(());
        };
        self.buttons = message
            .buttons
            .iter()
            .flatten()
            .filter_map(|button| Some((screen::word_for(button)?, button.press.into())))
            .collect();
        let record = message
            .attachment
            .take_if(|file| matches!(file.content, Content::Json(_)));
        writeln!(self.out, "{}\n", text(&message.without_attachment()))?;
        match record.map(|file| file.content) {
            Some(Content::Json(json)) => writeln!(self.out, "{json}\n"),
            _ => Ok(()),
        }
    }
}
