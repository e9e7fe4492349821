//! Choosing a bid, by buttons or by typing.

use slint::ComponentHandle;

use crate::app::shell::App;
use crate::app::ui::{self, PickerData};
use crate::engine::dice::Face;
use crate::games::duel::{Bid, Move, Refusal};

/// It lives in the screen's own data, so that the table and the drills can both use it.
struct Picker {
    standing: Option<Bid>,
    /// Always legal; `None` when no raise is left.
    bid: Option<Bid>,
}

pub fn connect(app: &App) {
    on!(app, Picker::on_step_quantity, |app, by| step_to(app, Picker::of(app).stepped(6 * by)));
    on!(app, Picker::on_step_face, |app, by| step_to(app, Picker::of(app).stepped(by)));
    on!(app, Picker::on_pick_face, |app, pips| step_to(app, Picker::of(app).with_face(pips)));
    on!(app, Picker::on_edited, |app, text| {
        let picker = Picker::of(app);
        Picker { bid: picker.read(&text).ok().or(picker.bid), ..picker }.show(app, String::new());
    });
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

    /// As many dice as now, or one more if that face needs it.
    fn with_face(&self, pips: i32) -> Option<Bid> {
        let (face, quantity) = (Face::new(pips.try_into().ok()?)?, self.bid?.quantity());
        self.raises().find(|bid| bid.face() == face && bid.quantity() >= quantity)
    }

    fn read(&self, typed: &str) -> Result<Bid, String> {
        // Any one sign may part the two numbers: a number pad has no x, and nor has every layout.
        let (quantity, rest) =
            typed.trim().split_once(|it: char| !it.is_ascii_digit()).unwrap_or((typed, ""));
        let face = rest.trim_start().trim_start_matches(['x', 'X', '×', '*']);
        let bid = format!("{quantity}x{face}").parse::<Bid>().map_err(|cause| cause.to_string())?;
        match self.standing {
            Some(standing) if bid <= standing => Err(Refusal::NotARaise { bid, standing }.to_string()),
            _ => Ok(bid),
        }
    }

    fn show(&self, app: &App, problem: String) {
        let Self { standing, bid } = self;
        let index = |bid: &Option<Bid>| bid.map_or(-1, |bid| bid.index() as i32);
        let lowest = self.raises().next();
        app.ui.global::<ui::Picker>().set_data(PickerData {
            standing: index(standing),
            chosen: index(bid),
            quantity: bid.map_or(0, |bid| bid.quantity().into()),
            face: bid.map_or(0, |bid| bid.face().pips().into()),
            words: bid.map(Bid::in_words).unwrap_or_default().into(),
            can_raise: bid.is_some(),
            can_challenge: standing.is_some(),
            can_lessen: bid.map(Bid::quantity) > lowest.map(Bid::quantity),
            lowest_face: self.raises().map(|bid| bid.face().pips().into()).min().unwrap_or(1),
            lowest_face_here: lowest
                .filter(|it| Some(it.quantity()) == bid.map(Bid::quantity))
                .map_or(1, |it| it.face().pips().into()),
            problem: problem.into(),
        });
    }
}
