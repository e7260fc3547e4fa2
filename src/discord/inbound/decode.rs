//! An interaction from Discord as a [`Request`], and what is needed to answer it.

use serenity::all::{
    AuthorizingIntegrationOwner, AuthorizingIntegrationOwners, ChannelType, CommandData,
    CommandDataOptionValue as Value, CommandDataResolved, ComponentInteractionData,
    ComponentInteractionDataKind, GuildId, Interaction, Member, MessageFlags, PartialChannel,
    Permissions, User,
};

use crate::app::parameters::AT;
use crate::app::{Action, TournamentAction};
use crate::app::{Caller, Command, Options, Query, Refusal, Request, Slash, Someone};
use crate::base::choice::Choice;
use crate::base::ids::{ChannelId, InteractionId, MessageId, Place, RoleId, ServerId, UserId};
use crate::base::locale::Locale;
use crate::discord::custom_id;
use crate::discord::outbound::{Form, ReturnAddress, Tapped, Token};
use crate::game::Name;
use crate::view;
use crate::view::threads::Threads;
use crate::view::{Permission, Picked, Picker, Press};

pub struct Incoming {
    pub address: ReturnAddress,
    pub user: UserId,
    /// The caller's roles, if they have Manage Roles.
    pub roles_if_manager: Option<Vec<RoleId>>,
    pub request: Result<Request, Refusal>,
    /// For a pick from one of Discord's own menus, the request that draws its panel afresh.
    pub redraw: Option<Box<Request>>,
}

/// What commands and button presses have in common.
struct Envelope<'a> {
    id: serenity::all::InteractionId,
    token: String,
    guild: Option<GuildId>,
    channel_id: serenity::all::ChannelId,
    channel: Option<&'a PartialChannel>,
    member: Option<&'a Member>,
    user: &'a User,
    granted: Option<Permissions>,
    locale: &'a str,
    guild_locale: Option<&'a str>,
    installs: &'a AuthorizingIntegrationOwners,
}

macro_rules! envelope {
    ($interaction:ident, $member:expr) => {
        Envelope {
            id: $interaction.id,
            token: $interaction.token,
            guild: $interaction.guild_id,
            channel_id: $interaction.channel_id,
            channel: $interaction.channel.as_ref(),
            member: $member,
            user: &$interaction.user,
            granted: $interaction.app_permissions,
            locale: &$interaction.locale,
            guild_locale: $interaction.guild_locale.as_deref(),
            installs: &$interaction.authorizing_integration_owners,
        }
    };
}

/// `None` for kinds of interaction that the bot never asks for.
pub fn decode(interaction: Interaction) -> Option<Incoming> {
    match interaction {
        Interaction::Command(slash) => {
            let command = command(
                &slash.data,
                Locale::nearest(&slash.locale).unwrap_or_default(),
            );
            Some(envelope!(slash, slash.member.as_deref()).open(None, command))
        }
        Interaction::Autocomplete(typing) => {
            let command = Command::Query(match typing.data.autocomplete() {
                Some(option) if option.name == AT.name => Query::Times(view::in_english(
                    option.value,
                    Locale::nearest(&typing.locale).unwrap_or_default(),
                )),
                option => Query::Zones(option.map_or("", |option| option.value).into()),
            });
            let mut incoming = envelope!(typing, typing.member.as_deref()).open(None, Ok(command));
            incoming.address.wants_suggestions = true;
            Some(incoming)
        }
        Interaction::Component(tap) => {
            let flags = tap.message.flags.unwrap_or_default();
            // serenity drops the V2 flag, but no other message of ours is without content.
            let is_v2 = tap.message.content.is_empty();
            let press = press(&tap.data);
            let tapped = Tapped {
                message: MessageId(tap.message.id.get()),
                form: if is_v2 { Form::V2 } else { Form::Plain },
                is_private: flags.contains(MessageFlags::EPHEMERAL),
                has_story: tap.data.custom_id.ends_with(custom_id::UNDER_STORY),
                press,
                pick: pick(&tap.data, press),
            };
            let command = tapped
                .press
                .map_or_else(|| picked(&tap.data), |press| Ok(press.into()));
            Some(envelope!(tap, tap.member.as_ref()).open(Some(tapped), command))
        }
        _ => None,
    }
}

impl Envelope<'_> {
    /// Whether the caller has a permission. Nobody has any in a conversation.
    fn may(&self, wanted: Permissions) -> bool {
        let held = self.member.and_then(|member| member.permissions);
        held.is_some_and(|held| held.intersects(wanted | Permissions::ADMINISTRATOR))
    }

    fn caller(&self) -> Caller {
        Caller {
            who: someone(
                self.user,
                self.member.and_then(|member| member.nick.as_deref()),
            ),
            moderator: self.may(Permissions::MANAGE_MESSAGES),
            manager: self.may(Permissions::MANAGE_GUILD),
        }
    }

    fn is_forced_private(&self) -> bool {
        let installs = &self.installs.0;
        let is_external = !installs.is_empty()
            && installs
                .iter()
                .all(|install| matches!(install, AuthorizingIntegrationOwner::UserInstall(_)));
        self.guild.is_some() && is_external && !self.may(Permissions::USE_EXTERNAL_APPS)
    }

    fn kind(&self) -> Option<ChannelType> {
        self.channel.map(|channel| channel.kind)
    }

    fn is_in_thread(&self) -> bool {
        matches!(
            self.kind(),
            Some(ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread)
        )
    }

    /// Anyone who can read a channel can tap a button there, and the bot must not speak for them.
    fn may_post(&self) -> bool {
        self.guild.is_none()
            || self.may(if self.is_in_thread() {
                Permissions::SEND_MESSAGES_IN_THREADS
            } else {
                Permissions::SEND_MESSAGES
            })
    }

    fn may_make_thread(&self) -> bool {
        self.may(Permissions::CREATE_PUBLIC_THREADS)
            && self.may(Permissions::SEND_MESSAGES_IN_THREADS)
    }

    /// Why the caller may not have the bot do this here, if they may not.
    fn obstacle(&self, command: &Command, is_tap: bool) -> Option<Refusal> {
        match command {
            _ if !command.needs_an_audience() => None,
            _ if self.is_forced_private() => Some(Refusal::ForcedPrivate),
            Command::Action(Action::InThread(_)) => {
                (!self.may_make_thread()).then_some(Refusal::MayNotMakeThread)
            }
            // Someone who has lost the right to post can still take their buy-in back.
            Command::Action(Action::Tournament(_, TournamentAction::Withdraw)) => None,
            _ => (is_tap && !self.may_post()).then_some(Refusal::MayNotPost),
        }
    }

    /// What the bot lacks for posting there without an interaction's token.
    fn missing(&self) -> Vec<Permission> {
        let mut needed = vec![(Permissions::VIEW_CHANNEL, Permission::View)];
        needed.push(match self.is_in_thread() {
            true => (
                Permissions::SEND_MESSAGES_IN_THREADS,
                Permission::SendInThreads,
            ),
            false => (Permissions::SEND_MESSAGES, Permission::Send),
        });
        if let Some(ChannelType::Voice | ChannelType::Stage) = self.kind() {
            needed.push((Permissions::CONNECT, Permission::Connect));
        }
        let is_lacking = |bit: Permissions| {
            self.granted
                .is_some_and(|granted| !granted.intersects(bit | Permissions::ADMINISTRATOR))
        };
        let lacking = needed.into_iter().filter(|&(bit, _)| is_lacking(bit));
        lacking.map(|(_, permission)| permission).collect()
    }

    fn threads(&self) -> Threads {
        let needed = Permissions::VIEW_CHANNEL
            | Permissions::CREATE_PUBLIC_THREADS
            | Permissions::SEND_MESSAGES_IN_THREADS;
        match self.granted {
            _ if self.kind() != Some(ChannelType::Text) || !self.may_make_thread() => {
                Threads::Impossible
            }
            Some(granted) if granted.contains(needed) || granted.administrator() => {
                Threads::Allowed
            }
            _ => Threads::NotPermitted,
        }
    }

    fn open(self, tapped: Option<Tapped>, command: Result<Command, Refusal>) -> Incoming {
        let (id, channel) = (
            InteractionId(self.id.get()),
            ChannelId(self.channel_id.get()),
        );
        // An ordinary channel's parent is its category, which is no concern of ours.
        let thread = self.channel.filter(|_| self.is_in_thread());
        let place = Place {
            server: self
                .guild
                .map_or(ServerId::of_conversation(channel), |guild| {
                    ServerId(guild.get())
                }),
            channel,
            parent: thread
                .and_then(|thread| thread.parent_id)
                .map(|parent| ChannelId(parent.get())),
        };
        let own_locale = Locale::nearest(self.locale).unwrap_or_default();
        let locale = match self.guild {
            Some(_) => self
                .guild_locale
                .map(|tag| Locale::nearest(tag).unwrap_or_default()),
            None => Some(own_locale),
        };
        let asking = |command: Command| Request {
            id,
            place,
            locale,
            caller: self.caller(),
            command,
        };
        let request = command.and_then(|command| match self.obstacle(&command, tapped.is_some()) {
            Some(refusal) => Err(refusal),
            None => Ok(asking(command)),
        });
        let pick = tapped.and_then(|tapped| tapped.pick);
        let redraw = pick.map(|(picker, _)| Box::new(asking(Command::Query(picker.panel()))));
        let address = ReturnAddress {
            id,
            token: Token::new(&self.token, self.missing()),
            place,
            own_locale,
            locale,
            threads: self.threads(),
            may_post: tapped.is_none() || self.may_post(),
            tapped,
            wants_suggestions: false,
        };
        let role_manager = self.member.filter(|_| self.may(Permissions::MANAGE_ROLES));
        let roles_if_manager =
            role_manager.map(|member| member.roles.iter().map(|id| RoleId(id.get())).collect());
        Incoming {
            address,
            user: UserId(self.user.id.get()),
            roles_if_manager,
            request,
            redraw,
        }
    }
}

fn press(data: &ComponentInteractionData) -> Option<Press> {
    match &data.kind {
        ComponentInteractionDataKind::StringSelect { values } => {
            custom_id::decode(&format!("{}:{}", data.custom_id, values.first()?))
        }
        _ => custom_id::decode(&data.custom_id),
    }
}

/// Which of Discord's own menus was used, and the id of any channel or role that was picked.
fn pick(data: &ComponentInteractionData, press: Option<Press>) -> Option<(Picker, Option<u64>)> {
    let id = match (&data.kind, press) {
        (_, Some(Press::Repick(picker, id))) => return Some((picker, Some(id))),
        (ComponentInteractionDataKind::ChannelSelect { values }, _) => {
            values.first().map(|id| id.get())
        }
        (ComponentInteractionDataKind::RoleSelect { values }, _) => {
            values.first().map(|id| id.get())
        }
        _ => None,
    };
    Some((Picker::parse(&data.custom_id)?, id))
}

/// The command for a choice from one of Discord's own menus.
fn picked(data: &ComponentInteractionData) -> Result<Command, Refusal> {
    let picked = match &data.kind {
        ComponentInteractionDataKind::UserSelect { values } => values
            .first()
            .map(|id| person(&data.resolved, id))
            .transpose()?
            .map(Picked::Person),
        ComponentInteractionDataKind::ChannelSelect { values } => values
            .first()
            .map(|id| Picked::Channel(ChannelId(id.get()))),
        ComponentInteractionDataKind::RoleSelect { values } => {
            values.first().map(|id| Picked::Role(RoleId(id.get())))
        }
        _ => None,
    };
    let command = Picker::parse(&data.custom_id)
        .zip(picked)
        .and_then(|(picker, picked)| picker.command(picked));
    Ok(command.unwrap_or(Command::Query(Query::StaleButton)))
}

pub(super) fn someone(user: &User, nick: Option<&str>) -> Someone {
    Someone {
        user: UserId(user.id.get()),
        name: Name::with_username(
            nick.or(user.global_name.as_deref()).unwrap_or(&user.name),
            &user.name,
        ),
    }
}

/// Someone whom an option or a menu names.
fn person(resolved: &CommandDataResolved, id: &serenity::all::UserId) -> Result<Someone, Refusal> {
    let user = resolved.users.get(id).filter(|user| !user.bot);
    let nick = resolved
        .members
        .get(id)
        .and_then(|member| member.nick.as_deref());
    Ok(someone(user.ok_or(Refusal::NotAPerson)?, nick))
}

fn command(data: &CommandData, locale: Locale) -> Result<Command, Refusal> {
    let (name, given) = match data
        .options
        .first()
        .map(|first| (&first.name, &first.value))
    {
        Some((name, Value::SubCommand(options))) => (name, options),
        _ => (&data.name, &data.options),
    };
    let mut options = Options::default();
    for option in given {
        let value = match &option.value {
            Value::String(text) if option.name == AT.name => view::in_english(text, locale),
            Value::String(text) => text.clone(),
            Value::Integer(number) => number.to_string(),
            Value::Boolean(flag) => flag.to_string(),
            Value::Channel(channel) => channel.to_string(),
            Value::Role(role) => role.to_string(),
            Value::User(id) => {
                options.player = Some(person(&data.resolved, id)?);
                continue;
            }
            _ => return Err(Refusal::UnknownOption),
        };
        options.values.push((option.name.clone(), value));
    }
    Command::parse(Slash::parse(name).ok_or(Refusal::UnknownCommand)?, options)
}
