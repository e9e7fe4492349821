//! The cups, dice and cloths that the taverns give.

use slint::{ComponentHandle, Model};
use tour::{Gift, Journey, Kind, Step, Tavern};

use super::journey;
use crate::app::shell::{App, Screen};
use crate::app::table::seating::own_name;
use crate::app::ui::{self, Keepsake, Outfit, Rack};
use crate::app::{look, models};

pub struct Wardrobe;

pub fn connect(app: &App) {
    on!(app, Tour::on_wear, |_it: Wardrobe, app, kind, place| {
        let Some(kind) = models::pick(&Kind::ALL, kind) else { return };
        // The plain piece comes first.
        let tavern = usize::try_from(place - 1).ok().and_then(|place| Tavern::all().get(place));
        let gift = tavern.map(|tavern| Gift { tavern, kind });
        let journey = journey(app);
        if gift.is_none_or(|gift| journey.owns(gift)) {
            let step = Step::Wore(kind, tavern.map(|tavern| tavern.id.to_string()));
            app.store().note::<Journey>(&own_name(&app.settings), step);
            app.report_storage();
        }
        let Keepsake { name, condition, .. } = gift.map_or(plain(&journey, kind), |it| piece(&journey, it));
        let caption = if condition.is_empty() { name.into() } else { format!("{name}: {condition}") };
        app.say(&caption);
        show(app, caption);
    });
}

impl Screen for Wardrobe {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Outfit
    }

    fn title(&self) -> String {
        tr!("Outfit")
    }

    fn enter(&mut self, app: &mut App) {
        show(app, tr!("Each tavern gives a cup, dice and a cloth, for all your tables."));
    }
}

/// Puts on what the profile in use has chosen. A `tavern` lays its own cloth.
pub fn dress(app: &App, tavern: Option<&'static Tavern>) {
    let journey = journey(app);
    let of = |tavern: Option<&Tavern>| tavern.map(outfit_of).unwrap_or_default();
    app.ui.global::<ui::Theme>().set_outfit(Outfit {
        dice: of(journey.worn(Kind::Dice)).dice,
        cloth: of(tavern.or(journey.worn(Kind::Cloth))).cloth,
        ..of(journey.worn(Kind::Cup))
    });
}

fn outfit_of(tavern: &Tavern) -> Outfit {
    let place = Tavern::all().iter().position(|other| other == tavern).unwrap_or(0);
    Outfit { emblem: place as i32 + 1, ..look::outfit(&tavern.id) }
}

pub(super) fn piece(journey: &Journey, gift @ Gift { tavern, kind }: Gift) -> Keepsake {
    let is_owned = journey.owns(gift);
    Keepsake {
        name: gift.name().into(),
        condition: if is_owned { tr!("In your collection") } else { gift.condition() }.into(),
        kind: models::index_of(&Kind::ALL, &kind),
        outfit: outfit_of(tavern),
        is_plain: false,
        is_owned,
        is_worn: journey.worn(kind) == Some(tavern),
    }
}

fn plain(journey: &Journey, kind: Kind) -> Keepsake {
    let name = match kind {
        Kind::Cup => tr!("Leather cup"),
        Kind::Dice => tr!("Bone dice"),
        Kind::Cloth => tr!("Green felt"),
    };
    Keepsake {
        name: name.into(),
        kind: models::index_of(&Kind::ALL, &kind),
        is_plain: true,
        is_owned: true,
        is_worn: journey.worn(kind).is_none(),
        ..Keepsake::default()
    }
}

/// The shelves keep their elements, and so the focus.
fn show(app: &App, caption: String) {
    let (screen, journey) = (app.ui.global::<ui::Tour>(), journey(app));
    let shelf = |(place, kind): (usize, Kind)| {
        let gifts = Tavern::all().iter().map(|tavern| piece(&journey, Gift { tavern, kind }));
        let title = match kind {
            Kind::Cup => tr!("Cups"),
            Kind::Dice => tr!("Dice"),
            Kind::Cloth => tr!("Cloths"),
        };
        let shown = screen.get_shelves().row_data(place).unwrap_or_default().pieces;
        let pieces = models::updated(shown, [plain(&journey, kind)].into_iter().chain(gifts).collect());
        Rack { title: title.into(), pieces }
    };
    let shelves = Kind::ALL.into_iter().enumerate().map(shelf).collect();
    screen.set_shelves(models::updated(screen.get_shelves(), shelves));
    screen.set_caption(caption.into());
    dress(app, None);
}
