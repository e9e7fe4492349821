//! Choosing a bid, by buttons or by typing.

use slint::ComponentHandle;
use slint::platform::Key;

use crate::app::models;
use crate::app::shell::App;
use crate::app::ui::{self, Offer, PickerData};
use crate::engine::dice::Face;
use crate::games::duel::{Bid, Move, Refusal};

/// Longer than any bid, so that a slip shows.
const LONGEST_TYPED: usize = 6;

/// It lives in the screen's own data, so that the table and the drills can both use it.
struct Picker {
    standing: Option<Bid>,
    /// Always legal; `None` when no raise is left.
    bid: Option<Bid>,
}

pub fn connect(app: &App) {
    on!(app, Picker::on_step_quantity, |app, by| step_to(app, Picker::of(app).with_more(by)));
    on!(app, Picker::on_step_face, |app, by| step_to(app, Picker::of(app).stepped(by)));
    on!(app, Picker::on_pick_face, |app, pips| {
        step_to(app, models::pick(&Face::ALL, pips - 1).and_then(|face| Picker::of(app).lowest(face)));
    });
    on!(app, Picker::on_type, |app, key| type_key(app, key.chars().next().unwrap_or_default()));
}

/// Starts the picker on the lowest raise.
pub fn offer(app: &App, standing: Option<Bid>) {
    Picker { standing, bid: Bid::above(standing).next() }.show(app, String::new());
    pick(app, None);
}

/// `None` leaves the bid as it is.
pub fn pick(app: &App, bid: Option<Bid>) {
    let picker = Picker::of(app);
    app.ui.global::<ui::Picker>().set_typed("".into());
    Picker { bid: bid.or(picker.bid), ..picker }.show(app, String::new());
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

pub fn challenge(app: &App) -> Option<Move> {
    let standing = Picker::of(app).standing;
    if standing.is_none() {
        refuse(app, &Refusal::NothingToChallenge.to_string());
    }
    standing.map(|_| Move::Challenge)
}

pub fn refuse(app: &App, cause: &str) {
    complain(app, tr!("Not possible: {0}.", cause));
}

fn complain(app: &App, problem: String) {
    app.say(&problem);
    Picker::of(app).show(app, problem);
}

fn step_to(app: &App, bid: Option<Bid>) {
    pick(app, bid);
    app.say(&Picker::of(app).bid.map(Bid::in_words).unwrap_or_default());
}

impl Picker {
    fn of(app: &App) -> Self {
        let (data, bid) =
            (app.ui.global::<ui::Picker>().get_data(), |index: i32| Bid::from_index(index.try_into().ok()?));
        Self { standing: bid(data.standing), bid: bid(data.chosen) }
    }

    fn raises(&self) -> impl Iterator<Item = Bid> {
        Bid::above(self.standing)
    }

    /// `by` places along the order of bids. Below the lowest raise, it is the lowest.
    fn stepped(&self, by: i32) -> Option<Bid> {
        let wanted = self.bid?.index() as i32 + by;
        self.raises().find(|bid| bid.index() as i32 >= wanted)
    }

    /// Of the same face.
    fn with_more(&self, dice: i32) -> Option<Bid> {
        let quantity = u8::try_from(i32::from(self.bid?.quantity()) + dice).ok()?;
        Bid::new(quantity, self.bid?.face()).filter(|&bid| Some(bid) > self.standing)
    }

    fn lowest(&self, face: Face) -> Option<Bid> {
        self.raises().find(|bid| bid.face() == face)
    }

    fn read(&self, typed: &str) -> Result<Bid, String> {
        let bid = typed.parse::<Bid>().map_err(|cause| cause.to_string())?;
        match self.standing {
            Some(standing) if bid <= standing => Err(Refusal::NotARaise { bid, standing }.to_string()),
            _ => Ok(bid),
        }
    }

    fn show(&self, app: &App, problem: String) {
        let Self { standing, bid } = self;
        let index = |bid: &Option<Bid>| bid.map_or(-1, |bid| bid.index() as i32);
        let offer = |face: Face| {
            let offered = bid.filter(|bid| bid.face() == face).or(self.lowest(face));
            let words = offered
                .map_or_else(|| tr!("Face {0}", face), |bid| tr!("Face {0}: {1}", face, bid.in_words()));
            Offer { quantity: offered.map_or(0, |bid| bid.quantity().into()), words: words.into() }
        };
        let screen = app.ui.global::<ui::Picker>();
        screen.set_offers(models::updated(screen.get_offers(), Face::ALL.map(offer).into()));
        screen.set_data(PickerData {
            standing: index(standing),
            chosen: index(bid),
            face: bid.map_or(0, |bid| bid.face().pips().into()),
            words: bid.map(Bid::in_words).unwrap_or_default().into(),
            can_raise: bid.is_some(),
            can_challenge: standing.is_some(),
            can_lessen: self.with_more(-1).is_some(),
            can_add: self.with_more(1).is_some(),
            problem: problem.into(),
        });
    }
}
