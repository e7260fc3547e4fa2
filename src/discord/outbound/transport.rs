//! One HTTP exchange with Discord. Tests put a fake behind the same trait, with no sockets.

use std::error::Error;
use std::time::Duration;

use reqwest::header::{AUTHORIZATION, CONTENT_LENGTH, CONTENT_TYPE, HeaderMap, HeaderValue};
use reqwest::multipart::{Form, Part};
use reqwest::{Client, Method, StatusCode};

use crate::view::{Attachment, Content};

const DISCORD: &str = "https://discord.com";
const AGENT: &str = concat!(
    "DiscordBot (https://github.com/serenity-rs/serenity, ",
    env!("CARGO_PKG_VERSION"),
    ") sccrew"
);
/// An idle connection is kept for this long, so that a move after a pause needs no new handshake.
/// Cloudflare, in front of Discord, allows 400 seconds.
const KEEP_IDLE: Duration = Duration::from_secs(300);
const JSON: HeaderValue = HeaderValue::from_static("application/json");
const PNG: HeaderValue = HeaderValue::from_static("image/png");

pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// Not `Debug`, since the path and the authorization hold tokens.
pub struct Request<'a> {
    pub method: Method,
    /// From `/api` on.
    pub path: &'a str,
    pub authorization: &'a str,
    pub json: Option<&'a [u8]>,
    pub file: Option<&'a File>,
    pub timeout: Duration,
}

pub struct Response {
    pub status: StatusCode,
    pub headers: HeaderMap,
    pub body: Vec<u8>,
}

/// No response came.
pub struct Lost {
    pub may_have_arrived: bool,
    pub reason: String,
}

#[serenity::async_trait]
pub trait Transport: Send + Sync {
    async fn exchange(&self, request: Request<'_>) -> Result<Response, Lost>;
}

pub struct Http {
    client: Client,
    base: String,
}

impl Http {
    /// With `api_url`, nothing is ever sent to Discord's own hosts. A host's own REST proxy may have a
    /// private certificate, so only there are the system's roots trusted too.
    pub fn new(api_url: Option<&str>) -> reqwest::Result<Self> {
        let mut builder = Client::builder()
            .user_agent(AGENT)
            .redirect(reqwest::redirect::Policy::none())
            .pool_idle_timeout(KEEP_IDLE)
            .tls_built_in_native_certs(api_url.is_some());
        if api_url.is_some() {
            builder = builder.no_proxy();
        }
        Ok(Self {
            client: builder.build()?,
            base: api_url.unwrap_or(DISCORD).into(),
        })
    }
}

#[serenity::async_trait]
impl Transport for Http {
    async fn exchange(&self, request: Request<'_>) -> Result<Response, Lost> {
        let takes_a_body = matches!(request.method, Method::PUT | Method::POST | Method::PATCH);
        let url = [&self.base, request.path].concat();
        let call = self
            .client
            .request(request.method, url)
            .timeout(request.timeout)
            .header(AUTHORIZATION, request.authorization);
        let call = match (request.json, request.file) {
            (Some(json), Some(file)) => call.multipart(form(json, file)),
            (Some(json), None) => call.header(CONTENT_TYPE, JSON).body(json.to_vec()),
            // Discord answers 411 without this header, and reqwest leaves it out when there is no body.
            (None, _) if takes_a_body => call.header(CONTENT_LENGTH, 0),
            (None, _) => call,
        };
        let mut response = call.send().await?;
        Ok(Response {
            status: response.status(),
            headers: std::mem::take(response.headers_mut()),
            body: response.bytes().await?.into(),
        })
    }
}

fn form(json: &[u8], file: &File) -> Form {
    let part = |bytes: &[u8], kind: HeaderValue| {
        Part::bytes(bytes.to_vec()).headers(HeaderMap::from_iter([(CONTENT_TYPE, kind)]))
    };
    let kind = if file.name.ends_with(".png") {
        PNG
    } else {
        JSON
    };
    Form::new()
        .percent_encode_noop()
        .part("payload_json", part(json, JSON))
        .part(
            "files[0]",
            part(&file.bytes, kind).file_name(file.name.clone()),
        )
}

impl From<reqwest::Error> for Lost {
    /// Keeps the deepest cause, which says the most. The URL is left out, because it can hold a token.
    fn from(error: reqwest::Error) -> Self {
        let error = error.without_url();
        let mut cause: &dyn Error = &error;
        while let Some(deeper) = cause.source() {
            cause = deeper;
        }
        Self {
            may_have_arrived: !error.is_connect() && !error.is_builder(),
            reason: cause.to_string(),
        }
    }
}

impl File {
    /// A chart is drawn on another thread. `None` if it cannot be drawn.
    pub async fn of(attachment: &Attachment) -> Option<Self> {
        let bytes = match attachment.content.clone() {
            Content::Json(json) => json.into_bytes(),
            Content::Chart(chart, digits) => tokio::task::spawn_blocking(move || chart.png(digits))
                .await
                .ok()??,
        };
        Some(Self {
            name: attachment.file_name.clone(),
            bytes,
        })
    }
}
