//! A run in words: a replay's key moments, and what a screen reader says.

use engine::game::{Moment, Standing};
use engine::pair::{Pair, Side};
use text::percent;

use super::{Advisor, Charm, Dice, Due, Exchange, Goal, Pattern, Pick, Score, Slip, View};

impl Score {
    /// "Pair", "Two pair + Pair", "Full house (Triple + Pair)".
    pub fn title(&self) -> String {
        let parts = self.parts.iter().map(|part| part.combination.title()).collect::<Vec<_>>().join(" + ");
        if self.parts[0].combination == self.pattern {
            parts
        } else {
            format!("{} ({parts})", self.pattern.title())
        }
    }

    /// "(30 + 20 + 23) × (4 + 2) = 438". What charms and the enemy change is one more term of each sum.
    pub fn calculation(&self) -> String {
        let points = terms(self.parts.iter().map(|part| part.worth.points), self.points);
        let multiplier = terms(self.parts.iter().map(|part| part.worth.multiplier), self.multiplier);
        let multiplier = if multiplier.contains(' ') { format!("({multiplier})") } else { multiplier };
        let blocked = if self.blocked() > 0 { format!(" − {}", self.blocked()) } else { String::new() };
        format!("({points} + {}) × {multiplier}{blocked} = {}", self.sum, self.damage)
    }

    fn sentence(&self) -> String {
        let Self { points, sum, multiplier, damage, .. } = self;
        let sentence = tr!(
            "{0}: {1} points plus {2} from the dice, times {3}, makes {4} damage.",
            self.title(),
            points,
            sum,
            multiplier,
            damage + self.blocked()
        );
        match self.blocked() {
            0 => sentence,
            blocked => format!("{sentence} {}", tr!("Armour blocks {0}, which leaves {1}.", blocked, damage)),
        }
    }
}

/// `parts` as a sum, with a last term that brings it to `total`.
fn terms(parts: impl Iterator<Item = u32> + Clone, total: u32) -> String {
    let (plain, sum) =
        (parts.clone().sum::<u32>(), parts.map(|part| part.to_string()).collect::<Vec<_>>().join(" + "));
    match total.abs_diff(plain) {
        0 => sum,
        change => format!("{sum} {} {change}", if total > plain { '+' } else { '−' }),
    }
}

impl Charm {
    fn in_words(&self) -> String {
        format!("{}: {}", self.name(), self.description())
    }
}

impl View {
    /// What the last step brought.
    pub fn announcement(&self) -> String {
        let sentences = match (self.last_exchange(), self.score()) {
            _ if self.resigned => vec![tr!("You give up the run.")],
            _ if self.due() == Due::Line => vec![tr!("An expedition begins.")],
            _ if self.last_find().is_some() => self.find_sentences(),
            (Some(exchange), _) => self.exchange_sentences(exchange),
            (_, Some(score)) if self.picked != Pick::NONE => {
                vec![tr!("Reroll {0}.", dice_in_words(score.dice, self.picked))]
            }
            (_, Some(score)) => vec![
                tr!("The dice show {0}.", Dice(self.dice_in_line().map(|die| score.dice.0[die]))),
                score.sentence(),
                trn!("{n} reroll left.", "{n} rerolls left.", self.rerolls_left()),
                self.threat(),
            ],
            (None, None) => vec![self.introduction()],
        };
        sentences.join(" ")
    }

    /// Between turns: [`Self::announcement`], without what the table shows anyway.
    pub fn news(&self) -> String {
        match self.last_exchange().filter(|it| it.counter.is_some() || self.winner().is_some()) {
            Some(exchange) => {
                let (sentences, status) = (self.exchange_sentences(exchange), self.status());
                sentences.into_iter().filter(|it| *it != status).collect::<Vec<_>>().join(" ")
            }
            None => format!("{} {}", self.arrival(), self.enemy().tactic()),
        }
    }

    /// Both sides' health.
    pub fn status(&self) -> String {
        let (enemy, fight) = (self.enemy(), self.fight);
        if self.line.is_empty() {
            return tr!("You have {0} health.", fight.health);
        }
        tr!(
            "You have {0} of {1} health. {2} has {3} of {4}.",
            fight.health,
            self.full_health(),
            enemy.name(),
            fight.enemy_health,
            enemy.health
        )
    }

    /// [`Self::next_attack`] in words; empty before the line is drawn, and once the run is over.
    pub fn threat(&self) -> String {
        let enemy = self.enemy();
        match self.next_attack() {
            _ if matches!(self.due(), Due::Line | Due::Nothing) => String::new(),
            None => tr!("This hand defeats {0}.", enemy.name()),
            Some(0) if self.hand().is_some() => tr!("{0} will not strike this turn.", enemy.name()),
            Some(damage) if damage >= self.fight.health => {
                tr!("Next attack: {0} for {1}, which would end the run.", enemy.attack_name(), damage)
            }
            Some(damage) => tr!("Next attack: {0} for {1}.", enemy.attack_name(), damage),
        }
    }

    /// The name of the die at `place` in the line, counted from 0, as a control.
    pub fn die_label(&self, place: usize) -> String {
        let Some((score, die)) = self.lying().zip(self.dice_in_line().get(place).copied()) else {
            return tr!("Die {0}", place + 1);
        };
        let face = match (score.dice.0[die], score.counted.0[die]) {
            (shown, counted) if shown == counted => shown.to_string(),
            (shown, counted) => tr!("{0}, counted as {1}", shown, counted),
        };
        match score.parts.iter().find(|part| part.dice.has(die)) {
            Some(part) => tr!("Die {0} shows {1} ({2})", place + 1, face, part.combination.title()),
            None => tr!("Die {0} shows {1}", place + 1, face),
        }
    }

    fn arrival(&self) -> String {
        let (enemy, place, count) = (self.enemy(), self.fight.kills + 1, self.options.length());
        tr!("Enemy {0} of {1} is {2}, with {3} health.", place, count, enemy.name(), enemy.health)
    }

    fn introduction(&self) -> String {
        let enemy = self.enemy();
        [self.arrival(), enemy.tactic()].into_iter().chain(enemy.rule()).collect::<Vec<_>>().join(" ")
    }

    fn rerolls_sentence(&self) -> String {
        trn!("You now have {n} reroll a turn.", "You now have {n} rerolls a turn.", self.rerolls_a_turn())
    }

    /// The offer or, once it is closed, the charm taken and the next enemy.
    fn find_sentences(&self) -> Vec<String> {
        match (&self.offer()[..], self.charms().last()) {
            ([], Some(charm)) => {
                vec![tr!("You take a charm."), charm.in_words(), self.rerolls_sentence(), self.introduction()]
            }
            (offer, _) => {
                [tr!("Choose a charm.")].into_iter().chain(offer.iter().map(|it| it.in_words())).collect()
            }
        }
    }

    fn exchange_sentences(&self, exchange: &Exchange) -> Vec<String> {
        let (enemy, damage) = (self.enemy_of(exchange), exchange.score.damage);
        let regained = (exchange.regained() > 0).then(|| tr!("You regain {0} health.", exchange.regained()));
        let Some(counter) = exchange.counter else {
            let kill = tr!("You deal {0} and defeat {1}.", damage, enemy.name());
            let sequel = match self.due() {
                Due::Nothing => vec![tr!("You win the run with {0} health left.", self.fight.health)],
                Due::Offer => Vec::new(),
                _ if self.options.rerolls_per_kill == 0 => vec![self.introduction()],
                _ => vec![self.rerolls_sentence(), self.introduction()],
            };
            return [kill].into_iter().chain(regained).chain(sequel).collect();
        };
        let mut sentences = vec![tr!("You deal {0}.", damage)];
        sentences.push(match counter.damage {
            0 => tr!("{0} does not strike.", enemy.name()),
            damage => tr!("{0} answers with {1} for {2}.", enemy.name(), enemy.attack_name(), damage),
        });
        sentences.extend(
            (counter.healed > 0).then(|| tr!("{0} regains {1} health.", enemy.name(), counter.healed)),
        );
        sentences.extend(regained);
        sentences.push(if self.winner().is_some() {
            tr!("You fall, and the run is lost.")
        } else {
            self.status()
        });
        sentences
    }
}

impl Advisor {
    /// The best pick, and what it brings.
    pub fn advice(&self) -> String {
        let dice = dice_in_words(self.dice, self.best);
        let outlook = self.end_of_turn(self.best);
        match (self.best, self.goal) {
            (Pick::NONE, _) => tr!("Best: attack now."),
            (_, Goal::MeanScore) => {
                tr!("Best: reroll {0}, for a mean score of {1}.", dice, outlook.mean_score.round())
            }
            (_, Goal::KillChance) => {
                tr!("Best: reroll {0}. The chance of a kill is then {1}.", dice, percent(outlook.kill_chance))
            }
        }
    }
}

impl Slip {
    pub fn moment(&self) -> Moment {
        let title = if self.played == Pick::NONE { tr!("Attacked too soon") } else { tr!("Costly reroll") };
        let best = match self.best {
            Pick::NONE => tr!("With {0}, it was best to attack.", self.dice),
            best => tr!("With {0}, it was best to reroll {1}.", self.dice, self.dice.faces_of(best)),
        };
        let values = [self.best_value, self.played_value];
        let ([most, mean], [highest, chance]) = (values.map(f64::round), values.map(percent));
        let cost = match self.goal {
            Goal::MeanScore => tr!("The mean score falls from {0} to {1}.", most, mean),
            Goal::KillChance => tr!("The chance of a kill falls from {0} to {1}.", highest, chance),
        };
        Moment { title, detail: format!("{best} {cost}") }
    }
}

fn dice_in_words(dice: Dice, pick: Pick) -> String {
    trn!("the die showing {0}", "the dice showing {0}", pick.count(), dice.faces_of(pick))
}

/// How a run stands, from what the history knows of it.
pub(super) fn outcome(standing: &Standing, name: &str) -> String {
    let (score, winner) = (Pair::of(&standing.score), standing.winner().map(Side::of));
    let (kills, all) = (score[Side::First], score[Side::First] + score[Side::Second]);
    match winner {
        Some(Side::First) => tr!("{0} wins the run. Enemies defeated: {1} of {2}.", name, kills, all),
        Some(Side::Second) => tr!("{0} loses the run. Enemies defeated: {1} of {2}.", name, kills, all),
        None => tr!("Unfinished. Enemies defeated: {0} of {1}.", kills, all),
    }
}

pub(super) fn moments(view: &View, name: &str) -> Vec<Moment> {
    let moment = |title, detail| Moment { title, detail };
    if view.resigned {
        return vec![moment(tr!("Resignation"), tr!("{0} gives up the run.", name))];
    }
    if let Some(find) = view.last_find() {
        let taken = find
            .taken
            .map(|charm| moment(tr!("key moment" => "Charm"), view.options.charms[charm].in_words()));
        return taken.into_iter().collect();
    }
    let mut moments: Vec<_> = view.last_slip().iter().map(Slip::moment).collect();
    if let Some(exchange) = view.last_exchange() {
        let (enemy, score) = (view.enemy_of(exchange).name(), &exchange.score);
        if score.pattern == Pattern::SixOfAKind {
            moments.push(moment(score.title(), score.sentence()));
        }
        moments.extend(match (view.winner(), exchange.counter) {
            (Some(Side::First), _) => {
                Some(moment(tr!("Victory"), tr!("{0} defeats {1} and wins the run.", name, enemy)))
            }
            (Some(Side::Second), _) => Some(moment(tr!("Defeat"), tr!("{0} falls to {1}.", name, enemy))),
            (None, None) => {
                let detail = match view.options.rerolls_per_kill {
                    0 => tr!("{0} defeats {1}.", name, enemy),
                    gain => trn!(
                        "{0} defeats {1} and gains a reroll.",
                        "{0} defeats {1} and gains {n} rerolls.",
                        gain,
                        name,
                        enemy
                    ),
                };
                Some(moment(tr!("key moment" => "Kill"), detail))
            }
            (None, Some(_)) => None,
        });
    }
    moments
}
