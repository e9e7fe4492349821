//! What the room knows, and which guest is told what. Nothing here waits, or calls the host.

use std::sync::Arc;

use engine::seat::Seat;
use serde::Serialize;
use serde_json::{Value, json};

use super::hall::AnyHost;
use super::handover::Asker;
use super::message::{Farewell, GuestSeat};
use super::roster::{GuestId, Member, Place, Roster};
use super::sight::{Served, Sight};
use super::socket::Line;

/// The game that the guests wait for.
#[derive(Default)]
pub struct Bill {
    game: Option<&'static str>,
    options: Value,
}

impl Bill {
    pub fn of<G: Served>(options: &G::Options) -> Self {
        Self { game: Some(G::NAME), options: json!(options) }
    }
}

pub struct Playing {
    /// Counts the room's matches.
    pub number: u64,
    pub host: Arc<dyn AnyHost>,
    /// Of those who play it.
    pub names: Vec<String>,
    pub stand_ins: Vec<Seat>,
    /// The latest for each seat, and with `None` for those who watch.
    pub sights: Vec<(Option<Seat>, Sight)>,
}

impl Playing {
    /// A stand-in's moves for the one who has left are not the substitute's.
    pub fn rename(&mut self, seat: Seat, name: String) {
        self.names[seat.index()] = name;
        self.sights.iter_mut().for_each(|(_, sight)| sight.stand_in_moves[seat] = 0);
    }
}

#[derive(Clone, Default, PartialEq, Serialize)]
struct Absences {
    away: Vec<Seat>,
    stand_ins: Vec<Seat>,
}

#[derive(Serialize)]
struct ViewMessage<'a> {
    #[serde(flatten)]
    sight: &'a Sight,
    #[serde(rename = "match")]
    number: u64,
    players: Vec<Value>,
}

pub struct State {
    pub roster: Roster,
    pub bill: Bill,
    pub playing: Option<Playing>,
    pub matches: u64,
    pub table_id: Option<String>,
    pub is_closed: bool,
    pub askers: Vec<Asker>,
    pub requests_made: u32,
    /// As the guests were last told.
    absences: Absences,
}

impl State {
    pub fn new(roster: Roster, table_id: Option<String>) -> Self {
        Self {
            roster,
            bill: Bill::default(),
            playing: None,
            matches: 0,
            table_id,
            is_closed: false,
            askers: Vec::new(),
            requests_made: 0,
            absences: Absences::default(),
        }
    }

    /// Only then does a join take a seat.
    pub fn is_gathering(&self) -> bool {
        self.playing.is_none() && self.bill.game.is_some()
    }

    /// The seats of the match that are for phones.
    pub fn guest_seats(&self) -> Vec<GuestSeat> {
        let seats = self.roster.seats().zip(self.playing.iter().flat_map(|playing| &playing.names));
        let seat = |((seat, place), name): ((Seat, &Place), &String)| {
            let name = self.roster.name_in(place).unwrap_or(name).to_owned();
            matches!(place, Place::Guest(_) | Place::Open).then(|| GuestSeat {
                seat,
                name,
                is_away: self.is_away(place),
            })
        };
        seats.filter_map(seat).collect()
    }

    /// Which of its seat's phones it is.
    pub fn phone_on(&self, line: &Line) -> Option<u32> {
        let member = self.roster.members.iter().find(|member| member.line.as_ref() == Some(line))?;
        Some(member.ticket.phone)
    }

    pub fn guest_on(&self, line: &Line) -> Option<GuestId> {
        self.roster.find(|member| member.line.as_ref() == Some(line))
    }

    /// The newer connection wins.
    pub fn connect(&mut self, id: GuestId, line: &Line) {
        let seat = self.roster.seat_of(id);
        let Some(member) = self.roster.member_mut(id) else { return };
        member.is_away = false;
        if let Some(older) = member.line.take() {
            older.end(Farewell::Replaced.to_json());
        }
        line.send(json!({"seat": seat, "token": member.ticket.token}).to_string());
        self.tell_of_company();
        self.roster.member_mut(id).into_iter().for_each(|member| member.line = Some(line.clone()));
        if self.playing.is_none() {
            return line.send(self.waiting_message(seat));
        }
        self.view_message(seat).into_iter().for_each(|view| line.send(view));
        if self.absences != Absences::default() {
            line.send(json!(self.absences).to_string());
        }
    }

    pub fn dismiss(&mut self, id: GuestId, why: Farewell) {
        if let Some(line) = self.roster.remove(id).and_then(|member| member.line) {
            line.end(why.to_json());
        }
        self.tell_of_company();
    }

    pub fn match_numbered(&mut self, number: u64) -> Option<&mut Playing> {
        self.playing.as_mut().filter(|playing| playing.number == number)
    }

    /// Passes a view on, unless a later one has overtaken it.
    pub fn show(&mut self, number: u64, seat: Option<Seat>, sight: Sight) {
        let Some(Playing { sights, .. }) = self.match_numbered(number) else { return };
        sights.retain(|(viewer, known)| *viewer != seat || known.at >= sight.at);
        if sights.iter().all(|(viewer, _)| *viewer != seat) {
            sights.push((seat, sight));
            for (_, line) in self.lines().filter(|&(own, _)| own == seat) {
                self.view_message(seat).into_iter().for_each(|view| line.send(view));
            }
        }
    }

    /// News that changes the views, which follow it.
    pub fn tell_all(&self, news: &str) {
        for (seat, line) in self.lines() {
            line.send(news.to_owned());
            self.view_message(seat).into_iter().for_each(|view| line.send(view));
        }
    }

    /// Who is there is told apart from the views, which depend on the match alone.
    pub fn tell_of_company(&mut self) {
        let absences = self.playing.as_ref().map_or_else(Absences::default, |playing| Absences {
            away: self
                .roster
                .seats()
                .filter(|(_, place)| self.is_away(place))
                .map(|(seat, _)| seat)
                .collect(),
            stand_ins: playing.stand_ins.clone(),
        });
        if absences != self.absences {
            self.lines().for_each(|(_, line)| line.send(json!(absences).to_string()));
            self.absences = absences;
        }
        if self.playing.is_none() {
            self.lines().for_each(|(seat, line)| line.send(self.waiting_message(seat)));
        }
    }

    fn lines(&self) -> impl Iterator<Item = (Option<Seat>, &Line)> {
        let seat = |member: &Member| self.roster.seat_of(member.ticket.id);
        self.roster.members.iter().filter_map(move |member| Some((seat(member), member.line.as_ref()?)))
    }

    fn is_away(&self, place: &Place) -> bool {
        match place {
            Place::Guest(id) => self.roster.member(*id).is_none_or(|member| member.is_away),
            Place::Open => true,
            Place::Own(_) | Place::Computer(_) => false,
        }
    }

    fn waiting_message(&self, seat: Option<Seat>) -> String {
        let player = |place: &Place| {
            let is_computer = matches!(place, Place::Computer(_));
            Some(
                json!({"name": self.roster.name_in(place)?, "is_computer": is_computer, "is_away": self.is_away(place)}),
            )
        };
        let players: Vec<_> = self.roster.places.iter().map(player).collect();
        let Bill { game, options } = &self.bill;
        let free = self.roster.free;
        json!({"waiting": {"game": game, "options": options, "players": players, "free": free, "seat": seat}})
            .to_string()
    }

    fn view_message(&self, seat: Option<Seat>) -> Option<String> {
        let Playing { number, names, sights, .. } = self.playing.as_ref()?;
        let (_, sight) = sights.iter().find(|(viewer, _)| *viewer == seat)?;
        let player = |((seat, place), name): ((Seat, &Place), &String)| {
            let mut player = json!({"name": name, "is_computer": matches!(place, Place::Computer(_))});
            if let moves @ 1.. = sight.stand_in_moves[seat] {
                player["stand_in_moves"] = moves.into();
            }
            player
        };
        let players = self.roster.seats().zip(names).map(player).collect();
        serde_json::to_string(&ViewMessage { sight, number: *number, players }).ok()
    }
}
