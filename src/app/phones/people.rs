//! Everyone at the night as the screens list them, and the leader's controls.

use engine::player::{MAX_NAME_LETTERS, Player, accept_name, default_name};
use engine::seat::Seat;
use night::news::{Attendee, Overview, Stage};
use night::{Kind, Night, Order, PersonId};
use serde_json::json;
use slint::ComponentHandle;

use super::party::Party;
use crate::app::shell::App;
use crate::app::ui::{self, GuestRow, NightData, Phones, Question, RosterEdit, RosterSeat, Watcher};
use crate::app::{models, roster};

/// In seconds, as the clock's button goes through them.
const CLOCKS: [u16; 5] = [120, 60, 30, 15, 0];

pub fn connect(app: &App) {
    on!(app, Phones::on_edit_roster, |app, edit, index, typed| {
        Party::of(app).into_iter().for_each(|party| self::edit(app, &party, edit, index, &typed));
        super::hear(app);
    });
    on!(app, Phones::on_remove, |app, id| Party::order(app, Order::Remove(PersonId(id.cast_unsigned()))));
    on!(app, Phones::on_pass_lead, |app, id| Party::order(app, Order::Pass(PersonId(id.cast_unsigned()))));
    on!(app, Phones::on_next_clock, |app| change(app, |now| {
        Order::Clock(CLOCKS.into_iter().find(|&seconds| seconds < now.clock).unwrap_or(CLOCKS[0]))
    }));
    on!(app, Phones::on_toggle_pause, |app| change(app, |now| Order::Pause(!now.is_paused)));
    on!(app, Phones::on_toggle_reactions, |app| change(app, |now| Order::Reactions(!now.shows_reactions)));
    on!(app, Phones::on_end_night, |app| ask_to_end(app));
}

fn change(app: &mut App, order: fn(&Overview) -> Order) {
    if let Some(overview) = Party::of(app).and_then(|party| party.overview()) {
        Party::order(app, order(&overview));
    }
}

fn ask_to_end(app: &mut App) {
    if Party::of(app).and_then(|party| party.overview()).is_none_or(|it| it.stage != Stage::Playing) {
        return Party::order(app, Order::End(true));
    }
    let question = Question {
        title: tr!("End the night?").into(),
        body: tr!("This match would not count in the standings.").into(),
        no: tr!("Keep playing").into(),
        yes: tr!("End the night").into(),
        ..Question::default()
    };
    app.ask(question, |app, _| {
        Party::order(app, Order::End(true));
        app.enter();
    });
}

/// Those who have not left.
pub fn company(party: &Party) -> Vec<Attendee> {
    party.tidings.borrow().attendees().iter().filter(|it| !it.person.has_left).cloned().collect()
}

/// `index` is a row's, or a new computer's level.
fn edit(app: &mut App, party: &Party, edit: RosterEdit, index: i32, typed: &str) {
    let company = company(party);
    let row = usize::try_from(index).ok().filter(|&row| row < company.len());
    let own = |change: &dyn Fn(&mut Night)| {
        _ = party.line.server().map(|it| it.change(|room| room.edit_night(change)))
    };
    let word = |level| json!(level).as_str().unwrap_or_default().to_owned();
    match (edit, row.map(|row| (row, &company[row].person))) {
        (RosterEdit::AddPerson, _) => {
            let nth =
                company.iter().filter(|it| it.person.kind == Kind::Window).count().min(Seat::ALL.len() - 1);
            let name = app.settings.names.get(nth).filter(|name| !name.is_empty()).cloned();
            let name = name.unwrap_or_else(|| default_name(Seat::ALL[nth]));
            let player = Player { face: app.store().face_of(&name), ..Player::person(&name) };
            own(&|night| _ = (!night.is_full()).then(|| night.admit(Kind::Window, &player)));
        }
        (RosterEdit::AddComputer, _) => {
            models::pick(&roster::LEVELS, index)
                .into_iter()
                .for_each(|level| Party::order(app, Order::Add(word(level))));
        }
        (RosterEdit::Remove, Some((_, person))) => Party::order(app, Order::Remove(person.id)),
        (RosterEdit::MoveUp, Some((_, person))) => own(&|night| night.move_up(person.id)),
        (RosterEdit::NextLevel, Some((_, person))) => match person.computer {
            Some(it) => {
                let next = roster::LEVELS[(it.level as usize + 1) % roster::LEVELS.len()];
                own(&|night| _ = night.recast(person.id, &word(next)))
            }
            None => Party::order(app, Order::Pass(person.id)),
        },
        (RosterEdit::NextCharacter, Some((row, person))) => {
            if let Some(who) = roster::next_character(&players(&company), row) {
                own(&|night| _ = night.recast(person.id, who.name()));
            }
        }
        (RosterEdit::Rename, Some((row, person))) => {
            let Ok(name) = accept_name(typed, tr!("Player {0}", row + 1)) else { return };
            let face = app.store().face_of(&name).or(person.face.clone());
            own(&|night| {
                _ = night.person_mut(person.id).map(|it| (it.name, it.face) = (name.clone(), face.clone()))
            });
        }
        (_, None) => {}
    }
}

fn players(company: &[Attendee]) -> Vec<Player> {
    company.iter().map(|it| it.person.player()).collect()
}

fn state(attendee @ Attendee { person, .. }: &Attendee, overview: &Overview) -> String {
    match person.computer {
        Some(computer) => computer.level.title(),
        None if attendee.is_away => tr!("Away"),
        None if person.sits_out => tr!("Sits out"),
        None if overview.leader == Some(person.id) => tr!("Leads"),
        None if overview.stage == Stage::Playing && attendee.seat.is_none() => tr!("Watches"),
        None if overview.stage != Stage::Playing && !attendee.is_next => tr!("Watches"),
        None if person.kind == Kind::Guest && overview.you.is_none() => tr!("On a phone"),
        None => tr!("Plays"),
    }
}

pub fn show_roster(app: &App, party: &Party, seats: usize) {
    let Some(overview) = party.overview() else { return };
    let (company, is_hosted, leads) = (company(party), party.line.server().is_some(), party.leads());
    let players = players(&company);
    let seat = |(row, attendee @ Attendee { person, .. }): (usize, &Attendee)| {
        let ui::Persona { name, art, colour } = models::persona(person);
        let may_lead = person.kind == Kind::Guest && overview.leader != Some(person.id);
        RosterSeat {
            initial: models::initial(&name),
            name,
            art,
            colour,
            is_computer: person.kind == Kind::Computer,
            has_other_character: is_hosted && roster::next_character(&players, row).is_some(),
            is_typed: is_hosted && person.kind == Kind::Window,
            typed: person.name.as_str().into(),
            detail: state(attendee, &overview).into(),
            is_tappable: (leads && may_lead) || (is_hosted && person.kind == Kind::Computer),
            is_movable: is_hosted,
            is_removable: leads && overview.you != Some(person.id),
            is_waiting: !attendee.is_next,
        }
    };
    let screen = app.ui.global::<ui::Roster>();
    screen.set_seats(models::updated(screen.get_seats(), company.iter().enumerate().map(seat).collect()));
    screen.set_places(company.len().max(seats) as i32);
    screen.set_longest_name(MAX_NAME_LETTERS as i32);
}

/// On whichever screen shows.
pub fn show(app: &App, party: &Party) {
    let Some(overview) = party.overview() else { return };
    let name_of = |id| overview.attendee(id).map(|it| models::persona(&it.person).name);
    let guest = |it: &Attendee| GuestRow {
        id: it.person.id.0.cast_signed(),
        who: models::persona(&it.person),
        detail: state(it, &overview).into(),
        may_lead: overview.leader != Some(it.person.id),
    };
    let guests = overview.people.iter().filter(|it| it.person.kind == Kind::Guest && !it.person.has_left);
    let watchers = (1..).zip(&overview.people).filter(|(_, it)| it.seat.is_none() && !it.is_away);
    let watchers = watchers.filter(|(_, it)| it.person.kind != Kind::Computer);
    let watchers = watchers.map(|(aside, it)| Watcher { who: models::persona(&it.person), aside });
    let screen = app.ui.global::<Phones>();
    screen.set_guests(models::updated(screen.get_guests(), guests.map(guest).collect()));
    screen.set_watchers(models::updated(screen.get_watchers(), watchers.collect()));
    screen.set_night(NightData {
        leads: party.leads(),
        leader: overview.leader.and_then(name_of).unwrap_or_default(),
        has_begun: overview.matches > 0,
        clock: overview.clock.into(),
        is_paused: overview.is_paused,
        shows_reactions: overview.shows_reactions,
        sits_out: overview.you.and_then(|id| overview.attendee(id)).is_some_and(|it| it.person.sits_out),
    });
}
