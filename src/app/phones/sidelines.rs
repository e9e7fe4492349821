//! What goes on beside a match: the turn's clock, reactions and guesses.

use std::time::Duration;

use audio::Cue;
use night::guess::Guess;
use night::news::{Clock, Guessed, News, Reacted};
use night::{PersonId, Reaction};
use serde_json::{Value, json};
use slint::{ComponentHandle, Model, Timer, TimerMode};

use super::party::Party;
use crate::app::models;
use crate::app::shell::App;
use crate::app::ui::{Aside, ClockData, OfferData, Phones};

const REACTION_SHOWS: Duration = Duration::from_millis(2500);

pub fn connect(app: &App) {
    on!(app, Phones::on_react, |app, index| send(app, json!({"react": models::pick(&Reaction::ALL, index)})));
    on!(app, Phones::on_come_back, |app| send(app, json!({"back": true})));
    on!(app, Phones::on_guess, |app, is_true| {
        let bid = app.ui.global::<Phones>().get_offer().bid;
        send(app, json!({"guess": {"bid": bid.as_str(), "is_true": is_true}}));
    });
}

fn send(app: &App, message: Value) {
    Party::of(app).into_iter().for_each(|party| party.line.send(message.clone()));
}

pub fn follow(app: &mut App, party: &Party, news: &News) {
    let (screen, rows) = (app.ui.global::<Phones>(), party.tidings.borrow().attendees().len());
    match news {
        // The rows are those of the people, who may have moved up.
        News::Room(_) if screen.get_asides().row_count() != rows => {
            screen.set_asides(models::list((0..rows).map(|_| Aside::default())));
            party.reaction_timers.replace((0..rows).map(|_| Timer::default()).collect());
        }
        News::Clock(clock) => set_clock(app, party, *clock),
        &News::Reaction(Reacted { id, kind }) => react(app, party, id, kind),
        News::Count(_) => {
            screen.set_offer(OfferData::default());
            (0..screen.get_asides().row_count())
                .for_each(|row| change(&screen, row, |it| it.has_guessed = false));
        }
        News::Verdict(verdict) => {
            for &Guessed { id, points, .. } in &verdict.guesses {
                let score = |aside: &mut Aside| (aside.has_guessed, aside.points) = (true, points as i32);
                row_of(party, id).into_iter().for_each(|row| change(&screen, row, score));
            }
        }
        News::Offer(offer) => screen.set_offer(OfferData {
            bid: offer.bid.to_string().into(),
            if_true: offer.if_true as i32,
            if_false: offer.if_false as i32,
            ..screen.get_offer()
        }),
        &News::Guessed(Guess { bid, is_true }) => {
            let made = if is_true {
                tr!("Your guess: {0} is true.", bid.in_words())
            } else {
                tr!("Your guess: {0} is false.", bid.in_words())
            };
            app.say(&made);
            screen.set_offer(OfferData { made: made.into(), ..screen.get_offer() });
        }
        _ => {}
    }
}

fn row_of(party: &Party, id: PersonId) -> Option<usize> {
    party.tidings.borrow().people().position(|person| person.id == id)
}

fn change(screen: &Phones, row: usize, edit: impl FnOnce(&mut Aside)) {
    if let Some(mut aside) = screen.get_asides().row_data(row) {
        edit(&mut aside);
        screen.get_asides().set_row_data(row, aside);
    }
}

fn react(app: &App, party: &Party, id: PersonId, kind: Reaction) {
    let timers = party.reaction_timers.borrow();
    let Some((row, timer)) = row_of(party, id).and_then(|row| Some((row, timers.get(row)?))) else { return };
    // A whole room that laughs makes one sound.
    if !timers.iter().any(Timer::running) {
        app.audio.play(Cue::Reaction);
    }
    change(&app.ui.global(), row, |aside| aside.reaction = kind.art().into());
    let window = app.ui.as_weak();
    timer.start(TimerMode::SingleShot, REACTION_SHOWS, move || {
        window.upgrade().inspect(|window| change(&window.global(), row, |aside| aside.reaction = "".into()));
    });
}

fn set_clock(app: &App, party: &Party, clock: Option<Clock>) {
    let screen = app.ui.global::<Phones>();
    party.clock_timer.stop();
    let Some(Clock { left, of, warns, .. }) = clock else { return screen.set_clock(ClockData::default()) };
    let seconds = left.div_ceil(1000) as i32;
    if warns && !screen.get_clock().warns {
        app.audio.play(Cue::Hurry);
        app.say(&trn!("{n} second left", "{n} seconds left", seconds));
    }
    screen.set_clock(ClockData { left: seconds, of: (of / 1000) as i32, warns });
    app.start_timer(&party.clock_timer, Duration::from_millis(left.saturating_sub(1) % 1000 + 1), tick);
}

/// The room says how much is left when a pause ends.
fn tick(app: &mut App) {
    let (screen, party) = (app.ui.global::<Phones>(), Party::of(app));
    let clock = screen.get_clock();
    if let Some(party) = party.filter(|_| clock.left > 0 && !screen.get_night().is_paused) {
        screen.set_clock(ClockData { left: clock.left - 1, ..clock });
        app.start_timer(&party.clock_timer, Duration::from_secs(1), tick);
    }
}
