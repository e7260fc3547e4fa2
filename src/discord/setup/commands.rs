//! The command catalogue in the form that Discord registers.

use serenity::all::{
    ChannelType, CommandOptionType, CommandType, CreateCommand, CreateCommandOption,
    InstallationContext, InteractionContext, Permissions,
};

use super::portal::Installs;
use crate::app::{Group, Parameter, Slash};
use crate::base::choice::{Accepts, Choice};
use crate::view::{Language, describe_command, describe_group, describe_parameter};

/// The kinds of channel that can hold a table, or threads that do.
const TABLE_CHANNELS: [ChannelType; 5] = [
    ChannelType::Text,
    ChannelType::News,
    ChannelType::Forum,
    ChannelType::Voice,
    ChannelType::Stage,
];

pub fn all(installs: Installs) -> Vec<CreateCommand> {
    let mut kinds = Vec::from_iter(
        (installs.to_servers || !installs.to_accounts).then_some(InstallationContext::Guild),
    );
    let mut places = vec![InteractionContext::Guild];
    if installs.to_accounts {
        kinds.push(InstallationContext::User);
        places.extend([
            InteractionContext::BotDm,
            InteractionContext::PrivateChannel,
        ]);
    }
    let mut commands = vec![group(Group::Game).contexts(places.clone())];
    for slash in members(None) {
        commands.push(
            command(
                slash.word(),
                describe_command(Language::english(), slash),
                options(slash),
            )
            .contexts(places.clone()),
        );
    }
    let admin = group(Group::Admin).default_member_permissions(Permissions::MANAGE_GUILD);
    commands.push(admin.contexts(vec![InteractionContext::Guild]));
    commands
        .into_iter()
        .map(|command| command.integration_types(kinds.clone()))
        .collect()
}

fn members(group: Option<Group>) -> impl Iterator<Item = Slash> {
    Slash::ALL
        .iter()
        .copied()
        .filter(move |slash| slash.group() == group)
}

fn group(group: Group) -> CreateCommand {
    let subcommands = members(Some(group)).map(|slash| {
        CreateCommandOption::new(
            CommandOptionType::SubCommand,
            slash.word(),
            describe_command(Language::english(), slash),
        )
        .set_sub_options(options(slash))
    });
    command(
        group.word(),
        describe_group(Language::english(), group),
        subcommands.collect(),
    )
}

fn command(
    name: &str,
    description: impl Into<String>,
    options: Vec<CreateCommandOption>,
) -> CreateCommand {
    CreateCommand::new(name)
        .kind(CommandType::ChatInput)
        .description(description)
        .set_options(options)
}

fn options(slash: Slash) -> Vec<CreateCommandOption> {
    slash.parameters().into_iter().map(option).collect()
}

fn option(parameter: Parameter) -> CreateCommandOption {
    let of_type = |kind: CommandOptionType| {
        CreateCommandOption::new(
            kind,
            parameter.name(),
            describe_parameter(Language::english(), parameter),
        )
        .required(parameter.is_required())
    };
    match parameter.accepts() {
        Accepts::Words(words) => {
            let mut option = of_type(CommandOptionType::String);
            for &word in words {
                option = option.add_string_choice(word, word);
            }
            option
        }
        Accepts::Flag => of_type(CommandOptionType::Boolean),
        Accepts::Number(min, max) => {
            let option = of_type(CommandOptionType::Integer).max_int_value(max.unsigned_abs());
            // serenity cannot express a negative bound; the bot checks every range itself anyway.
            if min >= 0 {
                option.min_int_value(min.unsigned_abs())
            } else {
                option
            }
        }
        Accepts::Player => of_type(CommandOptionType::User),
        Accepts::Zone => of_type(CommandOptionType::String).set_autocomplete(true),
        Accepts::Role => of_type(CommandOptionType::Role),
        Accepts::Channel if parameter == Parameter::NewsChannel => {
            of_type(CommandOptionType::Channel)
                .channel_types(vec![ChannelType::Text, ChannelType::News])
        }
        Accepts::Channel => {
            of_type(CommandOptionType::Channel).channel_types(TABLE_CHANNELS.into())
        }
    }
}
