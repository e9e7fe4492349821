//! `dice-lab review`.

use std::io::{self, Write};
use std::path::PathBuf;

use engine::credits::Credits;
use engine::game::{Game, Viewer};
use engine::replay::play_through;
use engine::seat::Seat;
use liars::analysis::{Rated, Verdict};
use liars::coach::{Decision, Outlook, Review};
use liars::rules::{Cost, Round, Rules, View};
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
    let review = Review::of(&view, &record.computers(), &credits, |_, _| true);
    if json {
        writeln!(out, "{}", as_json(&review.with_figures_against(&record.computers()), &view, &credits))?;
    } else {
        print(&review, view.rules, &credits, out)?;
    }
    Ok(())
}

fn as_json(review: &Review, view: &View, credits: &Credits) -> Value {
    let rated = |rated: &Rated| json!({"move": rated.action.to_string(), "chance": rounded(rated.chance)});
    let decision = |decision @ Decision { round, seat, played, analysis, .. }: &Decision| {
        let verdict = decision.verdict();
        json!({
            "round": round,
            "seat": seat,
            "name": credits.sitter(*seat, decision.step),
            "move": played.action.to_string(),
            "played": rounded(played.chance),
            "best": rounded(analysis.moves[0].chance),
            "loss": rounded(verdict.loss),
            "mark": verdict.mark,
            "bluff": verdict.is_bluff(),
            "best_moves": analysis.top().iter().map(rated).collect::<Value>(),
            "comment": decision.sentence(),
            "reason": verdict.reason().text(),
            "basis": analysis.basis(),
            "against_opponent": decision.verdict_against().map(against),
        })
    };
    let ending = |(number, (roll, round)): (usize, (usize, &Round))| {
        let (showdown, names) = (round.showdown()?, credits.names_at(roll + round.bids.len() + 1));
        let comment = format!("{} {}", narration::call(showdown, &names), narration::verdict(round, &names));
        Some(json!({"round": number, "winner": showdown.winner(), "comment": comment}))
    };
    let highlights = review.highlights(&Seat::ALL).into_iter().map(|it| {
        let index = review.decisions.iter().position(|decision| decision.step == it.decision.step);
        json!({"decision": index, "title": it.title()})
    });
    let player = |seat| {
        let summary = review.summaries[seat];
        json!({"name": credits.names()[seat], "luck": rounded(summary.luck), "error": rounded(summary.error)})
    };
    let point = |point: &Outlook| json!({"step": point.step, "first_wins": rounded(point.first_wins)});
    json!({
        "decisions": review.decisions.iter().map(decision).collect::<Value>(),
        "course": review.course.iter().map(point).collect::<Value>(),
        "players": review.summaries.seats().map(player).collect::<Value>(),
        "rounds": (1..).zip(view.rolled_rounds()).filter_map(ending).collect::<Value>(),
        "highlights": highlights.collect::<Value>(),
    })
}

fn against(verdict: Verdict) -> Value {
    json!({
        "played": rounded(verdict.played.chance),
        "best": rounded(verdict.best.chance),
        "best_move": verdict.best.action.to_string(),
        "reason": verdict.reason().text(),
    })
}

/// Further digits are only the search's rounding.
pub fn rounded(figure: f64) -> f64 {
    (figure * 1e6).round() / 1e6
}

fn print(review: &Review, rules: Rules, credits: &Credits, out: &mut impl Write) -> io::Result<()> {
    let names = credits.names();
    let rated = |rated: &Rated| format!("{} {}", rated.action, rated.chance_text());
    for round in review.decisions.chunk_by(|a, b| a.round == b.round) {
        writeln!(out, "Round {}", round[0].round)?;
        for decision @ Decision { seat, played, analysis, .. } in round {
            let best = analysis.top().iter().map(rated).collect::<Vec<_>>().join(", ");
            writeln!(
                out,
                "  {} [{}]: {} (best: {best})",
                credits.sitter(*seat, decision.step),
                analysis.position.hand.sorted(),
                rated(played)
            )?;
            if let Some(moment) = decision.moment() {
                writeln!(out, "    {}. {}", moment.title, moment.detail)?;
                if !analysis.position.rules.is_duel() {
                    writeln!(out, "    {}", decision.verdict().reason().text())?;
                }
            } else if decision.is_unlucky_bluff() {
                writeln!(out, "    {}", decision.sentence())?;
            }
        }
    }
    if review.course.is_empty() {
        return if review.decisions.is_empty() {
            writeln!(out, "No round has been played to its end.")
        } else {
            let success = match rules.cost {
                Cost::Life => "not losing a life",
                Cost::Shed => "putting a die away",
                Cost::Difference => "losing no dice",
                Cost::Die | Cost::Point(_) => "not losing a die",
            };
            writeln!(out, "\nThe figures are chances of {success} in that round, most of them estimates.")
        };
    }
    let rounds = review.course.chunk_by(|a, b| a.round == b.round).filter_map(<[Outlook]>::last);
    let course: Vec<String> = rounds.map(|point| point.chance_text(Seat::FIRST)).collect();
    writeln!(
        out,
        "\nChance that {} wins the match, at the start and after each round: {}",
        names[Seat::FIRST],
        course.join(", ")
    )?;
    names.seats().try_for_each(|seat| writeln!(out, "{}", review.summaries[seat].sentence(&names[seat])))
}
