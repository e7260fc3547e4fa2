//! What is stored about a person in one server, as a file for them alone.

use serde_json::{Map, Value, json};

use crate::app::App;
use crate::app::protocol::{Reply, Request};
use crate::base::ids::{PlayerId, ServerId, UserId};
use crate::guild::Account;
use crate::stats::Span;
use crate::store::{Error, MOST_ROWS_LISTED, in_server};

pub async fn own_data(app: &App, request: &Request) -> Result<Reply, Error> {
    // These reads are slow, so they take turns and leave the other connection to everyone else.
    let _turn = app.slow_reads.lock().await;
    let (server, user) = (request.place.server, request.caller.who.user);
    let account = app.reader.account(server, user).await?;
    let mut data = held_in_memory(app, server, user, account.as_ref().map(Account::id));
    let mut lists = Map::new();
    if let Some(account) = &account {
        data["account"] = describe(account);
        lists = app.reader.rows_about(server, account.id()).await?;
    }
    let is_cut = |list: &Value| {
        list.as_array()
            .is_some_and(|rows| rows.len() == MOST_ROWS_LISTED)
    };
    let listed_at_most = lists.values().any(is_cut).then_some(MOST_ROWS_LISTED);
    for board in lists
        .get_mut("boards")
        .and_then(Value::as_array_mut)
        .into_iter()
        .flatten()
    {
        board["period"] = Span(board["period"].as_i64().unwrap_or(0)).label().into();
    }
    for (name, list) in lists {
        data[name] = list;
    }
    Ok(Reply::OwnData {
        json: serde_json::to_string_pretty(&data)?,
        listed_at_most,
    })
}

fn held_in_memory(app: &App, server: ServerId, user: UserId, player: Option<PlayerId>) -> Value {
    let live = app.live.lock();
    let tables = live
        .channels_in(server)
        .into_iter()
        .filter_map(|channel| live.table(channel));
    let seats = tables
        .filter(|table| table.seat_of(user).is_some() || table.kind.is_duellist(user))
        .map(|table| table.place.channel.to_string());
    let evenings = in_server(&live.kept.evenings, server).filter_map(|(channel, evening)| {
        let tab = evening.as_ref()?.tab(player?)?.clone();
        Some(json!({
            "channel": channel.to_string(),
            "rounds": tab.rounds, "wins": tab.wins, "net": tab.net, "drinks": tab.drinks,
        }))
    });
    let is_named_for_role = live.server(server).is_some_and(|server| {
        server
            .settings
            .announcements
            .users()
            .any(|named| named == user)
    });
    json!({
        "user": user.to_string(),
        "account": null,
        "tables": Vec::from_iter(seats),
        "evenings": Vec::from_iter(evenings),
        "has_or_chose_the_champions_role": is_named_for_role,
        "under_a_keyed_hash": live.member_record((server, app.hash_key.pseudonym(server, user))),
    })
}

fn describe(account: &Account) -> Value {
    let name = account.person.as_ref().map(|person| &person.name);
    json!({
        "name": name.map(|name| name.as_str()),
        "username": name.and_then(|name| name.username()),
        "chips": account.purse.chips,
        "staked": account.purse.staked,
        "last_top_up": (account.purse.topped_up.0 > 0).then(|| account.purse.topped_up.date().to_string()),
        "stats": account.career,
        "chips_over_time": account.trail,
    })
}
