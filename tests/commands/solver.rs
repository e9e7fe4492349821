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
fn solve_takes_dudos_rules_for_ones() {
    let between = |ones| {
        let report = json(&["solve", "--dice", "1,1", "--ones", ones, "--within", "0.00001"]);
        let [least, most] = [0, 1].map(|end| report["opener_wins_between"][end].as_f64().unwrap());
        assert!(most - least <= 2e-5, "{report}");
        least - 1e-7..=most + 1e-7
    };
    assert!(between("wild").contains(&(160.0 / 327.0)));
    assert!(between("plain").contains(&(4.0 / 9.0)));
    // Each seat of the shipped strategy, which is made another way, hems in the value.
    let hard = json(&["bound", "--game", "dudo", "--rules", "dudo", "--dice", "1,1"]);
    let hemmed = 1.0 - hard["as_second"].as_f64().unwrap() - 2e-5..=hard["as_opener"].as_f64().unwrap();
    assert!(hemmed.contains(between("halving").start()));
}

#[test]
fn bound_gives_dudos_figures_and_names_a_bad_argument() {
    let report = json(&["bound", "--game", "dudo", "--rules", "wild", "--dice", "1,1"]);
    let [mean, as_opener, as_second] =
        ["best_response_wins", "as_opener", "as_second"].map(|name| report[name].as_f64().unwrap());
    assert!(as_opener >= 160.0 / 327.0 && as_second >= 167.0 / 327.0, "{report}");
    assert!(mean <= 0.51 && (as_opener + as_second - 2.0 * mean).abs() < 3e-6, "{report}");
    for (arguments, fault) in [
        (&["bound", "--dice", "1,1"][..], "need --game dudo"),
        (&["bound", "--game", "dudo", "--dice", "6,1"], "from 1 to 5"),
        (&["bound", "--game", "dudo", "--rules", "two-lives", "--dice", "1,1"], "a cup holds 5 dice"),
        (&["bound", "--game", "dudo", "--rules", "snyd", "--dice", "5,1"], "a cup holds 1 to 4 dice"),
        (&["bound", "--game", "dudo", "--rules", "wild,dice=2", "--dice", "3,1"], "a cup holds 1 to 2 dice"),
        (
            &["bound", "--game", "dudo", "--rules", "stars", "assets/strategy/snyd.bin"],
            "not a Stars strategy",
        ),
        (&["train", "unwritten", "--rules", "snyd"], "needs --game dudo"),
        (&["bound", "--game", "dudo", "assets/strategy/hard.bin"], "not a Dudo strategy"),
        (&["bound", "assets/strategy/heads-up.bin"], "not a Dice Duel strategy"),
        (&["solve", "--dice", "1,1", "--ones", "wild", "--wild-sixes"], "cannot be used with"),
    ] {
        let complaint = run(arguments, b"").unwrap_err();
        assert!(complaint.contains(fault), "{complaint}");
    }
}

#[test]
fn bound_reads_what_train_made_for_a_preset() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("weak").display().to_string();
    json(&["train", &file, "--game", "dudo", "--rules", "two-lives", "--stages", "1"]);
    let bound = ["bound", "--game", "dudo", "--rules", "two-lives", &file];
    let [weak, shipped] = [&bound[..], &bound[..5]].map(json);
    assert_eq!(weak["bounds"][0]["dice"], serde_json::json!([5, 5]));
    assert!(weak["best_response_wins"].as_f64() > Some(0.55), "{weak}");
    assert!(shipped["best_response_wins"].as_f64().unwrap() < 0.55, "{shipped}");
}

#[test]
fn train_for_dudo_carries_on_from_its_checkpoint() {
    let folder = tempfile::tempdir().unwrap();
    let [direct, resumed, checkpoint] =
        ["direct", "resumed", "checkpoint"].map(|name| folder.path().join(name).display().to_string());
    let train = |file, stages| {
        run(&["train", file, "--game", "dudo", "--stages", stages, "--checkpoint", &checkpoint], b"")
    };
    train(&direct, "1").unwrap();
    assert!(run(&["bound", "--game", "dudo", &checkpoint], b"").unwrap_err().contains("it is cut off"));
    assert!(train(&resumed, "2").unwrap_err().contains("begun with --stages 1"));
    train(&resumed, "1").unwrap();
    assert!(std::fs::read(&direct).unwrap() == std::fs::read(&resumed).unwrap());
    let weak = json(&["bound", "--game", "dudo", "--dice", "2,1", &direct]);
    assert!(weak["best_response_wins"].as_f64().unwrap() > 0.51, "{weak}");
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
    std::fs::write(&notes, b"DUELHARD2\0\0\0\0").unwrap();
    assert!(complaint(&["bound", &notes]).contains("notes: it is in an older format"));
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
