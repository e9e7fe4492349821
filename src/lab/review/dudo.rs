//! `dice-lab review`, for a match of Dudo.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::rounded;
use crate::engine::game::{Game, Viewer};
use crate::engine::record::Record;
use crate::engine::replay::play_through;
use crate::engine::seat::{BySeat, Seat};
use crate::games::dudo::Dudo;
use crate::games::dudo::coach::{Decision, Rated, review};
use crate::lab::Outcome;

pub fn run(record: &Record, json: bool, out: &mut impl Write) -> Outcome {
    let view = play_through::<Dudo>(record)?.view(Viewer::Referee);
    let seats: Vec<Seat> = view.dice.seats().collect();
    let computers: Vec<_> = seats.iter().map(|&seat| record.player(seat)?.computer).collect();
    let decisions = review(&view, &computers, &seats).decisions;
    if json {
        writeln!(out, "{}", json!({"decisions": decisions.iter().map(as_json).collect::<Value>()}))?;
    } else {
        print(&decisions, &record.names(), out)?;
    }
    Ok(())
}

fn as_json(decision: &Decision) -> Value {
    let rated = |rated: &Rated| json!({"move": rated.action.to_string(), "chance": rounded(rated.chance)});
    let Decision { round, seat, analysis, played, .. } = decision;
    json!({
        "round": round,
        "seat": seat,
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

fn print(decisions: &[Decision], names: &BySeat<String>, out: &mut impl Write) -> io::Result<()> {
    let rated = |rated: &Rated| format!("{} {}", rated.action, rated.chance_text());
    for round in decisions.chunk_by(|a, b| a.round == b.round) {
        writeln!(out, "Round {}", round[0].round)?;
        for decision @ Decision { seat, analysis, played, .. } in round {
            let best = analysis.top().iter().map(rated).collect::<Vec<_>>().join(", ");
            let (name, hand) = (&names[*seat], analysis.position.hand.sorted());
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
