//! The screen on which guests join, and the host sets the seats.

use std::rc::Rc;

use audio::{Cue, Scene};
use engine::player::Player;
use slint::ComponentHandle;
use tables::{Guest, Room};

use super::{OFFERS, Offer, invitation};
use crate::app::roster::{self, Roster, Sitter};
use crate::app::shell::{App, Party, Place, Screen, Seating};
use crate::app::ui::{self, Phones, Question, RosterEdit};
use crate::app::{games, models};

/// Milliseconds without a guest, after which the screen says what to check.
const PATIENCE: u64 = 30_000;

pub struct Gathering {
    party: Rc<Party>,
    /// Never empty.
    offers: Vec<&'static Offer>,
    roster: Roster,
}

pub fn connect(app: &App) {
    on!(app, Phones::on_edit_roster, |it: Gathering, app, edit, index, typed| it
        .edit(app, edit, index, &typed));
    on!(app, Phones::on_pick_game, |it: Gathering, app, index| {
        if let Some(offer) = models::pick(&it.offers, index) {
            app.change_settings(|settings| settings.game = offer.kind);
            it.show(app);
        }
    });
    on!(app, Phones::on_choose_rules, |it: Gathering, app| {
        let offer = it.offers[it.offer_index(app)];
        app.change_settings(|settings| settings.game = offer.kind);
        app.go(Place::Page(offer.rules_page));
    });
    on!(app, Phones::on_start, |app| app.at(Gathering::start));
}

impl Screen for Gathering {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Phones
    }

    fn title(&self) -> String {
        tr!("Play with phones")
    }

    fn enter(&mut self, app: &mut App) {
        app.audio.set_scene(Scene::Lobby);
        app.ui.global::<Phones>().set_is_overdue(false);
        self.take_attendance();
        self.show(app);
        app.say(&self.describe(app));
        // The animation speed scales a pause, and should not scale this one.
        app.after(PATIENCE * u64::from(app.settings.animation_speed) / 100, |app| {
            app.at(|it: &mut Self, app| {
                app.ui.global::<Phones>().set_is_overdue(it.party.server.read(Room::guests).is_empty())
            });
        });
    }

    fn describe(&self, app: &App) -> String {
        models::sentences([invitation::in_words(app), self.roster.in_words(&app.settings)])
    }

    fn back(&mut self, app: &mut App) {
        if self.party.server.read(Room::guests).is_empty() {
            return app.go_back();
        }
        let question = Question {
            title: tr!("Close the table?").into(),
            body: tr!("Your guests would have to join again.").into(),
            no: tr!("Keep it open").into(),
            yes: tr!("Close it").into(),
            ..Question::default()
        };
        app.ask(question, |app, _| app.go(Place::HOME));
    }

    fn hear(&mut self, app: &mut App) {
        let before = self.roster.sitters.len();
        self.take_attendance();
        self.show(app);
        if self.roster.sitters.len() > before {
            app.audio.play(Cue::Dice);
            app.ui.global::<Phones>().set_is_overdue(false);
            app.ui.global::<ui::Kiosk>().invoke_touched();
        }
        if self.roster.sitters.len() < before {
            // Another guest's cross has moved under the pointer.
            app.await_pause();
        }
        if self.roster.sitters.len() != before {
            self.roster.announce(app);
        }
    }
}

impl Gathering {
    /// After a match, everyone keeps their seat.
    pub fn open(app: &mut App) -> Result<Self, String> {
        let offered = games::offered(app);
        let offers: Vec<_> =
            OFFERS.iter().filter(|offer| offered.iter().any(|it| it.kind == offer.kind)).collect();
        let first = offers.first().ok_or_else(super::no_game)?;
        let seats = (first.rules)(&app.settings).seats();
        let party = app.hosting.party.clone().map_or_else(|| super::open(app, None), Ok)?;
        let guests = party.server.read(Room::guests);
        let sitter = |place| match place {
            tables::Place::Guest(id) => guests.iter().find(|guest| guest.id == id).map(sitter_of),
            tables::Place::Own(name) => Some(Sitter::Person(name)),
            tables::Place::Computer(name) => {
                party.players.borrow().iter().find(|it| it.name == name)?.computer.map(Sitter::Computer)
            }
            tables::Place::Open => None,
        };
        let mut places = party.server.read(Room::places);
        let turned = party.turned.take() % places.len().max(1);
        places.rotate_right(turned);
        let roster = Roster { sitters: places.into_iter().filter_map(sitter).collect(), seats };
        Ok(Self { party, offers, roster })
    }

    fn offer_index(&self, app: &App) -> usize {
        self.offers.iter().position(|offer| offer.kind == app.settings.game).unwrap_or(0)
    }

    fn guest_in(&self, sitter: &Sitter) -> Option<Guest> {
        let Sitter::Guest { name, .. } = sitter else { return None };
        self.party.server.read(Room::guests).into_iter().find(|guest| guest.name == *name)
    }

    /// Those who have gone lose their seats, and those who have come take the last ones.
    fn take_attendance(&mut self) {
        let mut present = self.party.server.read(Room::guests);
        self.roster.sitters.retain_mut(|sitter| {
            let Sitter::Guest { name, .. } = &sitter else { return true };
            let found = present.iter().position(|guest| guest.name == *name);
            found.map(|index| *sitter = sitter_of(&present.remove(index))).is_some()
        });
        self.roster.sitters.extend(present.iter().map(sitter_of));
    }

    fn edit(&mut self, app: &mut App, edit: RosterEdit, index: i32, typed: &str) {
        let sitter = usize::try_from(index).ok().and_then(|index| self.roster.sitters.get(index));
        if let Some(guest) =
            sitter.and_then(|sitter| self.guest_in(sitter)).filter(|_| edit == RosterEdit::Remove)
        {
            self.party.server.change(|room| room.remove(guest.id));
        }
        self.roster.edit(app, edit, index, typed);
        self.show(app);
    }

    /// On this screen and on the phones.
    fn show(&mut self, app: &mut App) {
        let (offer, screen) = (self.offers[self.offer_index(app)], app.ui.global::<Phones>());
        let rules = (offer.rules)(&app.settings);
        self.roster.seats = rules.seats();
        let place = |(sitter, player): (&Sitter, Player)| match sitter {
            Sitter::Person(_) => tables::Place::Own(player.name),
            Sitter::Computer(_) => tables::Place::Computer(player.name),
            Sitter::Guest { .. } => {
                self.guest_in(sitter).map_or(tables::Place::Open, |guest| tables::Place::Guest(guest.id))
            }
        };
        let players = self.roster.untuned(&app.settings);
        let places: Vec<_> = self.roster.sitters.iter().zip(players.clone()).map(place).collect();
        self.party.players.replace(players);
        let free = self.roster.seats.end().saturating_sub(places.len());
        self.party.server.change(|room| room.announce(&rules, places, free));

        let titles = self.offers.iter().map(|offer| games::of(offer.kind).title().into()).collect();
        screen.set_games(models::updated(screen.get_games(), titles));
        screen.set_game(self.offer_index(app) as i32);
        screen.set_rules((offer.summary)(&app.settings, self.roster.sitters.len()));
        games::of(offer.kind).explain_lobby(app);
        self.roster.show(app);
    }

    fn start(&mut self, app: &mut App) {
        self.take_attendance();
        self.show(app);
        let offer = self.offers[self.offer_index(app)];
        match self.roster.players(&app.settings, |level| (offer.computer)(&app.settings, level)) {
            Ok(players) => {
                let record = (games::of(offer.kind).new_record)(&app.settings, players);
                app.go(Place::Table(Seating::Gathered(record)));
            }
            Err(problem) => roster::complain(app, &problem),
        }
    }
}

fn sitter_of(guest: &Guest) -> Sitter {
    Sitter::Guest { name: guest.name.clone(), is_away: guest.is_away }
}
