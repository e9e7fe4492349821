//! `dice-lab review`, for a match of Dudo.

use std::io::{self, Write};

use engine::credits::{Credits, Maker};
use engine::game::{Game, Viewer};
use engine::record::Record;
use engine::replay::play_through;
use liars::dudo::Dudo;
use liars::dudo::coach::{Decision, Rated, review};
use serde_json::{Value, json};

use super::rounded;
use crate::Outcome;

pub fn run(record: &Record, json: bool, out: &mut impl Write) -> Outcome {
    let view = play_through::<Dudo>(record)?.view(Viewer::Referee);
    let computers: Vec<_> = record.players.iter().map(|player| player.computer).collect();
    let credits = Credits::of::<Dudo>(record);
    let decisions =
        review(&view, &computers, |seat, step| credits.maker(seat, step) != Maker::StandIn).decisions;
    if json {
        writeln!(
            out,
            "{}",
            json!({"decisions": decisions.iter().map(|it| as_json(it, &credits)).collect::<Value>()})
        )?;
    } else {
        print(&decisions, &credits, out)?;
    }
    Ok(())
}

fn as_json(decision: &Decision, credits: &Credits) -> Value {
    let rated = |rated: &Rated| json!({"move": rated.action.to_string(), "chance": rounded(rated.chance)});
    let Decision { round, seat, analysis, played, .. } = decision;
    json!({
        "round": round,
        "seat": seat,
        "name": credits.sitter(*seat, decision.position),
        "move": played.action.to_string(),
        "played": rounded(played.chance),
        "best": rounded(analysis.moves[0].chance),
        "loss": rounded(decision.loss()),
        "mark": decision.mark(),
        "bluff": decision.is_bluff(),
        "best_moves": analysis.top().iter().map(rated).collect::<Value>(),
        "comment": decision.sentence(),
        "reason": decision.reason(),
        "basis": analysis.basis(),
    })
}

fn print(decisions: &[Decision], credits: &Credits, out: &mut impl Write) -> io::Result<()> {
    let rated = |rated: &Rated| format!("{} {}", rated.action, rated.chance_text());
    for round in decisions.chunk_by(|a, b| a.round == b.round) {
        writeln!(out, "Round {}", round[0].round)?;
        for decision @ Decision { seat, analysis, played, .. } in round {
            let best = analysis.top().iter().map(rated).collect::<Vec<_>>().join(", ");
            let (name, hand) = (credits.sitter(*seat, decision.position), analysis.position.hand.sorted());
            writeln!(out, "  {name} [{hand}]: {} (best: {best})", rated(played))?;
            if let Some(mark) = decision.mark() {
                writeln!(out, "    {}. {}\n    {}", mark.title(), decision.sentence(), decision.reason())?;
            }
        }
    }
    if decisions.is_empty() {
        writeln!(out, "No round has been played to its end.")
    } else {
        writeln!(out, "\nThe figures are estimates of the chance of not losing a die in that round.")
    }
}
