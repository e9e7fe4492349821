//! Pipes, devices, links, modes and file systems that refuse things.

use std::io;
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};

use super::*;

fn make_pipe(path: &Path) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    assert!(std::process::Command::new("mkfifo").arg(path).status().unwrap().success());
}

fn link_to_pipe(path: &Path) {
    let pipe = path.with_file_name("pipe");
    make_pipe(&pipe);
    symlink(pipe, path).unwrap();
}

/// Does all that a window does, and returns all that it is told.
fn a_whole_sitting(home: &Home) -> String {
    let mut store = home.window();
    let mut told = Vec::from_iter(read_kiosk(Some(home.0.path())).err());
    store.load_settings();
    store.save_settings(&muted());
    let id = add(&mut store, &sample(2));
    told.extend(history(&store).problems);
    assert_eq!(store.archive().newest_unfinished().unwrap().id, id);
    told.extend(store.delete(&id).and_then(|deleted| store.undo_delete(&deleted)).err());
    assert_eq!(store.load(&id), Ok(sample(2)));
    store.close();
    told.iter().map(Problem::to_string).chain(notices(&mut store)).collect()
}

#[test]
fn a_pipe_anywhere_is_named_and_never_opened() {
    for make in [make_pipe, link_to_pipe] {
        for name in
            [".lock", ".recent", ".played", "settings.json", "profiles.json", "kiosk.toml", "matches/a.json"]
        {
            let home = Home::new();
            make(&home.path(name));
            let told = a_whole_sitting(&home);
            assert!(told.contains(&format!("{name}: it is not an ordinary file")), "{name}: {told}");
            assert!(home.path(name).metadata().unwrap().file_type().is_fifo());
        }
        for folder in ["matches", "deleted"] {
            let home = Home::new();
            make(&home.path(folder));
            assert!(a_whole_sitting(&home).contains("a file stands where a folder should be"), "{folder}");
        }
        for harmless in [".draft", "matches/.draft", "deleted/20200101-000000-0.json"] {
            let home = Home::new();
            make(&home.path(harmless));
            assert_eq!(a_whole_sitting(&home), "");
        }
    }
}

#[test]
fn a_pipe_is_neither_imported_nor_exported_onto() {
    for make in [make_pipe, link_to_pipe] {
        let home = Home::new();
        let path = home.path("out.json");
        make(&path);
        let exported = export(&sample(4), ExportFormat::Json, &path);
        for problem in [exported.unwrap_err(), home.window().archive().examine(&path, None).unwrap_err()] {
            assert!(problem.to_string().ends_with("it is not an ordinary file"));
        }
    }
}

#[test]
fn a_rewritten_file_keeps_its_mode() {
    for (linked, mode) in [(false, 0o600), (true, 0o600), (false, 0o664)] {
        let home = Home::new();
        let names = ["settings.json", "matches/a.json", "out.json"];
        for (name, text) in names.into_iter().zip(["{}", &sample(1).to_json(), ""]) {
            let path = home.put(name, text);
            fs::set_permissions(&path, fs::Permissions::from_mode(mode)).unwrap();
            if linked {
                fs::rename(&path, path.with_extension("real")).unwrap();
                symlink(path.with_extension("real"), path).unwrap();
            }
        }
        home.window().save_settings(&muted());
        home.window().save(&mut MatchId::of_file("a.json".into()).unwrap(), &sample(2));
        export(&sample(4), ExportFormat::Json, &home.path("out.json")).unwrap();
        for (name, news) in names.into_iter().zip(["muted", "2x4", "2x4"]) {
            let path = home.path(name);
            assert!(home.text(name).contains(news));
            assert_eq!(
                (path.metadata().unwrap().permissions().mode() & 0o777, path.is_symlink()),
                (mode, linked)
            );
        }
    }
}

#[test]
fn a_refusal_to_sync_is_no_failure_but_lost_data_is() {
    let passes = |code| disk::unless_refused(Err(io::Error::from_raw_os_error(code))).is_ok();
    let (invalid, not_a_terminal, unsupported_on_macos, input_output, no_space) = (22, 25, 45, 5, 28);
    assert_eq!([invalid, not_a_terminal, unsupported_on_macos].map(passes), [true; 3]);
    assert_eq!([input_output, no_space].map(passes), [false; 2]);
}

/// macOS has no such names.
#[cfg(target_os = "linux")]
#[test]
fn names_need_not_be_utf8() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    let home = Home::new();
    let directory = home.0.path().join(OsStr::from_bytes(b"caf\xe9"));
    let name = OsStr::from_bytes(b"\xff.json");
    let path = directory.join("matches").join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    export(&sample(1), ExportFormat::Json, &path).unwrap();
    let mut store = Store::open(Some(directory));
    add(&mut store, &on_day(0, 1));
    store.save(&mut MatchId::of_file(name.into()).unwrap(), &sample(2));
    assert_eq!(store.load(&store.archive().newest_unfinished().unwrap().id), Ok(sample(2)));
}
