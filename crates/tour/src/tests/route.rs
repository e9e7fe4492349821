use std::collections::BTreeSet;

use engine::player::{Character, Level, Player};
use engine::record::Record;
use engine::seat::Seat;
use text::Locale;

use super::{fresh, table};
use crate::{Gift, Star, Table, Tavern};

#[test]
fn the_tour_has_every_character_and_ends_each_tavern_with_its_champion() {
    for tavern in Tavern::all() {
        assert!(tavern.tables.last().unwrap().rivals().contains(&tavern.champion()), "{}", tavern.id);
        assert_eq!(tavern.lesson().rules.is_duel(), tavern.tables[0].rules.is_duel());
        assert!(tavern.tables.iter().all(|it| it.tavern() == tavern));
    }
    assert!(Character::ALL.iter().all(|who| Table::all().any(|table| table.rivals().contains(who))));
    assert_eq!(Table::all().map(|table| &table.id).collect::<BTreeSet<_>>().len(), Table::all().count());
    for table in Table::all() {
        assert!(table.feat.against.is_none_or(|who| table.rivals().contains(&who)), "{}", table.id);
        assert!(table.feat.against.is_none_or(|who| table.goal(Star::Feat).contains(who.name())));
    }
}

#[test]
fn the_texts_of_the_data_follow_the_language() {
    Locale::German.select();
    let tavern = &Tavern::all()[0];
    let texts = [tavern.name(), tavern.tables[0].title(), Gift::all().next().unwrap().name()];
    Locale::English.select();
    assert_eq!(texts, ["Der Dachsbau", "Am Herdfeuer", "Eichelbecher"]);
}

#[test]
fn every_try_is_known_again_from_its_file_and_the_opener_moves_round() {
    for table in Table::all() {
        let seats = table.rivals().len() + 1;
        let opener = |tries| {
            let text = fresh(&table.id, tries, 0).to_json();
            let record = Record::from_json(serde_json::from_str(&text).unwrap()).unwrap();
            assert_eq!(Table::of(&record), Some(table));
            assert_eq!(record.players[record.people()[0].index()].place, Some(Seat::FIRST));
            record.players[0].name.clone()
        };
        assert_eq!((0..seats as u32).map(opener).collect::<BTreeSet<_>>().len(), seats);
        assert_eq!(opener(0), "Ana");
    }
}

#[test]
fn a_record_with_other_rules_or_rivals_is_of_no_table() {
    let changes: [fn(&mut Record); 10] = [
        |it| it.event = None,
        |it| it.event = Some("tour/cellar-1".into()),
        |it| it.options = fresh("mill-3", 0, 0).options,
        |it| it.players.swap(1, 2),
        |it| it.players.truncate(2),
        |it| it.players.clear(),
        |it| it.players[2] = Player::person("Rufus"),
        |it| it.players[0].computer = Some(Level::Hard.into()),
        |it| it.players[2].computer.as_mut().unwrap().level = Level::Easy,
        |it| it.players[2].computer.as_mut().unwrap().bluff = Some(0),
    ];
    assert_eq!(Table::of(&fresh("mill-4", 0, 0)), Some(table("mill-4")));
    for (number, change) in changes.into_iter().enumerate() {
        let mut record = fresh("mill-4", 0, 0);
        change(&mut record);
        assert_eq!(Table::of(&record), None, "{number}");
    }
}
