//! Holds each message of a night against what the referee knows.

use std::collections::BTreeMap;

use engine::game::Viewer;
use serde_json::{Value, json};

use crate::room::Room;
use crate::sockets::SocketId;

/// Fields whose lists of small numbers go by seat, and may look like a cup by chance.
const NOT_CUPS: [&str; 9] =
    ["dice", "score", "ranks", "counts", "left", "away", "stand_ins", "resigned", "phones_used"];

#[derive(Default)]
pub struct Secrets {
    /// The token that each socket was last given.
    pub holders: BTreeMap<SocketId, String>,
    pub cups_shown: usize,
    /// The match and the round that is being bid on.
    live: Option<(u64, usize)>,
    /// By seat: its hidden cup, and the token that had the seat at the roll.
    cups: Vec<(Value, Option<String>)>,
}

impl Secrets {
    /// After each step at least.
    pub fn follow(&mut self, room: &Room) {
        let Some(((number, host), night)) = room.host().zip(room.night()) else { return };
        let view = host.connect(Viewer::Referee).view().view.clone();
        let round = view.round().filter(|round| round.ending.is_none());
        let live = round.map(|_| (number, view.rounds.len()));
        if std::mem::replace(&mut self.live, live) != live {
            let guests = room.tickets().guests;
            let token = |id| guests.iter().find(|it| it.id == id).map(|it| it.token.clone());
            let cups = round.iter().flat_map(|round| round.hands.iter());
            let seats = night.matches.last().into_iter().flat_map(|it| &it.seats);
            self.cups = cups.zip(seats).map(|(cup, &id)| (json!(cup), token(id))).collect();
        }
    }

    pub fn check(&mut self, socket: SocketId, message: &Value) {
        if let Some(token) = message["token"].as_str() {
            self.holders.insert(socket, token.to_owned());
        }
        let holder = self.holders.get(&socket);
        let has_dice = message["hand"][0].is_number();
        assert!(
            !has_dice || (holder.is_some() && message["seat"].is_u64()),
            "dice without a seat: {message}"
        );
        let Some((number, round)) = self.live else { return };
        if has_dice && message["match"] == number && message["round"]["number"] == round {
            let (cup, owner) = &self.cups[message["seat"].as_u64().unwrap() as usize];
            assert!(message["hand"] == *cup && holder == owner.as_ref(), "another's dice: {message}");
            self.cups_shown += 1;
        }
        let awards = message["podium"].as_array().into_iter().flatten().map(|it| (it, &it["moment"]));
        for (it, shown) in awards.chain([(message, message)]).filter(|it| it.0["match"] == number) {
            assert_ne!(shown["reveal"]["round"], round, "an early reveal: {it}");
        }
        let steps = message["record"]["steps"].as_array().into_iter().flatten();
        assert!(steps.filter(|step| step["roll"].is_array()).count() < round, "a hidden roll: {message}");
        self.search("", message);
    }

    /// Everywhere but in the fields that are checked by their round.
    fn search(&self, field: &str, value: &Value) {
        match value {
            _ if NOT_CUPS.contains(&field) || ["hand", "hands", "roll", "safe"].contains(&field) => {}
            Value::Object(fields) => fields.iter().for_each(|(field, value)| self.search(field, value)),
            Value::Array(items) => {
                assert!(items.len() < 3 || self.cups.iter().all(|(cup, _)| cup != value), "a cup in {field}");
                items.iter().for_each(|item| self.search(field, item));
            }
            _ => {}
        }
    }
}
