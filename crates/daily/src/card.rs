//! One dealt position, as a line of the list. It holds its choices' figures, so that a score depends
//! neither on a platform's arithmetic nor on how Hard plays today.

use std::cmp::Reverse;
use std::fmt;
use std::str::FromStr;

use engine::seat::Seat;
use liars::analysis::Analysis;
use liars::coach::{Puzzle, PuzzleKind};
use liars::rules::{Bid, Cup, Move, Ones, Position, Rules};

/// Keeps a rounded chance from reading as a certain one.
const DOUBT: f64 = 0.001;

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub kind: PuzzleKind,
    pub position: Position,
    /// In the order of moves.
    pub choices: Vec<Choice>,
}

/// With the coach's figures in whole points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub action: Move,
    pub chance: i16,
    pub worth: i16,
}

impl Card {
    pub fn of(kind: PuzzleKind, choices: &[Move], analysis: &Analysis) -> Self {
        let whole = |figure: f64| (100.0 * figure).round() as i16;
        let rated = choices.iter().filter_map(|&action| analysis.rated(action));
        let choices =
            rated.map(|it| Choice { action: it.action, chance: whole(it.chance), worth: whole(it.worth) });
        let position = Position { hand: analysis.position.hand.sorted(), ..analysis.position.clone() };
        Self { kind, position, choices: choices.collect() }
    }

    pub fn read(line: &str, rules: Rules) -> Option<Self> {
        let fields: Vec<&str> = line.split('|').collect();
        let [kind, dice, lives_lost, opener, palifico, hand, bids, choices] = fields.try_into().ok()?;
        let mut position = Position {
            opener: *Seat::ALL.get(opener.parse::<usize>().ok()?)?,
            palifico: !palifico.is_empty(),
            bids: list(bids)?,
            ..Position::at_start(rules, &list(dice)?, Cup::of(hand))
        };
        position.lives_lost.iter_mut().zip(list(lives_lost)?).for_each(|(lost, listed)| *lost = listed);
        let kind = PuzzleKind::DRILLS.into_iter().find(|it| it.key() == kind)?;
        Some(Self { kind, position, choices: list(choices)? })
    }

    pub fn actions(&self) -> Vec<Move> {
        self.choices.iter().map(|choice| choice.action).collect()
    }

    /// The best choice, and the points by which it beats each other one in both figures, the fewest first.
    pub fn best(&self) -> Option<(Choice, Vec<i16>)> {
        let best = *self.choices.iter().max_by_key(|choice| choice.worth)?;
        let others = self.choices.iter().filter(|other| other.action != best.action);
        let mut leads: Vec<_> =
            others.map(|it| (best.chance - it.chance).min(best.worth - it.worth)).collect();
        leads.sort_unstable();
        Some((best, leads))
    }

    /// Whether, on the own dice, `action` is likelier to be right than any other choice.
    pub fn is_safest(&self, action: Move) -> bool {
        let safety = |action| self.position.chance_right(action);
        self.choices.iter().all(|other| other.action == action || safety(other.action) < safety(action))
    }

    /// The choices that habit picks among: the fewest dice, and then the face that one holds most of.
    pub fn routine(&self) -> Vec<Move> {
        let are_ones_doubled = matches!(self.position.terms().ones, Ones::Halving | Ones::Stars);
        let dice = |bid: Bid| bid.quantity << u8::from(are_ones_doubled && bid.is_on_ones());
        let liking =
            |action: Move| action.bid().map(|bid| (Reverse(dice(bid)), self.position.held(bid.face)));
        let most = self.actions().into_iter().filter_map(liking).max();
        self.actions().into_iter().filter(|&action| liking(action) == most).collect()
    }

    /// Today's analysis gives the comments, around the card's own figures.
    pub fn puzzle(&self) -> Puzzle {
        let mut analysis = Analysis::new(&self.position, None);
        for rated in &mut analysis.moves {
            let Some(choice) = self.choices.iter().find(|it| it.action == rated.action) else { continue };
            if rated.chance > 0.0 && rated.chance < 1.0 {
                rated.chance = (f64::from(choice.chance) / 100.0).clamp(DOUBT, 1.0 - DOUBT);
            }
            (rated.worth, rated.error) = (f64::from(choice.worth) / 100.0, 0.0);
        }
        analysis.moves.sort_by(|a, b| b.worth.total_cmp(&a.worth));
        analysis.hint = analysis.moves[0];
        Puzzle {
            kind: self.kind,
            choices: self.actions(),
            analysis,
            played: None,
            player: None,
            others: Vec::new(),
        }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Position { rules, dice, lives_lost, opener, palifico, hand, bids } = &self.position;
        let fields = [
            self.kind.key().to_owned(),
            spaced(dice),
            spaced(&lives_lost[..if rules.has_lives() { dice.len() } else { 0 }]),
            opener.index().to_string(),
            if *palifico { "palifico" } else { "" }.to_owned(),
            hand.digits(),
            spaced(bids),
            spaced(&self.choices),
        ];
        f.write_str(&fields.join("|"))
    }
}

/// `3x4:61`, or `3x4:61:55` where the worth is not the chance.
impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.action, self.chance)?;
        if self.worth == self.chance { Ok(()) } else { write!(f, ":{}", self.worth) }
    }
}

impl FromStr for Choice {
    type Err = Box<dyn std::error::Error>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (action, figures) = text.split_once(':').unwrap_or_default();
        let (chance, worth) = figures.split_once(':').unwrap_or((figures, figures));
        Ok(Self { action: action.parse()?, chance: chance.parse()?, worth: worth.parse()? })
    }
}

fn list<T: FromStr>(text: &str) -> Option<Vec<T>> {
    text.split_whitespace().map(|item| item.parse().ok()).collect()
}

fn spaced(items: &[impl ToString]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}
