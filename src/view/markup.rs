//! What a front end must supply for messages to be written for it.

use crate::base::ids::{ChannelId, RoleId, UserId};
use crate::base::time::Moment;
use crate::game::{Face, Name};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Discord,
    /// No timers run there, and nothing is tapped.
    Terminal,
}

/// How a front end writes the things that are not plain words.
pub trait Markup: Sync {
    fn surface(&self) -> Surface;
    /// Must come out as plain text, whatever the name holds.
    fn name(&self, name: &Name) -> String;
    /// A name on a button or in a menu, where nothing is markup.
    fn label(&self, name: &Name) -> String {
        name.as_str().into()
    }

    fn mention(&self, user: UserId, name: &Name) -> String;
    fn channel(&self, channel: ChannelId) -> String;

    fn role(&self, role: RoleId) -> String;

    /// The date and time, as they are where the reader is.
    fn moment(&self, at: Moment) -> String;
    /// A die within a line of text.
    fn die(&self, face: Face, banked: bool) -> String;
    /// A link to the host's privacy policy with this `label`, if there is one.
    fn privacy_link(&self, _label: &str) -> Option<String> {
        None
    }

    /// Such as "in 52 seconds". `None` where no timers run.
    fn countdown(&self, to: Moment) -> Option<String>;
}
