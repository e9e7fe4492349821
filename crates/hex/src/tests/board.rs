use engine::random::{Stream, stream};

use super::*;
use crate::geometry::{HEIGHT, WIDTH, centre, corners, pick};

#[test]
fn names_are_read_back_and_bad_ones_refused() {
    assert!(Cell::all().all(|each| cell(&each.to_string()) == each));
    assert_eq!((cell(" f5 ").axial(), cell("B1").axial()), ((5, 4), (1, 0)));
    for name in ["", "A", "A0", "A6", "G1", "1A", "A11", "é", "@1"] {
        assert!(Cell::try_from(name.to_owned()).unwrap_err().contains("A1 to F5"), "{name}");
    }
}

#[test]
fn neighbours_are_the_hexes_that_touch() {
    for (a, b) in Cell::all().flat_map(|a| Cell::all().map(move |b| (a, b))) {
        let touches = |[x, y]: &[f32; 2]| corners(b).iter().any(|[u, v]| (x - u).hypot(y - v) < 1e-4);
        let share_an_edge = corners(a).into_iter().filter(touches).count() == 2;
        assert_eq!(a.is_beside(b), share_an_edge, "{a} {b}");
        assert_eq!(a.neighbours().any(|next| next == b), share_an_edge, "{a} {b}");
    }
}

#[test]
fn keys_lead_where_they_point_and_stop_at_the_edge() {
    assert_eq!(named(Direction::ALL.map(|way| cell("C3").towards(way).unwrap())), "B3 D3 C2 D2 B4 C4");
    let [x, y] = centre(cell("C3"));
    let signs = Direction::ALL.map(|way| {
        let [u, v] = centre(cell("C3").towards(way).unwrap());
        (u.total_cmp(&x) as i8, v.total_cmp(&y) as i8)
    });
    assert_eq!(signs, [(-1, 0), (1, 0), (-1, -1), (1, -1), (-1, 1), (1, 1)]);
    assert_eq!(named(cell("A1").neighbours()), "B1 A2");
    assert_eq!(named(cell("F1").neighbours()), "E1 E2 F2");
}

#[test]
fn a_tap_goes_to_the_hex_drawn_there_right_up_to_its_corners() {
    for each in Cell::all() {
        let ([x, y], outline) = (centre(each), corners(each));
        for (index, [from_x, from_y]) in outline.into_iter().enumerate() {
            let [to_x, to_y] = outline[(index + 1) % 6];
            for along in [0.0, 0.01, 0.5, 0.99] {
                let (dx, dy) = (from_x + (to_x - from_x) * along - x, from_y + (to_y - from_y) * along - y);
                let at = |reach: f32| pick([x + dx * reach, y + dy * reach]);
                assert_eq!(at(0.999), Some(each));
                assert!(at(1.0).is_some(), "a crack beside {each}");
                assert!(at(1.001).is_none_or(|other| other.is_beside(each)));
            }
        }
    }
    for outside in [[0.05, 0.05], [1.0, 7.0], [WIDTH - 1.0, 1.0], [-3.0, 1.0], [f32::NAN, 1.0]] {
        assert_eq!(pick(outside), None);
    }
}

#[test]
fn the_extent_is_tight() {
    for (axis, size) in [WIDTH, HEIGHT].into_iter().enumerate() {
        let values = || Cell::all().flat_map(corners).map(|corner| corner[axis]);
        assert!(values().fold(f32::MAX, f32::min).abs() < 1e-5);
        assert!((values().fold(f32::MIN, f32::max) - size).abs() < 1e-5);
    }
}

#[test]
fn every_route_is_shortest_and_goes_around_the_opponent() {
    for blocked in Cell::all() {
        let others = Cell::all().filter(|&other| other != blocked);
        for (from, to) in others.clone().flat_map(|from| others.clone().map(move |to| (from, to))) {
            let route = from.route(to, blocked);
            assert_eq!(Some(route.len() as u8), from.distances(blocked)[to.index()]);
            let end = route.iter().fold(from, |here, &next| {
                assert!(here.is_beside(next) && next != blocked);
                next
            });
            assert_eq!(end, to);
        }
    }
    assert_eq!(cell("A1").distances(cell("F1"))[cell("F5").index()], Some(9));
}

#[test]
fn boards_are_mirrored_and_evenly_drawn() {
    let (mut tiles_seen, mut hearts_seen) = ([0.0_f64; 3], [0; 30]);
    let random = &mut stream(Stream::Dice, Some(1));
    for _ in 0..2000 {
        let Step::Setup(Setup { tiles, hearts }) = Hex::new(Options::default()).draw(random) else {
            panic!()
        };
        for each in Cell::all() {
            let (q, r) = each.axial();
            assert_eq!(each.mirrored().axial(), (5 - q, 4 - r));
            assert_eq!(tiles[each], tiles[each.mirrored()]);
            tiles_seen[tiles[each] as usize] += 0.5;
        }
        assert_eq!(hearts[0], hearts[1].mirrored());
        hearts_seen[hearts[0].index()] += 1;
    }
    let chi_squared: f64 = tiles_seen.iter().map(|count| (count - 10_000.0).powi(2) / 10_000.0).sum();
    assert!(chi_squared < 13.8, "{tiles_seen:?}");
    assert_eq!([hearts_seen[0], hearts_seen[29]], [0, 0]);
    assert!(hearts_seen[1..29].iter().all(|count| (40..110).contains(count)), "{hearts_seen:?}");
}

#[test]
fn an_unfair_board_is_refused() {
    let empty = Table(Hex::new(Options::default()));
    let with_hearts =
        |a, b| empty.refusal(Step::Setup(Setup { hearts: [cell(a), cell(b)], ..Table::setup() }));
    assert!(with_hearts("B2", "B3").starts_with("B2 and E4 must match"));
    assert!(with_hearts("B2", "B2").starts_with("B2 and E4 must match"));
    assert_eq!(with_hearts("A1", "F5"), "a heart needs a free hex, and A1 is taken");
    let mut setup = serde_json::to_value(Table::setup()).unwrap();
    setup["tiles"][0][1] = "attack".into();
    assert!(empty.refusal(Step::Setup(serde_json::from_value(setup).unwrap())).starts_with("B1 and E5"));
}
