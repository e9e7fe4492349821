//! What the result screen says of a fight: the two pieces, and what each did.

use cast::Mood;
use engine::game::{Game, Viewer};
use engine::pair::Side;
use engine::record::Record;
use engine::replay::play_through;
use hex::Hex;
use slint::{ComponentHandle, Model};

use super::cast::Cast;
use crate::app::shell::App;
use crate::app::table;
use crate::app::ui::{Finalist, ResultData, Theme};

pub(super) fn dress(app: &mut App, record: &Record, result: &mut ResultData) {
    let Ok(game) = play_through::<Hex>(record) else { return };
    let (view, cast) = (game.view(Viewer::Onlooker), Cast::of(&record.players));
    let (near, colours) =
        (Side::of(table::near_seat(&record.players)), app.ui.global::<Theme>().get_pieces());
    let dress = |finalist: &mut Finalist, side: Side| {
        finalist.art = cast.likeness(side, Mood::Waiting).art;
        finalist.backing = colours.row_data(side.index()).unwrap_or_default();
    };
    dress(&mut result.near, near);
    dress(&mut result.far, near.other());
    let deeds = [near, near.other()].into_iter().filter_map(|side| view.deeds(side, &cast.names[side]));
    result.remark =
        [result.remark.to_string()].into_iter().chain(deeds).collect::<Vec<_>>().join("\n").into();
}
