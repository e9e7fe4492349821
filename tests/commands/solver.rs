use crate::lab::{json, run};

#[test]
fn solve_finds_four_ninths() {
    let report = json(&["solve", "--dice", "1,1"]);
    assert!((report["opener_wins"].as_f64().unwrap() - 4.0 / 9.0).abs() < 1e-6);
    assert!((report["best_response_wins"].as_f64().unwrap() - 0.5).abs() < 1e-6);
    assert!(run(&["solve", "--dice", "1,1"], b"").unwrap().starts_with("The opener wins 0.4444 "));
}

#[test]
fn solve_takes_wild_sixes() {
    let report = json(&["solve", "--dice", "1,1", "--wild-sixes", "--within", "0.001"]);
    assert!((report["opener_wins"].as_f64().unwrap() - 0.4864).abs() < 0.001);
}

#[test]
fn solve_names_a_bad_argument() {
    for dice in ["0,1", "1,6", "2", "1,1,1", "a,b", ""] {
        assert!(run(&["solve", "--dice", dice], b"").unwrap_err().contains("from 1 to 5"), "{dice}");
    }
    for within in ["0", "nan", "1"] {
        assert!(run(&["solve", "--dice", "1,1", "--within", within], b"").unwrap_err().contains("a share"));
    }
}

#[test]
fn train_carries_on_from_its_checkpoint_and_bound_agrees() {
    let folder = tempfile::tempdir().unwrap();
    let [direct, resumed, checkpoint] =
        ["direct", "resumed", "checkpoint"].map(|name| folder.path().join(name).display().to_string());
    let report = json(&["train", &direct, "--stages", "2"]);
    for stages in ["1", "2"] {
        json(&["train", &resumed, "--stages", stages, "--checkpoint", &checkpoint]);
    }
    assert!(std::fs::read(&direct).unwrap() == std::fs::read(&resumed).unwrap());
    assert_eq!(json(&["bound", &direct]), report);
}

#[test]
fn a_wrong_file_is_named_and_kept() {
    let folder = tempfile::tempdir().unwrap();
    let [notes, out, lost] =
        ["notes", "out", "missing/out"].map(|name| folder.path().join(name).display().to_string());
    std::fs::write(&notes, "someone's notes").unwrap();
    let complaint = |arguments: &[&str]| run(arguments, b"").unwrap_err();
    assert!(complaint(&["bound", &notes]).contains("notes: it is not a strategy file"));
    assert!(complaint(&["train", &out, "--checkpoint", &notes]).contains("notes: it is not a checkpoint"));
    assert!(complaint(&["train", &lost]).contains("cannot write"));
    assert_eq!(std::fs::read_to_string(&notes).unwrap(), "someone's notes");
}

#[cfg(unix)]
#[test]
fn an_endless_or_huge_input_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let [huge, pipe, out] =
        ["huge", "pipe", "out"].map(|name| folder.path().join(name).display().to_string());
    std::fs::File::create(&huge).unwrap().set_len((4 << 30) + 1).unwrap();
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    for (arguments, fault) in [
        (&["bound", "/dev/zero"][..], "limit of 32 MiB"),
        (&["show", "/dev/zero"], "limit of 2 MiB"),
        (&["review", "/dev/zero"], "limit of 2 MiB"),
        (&["odds", "--rolls", "1", "--points", "/dev/zero"], "limit of 2 MiB"),
        (&["train", &out, "--checkpoint", &huge], "limit of 4096 MiB"),
        (&["train", &out, "--checkpoint", &pipe], "not an ordinary file"),
        (&["train", &pipe], "not an ordinary file"),
    ] {
        let complaint = run(arguments, b"").unwrap_err();
        assert!(complaint.contains(fault), "{complaint}");
    }
}
