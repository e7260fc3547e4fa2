//! Rate limits and health, against a transport that gives scripted answers on a paused clock.

use std::collections::VecDeque;
use std::sync::Mutex;
use std::time::Duration;

use reqwest::header::{HeaderMap, HeaderName, HeaderValue};
use reqwest::{Method, StatusCode};
use tokio::time::Instant;

use super::rest::{Call, Kind};
use super::transport::{Lost, Request, Response, Transport};
use super::{Failure, Rest};
use crate::config::Token;

const CHANNEL: &str = "/api/v10/channels/1/messages";
const OTHER_CHANNEL: &str = "/api/v10/channels/2/messages";
const WEBHOOK: &str = "/api/v10/webhooks/9/s3cret";

/// Answers 200 once its script has run out.
struct Scripted(Mutex<VecDeque<Response>>);

#[serenity::async_trait]
impl Transport for Scripted {
    async fn exchange(&self, _: Request<'_>) -> Result<Response, Lost> {
        let next = self.0.lock().unwrap().pop_front();
        Ok(next.unwrap_or_else(|| response(200, &[], "")))
    }
}

fn response(status: u16, headers: &[(&'static str, &'static str)], body: &str) -> Response {
    let header = |&(name, value): &(&'static str, &'static str)| {
        (
            HeaderName::from_static(name),
            HeaderValue::from_static(value),
        )
    };
    Response {
        status: StatusCode::from_u16(status).unwrap(),
        headers: HeaderMap::from_iter(headers.iter().map(header)),
        body: body.into(),
    }
}

fn scripted(responses: impl IntoIterator<Item = Response>) -> Rest {
    let script = Mutex::new(responses.into_iter().collect());
    Rest::new(Token::new("bot.s3cret"), Scripted(script), 768)
}

/// The whole seconds that a call took, if it succeeded within ten.
async fn post(rest: &Rest, path: &str) -> Result<u64, Failure> {
    let started = Instant::now();
    let call = Call {
        kind: if path == WEBHOOK {
            Kind::FollowUp
        } else {
            Kind::Bot
        },
        method: Method::POST,
        path: path.into(),
        json: None,
        file: None,
        until: started + Duration::from_secs(10),
    };
    rest.send(&call).await?;
    Ok(started.elapsed().as_secs())
}

#[tokio::test(start_paused = true)]
async fn an_empty_bucket_holds_up_its_own_calls_and_no_others() {
    for path in [CHANNEL, WEBHOOK] {
        for (remaining, wait) in [("0", 4), ("1", 0)] {
            let headers = [
                ("x-ratelimit-remaining", remaining),
                ("x-ratelimit-reset-after", "4.5"),
            ];
            let rest = scripted([response(200, &headers, "")]);
            assert_eq!(post(&rest, path).await.unwrap(), 0);
            assert_eq!(post(&rest, OTHER_CHANNEL).await.unwrap(), 0);
            assert_eq!(
                post(&rest, &format!("{path}/messages/7")).await.unwrap(),
                wait
            );
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_long_wait_is_kept_to_in_full_without_asking_again() {
    for (global, other_channel_may_go) in [(false, true), (true, false)] {
        let body = format!(r#"{{"retry_after":300,"global":{global}}}"#);
        let rest = scripted([response(429, &[], &body)]);
        assert!(post(&rest, CHANNEL).await.is_err());
        tokio::time::sleep(Duration::from_secs(100)).await;

        let held = post(&rest, CHANNEL).await.unwrap_err();
        assert!(held.is_transient());
        assert_eq!(held.retry_after, Some(Duration::from_secs(200)));
        assert_eq!(
            post(&rest, OTHER_CHANNEL).await.is_ok(),
            other_channel_may_go
        );
        assert_eq!(post(&rest, WEBHOOK).await.unwrap(), 0);
        tokio::time::sleep(Duration::from_secs(195)).await;
        assert!(matches!(post(&rest, CHANNEL).await, Ok(4 | 5)));
    }
}

#[tokio::test(start_paused = true)]
async fn a_wait_that_makes_no_sense_does_no_harm() {
    for (body, waited) in [
        (r#"{"retry_after":-5}"#, Some(1)),
        (r#"{"retry_after":1e18}"#, None),
    ] {
        let rest = scripted([response(429, &[], body)]);
        assert_eq!(post(&rest, CHANNEL).await.ok(), waited, "{body}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_ban_is_probed_after_the_wait_in_its_header_or_else_after_doubling_waits() {
    for (header, bans, lasts) in [
        ("300", 1, 300),
        ("86400", 1, 3600),
        ("soon", 4, 2 + 4 + 8 + 16),
    ] {
        let ban = |_| response(429, &[("retry-after", header)], "<html>");
        let (rest, began) = (scripted((0..bans).map(ban)), Instant::now());
        let probing = async {
            rest.paused().await;
            rest.probe_until_resumed().await;
        };
        let (posted, ()) = tokio::join!(post(&rest, CHANNEL), probing);
        assert!(posted.unwrap_err().is_paused());
        assert_eq!(began.elapsed().as_secs(), lasts);
        assert_eq!(post(&rest, WEBHOOK).await.unwrap(), 0);
    }
}

#[tokio::test(start_paused = true)]
async fn rejections_hold_the_bots_own_calls_first_and_then_all_until_they_are_ten_minutes_old() {
    let rest = scripted((0..5000).map(|at| response([401, 403][at % 2], &[], "")));
    let began = Instant::now();
    for path in [CHANNEL, WEBHOOK] {
        assert!(!rest.health().is_paused());
        for _ in 0..2500 {
            assert!(!post(&rest, path).await.unwrap_err().is_paused());
        }
        assert!(post(&rest, path).await.unwrap_err().is_paused());
    }
    rest.probe_until_resumed().await;
    assert!((600..=610).contains(&began.elapsed().as_secs()));
    assert_eq!(post(&rest, WEBHOOK).await.unwrap(), 0);
}

#[tokio::test(start_paused = true)]
async fn health_fails_on_a_run_of_server_errors_until_any_answer_or_a_quiet_minute() {
    for is_quiet in [false, true] {
        let failures = (0..8).map(|_| response(503, &[], ""));
        let rest = scripted(failures.chain([response(403, &[], "")]));
        for is_answering in [true, false] {
            assert!(post(&rest, CHANNEL).await.is_err());
            assert_eq!(rest.health().is_answering(), is_answering);
        }
        if is_quiet {
            tokio::time::sleep(Duration::from_secs(61)).await;
        } else {
            assert!(post(&rest, CHANNEL).await.is_err());
        }
        assert!(rest.health().is_answering());
    }
}
