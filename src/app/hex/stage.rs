//! A view of the board and the two players as the screen draws it.

use slint::ComponentHandle;

use crate::app::models;
use crate::app::shell::App;
use crate::app::ui::{FighterData, HexBoard, HexCell, HexEffect, HexFighters, Piece, Place};
use crate::engine::dice::Face;
use crate::games::hex::{Cell, Combat, Phase, Position, STARTING_HP, View, Walk, geometry, speech};
use crate::games::pair::{Pair, Side};

const PIECES: Pair<&str> = Pair(["knight", "wizard"]);

/// What is drawn over the board.
#[derive(Clone, Copy, Default)]
pub struct Overlay<'a> {
    pub walk: Option<&'a Walk>,
    pub hinted: Option<Cell>,
    pub flash: Flash,
}

#[derive(Clone, Copy, Default)]
pub enum Flash {
    #[default]
    None,
    Healing(Side, Face, u32),
    Line(Combat),
    Damage(Combat),
}

fn place(cell: Cell) -> Place {
    let [x, y] = geometry::centre(cell);
    Place { x, y }
}

pub fn show(app: &App, view: &View, names: &Pair<String>, Overlay { walk, hinted, flash }: Overlay) {
    let position = &view.position;
    let cell = |cell: Cell| HexCell {
        at: place(cell),
        tile: position.tiles[cell] as i32,
        heart: position.hearts.contains(&Some(cell)),
        reachable: walk.is_some_and(|walk| walk.reaches(cell)),
        hinted: hinted == Some(cell),
        damage: walk.and_then(|walk| walk.damage_at(cell)).map(loss).unwrap_or_default().into(),
        label: speech::cell(view, walk, cell, names).into(),
    };
    let piece = |seat: Side| Piece { at: place(position.fighters[seat].cell), art: PIECES[seat].into() };
    let board = app.ui.global::<HexBoard>();
    board.set_extent(Place { x: geometry::WIDTH, y: geometry::HEIGHT });
    board.set_cells(models::updated(board.get_cells(), Cell::all().map(cell).collect()));
    board.set_pieces(models::updated(board.get_pieces(), Side::BOTH.map(piece).into()));
    board.set_effect(effect(position, flash));

    let fighter = |seat: Side| FighterData {
        name: names[seat].as_str().into(),
        art: PIECES[seat].into(),
        hp: position.fighters[seat].hp as i32,
        full: STARTING_HP as i32,
        to_move: view.phase != Phase::Over && position.mover() == seat,
        dice: models::list(
            position.fighters[seat].dice.iter().flat_map(|dice| dice.0).map(|it| it.pips().into()),
        ),
        spoken: speech::fighter(position, seat, names).into(),
        combat: match (view.combats[seat], flash) {
            (Some(combat), _) => combat.lines(names).join("\n"),
            (None, Flash::Line(combat) | Flash::Damage(combat)) if combat.attacker == seat => {
                tr!("Attacking…")
            }
            (None, _) => String::new(),
        }
        .into(),
    };
    let fighters = app.ui.global::<HexFighters>();
    fighters.set_first(fighter(Side::First));
    fighters.set_second(fighter(Side::Second));
}

fn effect(position: &Position, flash: Flash) -> HexEffect {
    let at = |seat: Side| place(position.fighters[seat].cell);
    let line = |Combat { attacker, .. }| HexEffect {
        at: at(attacker.other()),
        from: at(attacker),
        line: true,
        ..HexEffect::default()
    };
    match flash {
        Flash::None => HexEffect::default(),
        Flash::Healing(seat, die, amount) => HexEffect {
            at: at(seat),
            number: format!("+{amount}").into(),
            healing_face: die.pips().into(),
            ..HexEffect::default()
        },
        Flash::Line(combat) => line(combat),
        Flash::Damage(combat) => HexEffect { number: loss(combat.damage()).into(), ..line(combat) },
    }
}

fn loss(damage: u32) -> String {
    if damage == 0 { "0".to_owned() } else { format!("−{damage}") }
}
