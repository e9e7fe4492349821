//! `dice-lab review`.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use engine::credits::Credits;
use engine::game::{Game, Viewer};
use engine::player::Computer;
use engine::replay::play_through;
use engine::seat::Seat;
use indicatif::{ProgressBar, ProgressIterator};
use liars::analysis::{Analysis, Rated};
use liars::coach::{Decision, Event, Outlook, Review, decisions_by_round, is_own_move, meaning_of_figures};
use liars::rules::{Round, View};
use liars::{Liars, narration};
use serde_json::{Value, json};
use store::games;

use super::Outcome;

#[derive(clap::Args)]
pub struct Arguments {
    /// The record of a Dice Duel or Dudo match
    file: PathBuf,
}

pub fn run(arguments: &Arguments, json: bool, out: &mut impl Write) -> Outcome {
    let record = super::read_record(&arguments.file)?;
    if !Liars::NAMES.contains(&record.game.as_str()) {
        let title = (games::named(&record.game)?.title)();
        return Err(format!("{title} has no review; only Dice Duel and Dudo have one").into());
    }
    // The file shows every die to whoever can read it, so a duel's unfinished round is reviewed too, but not a guest's.
    let is_with_phones = record.is_with_phones() || store::TicketFile::any_for(&arguments.file);
    let record = if is_with_phones { games::without_secrets(&record)? } else { record };
    let viewer = if record.game == Liars::DUEL { Viewer::Referee } else { Viewer::Onlooker };
    let (view, credits) = (play_through::<Liars>(&record)?.view(viewer), Credits::of::<Liars>(&record));
    let (mut review, computers) = (Review::begin(&view, &Seat::ALL), record.computers());
    let rounds = decisions_by_round(&view, |seat, step| is_own_move(&credits, seat, step));
    // Each round is written as soon as it is known. On a terminal that is the sign of life.
    let bar = if io::stdout().is_terminal() {
        ProgressBar::hidden()
    } else {
        ProgressBar::new(view.rounds.len() as u64)
    };
    let mut separator = "";
    write!(out, "{}", if json { r#"{"decisions":["# } else { "" })?;
    for round in rounds.progress_with(bar) {
        round.iter().for_each(|decision| review.add(decision, &credits));
        if json {
            for decision in &round {
                write!(
                    out,
                    "{}{}",
                    std::mem::replace(&mut separator, ","),
                    of_decision(decision, &credits, &computers)
                )?;
            }
        } else {
            print_round(&round, &credits, out)?;
        }
        out.flush()?;
    }
    if json {
        writeln!(out, "],{}", &of_match(&review, &view, &credits).to_string()[1..])?;
    } else {
        print_match(&review, &view, &credits, out)?;
    }
    Ok(())
}

fn of_decision(
    decision @ Decision { round, seat, played, analysis, .. }: &Decision,
    credits: &Credits,
    computers: &[Option<Computer>],
) -> Value {
    let rated = |rated: &Rated| json!({"move": rated.action.to_string(), "chance": rounded(rated.figure())});
    let (verdict, position) = (decision.verdict(), &analysis.position);
    let is_person_in_duel = position.rules.is_duel() && computers[seat.index()].is_none();
    let opponent = computers[position.next_to_move().index()].filter(|_| is_person_in_duel);
    let against = |computer| {
        let analysis = Analysis::new(position, Some(computer));
        let verdict = analysis.judge(played.action)?;
        Some(json!({
            "played": rounded(verdict.played.figure()),
            "best": rounded(verdict.best.figure()),
            "best_move": verdict.best.action.to_string(),
            "reason": verdict.comment(),
        }))
    };
    json!({
        "round": round,
        "seat": seat,
        "name": credits.sitter(*seat, decision.step),
        "move": played.action.to_string(),
        "played": rounded(played.figure()),
        "best": rounded(verdict.best.figure()),
        "error": rounded(played.error),
        "loss": rounded(verdict.loss),
        "mark": verdict.mark,
        "title": verdict.title(),
        "bluff": verdict.is_bluff(),
        "best_moves": analysis.top().iter().map(rated).collect::<Value>(),
        "comment": verdict.comment(),
        "reason": verdict.comparison(),
        "basis": analysis.basis(),
        "against_opponent": opponent.and_then(against),
    })
}

fn of_match(review: &Review, view: &View, credits: &Credits) -> Value {
    let ending = |(number, (roll, round)): (usize, (usize, &Round))| {
        let (showdown, names) = (round.showdown()?, credits.names_at(roll + round.bids.len() + 1));
        let comment = format!("{} {}", narration::call(showdown, &names), narration::verdict(round, &names));
        Some(json!({"round": number, "winner": showdown.winner(), "comment": comment}))
    };
    let highlight =
        |(index, it): &(usize, Decision)| json!({"decision": index, "title": it.verdict().title()});
    let player = |seat| {
        let summary = review.summaries[seat];
        let luck = rounded(summary.luck.unwrap_or(0.0));
        json!({"name": credits.names()[seat], "luck": luck, "error": rounded(summary.error)})
    };
    let point = |Outlook { step, wins, .. }: &Outlook| {
        let wins: Vec<f64> = wins.iter().copied().map(rounded).collect();
        json!({"step": step, "first_wins": wins[0], "wins": wins})
    };
    json!({
        "course": review.course.iter().map(point).collect::<Value>(),
        "players": review.summaries.seats().map(player).collect::<Value>(),
        "rounds": (1..).zip(view.rolled_rounds()).filter_map(ending).collect::<Value>(),
        "highlights": review.highlights.iter().map(highlight).collect::<Value>(),
    })
}

/// Further digits are only the search's rounding.
pub fn rounded(figure: f64) -> f64 {
    (figure * 1e6).round() / 1e6
}

fn print_round(round: &[Decision], credits: &Credits, out: &mut impl Write) -> io::Result<()> {
    let rated = |rated: &Rated| format!("{} {}", rated.action, rated.figure_text());
    round.first().map_or(Ok(()), |first| writeln!(out, "Round {}", first.round))?;
    for decision @ Decision { seat, step, played, analysis, .. } in round {
        let best = analysis.top().iter().map(rated).collect::<Vec<_>>().join(", ");
        let (name, hand, verdict) =
            (credits.sitter(*seat, *step), analysis.position.hand.sorted(), decision.verdict());
        writeln!(out, "  {name} [{hand}]: {} (best: {best})", rated(played))?;
        if verdict.mark.is_some() {
            writeln!(out, "    {}. {}", verdict.title(), verdict.comment())?;
        }
    }
    Ok(())
}

fn print_match(review: &Review, view: &View, credits: &Credits, out: &mut impl Write) -> io::Result<()> {
    let names = credits.names();
    if review.summaries.iter().all(|it| it.decisions == 0)
        && view.rounds.iter().all(|it| it.showdown().is_none())
    {
        return writeln!(out, "No round has been played to its end.");
    }
    writeln!(out, "\n{}", meaning_of_figures(view.rules))?;
    let points = review.course.iter().filter(|point| ![Event::Roll, Event::Bid].contains(&point.event));
    let course: Vec<String> = points.map(|point| point.chance_text(Seat::FIRST)).collect();
    writeln!(
        out,
        "Chance that {} wins the match, at the start and after each round: {}",
        names[Seat::FIRST],
        course.join(", ")
    )?;
    names.seats().try_for_each(|seat| writeln!(out, "{}", review.summaries[seat].sentence(&names[seat])))
}
