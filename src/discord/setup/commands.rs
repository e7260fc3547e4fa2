//! The command catalogue in the form that Discord registers.
//!
//! Every server gets the same list. A choice that a server has turned off is still offered, and then refused.

use serde_json::{Value, json};
use serenity::all::{
    CommandOptionType, CommandType, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext, Permissions,
};

use super::portal::Installs;
use crate::app::parameters::{AUTO_LANGUAGE, LANGUAGE, NEWS_CHANNEL};
use crate::app::{Group, Slash};
use crate::base::choice::Choice;
use crate::base::locale::Locale;
use crate::base::options::{Accepts, Parameter};
use crate::discord::outbound::{NEWS_CHANNELS, TABLE_CHANNELS};
use crate::view::{
    Language, describe_choice, describe_command, describe_group, describe_parameter,
};

/// Discord allows no more choices than this in one option.
const MOST_CHOICES: usize = 25;

/// In English, with each description and choice in every other language. The names of commands and
/// options are never translated.
pub fn all(installs: Installs) -> Vec<Value> {
    let mut commands = written_in(Language::english(), installs);
    let mut languages = vec![json!({ "name": AUTO_LANGUAGE, "value": AUTO_LANGUAGE })];
    for (language, locales) in Language::each() {
        let name = language.own_name();
        languages.extend(locales.iter().map(
            |locale| json!({ "name": format!("{name} ({})", locale.tag()), "value": locale.tag() }),
        ));
        if !locales.contains(&Locale::default()) {
            add_translation(&mut commands, &written_in(&language, installs), &locales);
        }
    }
    languages.truncate(MOST_CHOICES);
    offer_languages(&mut commands, &languages);
    commands
}

/// Both lists have the same shape.
fn add_translation(commands: &mut [Value], translated: &[Value], locales: &[Locale]) {
    for (command, translated) in commands.iter_mut().zip(translated) {
        for locale in locales {
            command["description_localizations"][locale.tag()] = translated["description"].clone();
        }
        let choices = command.get_mut("choices").and_then(Value::as_array_mut);
        for (at, choice) in choices.into_iter().flatten().enumerate() {
            for locale in locales {
                choice["name_localizations"][locale.tag()] =
                    translated["choices"][at]["name"].clone();
            }
        }
        if let (Some(options), Some(translated)) =
            (options_of(command), translated["options"].as_array())
        {
            add_translation(options, translated, locales);
        }
    }
}

fn offer_languages(commands: &mut [Value], languages: &[Value]) {
    for command in commands {
        if command["name"] == LANGUAGE.name {
            command["choices"] = languages.into();
        }
        if let Some(options) = options_of(command) {
            offer_languages(options, languages);
        }
    }
}

fn options_of(command: &mut Value) -> Option<&mut Vec<Value>> {
    command.get_mut("options")?.as_array_mut()
}

fn written_in(language: &Language, installs: Installs) -> Vec<Value> {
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
    let mut commands = vec![group(language, Group::Game).contexts(places.clone())];
    for slash in members(None) {
        commands.push(
            command(
                slash.word(),
                describe_command(language, slash),
                options(language, slash),
            )
            .contexts(places.clone()),
        );
    }
    let admin = group(language, Group::Admin).default_member_permissions(Permissions::MANAGE_GUILD);
    commands.push(admin.contexts(vec![InteractionContext::Guild]));
    commands
        .into_iter()
        .map(|command| json!(command.integration_types(kinds.clone())))
        .collect()
}

fn members(group: Option<Group>) -> impl Iterator<Item = Slash> {
    Slash::ALL
        .iter()
        .copied()
        .filter(move |slash| slash.group() == group)
}

fn group(language: &Language, group: Group) -> CreateCommand {
    let subcommands = members(Some(group)).map(|slash| {
        CreateCommandOption::new(
            CommandOptionType::SubCommand,
            slash.word(),
            describe_command(language, slash),
        )
        .set_sub_options(options(language, slash))
    });
    command(
        group.word(),
        describe_group(language, group),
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

fn options(language: &Language, slash: Slash) -> Vec<CreateCommandOption> {
    slash
        .parameters()
        .into_iter()
        .map(|parameter| option(language, parameter))
        .collect()
}

fn option(language: &Language, parameter: Parameter) -> CreateCommandOption {
    let of_type = |kind: CommandOptionType| {
        CreateCommandOption::new(
            kind,
            parameter.name,
            describe_parameter(language, parameter),
        )
        .required(parameter.is_required)
    };
    match parameter.accepts {
        Accepts::Words(words) => {
            let mut option = of_type(CommandOptionType::String);
            for &word in words {
                // English speakers type the value, and Discord matches what they type against its name.
                let name = match std::ptr::eq(language, Language::english()) {
                    true => word.into(),
                    false => describe_choice(language, parameter, word),
                };
                option = option.add_string_choice(name, word);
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
        Accepts::Zone | Accepts::TimeOfDay => {
            of_type(CommandOptionType::String).set_autocomplete(true)
        }
        Accepts::Language => of_type(CommandOptionType::String),
        Accepts::Role => of_type(CommandOptionType::Role),
        Accepts::Channel if parameter == NEWS_CHANNEL => {
            of_type(CommandOptionType::Channel).channel_types(NEWS_CHANNELS.into())
        }
        Accepts::Channel => {
            of_type(CommandOptionType::Channel).channel_types(TABLE_CHANNELS.into())
        }
    }
}
