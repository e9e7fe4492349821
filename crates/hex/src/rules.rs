//! Which steps are legal, and what they do.

use std::ops::RangeInclusive;

use engine::dice::Face;
use engine::game::{Game, LogLine, Mind, Moment, Standing, Turn, Viewer};
use engine::pair::{self, Pair, Side};
use engine::seat::{BySeat, Seat};
use rand::Rng;
use rand::seq::IndexedRandom;

use super::event::Ending;
use super::{
    Cell, Event, Options, Phase, Placement, Position, Refusal, Setup, Step, Tiles, Tray, View, narration,
    opponents,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hex(View);

impl Hex {
    pub fn new(options: Options) -> Self {
        Self(View {
            phase: Phase::Setup,
            position: Position::new(options),
            tray: None,
            combats: Pair::default(),
            round: 0,
            history: Default::default(),
            latest: 0,
        })
    }
}

impl Game for Hex {
    const NAMES: &'static [&'static str] = &["hex"];
    const HAS_SECRETS: bool = false;
    const MIND: Option<Mind<Self>> = Some(|computer, view, random| {
        opponents::plan(computer.level, view, random).map(|plan| plan.steps()).unwrap_or_default()
    });

    type Options = Options;
    type Step = Step;
    type View = View;
    type Refusal = Refusal;

    fn title(_: &str) -> String {
        tr!("Die Die Dice")
    }

    fn terms(options: &Options) -> String {
        options.brawl().map(|brawl| brawl.in_words()).unwrap_or_default()
    }

    fn seats(_: &Options) -> RangeInclusive<usize> {
        2..=2
    }

    fn start(options: Options, _: usize) -> Self {
        Self::new(options)
    }

    fn turn(&self) -> Turn {
        self.0.turn().widened()
    }

    fn draw(&self, dice: &mut impl Rng) -> Step {
        match self.0.phase {
            Phase::Setup => {
                let heart = free_cell(&self.0.position, dice);
                Step::Setup(Setup { tiles: Tiles::draw(dice), hearts: [heart, heart.mirrored()] })
            }
            Phase::Heal => Step::Heal(Face::roll(dice)),
            Phase::Heart => Step::Heart(free_cell(&self.0.position, dice)),
            _ => Step::Roll(std::array::from_fn(|_| Face::roll(dice))),
        }
    }

    fn legal_moves(&self) -> Vec<Step> {
        let View { phase, position, tray, .. } = &self.0;
        match (phase, tray) {
            (Phase::Place, Some(tray)) => {
                Placement::all().filter(|&placement| tray.check(placement).is_ok()).map(Step::Place).collect()
            }
            (Phase::Move, _) => position
                .within(position.moving().cell, position.movement())
                .map(|(cell, _)| Step::Finish(cell))
                .collect(),
            _ => Vec::new(),
        }
    }

    fn resignation(seat: Seat) -> Step {
        Step::Resign(Side::of(seat))
    }

    fn play(&mut self, step: &Step) -> Result<(), Refusal> {
        let view = &mut self.0;
        let earlier_events = view.history.len();
        match (view.phase, *step, view.tray) {
            (Phase::Setup, Step::Setup(setup), _) => view.set_up(setup)?,
            (Phase::Roll, Step::Roll(dice), _) => view.roll(dice),
            (Phase::Place, Step::Place(placement), Some(tray)) => view.place(tray, placement)?,
            (Phase::Move, Step::Finish(cell), _) => view.finish(cell)?,
            (Phase::Heal, Step::Heal(die), _) => view.heal(die),
            (Phase::Heart, Step::Heart(cell), _) => view.replace_heart(cell)?,
            (phase, Step::Resign(seat), _) if phase != Phase::Over => {
                view.end(seat.other(), Ending::Resignation)
            }
            (phase, ..) => return Err(Refusal::OutOfOrder(phase)),
        }
        view.latest = earlier_events;
        Ok(())
    }

    fn view(&self, _: Viewer) -> View {
        self.0.clone()
    }

    fn standing(&self) -> Standing {
        let View { position, round, .. } = self.0;
        // Not even an unfinished round holds a secret.
        pair::standing(position.hp(), self.0.winner(), round, round)
    }

    fn log(view: &View, names: &BySeat<String>, first_round: usize) -> Vec<LogLine> {
        narration::log(view, &Pair::of(names), first_round)
    }

    fn moments(view: &View, names: &BySeat<String>) -> Vec<Moment> {
        narration::moments(view, &Pair::of(names))
    }
}

fn free_cell(position: &Position, dice: &mut impl Rng) -> Cell {
    let free: Vec<Cell> = Cell::all().filter(|&cell| position.is_free(cell)).collect();
    *free.choose(dice).expect("two players and two hearts leave most of the board free")
}

/// Each step makes all its checks before its first change.
impl View {
    fn advance(&mut self, event: Event, phase: Phase) {
        self.history.push_back_mut(event);
        self.phase = phase;
    }

    fn set_up(&mut self, Setup { tiles, hearts }: Setup) -> Result<(), Refusal> {
        let differs = |&cell: &Cell| {
            tiles[cell] != tiles[cell.mirrored()]
                || hearts.contains(&cell) != hearts.contains(&cell.mirrored())
        };
        if let Some(cell) = Cell::all().find(differs) {
            return Err(Refusal::NotMirrored(cell));
        }
        if !self.position.is_free(hearts[0]) {
            return Err(Refusal::NotFree(hearts[0]));
        }
        self.position = Position { tiles, hearts: hearts.map(Some), ..self.position };
        self.advance(Event::SetUp { hearts }, Phase::Roll);
        Ok(())
    }

    fn roll(&mut self, dice: [Face; 3]) {
        self.round = self.position.turns / 2 + 1;
        self.tray = Some(Tray { dice, placed: Default::default() });
        self.advance(Event::Rolled { seat: self.position.mover(), dice }, Phase::Place);
    }

    fn place(&mut self, mut tray: Tray, placement: Placement) -> Result<(), Refusal> {
        let (seat, slot, face) = (self.position.mover(), placement.slot, tray.check(placement)?);
        tray.placed[slot] = Some(placement.die);
        self.tray = Some(tray);
        self.advance(Event::Placed { seat, slot, face }, Phase::Place);
        if let Some(dice) = tray.filled() {
            self.position.fighters[seat].dice = Some(dice);
            self.phase = Phase::Move;
        }
        Ok(())
    }

    fn finish(&mut self, cell: Cell) -> Result<(), Refusal> {
        let (seat, from) = (self.position.mover(), self.position.moving().cell);
        self.position.check_walk(from, cell, self.position.movement())?;
        let route = from.route(cell, self.position.waiting().cell);
        self.history.push_back_mut(Event::Moved { seat, from, route });
        if self.position.arrive(cell) {
            self.phase = Phase::Heal;
        } else {
            self.end_turn();
        }
        Ok(())
    }

    fn heal(&mut self, die: Face) {
        let (seat, amount) = (self.position.mover(), self.position.heal(die));
        let hp = self.position.moving().hp;
        self.advance(Event::Healed { seat, die, amount, hp }, Phase::Heart);
    }

    fn replace_heart(&mut self, cell: Cell) -> Result<(), Refusal> {
        if !self.position.is_free(cell) {
            return Err(Refusal::NotFree(cell));
        }
        self.position.replace_heart(cell);
        self.history.push_back_mut(Event::HeartAppeared(cell));
        self.end_turn();
        Ok(())
    }

    fn end_turn(&mut self) {
        let bonus_before = self.position.attack_bonus();
        if let Some(combat) = self.position.end_turn() {
            self.combats[combat.attacker] = Some(combat);
            self.history.push_back_mut(Event::Fought(combat));
        }
        (self.tray, self.phase) = (None, Phase::Roll);
        if let Some(winner) = self.position.winner() {
            let hp = self.position.hp();
            self.end(winner, if hp[winner.other()] == 0 { Ending::Knockout } else { Ending::Time { hp } });
        } else if self.position.attack_bonus() > bonus_before {
            self.history.push_back_mut(Event::Grew { bonus: self.position.attack_bonus() });
        }
    }

    fn end(&mut self, winner: Side, by: Ending) {
        self.tray = None;
        self.advance(Event::Ended { winner, by }, Phase::Over);
    }
}
