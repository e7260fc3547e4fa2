//! Telling apart people whose names look the same.

use parking_lot::Mutex;

use super::language::say;
use super::markup::{Markup, Surface};
use super::voice::Voice;
use crate::base::ids::{ChannelId, RoleId, UserId};
use crate::base::time::Moment;
use crate::game::{Face, Name};

/// A front end's markup that also notes each name, and adds usernames to those in `namesakes`.
struct Noting<'a> {
    voice: Voice<'a>,
    named: Mutex<Vec<Name>>,
    namesakes: Vec<Name>,
}

/// Writes something, and if it or the `company` held namesakes, writes it again with their usernames.
pub fn telling_apart<T>(voice: Voice<'_>, company: Vec<Name>, write: impl Fn(Voice<'_>) -> T) -> T {
    let mut noting = Noting {
        voice,
        named: Mutex::new(company),
        namesakes: Vec::new(),
    };
    let written = write(Voice {
        markup: &noting,
        ..voice
    });
    let named = std::mem::take(noting.named.get_mut());
    let has_namesake = |name: &&Name| named.iter().any(|other| other.is_namesake_of(name));
    noting.namesakes = named.iter().filter(has_namesake).cloned().collect();
    if noting.namesakes.is_empty() {
        written
    } else {
        write(Voice {
            markup: &noting,
            ..voice
        })
    }
}

impl Noting<'_> {
    fn tell_apart(&self, name: &Name, written: String, write: impl Fn(&Name) -> String) -> String {
        let mut named = self.named.lock();
        if !named.contains(name) {
            named.push(name.clone());
        }
        match name.username().filter(|_| self.namesakes.contains(name)) {
            Some(username) => say!(
                self.voice,
                "namesake",
                name = written,
                username = write(&Name::new(username))
            ),
            None => written,
        }
    }
}

impl Markup for Noting<'_> {
    fn surface(&self) -> Surface {
        self.voice.markup.surface()
    }

    fn name(&self, name: &Name) -> String {
        self.tell_apart(name, self.voice.name(name), |name| self.voice.name(name))
    }

    fn label(&self, name: &Name) -> String {
        let label = |name: &Name| self.voice.markup.label(name);
        self.tell_apart(name, label(name), label)
    }

    fn mention(&self, user: UserId, name: &Name) -> String {
        let mention = self.voice.markup.mention(user, name);
        self.tell_apart(name, mention, |name| self.voice.name(name))
    }

    fn channel(&self, channel: ChannelId) -> String {
        self.voice.markup.channel(channel)
    }

    fn role(&self, role: RoleId) -> String {
        self.voice.markup.role(role)
    }

    fn moment(&self, at: Moment) -> String {
        self.voice.markup.moment(at)
    }

    fn die(&self, face: Face, banked: bool) -> String {
        self.voice.markup.die(face, banked)
    }

    fn privacy_link(&self, label: &str) -> Option<String> {
        self.voice.markup.privacy_link(label)
    }

    fn countdown(&self, to: Moment) -> Option<String> {
        self.voice.markup.countdown(to)
    }
}
