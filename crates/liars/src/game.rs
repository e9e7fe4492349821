//! Liar's Dice as the engine hosts, stores and replays it. Its records are named after their preset.

use std::ops::RangeInclusive;

use engine::game::{Game, LogLine, Mind, Moment, Standing, Turn, Viewer};
use engine::json::{self, Mismatch, Object};
use engine::player::Computer;
use engine::random::Random;
use engine::seat::{BySeat, Seat};
use rand::{Rng, RngExt};

use crate::rules::{DuelOptions, Liars, Refusal, Rules, Step, View};
use crate::{narration, players};

impl Liars {
    pub const DUEL: &str = "duel";
    pub const DUDO: &str = "dudo";
}

impl Game for Liars {
    const NAMES: &'static [&'static str] = &[Self::DUEL, Self::DUDO];
    const HAS_SECRETS: bool = true;
    const MIND: Option<Mind<Self>> =
        Some(|computer, view, random| players::steps(computer, None, view, random));

    type Options = Rules;
    type Step = Step;
    type View = View;
    type Refusal = Refusal;

    fn title(name: &str) -> String {
        if name == Self::DUEL { tr!("Dice Duel") } else { tr!("Dudo") }
    }

    fn write_options(&rules: &Rules) -> (&'static str, Object) {
        match DuelOptions::of(rules) {
            Some(options) => (Self::DUEL, json::object_of(&options)),
            None => (Self::DUDO, json::object_of(&rules)),
        }
    }

    fn read_options(name: &str, fields: &Object) -> Result<Rules, Mismatch> {
        if name == Self::DUEL {
            json::lenient_object(fields).map(DuelOptions::rules)
        } else {
            json::lenient_object(fields)
        }
    }

    fn terms(rules: &Rules) -> String {
        let Some(goal) = rules.goal() else { return String::new() };
        let points = trn!("{n} point wins this match.", "{n} points win this match.", goal.points);
        let limit = tr!("After round {0}, the higher score does.", goal.round_limit);
        if goal.can_cut_short() { format!("{points} {limit}") } else { points }
    }

    fn seats(rules: &Rules) -> RangeInclusive<usize> {
        rules.seats()
    }

    fn start(rules: Rules, seats: usize) -> Self {
        Self::before_round(rules, Seat::among(seats).map(|_| rules.dice).collect(), Seat::FIRST, false)
    }

    fn turn(&self) -> Turn {
        self.open_view().turn()
    }

    fn draw(&self, random: &mut impl Rng) -> Step {
        self.roll_of(random)
    }

    fn legal_moves(&self) -> Vec<Step> {
        self.open_view()
            .position()
            .iter()
            .flat_map(|position| position.legal_moves())
            .map(Step::from)
            .collect()
    }

    fn resignation(seat: Seat) -> Step {
        Step::Resign(seat)
    }

    fn move_out_of_turn(&self, seat: Seat) -> Option<Step> {
        let round = self.open_view().round().filter(|round| round.ending.is_none())?;
        round.may_cut_in(seat).then_some(Step::ExactBy(seat))
    }

    fn cuts_in(computer: Computer, seat: Seat, view: &View, random: &mut Random) -> bool {
        let bystander = view.round().and_then(|round| round.bystander(seat));
        bystander.is_some_and(|it| random.random_bool(players::cuts_in(computer, &it)))
    }

    fn maker(step: &Step) -> Option<Seat> {
        if let &(Step::Resign(seat) | Step::ExactBy(seat)) = step { Some(seat) } else { None }
    }

    fn play(&mut self, step: &Step) -> Result<(), Refusal> {
        self.take(step)
    }

    fn view(&self, viewer: Viewer) -> View {
        let (all, mut view) = (self.open_view(), self.open_view().clone());
        // Only a resignation leaves an earlier round unrevealed.
        let numbers = all.resignations.iter().map(|left| left.round).chain([all.rounds.len()]);
        for index in numbers.filter_map(|number| number.checked_sub(1)) {
            let Some(round) = view.rounds.get_mut(index).filter(|round| round.showdown().is_none()) else {
                continue;
            };
            for seat in
                round.dice.seats().filter(|&seat| round.dice[seat] > 0 && !viewer.sees_secrets_of(seat))
            {
                round.hands[seat] = None;
            }
        }
        view
    }

    fn standing(&self) -> Standing {
        let View { rules, score, ranks, rounds, .. } = self.open_view();
        let rounds_done = rounds.len() - usize::from(matches!(self.turn(), Turn::Seat(_)));
        Standing {
            score: score.clone(),
            is_in_lives: rules.has_lives(),
            ranks: ranks.clone(),
            round: rounds.len(),
            rounds_done,
        }
    }

    fn log(view: &View, names: &BySeat<String>, first_round: usize) -> Vec<LogLine> {
        narration::log(view, names, first_round)
    }

    fn moments(view: &View, names: &BySeat<String>) -> Vec<Moment> {
        narration::moments(view, names)
    }

    fn score_in_figures(standing: &Standing) -> String {
        match standing.score.len() {
            2 => standing.figures(standing.score.seats(), " – "),
            _ if standing.is_in_lives => trn!("{n} life", "{n} lives", standing.score.iter().sum::<u32>()),
            _ if standing.winner().is_some_and(|seat| standing.score[seat] == 0) => {
                trn!("{n} round", "{n} rounds", standing.round)
            }
            _ => trn!("{n} die", "{n} dice", standing.score.iter().sum::<u32>()),
        }
    }

    fn outcome(name: &str, standing: &Standing, names: &BySeat<String>) -> String {
        match standing.winner() {
            _ if name == Self::DUEL => standing.outcome(names),
            Some(_) => narration::victory(standing, names),
            None => {
                let unit = if standing.is_in_lives { "lives" } else { "dice" };
                format!("Unfinished, with {unit} {}.", standing.figures(standing.score.seats(), "-"))
            }
        }
    }
}
