//! The Ogg files. As statics, a program holds each once, though it both plays it and serves it to phones.

macro_rules! recordings {
    ($($folder:literal: $($item:ident $name:literal)*;)*) => {
        $($(pub static $item: &[u8] = include_bytes!(concat!("../../../assets/", $folder, "/", $name, ".ogg"));)*)*
    };
}

recordings! {
    "music": FINAL_TWO "final-two" KNOCKOUT "knockout" LAST_DIE "last-die" LOBBY "lobby"
        MATCH_POINT "match-point" PALIFICO "palifico" TABLE "table";
    "sounds": BID "bid" CHALLENGE "challenge" COUNT "count" DICE "dice" HEAL "heal" HIT "hit" HURRY "hurry"
        KNOCK "knock" KNOCKED_OUT "knocked_out" LOSS "loss" MATCH_LOST "match_lost"
        MATCH_POINT_CUE "match_point" MATCH_WON "match_won" REACTION "reaction" REVEAL "reveal" SHAKE "shake"
        STEP "step" WIN "win";
}
