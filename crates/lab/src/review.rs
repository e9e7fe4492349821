//! `dice-lab review`.

mod dudo;

use std::io::{self, Write};
use std::path::PathBuf;

use engine::credits::Credits;
use engine::game::{Game, Viewer};
use engine::pair::{Pair, Side};
use engine::replay::play_through;
use liars::dudo::Dudo;
use liars::duel::Duel;
use liars::duel::coach::{Decision, Point, Rated, Review, RoundEnd, Verdict, review_against};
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
    if record.game == Dudo::NAME {
        return dudo::run(&record, json, out);
    } else if record.game != Duel::NAME {
        let title = (games::named(&record.game)?.title)();
        return Err(
            format!("{title} has no review; only {} and {} have one", Duel::title(), Dudo::title()).into()
        );
    }
    // The file shows every die to whoever can read it, so an unfinished round is reviewed too, but not a guest's.
    let is_with_phones = record.is_with_phones() || store::TicketFile::any_for(&arguments.file);
    let record = if is_with_phones { games::without_secrets(&record)? } else { record };
    let (view, credits) =
        (play_through::<Duel>(&record)?.view(Viewer::Referee), Credits::of::<Duel>(&record));
    let computers = Pair::from_fn(|seat| record.player(seat)?.computer.filter(|_| json));
    let review = review_against(&view, computers, &credits);
    if json {
        writeln!(out, "{}", as_json(&review, &credits))?;
    } else {
        print(&review, &credits, out)?;
    }
    Ok(())
}

fn as_json(review: &Review, credits: &Credits) -> Value {
    let names = Pair::of(&credits.names());
    let rated = |rated: &Rated| json!({"move": rated.action.to_string(), "chance": rounded(rated.chance)});
    let decision = |decision: &Decision| {
        json!({
            "round": decision.round,
            "seat": decision.seat,
            "name": credits.sitter(decision.seat.into(), decision.position),
            "move": decision.verdict.played.action.to_string(),
            "played": rounded(decision.verdict.played.chance),
            "best": rounded(decision.verdict.best.chance),
            "mark": decision.verdict.mark(),
            "bluff": decision.verdict.is_bluff(),
            "best_moves": decision.analysis.top().iter().map(rated).collect::<Value>(),
            "comment": decision.sentence(),
            "reason": decision.verdict.reason().text(),
            "basis": decision.verdict.basis(),
            "against_opponent": decision.against.map(against),
        })
    };
    let ending = |end: &RoundEnd| {
        let comment = end.sentence(&Pair::of(&credits.names_at(end.position)));
        json!({"round": end.round, "winner": end.outcome.winner(), "comment": comment})
    };
    let highlights = review.highlights(&Side::BOTH).into_iter().map(|it| {
        let index = review.decisions.iter().position(|decision| decision.position == it.decision.position);
        json!({"decision": index, "title": it.title()})
    });
    let player = |seat| {
        let summary = review.summaries[seat];
        json!({"name": names[seat], "luck": rounded(summary.luck), "error": rounded(summary.error)})
    };
    let point = |point: &Point| json!({"step": point.position, "first_wins": rounded(point.first_wins)});
    json!({
        "decisions": review.decisions.iter().map(decision).collect::<Value>(),
        "course": review.course.iter().map(point).collect::<Value>(),
        "players": Side::BOTH.map(player),
        "rounds": review.endings.iter().map(ending).collect::<Value>(),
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

fn print(review: &Review, credits: &Credits, out: &mut impl Write) -> io::Result<()> {
    let names = Pair::of(&credits.names());
    let rated = |rated: &Rated| format!("{} {}", rated.action, rated.chance_text());
    for round in review.decisions.chunk_by(|a, b| a.round == b.round) {
        writeln!(out, "Round {}", round[0].round)?;
        for decision @ Decision { seat, verdict, analysis, .. } in round {
            let best = analysis.top().iter().map(rated).collect::<Vec<_>>().join(", ");
            writeln!(
                out,
                "  {} [{}]: {} (best: {best})",
                credits.sitter((*seat).into(), decision.position),
                analysis.hand.sorted(),
                rated(&verdict.played)
            )?;
            if let Some(moment) = decision.moment() {
                writeln!(out, "    {}. {}", moment.title, moment.detail)?;
            } else if decision.is_unlucky_bluff() {
                writeln!(out, "    {}", decision.sentence())?;
            }
        }
    }
    let rounds = review.course.chunk_by(|a, b| a.round == b.round).filter_map(<[Point]>::last);
    let course: Vec<String> = rounds.map(|point| point.chance_text(Side::First)).collect();
    writeln!(
        out,
        "\nChance that {} wins the match, at the start and after each round: {}",
        names[Side::First],
        course.join(", ")
    )?;
    Side::BOTH
        .into_iter()
        .try_for_each(|seat| writeln!(out, "{}", review.summaries[seat].sentence(&names[seat])))
}
