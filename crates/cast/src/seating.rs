//! Which character each computer at a table is.

use engine::player::{Character, Computer, Level, Player, look_alike};

use super::{at, named};

/// The computer under its character's name, or else that of its level's first.
pub fn player(computer: Computer) -> Player {
    let who = computer.character.unwrap_or_else(|| at(computer.level)[0]);
    Player { computer: Some(computer), ..Player::person(who.name()) }
}

/// Gives each computer a character and its name, which nobody else at the table has.
///
/// It keeps the one that it has, or else takes a free one of its level, or else borrows from the
/// nearest level. A computer whose name is not from the cast is left as it is.
pub fn seat(players: &mut [Player]) {
    let is_cast = |it: &Player| it.computer.is_some() && (it.name.is_empty() || named(&it.name).is_some());
    let (mut waiting, others): (Vec<_>, Vec<_>) = players.iter_mut().partition(|it| is_cast(it));
    let mut free = Character::ALL.to_vec();
    free.retain(|who| !others.iter().any(|other| look_alike(&other.name, who.name())));
    // Every seat has its turn at each claim before any goes on to the next.
    for claim in [as_chosen, of_its_level, borrowed] {
        waiting.retain_mut(|player| {
            let Some(who) = claim(player, &free) else { return true };
            free.retain(|&other| other != who);
            player.name = who.name().to_owned();
            player.computer = player.computer.map(|it| Computer { character: Some(who), ..it });
            false
        });
    }
}

/// Computers to sit with `others`, who each look like a character and play as the level alone.
pub fn without_habits(level: Level, count: usize, others: &[Player]) -> Vec<Player> {
    let mut table: Vec<_> = others.iter().map(|other| Player::person(&other.name)).collect();
    table.resize(others.len() + count, Player { computer: Some(level.into()), ..Player::default() });
    seat(&mut table);
    let mut computers = table.split_off(others.len());
    for computer in computers.iter_mut().filter_map(|player| player.computer.as_mut()) {
        computer.character.take_if(|who| who.level() == level);
    }
    computers
}

fn as_chosen(player: &Player, free: &[Character]) -> Option<Character> {
    let computer = player.computer?;
    let by_name = Character::called(&player.name).filter(|who| who.level() == computer.level);
    computer.character.or(by_name).filter(|who| free.contains(who))
}

fn of_its_level(player: &Player, free: &[Character]) -> Option<Character> {
    let level = player.computer?.level;
    free.iter().copied().find(|who| who.level() == level)
}

/// Hester comes last, since all her talk is of learning how you play.
fn borrowed(player: &Player, free: &[Character]) -> Option<Character> {
    let level = player.computer?.level as u8;
    free.iter().copied().min_by_key(|&who| (who == Character::Hester, level.abs_diff(who.level() as u8)))
}
