//! Trying the gateway for `sccrew doctor`, without using a login.

use futures_util::StreamExt;
use serde_json::Value;
use tokio::time::timeout;
use tokio_tungstenite::connect_async;
use tokio_tungstenite::tungstenite::Message;

use super::keeper::PROBE_TIMEOUT;
use super::logins::offer;
use crate::discord::{Fatal, Rest};

/// The opcode of the gateway's first message.
const HELLO: u64 = 10;

/// Returns the shards and logins on offer, once the gateway has said Hello.
pub async fn check(rest: &Rest) -> Result<(u32, u64), Fatal> {
    let offer = offer(rest).await?;
    let greeted = timeout(PROBE_TIMEOUT, hear_hello(&offer.url)).await;
    let greeted = greeted.unwrap_or_else(|_| Err("the gateway does not answer".into()));
    greeted.map_err(Fatal::Unreachable)?;
    Ok((offer.shards, offer.session_start_limit.remaining))
}

/// serenity's shard connects too, but does not let us read from it.
async fn hear_hello(url: &str) -> Result<(), String> {
    let url = format!("{}/?v=10", url.trim_end_matches('/'));
    let (mut socket, _) = connect_async(url).await.map_err(|why| why.to_string())?;
    loop {
        match socket.next().await {
            Some(Ok(Message::Text(text))) if is_hello(&text) => return Ok(()),
            Some(Ok(Message::Close(Some(frame)))) => {
                let (code, reason) = (frame.code, frame.reason);
                return Err(format!(
                    "the gateway closed with {code} {reason:?} before saying Hello"
                ));
            }
            Some(Ok(_)) => {}
            Some(Err(_)) | None => return Err("the gateway hung up before saying Hello".into()),
        }
    }
}

fn is_hello(text: &str) -> bool {
    serde_json::from_str::<Value>(text).is_ok_and(|message| message["op"] == HELLO)
}
