use super::lab::{json, run};

#[test]
fn the_tour_gives_each_table_of_a_tavern_its_chances() {
    let arguments =
        ["tour", "--tavern", "burrow", "--players", "random,hard", "--matches", "20", "--reviews", "2"];
    let players = &json(&arguments)["players"];
    assert_eq!([&players[0]["median_tables"], &players[1]["median_tables"]], [0, 3]);
    assert_eq!(players[1]["tables"][2]["id"], "burrow-3");
    assert!(run(&arguments, b"").unwrap().contains("half pass 3 of 3 tables"));
    assert!(run(&["tour", "--tavern", "cellar"], b"").unwrap_err().contains("cellar"));
}
