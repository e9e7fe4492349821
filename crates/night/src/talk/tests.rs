use std::collections::HashSet;

use cast::Occasion::*;
use cast::{Character, Line, Talk};
use engine::game::{Game, Turn, Viewer};
use engine::player::{Level, Player};
use engine::random::{Stream, stream};
use engine::seat::Seat;
use liars::Liars;
use liars::rules::{
    Call, Cost, Cup, DuelOpener, DuelOptions, Position, Preset, Round, Rules, Showdown, Step, View,
};

use super::{Meeting, Moment, Past, Rivalry, Scene};

/// One moment of a match, and what was said at it.
struct Beat {
    moment: Moment,
    view: View,
    players: Vec<Player>,
    /// Who had won each earlier match.
    winners: Vec<Vec<String>>,
    remarks: Vec<(Seat, Line)>,
}

/// Ten matches, opened by each in turn. The people play as Normal does. Talk is given what `shown` makes
/// of the referee's view.
fn ten_matches(rules: Rules, table: &[Player], seed: u64, shown: impl Fn(View) -> View) -> Vec<Beat> {
    let [mut dice, mut random] = [Stream::Dice, Stream::Animation].map(|it| stream(it, Some(seed)));
    let (mut said, mut beats, mut winners) = (Talk::default(), Vec::new(), Vec::<Vec<String>>::new());
    let mut players = table.to_vec();
    for _ in 0..10 {
        let meeting = |winners: &Vec<String>| Meeting {
            has_won: players.iter().map(|it| Some(winners.contains(&it.name))).collect(),
            counts_for_score: true,
        };
        let meetings: Vec<_> = winners.iter().rev().map(meeting).collect();
        let past = Past { rivalries: Rivalry::all(&players, &meetings), is_whole: true };
        let mut game = Liars::start(rules, players.len());
        let mut talk = |moment, game: &Liars| {
            let view = shown(game.view(Viewer::Referee));
            let remarks =
                Scene { view: &view, players: &players, past: &past }.remarks(moment, &mut said, &mut random);
            beats.push(Beat { moment, view, players: players.clone(), winners: winners.clone(), remarks });
        };
        while game.turn() != Turn::Over {
            let Turn::Seat(seat) = game.turn() else {
                talk(Moment::BeforeRoll, &game);
                game.play(&game.draw(&mut dice)).unwrap();
                continue;
            };
            let computer = players[seat.index()].computer.unwrap_or(Level::Normal.into());
            game.play(&Liars::MIND.unwrap()(computer, &game.view(Viewer::Seat(seat)), &mut dice)[0]).unwrap();
            talk(Moment::AfterMove, &game);
            if !matches!(game.turn(), Turn::Seat(_)) {
                talk(Moment::AfterCount, &game);
            }
        }
        talk(Moment::AfterMatch, &game);
        winners.push(game.standing().winners().iter().map(|it| players[it.index()].name.clone()).collect());
        players.rotate_left(1);
    }
    beats
}

fn table(people: &[&str], rivals: &[Character]) -> Vec<Player> {
    let rivals = rivals.iter().map(|&who| cast::player(who.into()));
    people.iter().map(|name| Player::person(name)).chain(rivals).collect()
}

fn lines(beats: &[Beat]) -> impl Iterator<Item = &Line> {
    beats.iter().flat_map(|beat| &beat.remarks).map(|(_, line)| line)
}

const DUEL: Rules = DuelOptions { opener: DuelOpener::First, points_to_win: 3, round_limit: 5 }.rules();

/// The lines said, and the share of them that had been said before, to anyone.
fn repeats(rules: Rules, rivals: &[Character], seed: u64) -> (usize, f64) {
    let beats = ten_matches(rules, &table(&["Ana"], rivals), seed, |view| view);
    let (all, distinct) = (lines(&beats).count(), HashSet::<_>::from_iter(lines(&beats).map(|it| it.text)));
    (all, 1.0 - distinct.len() as f64 / all as f64)
}

fn trios() -> impl Iterator<Item = Vec<Character>> {
    let choices = (0..1u16 << Character::ALL.len()).filter(|choice| choice.count_ones() == 3);
    choices.map(|it| Character::ALL.into_iter().filter(|&who| it >> who as u8 & 1 == 1).collect())
}

fn check_repeats(rules: Rules, tables: impl Iterator<Item = Vec<Character>>, least_lines: usize) {
    let runs: Vec<_> = tables.zip(0..).map(|(rivals, seed)| repeats(rules, &rivals, seed)).collect();
    let mean = |of: fn(&(usize, f64)) -> f64| runs.iter().map(of).sum::<f64>() / runs.len() as f64;
    let worst = runs.iter().map(|it| it.1).fold(0.0, f64::max);
    let (lines, share) = (mean(|it| it.0 as f64), mean(|it| it.1));
    println!(
        "{} runs: {lines:.0} lines, {:.1}% repeats, at worst {:.1}%",
        runs.len(),
        100.0 * share,
        100.0 * worst
    );
    assert!(worst < 0.1 && runs.iter().all(|it| it.0 >= least_lines), "{runs:?}");
}

#[test]
fn under_a_tenth_of_ten_matches_lines_are_repeats() {
    check_repeats(Rules::DUDO, trios().step_by(31), 150);
    Preset::ALL[1..].iter().for_each(|preset| check_repeats(preset.rules, trios().step_by(120), 80));
    check_repeats(DUEL, Character::ALL.into_iter().map(|who| vec![who]), 45);
}

#[test]
#[ignore = "takes a minute"]
fn under_a_tenth_are_repeats_with_any_three() {
    check_repeats(Rules::DUDO, trios(), 150);
}

#[test]
#[ignore = "takes a minute"]
fn under_a_tenth_are_repeats_with_any_one() {
    for rules in [DUEL, Rules::DUDO] {
        check_repeats(rules, Character::ALL.repeat(20).into_iter().map(|who| vec![who]), 40);
    }
}

/// Every preset, with one person and three computers, and with three people and one.
fn many_tables() -> impl Iterator<Item = Vec<Beat>> {
    use Character::*;
    let tables = [table(&["Ana"], &[Pip, Odile, Greta]), table(&["Ana", "Ben", "Player 3"], &[Rufus])];
    let presets = Preset::ALL.iter().flat_map(move |preset| tables.clone().map(|it| (preset.rules, it)));
    let duels = [(DUEL, table(&["Persona 1"], &[Marlow])), (DUEL, table(&[], &[Tilly, Barnaby]))];
    presets.chain(duels).zip(0..).map(|((rules, table), seed)| ten_matches(rules, &table, seed, |it| it))
}

/// Whether the last three rounds ended in challenges that all went for or against one seat.
fn has_run(view: &View, side: fn(Showdown) -> Seat) -> bool {
    let showdowns = Vec::from_iter(view.rounds.iter().rev().take(4).filter_map(Round::showdown));
    let sides = Vec::from_iter(showdowns.iter().map(|&it| side(it)));
    showdowns.iter().all(|it| it.call == Call::Challenge)
        && sides.first().is_some_and(|first| sides.iter().take_while(|&it| it == first).count() == 3)
}

#[test]
fn no_big_moment_passes_in_silence() {
    let mut seen = HashSet::new();
    for beats in many_tables() {
        let (mut start, mut had_one) = (&beats[0].view, HashSet::new());
        for Beat { moment, view, remarks, .. } in &beats {
            let any = |holds: &dyn Fn(Seat) -> bool| view.dice.seats().any(holds);
            let big = match (moment, view.round().and_then(Round::showdown)) {
                (Moment::BeforeRoll, None) => {
                    had_one.clear();
                    Some("greeting")
                }
                (Moment::BeforeRoll, _) => {
                    any(&|it| view.has_match_point(it) && !start.has_match_point(it)).then_some("match point")
                }
                (Moment::AfterCount, Some(showdown)) => {
                    let on_one = view.dice.seats().filter(|&it| view.score[it] == 1);
                    let newly_on_one = on_one.filter(|&it| had_one.insert(it)).count();
                    let kinds = [
                        ("out", any(&|it| view.dice[it] == 0 && start.dice[it] > 0)),
                        ("exact", showdown.call == Call::Exact && showdown.is_caller_right()),
                        (
                            "last die",
                            newly_on_one > 0 && !view.rules.is_duel() && view.rules.cost != Cost::Shed,
                        ),
                        (
                            "bluff",
                            showdown.call == Call::Challenge && showdown.bid.quantity >= showdown.count + 4,
                        ),
                        ("streak", has_run(view, Showdown::loser) || has_run(view, Showdown::winner)),
                    ];
                    kinds.into_iter().find(|it| it.1).map(|it| it.0)
                }
                (Moment::AfterMatch, _) => Some("end"),
                _ => None,
            };
            assert!(big.is_none() || !remarks.is_empty(), "{big:?}: {view:?}");
            seen.extend(big);
            if *moment == Moment::BeforeRoll {
                start = view;
            }
        }
    }
    assert_eq!(seen.len(), 8, "{seen:?}");
}

#[test]
fn those_who_go_out_together_each_speak_of_their_own_fate() {
    let players = table(&["Ana"], &[Character::Pip, Character::Juniper]);
    let rules = Rules { dice: 1, ..Preset::named("spot-on").unwrap().rules };
    let position = Position {
        opener: Seat::ALL[2],
        bids: vec!["1x4".parse().unwrap()],
        ..Position::at_start(rules, &[1; 3], Cup::of("2"))
    };
    let mut game = Liars::at(&position, ["2", "3", "4"].map(Cup::of).into()).unwrap();
    game.play(&Step::Exact).unwrap();
    let scene = Scene { view: &game.view(Viewer::Onlooker), players: &players, past: &Past::default() };
    let (mut said, mut random) = (Talk::default(), stream(Stream::Animation, Some(1)));
    for _ in 0..10 {
        let remarks = scene.remarks(Moment::AfterCount, &mut said, &mut random);
        assert_eq!(Vec::from_iter(remarks.iter().map(|(_, line)| line.cue.occasion)), [GoesOut; 2]);
    }
}

#[test]
fn whoever_resigns_is_seen_off_once() {
    let (players, past) = (table(&["Ana"], &[Character::Pip, Character::Odile]), Past::default());
    let (mut game, mut random) = (Liars::start(Rules::DUDO, 3), stream(Stream::Dice, Some(1)));
    let mut after_roll_and = |steps: &[Step]| {
        game.play(&game.draw(&mut random)).unwrap();
        steps.iter().for_each(|step| game.play(step).unwrap());
        let scene = Scene { view: &game.view(Viewer::Onlooker), players: &players, past: &past };
        let remarks = scene.remarks(Moment::BeforeRoll, &mut Talk::default(), &mut random);
        Vec::from_iter(remarks.into_iter().map(|(_, line)| (line.cue.occasion, line.cue.name)))
    };
    assert_eq!(after_roll_and(&[Step::Resign(Seat::FIRST)]), [(SeesOut, Some("Ana".into()))]);
    assert_eq!(after_roll_and(&[Step::Bid("1x2".parse().unwrap()), Step::Challenge]), []);
}

fn is_true(Beat { view, players, winners, .. }: &Beat, me: Seat, Line { cue, .. }: &Line) -> bool {
    let name = |seat: Seat| &players[seat.index()].name;
    let is_meant = |&it: &Seat| cue.name.as_ref().map_or(name(it).contains(' '), |to| to == name(it));
    let other = view.dice.seats().find(is_meant);
    let beat = |a: Seat, b: Seat, won: &Vec<String>| won.contains(name(a)) && !won.contains(name(b));
    let wins = |a, b| winners.iter().filter(|won| beat(a, b, won)).count() as u32;
    let rounds = Vec::from_iter(view.rounds.iter().rev());
    let ends = Vec::from_iter(rounds.iter().filter_map(|it| it.showdown()));
    let is_caught = |it: &Showdown, seat| it.call == Call::Challenge && it.bidder == seat && !it.bid_holds();
    let faces =
        |round: &Round, seat| Vec::from_iter(round.bidding().filter(|it| it.0 == seat).map(|it| it.1.face));
    let is_seen = format!("{:?}", cue.occasion).starts_with("Sees");
    let Some(subject) = (if is_seen { other } else { Some(me) }) else { return false };
    match (cue.occasion, other) {
        (FirstMeeting, Some(_)) => winners.is_empty(),
        (WonLastMatch, Some(you)) => beat(me, you, winners.last().unwrap()),
        (LostLastMatch, Some(you)) => beat(you, me, winners.last().unwrap()),
        (Leads | Trails | IsLevel, Some(you)) => {
            let said = [Trails, IsLevel, Leads][(cue.score[0].cmp(&cue.score[1]) as i8 + 1) as usize];
            cue.score == [wins(me, you), wins(you, me)] && cue.occasion == said
        }
        (CatchesAgain, Some(you)) => {
            ends[0].caller == me && is_caught(&ends[0], you) && ends[1..].iter().any(|it| is_caught(it, you))
        }
        (TakesRevenge, Some(you)) => {
            [0, 1].map(|it| (ends[it].winner(), ends[it].loser())) == [(me, you), (you, me)]
        }
        (FirstMeeting | WonLastMatch | LostLastMatch | Leads | Trails | IsLevel, None) => false,
        (CatchesAgain | TakesRevenge, None) => false,
        (SeesSameFace, _) => faces(rounds[0], subject).first() == faces(rounds[1], subject).last(),
        (KeepsLosing | SeesLosingRun, _) => rounds[..3].iter().all(|it| !it.is_survived_by(subject)),
        (KeepsWinning | SeesWinningRun, _) => ends[..3].iter().all(|it| it.winner() == subject),
        (BluffsHugely | SeesHugeBluff, _) => {
            is_caught(&ends[0], subject) && ends[0].bid.quantity > ends[0].count + 2
        }
        (IsExact | SeesExact, _) => ends[0].caller == subject && ends[0].count == ends[0].bid.quantity,
        (HasOneLeft | SeesOneLeft, _) => view.score[subject] == 1 && rounds[0].change(subject) < 0,
        (GoesOut | SeesOut, _) => {
            view.dice[subject] == 0 && view.ranks[subject] > Some(1) && !view.is_safe(subject)
        }
        (IsSafe, _) => view.is_safe(me),
        (SeesSafe, _) => view.is_safe(subject) && !view.is_safe(me),
        (HasMatchPoint | SeesMatchPoint, _) => view.has_match_point(subject),
        (MissesExact, _) => ends[0].caller == me && ends[0].count != ends[0].bid.quantity,
        (WinsMatch, _) => view.ranks[me] == Some(1),
        (LosesMatch, you) => view.ranks[me] > Some(1) && you.is_some_and(|it| view.ranks[it] == Some(1)),
        _ => true,
    }
}

#[test]
fn what_is_said_is_true_and_nobody_is_called_by_a_default_name() {
    let mut heard = HashSet::new();
    for beat in many_tables().flatten() {
        for (seat, line) in &beat.remarks {
            assert!(is_true(&beat, *seat, line), "{seat:?} {line:?} {:?}", beat.view);
            assert!(!["Player", "Persona"].iter().any(|it| line.words().contains(it)), "{line:?}");
            let people = beat.players.iter().filter(|it| it.computer.is_none()).count();
            let is_recalled = matches!(line.cue.occasion, WonLastMatch | LostLastMatch | Leads | Trails);
            assert!(people == 1 || !is_recalled || line.text.contains("{0}"), "{line:?}");
            heard.insert(format!("{:?}", line.cue.occasion));
        }
    }
    let unheard = cast::Occasion::ALL.into_iter().filter(|it| !heard.contains(&format!("{it:?}")));
    assert_eq!(Vec::from_iter(unheard), []);
}

#[test]
fn talk_is_the_same_whatever_the_hidden_dice_are() {
    let redrawn = |mut view: View| {
        let latest = view.rounds.len().saturating_sub(1);
        if let Some(round) = view.rounds.get_mut(latest).filter(|round| round.ending.is_none()) {
            round.hands = round.dice.iter().map(|&dice| Some(Cup::roll(dice, &mut rand::rng()))).collect();
        }
        view
    };
    let table = table(&["Ana"], &[Character::Pip, Character::Marlow, Character::Tilly]);
    let (real, other) =
        (ten_matches(Rules::DUDO, &table, 1, |it| it), ten_matches(Rules::DUDO, &table, 1, redrawn));
    assert!(real.iter().zip(&other).any(|(real, other)| real.view != other.view));
    assert!(real.iter().map(|it| &it.remarks).eq(other.iter().map(|it| &it.remarks)));
}

#[test]
fn the_last_word_stands_when_it_is_asked_for_again() {
    let Beat { view, players, .. } =
        ten_matches(DUEL, &table(&["Ana"], &[Character::Pip]), 1, |it| it).pop().unwrap();
    let (mut said, mut random) = (Talk::default(), stream(Stream::Animation, Some(1)));
    let scene = Scene { view: &view, players: &players, past: &Past::default() };
    let [first, second] = [(); 2].map(|()| scene.remarks(Moment::AfterMatch, &mut said, &mut random));
    assert!(first.len() == 1 && first == second);
}
