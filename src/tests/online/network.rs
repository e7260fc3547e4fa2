//! REST calls with no sockets: each goes straight to the fake, after as long as a test says.

use std::ops::RangeInclusive;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use reqwest::StatusCode;
use reqwest::header::HeaderMap;
use serde_json::Value;
use tokio::time::{sleep, timeout};

use super::fake::{Call, Fake, Shared, body_of};
use crate::discord::transport::{Lost, Request, Response, Transport};

#[derive(Clone)]
pub struct Network {
    fake: Arc<Shared>,
    /// So many of the next calls panic, as a fault in whichever task makes them would.
    pub panics: Arc<AtomicU32>,
    latency: Arc<Mutex<(RangeInclusive<u64>, StdRng)>>,
}

impl Network {
    pub fn to(fake: &Fake) -> Self {
        Self {
            fake: fake.shared.clone(),
            panics: Arc::default(),
            latency: Arc::new(Mutex::new((0..=0, StdRng::seed_from_u64(654)))),
        }
    }

    /// How many milliseconds calls take from now on, there and back.
    pub fn set_latency(&self, milliseconds: RangeInclusive<u64>) {
        self.latency.lock().unwrap().0 = milliseconds;
    }

    async fn travel(&self) {
        let one_way = {
            let (range, random) = &mut *self.latency.lock().unwrap();
            Duration::from_millis(random.random_range(range.clone()) / 2)
        };
        if !one_way.is_zero() {
            sleep(one_way).await;
        }
    }

    async fn round_trip(&self, request: &Request<'_>) -> Response {
        self.travel().await;
        let reply = self.fake.receive(Call {
            method: request.method.as_str(),
            path: request.path,
            authorization: request.authorization,
            json: request
                .json
                .map_or(Value::Null, |json| serde_json::from_slice(json).unwrap()),
            file: request.file.map(|file| file.bytes.clone()),
        });
        let Some((status, json)) = reply else {
            return std::future::pending().await;
        };
        self.travel().await;
        Response {
            status: StatusCode::from_u16(status).unwrap(),
            headers: HeaderMap::new(),
            body: body_of(&json).into(),
        }
    }
}

#[serenity::async_trait]
impl Transport for Network {
    async fn exchange(&self, request: Request<'_>) -> Result<Response, Lost> {
        let must_panic = self
            .panics
            .fetch_update(Relaxed, Relaxed, |left| left.checked_sub(1))
            .is_ok();
        assert!(!must_panic, "a panic that the test asked for");
        let answered = timeout(request.timeout, self.round_trip(&request)).await;
        answered.map_err(|_| Lost {
            may_have_arrived: true,
            reason: "timed out".into(),
        })
    }
}
