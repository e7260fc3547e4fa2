//! The slash commands, as registered. Their names and options are a contract.

use serenity::all::{
    ChannelType, CommandOptionType, CommandType, CreateCommand, CreateCommandOption,
    InstallationContext, InteractionContext, Permissions,
};

use crate::app::{GRANT, MAX_STAKE, ROUND};
use crate::base::choice::{Accepts, Choice};
use crate::game::Rule;
use crate::stats::{Board, Period};
use crate::view::{describe_command, describe_option, describe_rule};

type Options = Vec<CreateCommandOption>;

pub fn all() -> Vec<CreateCommand> {
    let plain = |names: &[&str]| {
        names
            .iter()
            .map(|name| subcommand(name, Vec::new()))
            .collect::<Options>()
    };
    let sccrew = [
        vec![subcommand("start", rules())],
        plain(&[
            "join", "leave", "deal", "end", "status", "help", "odds", "hint",
        ]),
        vec![
            subcommand("stats", vec![player()]),
            subcommand("verify", vec![number("round", ROUND)]),
        ],
        plain(&["forget-me"]),
    ];
    let limits = vec![
        number("max_stake", MAX_STAKE),
        option("chips", Accepts::Flag),
        option("hints", Accepts::Flag),
        channel("add_channel"),
        channel("remove_channel"),
        option("any_channel", Accepts::Flag),
        option("reset", Accepts::Flag),
    ];
    let admin = vec![
        subcommand("settings", [rules(), limits].concat()),
        subcommand(
            "chips",
            vec![
                player().required(true),
                number("amount", GRANT).required(true),
            ],
        ),
        subcommand("new-season", Vec::new()),
    ];
    vec![
        command("sccrew", sccrew.concat()),
        command(
            "roll",
            vec![option("dice", Accepts::Words(&["both", "lower"]))],
        ),
        command("keep", Vec::new()),
        command(
            "leaderboard",
            vec![
                option("board", Accepts::Words(Board::WORDS)),
                option("period", Accepts::Words(Period::WORDS)),
            ],
        ),
        command("sccrew-admin", admin).default_member_permissions(Permissions::MANAGE_GUILD),
    ]
}

fn command(name: &str, options: Options) -> CreateCommand {
    CreateCommand::new(name)
        .kind(CommandType::ChatInput)
        .description(describe_command(name))
        .contexts(vec![InteractionContext::Guild])
        .integration_types(vec![InstallationContext::Guild])
        .set_options(options)
}

fn subcommand(name: &str, options: Options) -> CreateCommandOption {
    CreateCommandOption::new(CommandOptionType::SubCommand, name, describe_command(name))
        .set_sub_options(options)
}

fn rules() -> Options {
    Rule::ALL
        .iter()
        .map(|&rule| described(rule.word(), describe_rule(rule), rule.accepts()))
        .collect()
}

fn option(name: &str, accepts: Accepts) -> CreateCommandOption {
    described(name, describe_option(name), accepts)
}

fn number(name: &str, (min, max): (i64, i64)) -> CreateCommandOption {
    option(name, Accepts::Number(min, max))
}

fn described(name: &str, description: &str, accepts: Accepts) -> CreateCommandOption {
    let new = |kind: CommandOptionType| CreateCommandOption::new(kind, name, description);
    match accepts {
        Accepts::Words(words) => words
            .iter()
            .fold(new(CommandOptionType::String), |option, word| {
                option.add_string_choice(*word, *word)
            }),
        Accepts::Flag => new(CommandOptionType::Boolean),
        Accepts::Number(min, max) => {
            let option = new(CommandOptionType::Integer).max_int_value(max.unsigned_abs());
            // serenity cannot express a negative bound; the bot checks every range itself anyway.
            if min >= 0 {
                option.min_int_value(min.unsigned_abs())
            } else {
                option
            }
        }
    }
}

fn player() -> CreateCommandOption {
    CreateCommandOption::new(CommandOptionType::User, "player", describe_option("player"))
}

fn channel(name: &str) -> CreateCommandOption {
    let kinds = vec![
        ChannelType::Text,
        ChannelType::News,
        ChannelType::Forum,
        ChannelType::Voice,
        ChannelType::Stage,
    ];
    CreateCommandOption::new(CommandOptionType::Channel, name, describe_option(name))
        .channel_types(kinds)
}
