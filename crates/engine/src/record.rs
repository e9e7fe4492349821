//! A match as it is stored: who played what, and every step. One envelope serves all games.

use std::mem::take;
use std::sync::Arc;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use crate::game::Game;
use crate::json::unknown::{self, Grafted};
use crate::json::{self, Mismatch, Object, Unreadable};
use crate::moved_by::{MovedBy, Substitute};
use crate::player::{Computer, Level, Player, same_name, tidy_name};
use crate::seat::{BySeat, Seat};
use crate::steps::Steps;

pub const FORMAT: u32 = 1;

/// Options and steps stay JSON here; `Replay::new` gives them their game's types and checks them.
/// What can be large is shared between copies.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub format: u32,
    pub game: String,
    #[serde(default, deserialize_with = "date", skip_serializing_if = "Option::is_none")]
    pub date: Option<Timestamp>,
    /// What the match is part of, such as `tour/burrow-1` or `daily/2027-01-01`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub event: Option<String>,
    #[serde(default, skip_serializing_if = "Object::is_empty")]
    pub options: Arc<Object>,
    /// As the match began. [`Self::seated`] has who sits there now.
    pub players: Vec<Player>,
    /// How many phones have held each seat. Empty for a match without any.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub phones_used: Vec<u32>,
    /// Ties a match with phones to its tokens, which are kept elsewhere. It is no secret.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub table_id: Option<String>,
    #[serde(default, skip_serializing_if = "MovedBy::is_empty")]
    pub moved_by: Arc<MovedBy>,
    pub steps: Steps,
    #[serde(skip)]
    pub unknown: Arc<Unknown>,
}

/// Fields that this version does not know, to be written back. Options and steps keep their own.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Unknown {
    fields: Object,
    /// By seat, with `null` for a player who has none.
    players: Vec<Value>,
}

/// A record as its file has it.
#[derive(Serialize)]
struct Written<'a> {
    format: u32,
    game: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<Timestamp>,
    #[serde(skip_serializing_if = "Option::is_none")]
    event: &'a Option<String>,
    #[serde(skip_serializing_if = "Object::is_empty")]
    options: &'a Object,
    players: Vec<Grafted<'a>>,
    #[serde(skip_serializing_if = "<[u32]>::is_empty")]
    phones_used: &'a [u32],
    #[serde(skip_serializing_if = "Option::is_none")]
    table_id: &'a Option<String>,
    #[serde(skip_serializing_if = "MovedBy::is_empty")]
    moved_by: &'a MovedBy,
    steps: &'a Steps,
    #[serde(flatten)]
    unknown: &'a Object,
}

impl Record {
    /// Reads the envelope. Whether the steps are legal is for the game to say.
    pub fn from_json(mut fields: Object) -> Result<Self, Unreadable> {
        json::check_format(&fields, FORMAT)?;
        let mut known = Object::new();
        for name in
            ["format", "game", "date", "options", "players", "phones_used", "table_id", "moved_by", "steps"]
        {
            known.extend(json::take_field(&mut fields, name)?.map(|value| (name.to_owned(), value)));
        }
        // Anything but text is somebody's own field of that name, and is kept as unknown ones are.
        if json::field(&fields, "event").is_ok_and(|value| value.is_some_and(Value::is_string)) {
            known.extend(json::take_field(&mut fields, "event")?.map(|value| ("event".to_owned(), value)));
        }
        // Options and steps are kept whole, with whatever they hold.
        let options = known.get_mut("options").and_then(Value::as_object_mut).map(take);
        let steps = known.get_mut("steps").and_then(Value::as_array_mut).map(take);
        let mut record: Self = json::lenient_object(&known)?;
        record.game = record.game.trim().to_lowercase();
        record.pass_over_wrong_places();
        let mut players = known["players"].as_array_mut().map(take).unwrap_or_default();
        for (index, (player, found)) in record.players.iter().zip(&mut players).enumerate() {
            if let Some(bluff @ 101..) = player.computer.and_then(|computer| computer.bluff) {
                let mismatch = Mismatch::expected(tr!("{0} to {1}", 0, 100), &bluff.into());
                return Err(mismatch.within(&format!("players[{index}].computer.bluff")).into());
            }
            *found = unknown::leftovers(found.take(), &json::object_of(player).into());
        }
        if players.iter().all(Value::is_null) {
            players = Vec::new();
        }
        record.options = options.unwrap_or_default().into();
        record.steps = steps.unwrap_or_default().into();
        let moved_by = Arc::unwrap_or_clone(take(&mut record.moved_by)).up_to(record.steps.len());
        record.moved_by = moved_by.checked(&record.people()).map_err(|it| it.within("moved_by"))?.into();
        record.unknown = Unknown { fields, players }.into();
        Ok(record)
    }

    /// Places that no table has are kept as unknown fields are, and everyone sits by their seat.
    fn pass_over_wrong_places(&mut self) {
        let mut free: Vec<Seat> = Seat::among(self.players.len()).collect();
        let mut occupy = |place| free.iter().position(|&it| it == place).map(|at| free.remove(at)).is_some();
        if !self.players.iter().filter_map(|player| player.place).all(&mut occupy) {
            self.players.iter_mut().for_each(|player| player.place = None);
        }
    }

    /// The text of its file, or why a reader would refuse it.
    pub fn to_text(&self) -> Result<String, Unreadable> {
        let players: Vec<Value> = self.players.iter().map(|player| json::object_of(player).into()).collect();
        let leftovers = self.unknown.players.iter().chain(std::iter::repeat(&Value::Null));
        let Self {
            format,
            game,
            date,
            event,
            options,
            players: _,
            phones_used,
            table_id,
            moved_by,
            steps,
            unknown,
        } = self;
        json::to_text(&Written {
            format: *format,
            game,
            date: *date,
            event,
            options,
            players: players
                .iter()
                .zip(leftovers)
                .map(|(known, leftovers)| Grafted { known, leftovers })
                .collect(),
            phones_used,
            table_id,
            moved_by,
            steps,
            unknown: &unknown.fields,
        })
    }

    pub fn to_json(&self) -> String {
        self.to_text().expect("a record within the limits")
    }

    /// Whether this is the same match as `earlier`, and holds all that `earlier` does, however each is
    /// spelled. `default_bluff` is what a level's slider stands at when a record leaves it out.
    pub fn continues<G: Game>(&self, earlier: &Self, default_bluff: fn(Level) -> u8) -> bool {
        let computer = |player: &Player| {
            player.computer.map(|it| Computer { bluff: it.bluff.or(Some(default_bluff(it.level))), ..it })
        };
        let same_player = |(now, then): (&Player, &Player)| {
            let is_same_profile = now.profile.is_some() && now.profile == then.profile;
            (is_same_profile || same_name(&tidy_name(&now.name), &tidy_name(&then.name)))
                && computer(now) == computer(then)
                && now.helped >= then.helped
        };
        let options = |record: &Self| {
            G::read_options(&record.game, &record.options).ok().map(|it| G::write_options(&it))
        };
        let step = |json| json::lenient::<G::Step>(json).ok();
        let same_step = |(now, then)| now == then || step(now).is_some_and(|now| Some(now) == step(then));
        (&self.game, self.date, self.players.len()) == (&earlier.game, earlier.date, earlier.players.len())
            && self.event == earlier.event
            && self.steps.len() >= earlier.steps.len()
            && self.players.iter().zip(&earlier.players).all(same_player)
            && Seat::ALL.into_iter().all(|seat| self.phones_at(seat) >= earlier.phones_at(seat))
            && (earlier.table_id.is_none() || self.table_id == earlier.table_id)
            && self.moved_by.continues(&earlier.moved_by)
            && (self.options == earlier.options
                || options(self).is_some_and(|now| Some(now) == options(earlier)))
            && self.steps.iter().zip(earlier.steps.iter()).all(same_step)
    }

    /// This record, brought up to a `later` one that continues it. The unknown fields of both are kept,
    /// and so are its own profiles, since `later` may come from another computer.
    pub fn caught_up_with(mut self, later: &Self) -> Self {
        unknown::absorb_fields(Arc::make_mut(&mut self.options), &later.options);
        let Unknown { fields, players } = Arc::make_mut(&mut self.unknown);
        unknown::absorb_fields(fields, &later.unknown.fields);
        players.resize(players.len().max(later.unknown.players.len()), Value::Null);
        for (kept, other) in players.iter_mut().zip(&later.unknown.players) {
            if kept.is_null() { *kept = other.clone() } else { unknown::absorb(kept, other) }
        }
        let (mut steps, mut rest) = (self.steps.into_vec(), later.steps.iter());
        steps.iter_mut().zip(&mut rest).for_each(|(kept, other)| unknown::absorb(kept, other));
        steps.extend(rest.cloned());
        let player = |(own, later): (Player, &Player)| Player {
            profile: own.profile.or_else(|| later.profile.clone()),
            face: own.face.or_else(|| later.face.clone()),
            place: own.place.or(later.place),
            colour: own.colour.or(later.colour),
            guest: own.guest || later.guest,
            ..later.clone()
        };
        let players = self.players.into_iter().zip(&later.players).map(player).collect();
        Self { steps: steps.into(), players, options: self.options, unknown: self.unknown, ..later.clone() }
    }

    /// The same match, after its first `steps`.
    pub fn up_to(&self, steps: usize) -> Self {
        let moved_by = MovedBy::clone(&self.moved_by).up_to(steps).into();
        Self { steps: self.steps.iter().take(steps).cloned().collect(), moved_by, ..self.clone() }
    }

    /// The same match from the start, with every player moved up one seat and the first moved to the last.
    /// It is part of no event.
    pub fn rematch(&self, date: Timestamp) -> Self {
        let (players, phones_used, moved_by) = (self.seated(), Vec::new(), Arc::default());
        let mut next = Self {
            date: Some(date),
            event: None,
            players,
            phones_used,
            table_id: None,
            moved_by,
            ..self.up_to(0)
        };
        let shift = next.players.len().min(1);
        next.players.rotate_left(shift);
        next.players.iter_mut().for_each(|player| player.helped = false);
        if !next.unknown.players.is_empty() {
            Arc::make_mut(&mut next.unknown).players.rotate_left(shift);
        }
        next
    }

    /// The players, with each substitute in the place of the one whom they replaced.
    pub fn seated(&self) -> Vec<Player> {
        self.seated_at(usize::MAX)
    }

    /// As they sat at that step, from 1.
    pub fn seated_at(&self, step: usize) -> Vec<Player> {
        let now = |(seat, player): (Seat, &Player)| match self.moved_by.substitute_at(seat, step) {
            Some(substitute) => self.in_place_of(player, substitute),
            None => player.clone(),
        };
        Seat::ALL.into_iter().zip(&self.players).map(now).collect()
    }

    /// Everyone who has had the seat, each once, the latest first, with names that are fit to show.
    pub fn sitters(&self, seat: Seat) -> Vec<Player> {
        let Some(first) = self.player(seat) else { return Vec::new() };
        let substitutes = self.moved_by.substitutes.iter().rev().filter(|it| it.seat == seat);
        let mut sitters: Vec<Player> = Vec::new();
        for player in substitutes.map(|it| self.in_place_of(first, it)).chain([first.clone()]) {
            let player = Player { name: player.shown_name(seat), ..player };
            match sitters.iter_mut().find(|known| same_name(&known.name, &player.name)) {
                Some(known) => *known = Player { name: take(&mut known.name), ..player },
                None => sitters.push(player),
            }
        }
        sitters
    }

    /// A substitute is on a phone. In a record that marks no guests, names alone say who is who.
    fn in_place_of(&self, player: &Player, substitute: &Substitute) -> Player {
        let guest = self.players.iter().any(|player| player.guest);
        Player { name: substitute.name.clone(), profile: None, face: None, guest, ..*player }
    }

    pub fn phones_at(&self, seat: Seat) -> u32 {
        self.phones_used.get(seat.index()).copied().unwrap_or(0)
    }

    /// Such a match is never played on a shared screen.
    pub fn is_with_phones(&self) -> bool {
        self.people().into_iter().any(|seat| self.phones_at(seat) > 0)
    }

    /// The names of those who are [`Self::seated`]. A game may add the name of a side of its own.
    pub fn names(&self) -> BySeat<String> {
        Seat::ALL.into_iter().zip(self.seated()).map(|(seat, player)| player.shown_name(seat)).collect()
    }

    pub fn player(&self, seat: impl Into<Seat>) -> Option<&Player> {
        self.players.get(seat.into().index())
    }

    /// By seat.
    pub fn computers(&self) -> Vec<Option<Computer>> {
        self.players.iter().map(|player| player.computer).collect()
    }

    /// The seats that no computer plays.
    pub fn people(&self) -> Vec<Seat> {
        let is_person = |&seat: &Seat| self.player(seat).is_some_and(|player| player.computer.is_none());
        Seat::ALL.into_iter().filter(is_person).collect()
    }
}

/// ISO 8601. Without an offset it is local time, as a person would mean it.
fn date<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Timestamp>, D::Error> {
    let Some(text) = Option::<String>::deserialize(input)?.filter(|text| !text.trim().is_empty()) else {
        return Ok(None);
    };
    let local = |_| {
        let time: jiff::civil::DateTime = text.trim().parse()?;
        time.to_zoned_datetime(TimeZone::system()).map(|zoned| zoned.timestamp())
    };
    text.trim().parse().or_else(local).map(Some).map_err(|_: jiff::Error| {
        serde::de::Error::custom(Mismatch::expected(
            tr!("a date such as {0}", "2026-03-31T19:30:00Z"),
            &text.into(),
        ))
    })
}
