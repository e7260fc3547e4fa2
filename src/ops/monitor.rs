//! `/healthz` and `/metrics`.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use hyper::body::Incoming;
use hyper::header::{CONTENT_TYPE, HeaderValue};
use hyper::server::conn::http1;
use hyper::{Request, Response, StatusCode};
use hyper_util::rt::TokioIo;
use tokio::net::TcpListener;
use tokio::task::JoinHandle;
use tokio::time::{sleep, timeout};

use crate::app::App;
use crate::base::metrics::Metrics;
use crate::discord::{Liveness, RestHealth};
use crate::store::Copies;

/// Past this the oldest is dropped, so that idle connections cannot keep a real check waiting.
const CONNECTIONS: usize = 64;

#[derive(Clone)]
pub struct Monitor {
    pub app: App,
    pub liveness: Arc<Liveness>,
    pub rest: Arc<RestHealth>,
    pub metrics: Arc<Metrics>,
    /// `None` if the database is in memory.
    pub copies: Option<Copies>,
}

impl Monitor {
    pub async fn serve(self, listener: TcpListener) {
        let mut connections: VecDeque<JoinHandle<()>> = VecDeque::new();
        loop {
            let Ok((stream, _)) = listener.accept().await else {
                sleep(Duration::from_secs(1)).await;
                continue;
            };
            connections.retain(|connection| !connection.is_finished());
            if connections.len() == CONNECTIONS
                && let Some(oldest) = connections.pop_front()
            {
                oldest.abort();
            }
            let monitor = self.clone();
            connections.push_back(tokio::spawn(async move {
                let service = hyper::service::service_fn(|request| monitor.respond(request));
                let connection = http1::Builder::new()
                    .keep_alive(false)
                    .serve_connection(TokioIo::new(stream), service);
                let _ = timeout(Duration::from_secs(5), connection).await;
            }));
        }
    }

    async fn respond(&self, request: Request<Incoming>) -> Result<Response<String>, Infallible> {
        let (status, text) = match request.uri().path() {
            "/healthz" => self.health().await,
            "/metrics" => (
                StatusCode::OK,
                self.metrics.render(
                    self.app.open_tables(),
                    self.liveness.is_up(),
                    self.copy_age(),
                ),
            ),
            _ => (StatusCode::NOT_FOUND, "try /healthz or /metrics\n".into()),
        };
        let mut response = Response::new(text);
        *response.status_mut() = status;
        response.headers_mut().insert(
            CONTENT_TYPE,
            HeaderValue::from_static("text/plain; version=0.0.4"),
        );
        Ok(response)
    }

    /// The seconds since the newest good daily copy was made, if there is one.
    fn copy_age(&self) -> Option<i64> {
        let newest = self.copies.as_ref()?.newest_good()?;
        Some((self.app.now().seconds() - newest.made.seconds()).max(0))
    }

    async fn health(&self) -> (StatusCode, String) {
        let writable = timeout(Duration::from_secs(2), self.app.is_writable())
            .await
            .unwrap_or(false);
        let damage = self
            .app
            .damage()
            .map(|cause| format!("database unusable: {cause}"));
        let mut findings = vec![
            match self.liveness.is_up() {
                true => Ok("gateway connected"),
                false => Err("gateway not connected"),
            },
            match &damage {
                Some(damage) => Err(damage.as_str()),
                None if writable => Ok("database writable"),
                None => Err("database not writable"),
            },
        ];
        findings.push(if self.rest.is_paused() {
            Err("REST API limiting this address")
        } else if self.rest.is_answering() {
            Ok("REST API answering")
        } else {
            Err("REST API not answering")
        });
        findings.extend(
            self.rest
                .lacks_commands()
                .then_some(Err("commands not registered")),
        );
        let status = if findings.iter().all(Result::is_ok) {
            StatusCode::OK
        } else {
            StatusCode::SERVICE_UNAVAILABLE
        };
        let lines = findings
            .iter()
            .map(|(Ok(line) | Err(line))| format!("{line}\n"));
        (status, lines.collect())
    }
}
