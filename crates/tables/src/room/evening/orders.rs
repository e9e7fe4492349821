//! What the leader and the window can have done.

use engine::game::Turn;
use night::{Kind, Night, Obstacle, Order, PersonId, Setup};

use crate::message::{Farewell, Refusal};
use crate::room::Room;

impl Room {
    pub(super) fn lead(&mut self, guest: PersonId, order: Order) -> Result<(), Refusal> {
        // Whoever gives an order is awake.
        self.evening.iter_mut().for_each(|evening| evening.conduct_of(guest).missed = 0);
        self.has_news = true;
        let outcome = match order {
            _ if self.leader() != Some(guest) => Err(Obstacle::NotLeader),
            Order::Grant(number) => self.promise(number),
            Order::Rules(ref setup) => setup.read().map_err(Refusal::BadRules).map(|_| self.order(order))?,
            _ => self.order(order),
        };
        outcome.map_err(Refusal::Night)
    }

    /// The window's, which nobody's dice can tempt.
    pub fn order(&mut self, order: Order) -> Result<(), Obstacle> {
        self.follow_match();
        let Some(night) = self.night() else { return Ok(()) };
        let is_playing = night.unfinished().is_some() && !night.is_over;
        let kind_of = |id: PersonId| night.company().find(|it| it.id == id).map(|it| it.kind);
        match order {
            Order::Start(false) | Order::Skip(false) | Order::End(false) => {}
            Order::Start(true) => self.start_next()?,
            Order::Rules(setup) => {
                self.set(|night| night.rules = Setup::of(setup.read().unwrap_or_default()))
            }
            Order::Add(word) => self.edit_night(|night| night.add_computer(&word)).transpose().map(drop)?,
            Order::Remove(id) => match kind_of(id).ok_or(Obstacle::NoSuchPerson)? {
                Kind::Window if self.holds_dice(id) => return Err(Obstacle::InPlay),
                _ => self.see_off(id, Farewell::Removed),
            },
            Order::Clock(seconds) if !Night::is_clock(seconds) => return Err(Obstacle::BadClock),
            Order::Clock(seconds) => self.set(|night| night.clock = seconds),
            Order::Pause(true) | Order::Skip(true) if !is_playing => return Err(Obstacle::NotStarted),
            Order::Pause(is_paused) => {
                self.set(|night| night.is_paused = is_paused);
                self.tell_of_clock();
            }
            Order::Reactions(are_shown) => self.set(|night| night.shows_reactions = are_shown),
            Order::Pass(id) | Order::StandIn(id) if kind_of(id) != Some(Kind::Guest) => {
                return Err(Obstacle::NoSuchPerson);
            }
            Order::Pass(id) => self.set(|night| night.leader = Some(id)),
            Order::StandIn(id) if self.roster.is_here(id) => return Err(Obstacle::StillHere),
            Order::StandIn(id) => self.stand_in_for(id, true),
            Order::Grant(number) => self.grant(number).map(drop).ok_or(Obstacle::NoSuchPerson)?,
            Order::Decline(number) => self.decline(number),
            Order::Skip(true) => self.skip(),
            Order::End(true) => {
                self.cut_last_count_short();
                self.look_for_awards();
                self.set(|night| (night.is_over, night.is_paused) = (true, false));
                self.tell_of_standings();
            }
        }
        self.has_news = true;
        Ok(())
    }

    fn set(&mut self, edit: impl FnOnce(&mut Night)) {
        self.edit_night(edit);
    }

    /// A night that was ended in the middle of a match goes on with that.
    fn start_next(&mut self) -> Result<(), Obstacle> {
        self.cut_last_count_short();
        match self.night().map(|night| (night.unfinished().is_some(), night.is_over)) {
            Some((true, true)) => self.set(|night| night.is_over = false),
            Some((true, false)) => return Err(Obstacle::InPlay),
            _ => self.deal()?,
        }
        self.decline_void();
        Ok(())
    }

    pub(super) fn is_decided(&self) -> bool {
        self.playing.as_ref().is_some_and(|playing| playing.seen.turn == Turn::Over)
    }

    /// A decided match has nothing to wait for, and a pause would keep every screen at its table.
    pub(in crate::room) fn lift_last_pause(&mut self) {
        if self.is_decided() && self.night().is_some_and(|night| night.is_paused) {
            self.set(|night| night.is_paused = false);
        }
    }

    fn cut_last_count_short(&mut self) {
        if self.is_decided() && self.night().is_some_and(|night| night.unfinished().is_some()) {
            self.give_verdict();
            self.settle();
        }
    }
}
