//! One guest's socket, and as much of the host's messages as the guests need.

use futures_util::{SinkExt, StreamExt};
use rand::seq::IndexedRandom;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;
use tokio::net::TcpStream;
use tokio_tungstenite::WebSocketStream;
use tungstenite::Message;
use tungstenite::client::IntoClientRequest;
use tungstenite::protocol::WebSocketConfig;

pub struct Guest(WebSocketStream<TcpStream>);

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct News {
    pub token: Option<String>,
    pub code: String,
    pub why: Option<String>,
    pub heartbeat: bool,
    pub verdict: Option<IgnoredAny>,
    pub moments: Option<IgnoredAny>,
    pub night: Option<IgnoredAny>,
    pub at: Option<usize>,
    #[serde(rename = "match")]
    pub in_match: usize,
    pub legal: Vec<String>,
    pub hand: Vec<u8>,
    pub round: Option<Round>,
    pub winner: Option<u8>,
}

#[derive(Clone, Deserialize, PartialEq)]
pub struct Round {
    pub number: usize,
    dice: Vec<usize>,
    pub bids: Vec<(u8, String)>,
}

impl Guest {
    /// It speaks as the proxy would for a guest at an address that goes by `number`.
    pub async fn connect(server: &str, number: usize) -> Option<Self> {
        let mut request = format!("ws://{server}/socket").into_client_request().unwrap();
        let address = std::net::Ipv4Addr::from_bits((10 << 24) + number as u32);
        request.headers_mut().insert("x-forwarded-for", address.to_string().parse().unwrap());
        let stream = TcpStream::connect(server).await.ok()?;
        stream.set_nodelay(true).ok()?;
        let config = WebSocketConfig::default().read_buffer_size(4096);
        Some(Self(tokio_tungstenite::client_async_with_config(request, stream, Some(config)).await.ok()?.0))
    }

    pub async fn send(&mut self, message: Value) -> Option<()> {
        self.0.send(Message::text(message.to_string())).await.ok()
    }

    /// `None` once the connection has ended.
    pub async fn next(&mut self) -> Option<News> {
        loop {
            if let Message::Text(text) = self.0.next().await?.ok()? {
                return Some(serde_json::from_str(&text).unwrap());
            }
        }
    }

    pub async fn until(&mut self, is_wanted: impl Fn(&News) -> bool) -> Option<News> {
        loop {
            if let found @ Some(_) = Some(self.next().await?).filter(&is_wanted) {
                return found;
            }
        }
    }
}

impl News {
    pub fn position(&self) -> (usize, Option<usize>) {
        (self.in_match, self.at)
    }

    /// A small raise, until the bid claims a third of the dice.
    pub fn choice(&self) -> Option<&str> {
        let Round { dice, bids, .. } = self.round.as_ref()?;
        let claimed = bids.last().and_then(|(_, bid)| bid.split('x').next()?.parse().ok()).unwrap_or(0);
        let raises =
            Vec::from_iter(self.legal.iter().filter(|it| it.contains('x') && *it != "exact").take(8));
        let raise = raises.choose(&mut rand::rng()).filter(|_| claimed * 3 < dice.iter().sum::<usize>());
        (!self.legal.is_empty()).then(|| raise.map_or("challenge", |bid| bid.as_str()))
    }

    /// Whether this view has all that the same guest was shown `before`.
    pub fn continues(&self, before: &Self) -> bool {
        let is_same_round =
            |(now, then): &(&Round, &Round)| (self.in_match, now.number) == (before.in_match, then.number);
        let rounds = self.round.as_ref().zip(before.round.as_ref()).filter(is_same_round);
        self.position() >= before.position()
            && rounds.is_none_or(|(now, then)| now.bids.starts_with(&then.bids) && self.hand == before.hand)
    }
}
