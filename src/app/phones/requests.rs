//! A guest asks for a seat, and whoever is at the window answers. Play goes on meanwhile.

use audio::Cue;
use night::Order;
use night::news::SeatRequest;
use slint::ComponentHandle;
use text::isolated;

use super::party::Party;
use crate::app::shell::App;
use crate::app::ui::{Phones, RequestData};
use crate::app::{models, ui};

pub fn connect(app: &App) {
    on!(app, Phones::on_answer, |app, number, is_granted| {
        let Some(party) = Party::of(app) else { return };
        let number = i32::cast_unsigned(number);
        match party.line.server() {
            _ if !is_granted => Party::order(app, Order::Decline(number)),
            Some(server) => {
                server.change(|room| room.grant(number)).iter().for_each(|it| app.mention(outcome(it)))
            }
            None => Party::order(app, Order::Grant(number)),
        }
        super::hear(app);
    });
}

fn outcome(request: &SeatRequest) -> String {
    let [name, was] = [&request.name, &request.was].map(|name| isolated(name));
    match request.is_substitute() {
        true => tr!("{0} took over from {1}.", name, was),
        false => tr!("{0} is back, on another phone.", name),
    }
}

/// One at a time, the oldest first.
pub fn show(app: &mut App, party: &Party) {
    let request = party.tidings.borrow().overview.as_ref().and_then(|it| it.requests.first().map(data));
    let request = request.unwrap_or_default();
    let screen = app.ui.global::<Phones>();
    let (number, is_new) = (request.number, request.number != screen.get_request().number);
    screen.set_request(request);
    if is_new {
        // A press that is on its way was meant for what stood there before.
        if number == 0 {
            app.await_pause();
            app.refocus();
        } else {
            app.await_reading();
            app.audio.play(Cue::Dice);
            app.ui.global::<ui::Kiosk>().invoke_touched();
        }
    }
}

fn data(request: &SeatRequest) -> RequestData {
    let [name, was] = [&request.name, &request.was].map(|name| isolated(name));
    let wish = match request.is_substitute() {
        true => tr!("{0} asks to take over from {1}.", name, was),
        false => tr!("{0} asks to go on with another phone.", name),
    };
    let check = tr!("That phone shows the number {0}, and would get the seat's dice.", request.number);
    let caution =
        if request.is_away { String::new() } else { tr!("The phone of {0} is still connected.", was) };
    let detail = models::sentences([check, caution]);
    RequestData { number: request.number.cast_signed(), wish: wish.into(), detail: detail.into() }
}
