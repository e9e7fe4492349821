use std::io::{self, ErrorKind};

use super::*;

fn names_in(home: &Home) -> Vec<String> {
    let files = fs::read_dir(home.0.path()).unwrap();
    let mut names: Vec<_> = files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn what_killed_writers_left_goes_and_a_live_draft_and_a_persons_files_stay() {
    let home = Home::new();
    let kept = [".draft-0000000000living", ".draft-letter", ".draft-notes.txt", "match.json"];
    for name in kept.into_iter().chain([".draft-0123456789abcdef"]) {
        home.put(name, "Dear Ann");
    }
    home.put(".draft-aB3xY9", "{\"format\": 1");
    home.put(".draft-Zz91kQ", "");
    let living = fs::File::open(home.path(kept[0])).unwrap();
    living.lock().unwrap();
    drop(RecordFile::claim(&home.path("match.json")).unwrap());
    assert_eq!(names_in(&home), kept);
}

#[test]
fn a_rename_is_tried_again_while_the_file_is_held_and_not_for_ever() {
    let attempts = |fault: ErrorKind, failures: usize| {
        let mut made = 0;
        let outcome = disk::patiently(disk::is_rename_held, || {
            made += 1;
            if made > failures { Ok(()) } else { Err(io::Error::from(fault)) }
        });
        outcome.map(|()| made).map_err(|_| made.min(2))
    };
    assert_eq!(attempts(ErrorKind::PermissionDenied, 1), Ok(2));
    assert_eq!(attempts(ErrorKind::StorageFull, 1), Err(1));
    assert_eq!(attempts(ErrorKind::ResourceBusy, usize::MAX), Err(2));
}
