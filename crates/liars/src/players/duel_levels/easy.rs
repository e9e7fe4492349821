//! Easy looks only at its own dice, and bids nothing but its best face.

use std::cmp::max_by_key;

use engine::dice::Face;

use crate::mix;
use crate::players::opponent::Moves;
use crate::players::situation::Situation;
use crate::rules::Move;

/// Its reluctance to bluff is anywhere from 0 to this, whatever the position.
const RELUCTANCE: f64 = 140.0;
/// How often it claims one die more than it holds, when what it holds would do.
const EAGERNESS: f64 = 0.25;
/// How often it cries bluff, although it could raise, when a bid needs two of your dice.
const SUSPICION: f64 = 0.65;

pub fn moves(situation: &Situation, slider: u8) -> Moves {
    let challenge = vec![(Move::Challenge, 1.0)];
    let best =
        Face::ALL.into_iter().fold(Face::ALL[0], |a, b| max_by_key(a, b, |&face| situation.held(face)));
    let held = situation.held(best);
    let mut raises = situation.possible_raises(best).filter(|bid| bid.quantity >= held);
    let (honest, bluff) = match [(); 3].map(|()| raises.next().filter(|bid| bid.quantity <= held + 2)) {
        [Some(sure), Some(hopeful), Some(bluff)] => {
            (vec![(Move::Bid(sure), 1.0 - EAGERNESS), (Move::Bid(hopeful), EAGERNESS)], bluff)
        }
        [Some(hopeful), Some(bluff), _] => (vec![(Move::Bid(hopeful), 1.0)], bluff),
        // Never after a bid that its own dice make true: one more of its best face beats that.
        _ => return challenge,
    };
    let raises = mix::blend(honest, vec![(Move::Bid(bluff), 1.0)], f64::from(slider) / RELUCTANCE);
    match situation.standing.map_or(0, |bid| situation.needed(bid)) {
        0 | 1 => raises,
        2 => mix::blend(raises, challenge, SUSPICION),
        _ => challenge,
    }
}
