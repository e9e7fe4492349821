//! Released records replay by these figures. If a test here fails, mend the code and not the test.

use super::*;
use crate::position::healing;

#[test]
fn the_released_lengths_keep_their_numbers() {
    for (options, turns) in
        [("{}", None), (r#"{"length": "classic"}"#, None), (r#"{"length": "timed"}"#, Some(30))]
    {
        let table = Table::with(serde_json::from_str(options).unwrap());
        assert_eq!((table.hp(), table.view().position.turns_left()), ([21, 21], turns));
        // Each ends on an attack tile, so Bob deals 1.5 − 1 and Ann 9 − 2.
        assert_eq!(table.turn([4, 1, 1], "C3").turn([4, 1, 2], "D3").turn([1, 6, 1], "C3").hp(), [21, 14]);
    }
    assert_eq!([1, 6].map(face).map(healing), [4, 9]);
    let defense = Strength::defense(Some(face(3)), Tile::Defense);
    assert_eq!(Strength::attack(face(6), 0, Tile::Normal).damage_through(defense), 1);
}
