//! The screen before and between matches: who is there, how they stand, and what is played next.

use std::rc::Rc;

use audio::{Cue, Scene};
use liars::rules::Rules;
use night::{Kind, Order, PersonId, Setup};
use slint::ComponentHandle;

use super::party::Party;
use super::{invitation, people, rules};
use crate::app::shell::{App, Place, Screen};
use crate::app::ui::{self, Phones, Question};
use crate::app::{felt, games, models, roster, standings};

/// Milliseconds without a guest, after which the screen says what to check.
const PATIENCE: u64 = 30_000;

pub struct Gathering {
    party: Rc<Party>,
    /// While another page changes them, the rules that it was given.
    lent: Option<Rules>,
    /// As last shown.
    present: Vec<PersonId>,
}

pub fn connect(app: &App) {
    on!(app, Phones::on_pick_game, |app, index| {
        if let Some(offer) = models::pick(&rules::offers(app), index) {
            app.change_settings(|settings| settings.game = offer.kind);
            Party::order(app, Order::Rules(Setup::of((offer.rules)(&app.settings))));
        }
    });
    on!(app, Phones::on_choose_rules, |it: Gathering, app| {
        let rules = *it.lent.insert(it.rules());
        app.change_settings(|settings| rules::lend(settings, rules));
        app.go(Place::Page(rules::offer_of(rules).rules_page));
    });
    on!(app, Phones::on_start, |app| {
        let Some(party) = Party::of(app) else { return };
        rules::tell_room(app, &party);
        match party.line.order(Order::Start(true)) {
            Ok(()) => super::hear(app),
            Err(obstacle) if app.screen() == ui::Screen::Phones => {
                roster::complain(app, &obstacle.in_words())
            }
            Err(obstacle) => app.mention(obstacle.in_words()),
        }
    });
}

impl Screen for Gathering {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Phones
    }

    fn title(&self) -> String {
        tr!("Games night")
    }

    fn enter(&mut self, app: &mut App) {
        app.audio.set_scene(Scene::Lobby);
        if let Some(lent) = self.lent.take() {
            let chosen = Some((rules::offer_of(lent).rules)(&app.settings)).filter(|&chosen| chosen != lent);
            chosen.into_iter().for_each(|chosen| Party::order(app, Order::Rules(Setup::of(chosen))));
        }
        rules::tell_room(app, &self.party);
        app.ui.global::<Phones>().set_is_overdue(false);
        self.present.clear();
        self.show(app);
        app.say(&self.describe(app));
        app.after(app.unscaled(PATIENCE), |app| {
            app.at(|it: &mut Self, app| app.ui.global::<Phones>().set_is_overdue(!it.has_guests()));
        });
    }

    fn describe(&self, app: &App) -> String {
        models::sentences([standings::in_words(app), invitation::in_words(app), self.company_in_words()])
    }

    fn back(&mut self, app: &mut App) {
        let has_begun = self.party.overview().is_some_and(|overview| overview.matches > 0);
        if self.party.line.server().is_none() || !(self.has_guests() || has_begun) {
            return app.go(Place::HOME);
        }
        let body = match has_begun {
            true => tr!("You can continue the night from the start screen."),
            false => tr!("Your guests would have to join again."),
        };
        let question = Question {
            title: tr!("Close the table?").into(),
            body: body.into(),
            no: tr!("Keep it open").into(),
            yes: tr!("Close it").into(),
            ..Question::default()
        };
        app.ask(question, |app, _| app.go(Place::HOME));
    }

    fn hear(&mut self, app: &mut App) {
        let before = self.present.clone();
        self.show(app);
        if self.present.len() > before.len() {
            app.audio.play(Cue::Dice);
            app.ui.global::<Phones>().set_is_overdue(false);
            app.ui.global::<ui::Kiosk>().invoke_touched();
        } else if self.present.len() < before.len() {
            // Another guest's cross has moved under the pointer.
            app.await_pause();
        }
        if self.present != before {
            app.say(&self.company_in_words());
        }
    }
}

impl Gathering {
    pub fn at(party: Rc<Party>) -> Self {
        Self { party, lent: None, present: Vec::new() }
    }

    fn rules(&self) -> Rules {
        self.party.overview().and_then(|overview| overview.rules.read().ok()).unwrap_or_default()
    }

    fn has_guests(&self) -> bool {
        self.party.tidings.borrow().people().any(|person| person.kind == Kind::Guest)
    }

    fn company_in_words(&self) -> String {
        roster::in_words(&Vec::from_iter(people::company(&self.party).iter().map(|it| it.person.player())))
    }

    fn show(&mut self, app: &mut App) {
        let (rules, company, offers) = (self.rules(), people::company(&self.party), rules::offers(app));
        let (offer, screen, mut settings) =
            (rules::offer_of(rules), app.ui.global::<Phones>(), app.settings.clone());
        let titles = offers.iter().map(|offer| games::of(offer.kind).title().into()).collect();
        screen.set_games(models::updated(screen.get_games(), titles));
        screen.set_game(offers.iter().position(|it| it.kind == offer.kind).unwrap_or(0) as i32);
        rules::lend(&mut settings, rules);
        screen.set_rules((offer.summary)(&settings, company.iter().filter(|it| it.is_next).count()));
        games::of(offer.kind).select(app);
        felt::explain(app, rules);
        people::show_roster(app, &self.party, *rules.seats().end());
        let present: Vec<PersonId> = company.iter().map(|it| it.person.id).collect();
        if std::mem::replace(&mut self.present, present) != self.present {
            let roster = app.ui.global::<ui::Roster>();
            roster.set_revision(roster.get_revision().wrapping_add(1));
            roster.set_introduction("".into());
            roster.set_problem("".into());
        }
    }
}
