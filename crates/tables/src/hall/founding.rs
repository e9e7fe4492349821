//! Reads a `create`. Whatever is wrong with it is found here, before there is a table.

use engine::json::{self, Object};
use jiff::Timestamp;
use liars::Liars;
use night::{Kind, Night, Obstacle, Setup};
use serde::Deserialize;
use serde_json::Value;

use crate::message::{Join, Refusal};
use crate::roster::Newcomer;
use crate::tickets::{Ticket, Tickets};

#[derive(Deserialize)]
struct Wishes {
    name: String,
    face: Option<String>,
    attempt: Option<String>,
    game: Option<String>,
    options: Option<Object>,
    computers: Option<Vec<String>>,
    clock: Option<Value>,
}

/// A night with its leader, who has the first seat.
pub struct Founding {
    pub night: Night,
    pub founder: Ticket,
}

impl Founding {
    pub fn read(create: &Value) -> Result<Self, Refusal> {
        let Wishes { name, face, attempt, game, options, computers, clock } = json::lenient(create)
            .map_err(|mismatch| Refusal::BadTable(mismatch.within("create").to_string()))?;
        let setup =
            Setup { game: game.unwrap_or(Liars::DUDO.to_owned()), options: options.unwrap_or_default() };
        let rules = setup.read().map_err(Refusal::BadRules)?;
        let mut night = Night::new(rules, Timestamp::now());
        if let Some(clock) = clock {
            let seconds = clock.as_u64().and_then(|it| it.try_into().ok()).filter(|&it| Night::is_clock(it));
            night.clock = seconds.ok_or(Refusal::Night(Obstacle::BadClock))?;
        }
        let newcomer = Newcomer::of(Join { code: String::new(), name, face, attempt })?;
        let id = night.admit(Kind::Guest, &newcomer.player());
        let (computers, most) = (computers.unwrap_or_default(), rules.seats().end() - 1);
        if computers.len() > most {
            return Err(Refusal::BadTable(format!("too many computers: {} has room for {most}", setup.game)));
        }
        computers.iter().try_for_each(|word| night.add_computer(word).map(drop)).map_err(Refusal::Night)?;
        let name = night.person(id).ok_or(Refusal::Fault)?.name.clone();
        Ok(Self {
            night,
            founder: Ticket { id, name, token: newcomer.token, attempt: newcomer.attempt, phone: 1 },
        })
    }

    pub fn tickets(&self, code: String) -> Tickets {
        Tickets { guests: vec![self.founder.clone()], ..Tickets::for_code(code) }
    }
}
