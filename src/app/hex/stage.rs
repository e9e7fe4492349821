//! A view of the board and the two players as the screen draws it.

use cast::Mood;
use engine::dice::Face;
use engine::pair::Side;
use hex::{Cell, Combat, Phase, Position, STARTING_HP, View, Walk, geometry, speech};
use slint::ComponentHandle;

use super::cast::Cast;
use crate::app::models;
use crate::app::shell::App;
use crate::app::ui::{FighterData, HexBoard, HexCell, HexEffect, HexFighters, Piece, Place, Proclamation};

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
    Fall(Combat),
    Growth(u32),
}

impl Flash {
    fn hit(self) -> Option<Combat> {
        match self {
            Self::Damage(combat) if combat.damage() > 0 => Some(combat),
            _ => None,
        }
    }
}

fn place(cell: Cell) -> Place {
    let [x, y] = geometry::centre(cell);
    Place { x, y }
}

pub fn show(app: &App, view: &View, cast: &Cast, overlay: Overlay) {
    show_board(app, view, cast, overlay);
    show_fighters(app, view, cast, overlay);
}

fn show_board(app: &App, view: &View, cast: &Cast, Overlay { walk, hinted, flash }: Overlay) {
    let (position, names) = (&view.position, &cast.names);
    let cell = |cell: Cell| HexCell {
        at: place(cell),
        tile: position.tiles[cell] as i32,
        heart: position.hearts.contains(&Some(cell)),
        reachable: walk.is_some_and(|walk| walk.reaches(cell)),
        hinted: hinted == Some(cell),
        damage: walk.and_then(|walk| walk.damage_at(cell)).map(loss).unwrap_or_default().into(),
        label: speech::cell(view, walk, cell, names).into(),
    };
    let piece = |seat: Side| {
        let (fighter, is_target) = (position.fighters[seat], position.mover() != seat);
        let is_quiet = view.phase != Phase::Over && matches!(flash, Flash::None);
        Piece {
            at: place(fighter.cell),
            looks: cast.likeness(seat, mood(view, seat, flash)),
            tile: position.tiles[fighter.cell] as i32,
            guard: if is_target && is_quiet { position.defense(seat).in_figures().into() } else { "".into() },
            strikes: matches!(flash, Flash::Line(combat) if combat.attacker == seat),
            is_hit: flash.hit().is_some_and(|combat| combat.attacker != seat),
            has_fallen: fighter.hp == 0 && flash.hit().is_none(),
        }
    };
    let board = app.ui.global::<HexBoard>();
    board.set_extent(Place { x: geometry::WIDTH, y: geometry::HEIGHT });
    board.set_cells(models::updated(board.get_cells(), Cell::all().map(cell).collect()));
    board.set_pieces(models::updated(board.get_pieces(), Side::BOTH.map(piece).into()));
    board.set_target(place(position.fighters[position.mover().other()].cell));
    board.set_effect(effect(position, flash));
    board.set_proclamation(proclamation(view, cast, flash));
    let (bonus, next) = growth(position, flash).filter(|_| view.phase != Phase::Over).unwrap_or_default();
    board.set_bonus(bonus.into());
    board.set_next_bonus(next.into());
}

fn show_fighters(app: &App, view: &View, cast: &Cast, Overlay { walk, flash, .. }: Overlay) {
    let (position, names) = (&view.position, &cast.names);
    let at_stake = walk.and_then(|walk| walk.damage_at(walk.cell())).unwrap_or(0);
    let fighter = |seat: Side, shown: FighterData| FighterData {
        name: names[seat].as_str().into(),
        looks: cast.likeness(seat, mood(view, seat, flash)),
        hp: position.fighters[seat].hp as i32,
        full: position.most_hp().unwrap_or(STARTING_HP) as i32,
        at_stake: if position.mover() == seat { 0 } else { at_stake as i32 },
        is_capped: position.most_hp().is_some(),
        to_move: view.phase != Phase::Over && position.mover() == seat,
        dice: models::kept(
            shown.dice,
            models::list(
                position.fighters[seat].dice.iter().flat_map(|dice| dice.0).map(|it| it.pips().into()),
            ),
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
    fighters.set_first(fighter(Side::First, fighters.get_first()));
    fighters.set_second(fighter(Side::Second, fighters.get_second()));
}

fn mood(view: &View, seat: Side, flash: Flash) -> Mood {
    let mood_of = |has_won| if has_won { Mood::Winning } else { Mood::Losing };
    match (view.winner(), flash) {
        (Some(winner), _) => mood_of(winner == seat),
        (_, Flash::Line(combat)) if combat.attacker == seat => Mood::Challenging,
        (_, Flash::Damage(combat) | Flash::Fall(combat)) => {
            mood_of((combat.attacker == seat) == (combat.damage() > 0))
        }
        _ if view.position.mover() == seat => Mood::Thinking,
        _ => Mood::Waiting,
    }
}

/// A brawl's bonus, and what it will be next.
fn growth(position: &Position, flash: Flash) -> Option<(String, String)> {
    let (round, next) = position.next_growth()?;
    Some(match flash {
        Flash::Growth(bonus) => (format!("+{bonus}"), String::new()),
        _ => (format!("+{}", position.attack_bonus()), tr!("+{0} from round {1}", next, round)),
    })
}

fn proclamation(view: &View, cast: &Cast, flash: Flash) -> Proclamation {
    match (view.winner(), flash) {
        (Some(winner), _) => Proclamation {
            text: tr!("{0} wins!", cast.names[winner]).into(),
            caption: view.ending_title().unwrap_or_default().into(),
            winner: winner.index() as i32,
        },
        (_, Flash::Growth(bonus)) => Proclamation {
            text: tr!("Attack {0}", format!("+{bonus}")).into(),
            caption: tr!("Both hit harder from now on").into(),
            winner: -1,
        },
        _ => Proclamation::default(),
    }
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
        Flash::None | Flash::Fall(_) | Flash::Growth(_) => HexEffect::default(),
        Flash::Healing(seat, die, amount) => HexEffect {
            at: at(seat),
            number: format!("+{amount}").into(),
            healing_face: die.pips().into(),
            ..HexEffect::default()
        },
        Flash::Line(combat) => line(combat),
        Flash::Damage(combat) => HexEffect {
            number: if combat.damage() == 0 { tr!("Blocked") } else { loss(combat.damage()) }.into(),
            damage: combat.damage() as i32,
            ..line(combat)
        },
    }
}

fn loss(damage: u32) -> String {
    if damage == 0 { "0".to_owned() } else { format!("−{damage}") }
}
