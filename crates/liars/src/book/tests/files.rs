use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib;

use super::*;
use crate::book::shipped::file;
use crate::solver::bytes::{BadBytes, Input, with_length};

/// A shelf with a sound checksum, whatever the `tables` are.
fn shelf_of(tables: &[u8]) -> Vec<u8> {
    [&tables[..8], &with_length(&compress_to_vec_zlib(tables, 1))].concat()
}

#[test]
fn the_shipped_files_are_small_and_read_back_unchanged() {
    assert!(Volume::ALL.map(|volume| file(volume).len()).iter().sum::<usize>() < 12_000_000);
    assert!(Volume::ALL.into_iter().all(|volume| shipped_file(volume).bytes() == file(volume)));
    let whole = shipped_file(Volume::Duel).solution(Matchup::DUEL).unwrap();
    let again = page::unpack(&page::pack(&whole.strategy.tables, &whole.variant), Matchup::DUEL).unwrap();
    assert!(again.strategy.tables == whole.strategy.tables);
}

#[test]
fn a_wrong_file_is_refused() {
    for (volume, other) in
        [(Volume::Duel, Volume::Dudo), (Volume::Dudo, Volume::Duel), (Volume::Snyd, Volume::Stars)]
    {
        let (whole, fault) = (file(volume), |bytes: &[u8]| Contents::read(bytes, volume).err());
        assert_eq!(fault(b""), Some(BadFile::Foreign));
        assert_eq!(fault(b"DUELHARD2\0\0\0\0"), Some(BadFile::Older));
        assert_eq!(fault(b"DUDOHARD1\0\0\0\0"), Some(BadFile::Older));
        assert_eq!(fault(file(other)), Some(BadFile::NotOf(volume)));
        assert_eq!(fault(&whole[..whole.len() - 1]), Some(BadBytes::CutOff.into()));
        assert_eq!(fault(&[whole, &[0]].concat()), Some(BadBytes::Damaged.into()));
    }
}

#[test]
fn a_damaged_page_is_refused_and_plays_sensibly_on_demand() {
    let (whole, random) =
        (shipped_file(Volume::Dudo).page(SMALL).unwrap(), &mut stream(Stream::Computer, Some(4)));
    let (tables, mut played) = (page::unpack(whole, SMALL).unwrap().strategy.tables, 0);
    for _ in 0..400 {
        let bytes = whole.to_vec().leak();
        bytes[random.random_range(0..whole.len())] = random.random();
        assert!(page::unpack(bytes, SMALL).ok().is_none_or(|solution| solution.strategy.tables == tables));
        if let Ok(solution) = page::unpack_on_demand(bytes, SMALL) {
            check_rounds(&solution, SMALL, 10);
            played += 1;
        }
    }
    assert!(played > 0);
}

#[test]
fn wrong_tables_under_a_sound_checksum_are_refused_or_still_legal() {
    let random = &mut stream(Stream::Computer, Some(2));
    for (volume, matchup) in
        [(Volume::Duel, Matchup::DUEL), (Volume::Dudo, SMALL), (Volume::SpotOn, Matchup::DARING)]
    {
        let first_shelf = Input(&shipped_file(volume).page(matchup).unwrap()[8..]).block().unwrap();
        let (whole, mut accepted) = (decompress_to_vec_zlib(first_shelf).unwrap(), 0);
        for _ in 0..300 {
            let mut bytes = whole.clone();
            bytes[random.random_range(0..whole.len())] = random.random();
            let Ok(Solution { variant, strategy }) = page::unpack(&shelf_of(&bytes), matchup) else {
                continue;
            };
            accepted += 1;
            for (line, table) in &strategy.tables {
                let legal = matchup.terms().moves(line.standing().map(|bid| variant.ladder[bid]));
                for row in (0..256).filter_map(|hand| table.row(hand)) {
                    assert_eq!(row.iter().map(|choice| choice.1).sum::<f32>(), 1.0);
                    assert!(row.iter().all(|choice| legal.contains(&variant.named(choice.0))));
                }
            }
        }
        assert!((1..300).contains(&accepted), "{accepted}");
    }
}

#[test]
fn a_page_that_would_fill_the_memory_is_refused() {
    // Zeros are empty tables, of 48 bytes each.
    let shelf = shelf_of(&vec![0; 48 << 15]);
    assert!(page::unpack(&shelf, Matchup::DUEL).is_ok());
    assert_eq!(page::unpack(&shelf.repeat(22), Matchup::DUEL).err(), Some(BadBytes::Damaged));
}
