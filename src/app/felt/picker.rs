//! Choosing a bid, by buttons or by typing.

use engine::dice::Face;
use liars::rules::{Bid, Exact, Move, Ones, Rules, Terms, words};
use serde_json::json;
use slint::ComponentHandle;
use slint::platform::Key;

use crate::app::models;
use crate::app::shell::App;
use crate::app::ui::{self, BidData, Offer, PickerData};

/// Longer than any bid, so that a slip shows.
const LONGEST_TYPED: usize = 6;
/// How many rungs of the ladder show.
const RUNGS: usize = 5;

/// It lives in the screen's own data, so that the table and the drills can both use it.
struct Picker {
    terms: Terms,
    standing: Option<Bid>,
    /// Always legal; `None` when no raise is left.
    bid: Option<Bid>,
}

pub fn connect(app: &App) {
    on!(app, Picker::on_step_quantity, |app, by| step_to(app, Picker::of(app).with_more(by)));
    on!(app, Picker::on_step_face, |app, by| step_to(app, Picker::of(app).stepped(by)));
    on!(app, Picker::on_pick_face, |app, pips| {
        step_to(app, models::pick(&Face::ALL, pips - 1).and_then(|face| Picker::of(app).first_offer(face)));
    });
    on!(app, Picker::on_type, |app, key| type_key(app, key.chars().next().unwrap_or_default()));
}

/// Starts the picker on the lowest raise, or on a modest opening. Wild ones are half as likely as other faces.
pub fn offer(app: &App, terms: Terms, standing: Option<Bid>) {
    let picker = Picker { terms, standing, bid: None };
    let are_ones_cheap = standing.is_some() && matches!(terms.ones, Ones::Halving | Ones::Stars);
    let is_unwise = |bid: &Bid| bid.is_on_ones() && terms.has_wild_ones() && !are_ones_cheap;
    let lowest = terms.raises(standing).into_iter().min_by_key(is_unwise).map(|bid| bid.face);
    Picker { bid: lowest.and_then(|face| picker.first_offer(face)), ..picker }.show(app, String::new());
    pick(app, None);
}

/// `None` leaves the bid as it is.
pub fn pick(app: &App, bid: Option<Bid>) {
    let picker = Picker::of(app);
    app.ui.global::<ui::Picker>().set_typed("".into());
    Picker { bid: bid.or(picker.bid), ..picker }.show(app, String::new());
}

pub fn pick_face(app: &App, face: Face) {
    pick(app, Picker::of(app).first_offer(face));
}

/// The bid that the player means. If there is none, the picker says why.
pub fn bid(app: &mut App) -> Option<Move> {
    let (picker, typed, doubt) = (Picker::of(app), app.ui.global::<ui::Picker>().get_typed(), app.doubt());
    match (typed.trim(), doubt) {
        ("", Some(doubt)) => {
            complain(app, doubt);
            None
        }
        ("", None) => picker.bid.map(Move::Bid),
        (typed, _) => picker.read(typed).inspect_err(|cause| refuse(app, cause)).ok().map(Move::Bid),
    }
}

fn type_key(app: &App, key: char) {
    let (screen, picker) = (app.ui.global::<ui::Picker>(), Picker::of(app));
    let mut typed = String::from(screen.get_typed());
    if !screen.get_data().problem.is_empty() && key != char::from(Key::Backspace)
        || key == char::from(Key::Escape)
    {
        typed.clear();
    }
    match key {
        _ if key == char::from(Key::Backspace) => drop(typed.pop()),
        _ if typed.chars().count() == LONGEST_TYPED => {}
        '0'..='9' => typed.push(key),
        // Any sign may part the two numbers: a number pad has no x.
        _ if !typed.is_empty() && !typed.contains('×') => typed.push('×'),
        _ => {}
    }
    screen.set_typed(typed.as_str().into());
    let read = picker.read(&typed).ok();
    app.say(&read.map_or(typed, Bid::in_words));
    Picker { bid: read.or(picker.bid), ..picker }.show(app, String::new());
}

/// A challenge or a call of exact. If it cannot be made, the picker says why.
pub fn call(app: &App, call: Move) -> Option<Move> {
    let Picker { terms, standing, .. } = Picker::of(app);
    let checked = match (standing, call) {
        (None, Move::Challenge) => Err(tr!("nobody can challenge before the first bid")),
        _ => terms.check(standing, call).map_err(|illegal| illegal.to_string()),
    };
    checked.inspect_err(|cause| refuse(app, cause)).ok().map(|()| call)
}

pub fn refuse(app: &App, cause: &str) {
    complain(app, tr!("Not possible: {0}.", cause));
}

pub fn complain(app: &App, problem: String) {
    app.say(&problem);
    Picker::of(app).show(app, problem);
}

fn step_to(app: &App, bid: Option<Bid>) {
    pick(app, bid);
    let picker = Picker::of(app);
    let words = picker.bid.map(Bid::in_words).unwrap_or_default();
    app.say(&picker.rule().map_or(words.clone(), |rule| models::sentences([words, rule])));
}

impl Picker {
    fn of(app: &App) -> Self {
        let PickerData { terms, standing, chosen, .. } = app.ui.global::<ui::Picker>().get_data();
        let bid = |code: i32| Some(Bid { quantity: (code / 10) as u8, face: Face::new((code % 10) as u8)? });
        let terms = serde_json::from_str(&terms).unwrap_or(Rules::DUEL.terms(&[], false));
        Self { terms, standing: bid(standing), bid: bid(chosen) }
    }

    /// `by` places along the order of bids. Below the lowest raise, it is the lowest.
    fn stepped(&self, by: i32) -> Option<Bid> {
        let raises = self.terms.raises(self.standing);
        models::pick(&raises, (models::index_of(&raises, &self.bid?) + by).max(0))
    }

    /// Of the same face.
    fn with_more(&self, dice: i32) -> Option<Bid> {
        let quantity = u8::try_from(i32::from(self.bid?.quantity) + dice).ok().filter(|&it| it > 0)?;
        Some(Bid { quantity, ..self.bid? })
            .filter(|&bid| self.terms.check(self.standing, Move::Bid(bid)).is_ok())
    }

    /// The lowest raise. An opening starts a little under what the table should hold, to save a dozen taps.
    fn first_offer(&self, face: Face) -> Option<Bid> {
        let lowest = self.terms.lowest(self.standing, face)?;
        let modest = (f64::from(self.terms.dice) * self.terms.chance_of(face) * 0.8) as u8;
        Some(Bid { quantity: lowest.quantity.max(if self.standing.is_none() { modest } else { 0 }), face })
    }

    /// The rule that sets the lowest quantity of the chosen face, where it is not the usual one.
    fn rule(&self) -> Option<String> {
        let face = self.bid?.face;
        let lowest = self.terms.lowest(self.standing, face)?.quantity;
        let Some(standing) = self.standing else {
            return (self.terms.least_opening > 1).then(|| tr!("Open with {0} or more", lowest));
        };
        let (from, is_last_wild) = (standing.quantity, self.terms.has_wild_ones());
        Some(match (self.terms.ones, standing.is_on_ones(), face == Face::ONE) {
            (Ones::Halving, false, true) => tr!("To ones: half of {0}, rounded up, is {1}", from, lowest),
            (Ones::Halving, true, false) => tr!("From ones: twice {0}, plus one, is {1}", from, lowest),
            (Ones::Stars, false, true) => tr!("To ones: over half of {0}, so {1}", from, lowest),
            (Ones::Stars, true, false) => tr!("From ones: twice {0} is {1}", from, lowest),
            (Ones::UntilBid, _, true) if is_last_wild => tr!("After this bid, ones are not wild"),
            _ => return None,
        })
    }

    /// The raises on either side of the chosen one.
    fn ladder(&self) -> Vec<BidData> {
        let raises = self.terms.raises(self.standing);
        let chosen = self.bid.map_or(0, |bid| models::index_of(&raises, &bid) as usize);
        let first = chosen.saturating_sub(RUNGS / 2).min(raises.len().saturating_sub(RUNGS));
        let rung = |bid: &Bid| BidData {
            quantity: bid.quantity.into(),
            face: bid.face.pips().into(),
            words: bid.in_words().into(),
            ..BidData::default()
        };
        raises.iter().skip(first).take(RUNGS).map(rung).collect()
    }

    fn read(&self, typed: &str) -> Result<Bid, String> {
        let (quantity, face) = words::read(typed).map_err(|fault| fault.to_string())?;
        if !(1..=self.terms.most()).contains(&quantity) {
            return Err(tr!("the quantity is 1 to {0}", self.terms.most()));
        }
        let bid = Bid { quantity, face };
        self.terms.check(self.standing, Move::Bid(bid)).map(|()| bid).map_err(|illegal| illegal.to_string())
    }

    fn show(&self, app: &App, problem: String) {
        let &Self { terms, standing, bid } = self;
        let code =
            |bid: Option<Bid>| bid.map_or(0, |bid| i32::from(bid.quantity) * 10 + i32::from(bid.face.pips()));
        let offer = |face: Face| {
            let offered = bid.filter(|bid| bid.face == face).or(self.first_offer(face));
            let words = offered
                .map_or_else(|| tr!("Face {0}", face), |bid| tr!("Face {0}: {1}", face, bid.in_words()));
            Offer { quantity: offered.map_or(0, |bid| bid.quantity.into()), words: words.into() }
        };
        let screen = app.ui.global::<ui::Picker>();
        screen.set_offers(models::updated(screen.get_offers(), Face::ALL.map(offer).into()));
        screen.set_ladder(models::updated(screen.get_ladder(), self.ladder()));
        screen.set_data(PickerData {
            terms: json!(terms).to_string().into(),
            standing: code(standing),
            chosen: code(bid),
            face: bid.map_or(0, |bid| bid.face.pips().into()),
            words: bid.map(Bid::in_words).unwrap_or_default().into(),
            rule: self.rule().unwrap_or_default().into(),
            can_raise: bid.is_some(),
            can_challenge: standing.is_some(),
            has_exact: terms.exact != Exact::Off,
            can_lessen: self.with_more(-1).is_some(),
            can_add: self.with_more(1).is_some(),
            problem: problem.into(),
        });
    }
}
