//! How a bid is written and said.

use engine::dice::Face;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadNotation {
    #[error("{}", tr!("a bid is a quantity and a face, such as 2x4"))]
    Shape,
    #[error("{}", tr!("the face is 1 to 6"))]
    Face,
}

/// The quantity and face of `2x4`. A quantity past 255 reads as 255.
pub fn read(text: &str) -> Result<(u8, Face), BadNotation> {
    let (quantity, face) = text.split_once(['x', 'X', '×']).ok_or(BadNotation::Shape)?;
    let number = |digits: &str| {
        let digits = digits.trim();
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        is_number.then(|| digits.parse().unwrap_or(u8::MAX)).ok_or(BadNotation::Shape)
    };
    Ok((number(quantity)?, Face::new(number(face)?).ok_or(BadNotation::Face)?))
}

/// "no 4s", "one 4", "three 4s".
pub fn dice_in_words(count: u8, face: Face) -> String {
    match count {
        0 => tr!("no {0}s", face),
        1 => tr!("one {0}", face),
        2 => tr!("two {0}s", face),
        3 => tr!("three {0}s", face),
        4 => tr!("four {0}s", face),
        5 => tr!("five {0}s", face),
        6 => tr!("six {0}s", face),
        7 => tr!("seven {0}s", face),
        8 => tr!("eight {0}s", face),
        9 => tr!("nine {0}s", face),
        10 => tr!("ten {0}s", face),
        11 => tr!("eleven {0}s", face),
        12 => tr!("twelve {0}s", face),
        13 => tr!("thirteen {0}s", face),
        14 => tr!("fourteen {0}s", face),
        15 => tr!("fifteen {0}s", face),
        16 => tr!("sixteen {0}s", face),
        17 => tr!("seventeen {0}s", face),
        18 => tr!("eighteen {0}s", face),
        19 => tr!("nineteen {0}s", face),
        20 => tr!("twenty {0}s", face),
        21 => tr!("twenty-one {0}s", face),
        22 => tr!("twenty-two {0}s", face),
        23 => tr!("twenty-three {0}s", face),
        24 => tr!("twenty-four {0}s", face),
        25 => tr!("twenty-five {0}s", face),
        26 => tr!("twenty-six {0}s", face),
        27 => tr!("twenty-seven {0}s", face),
        28 => tr!("twenty-eight {0}s", face),
        29 => tr!("twenty-nine {0}s", face),
        30 => tr!("thirty {0}s", face),
        _ => tr!("{0} times {1}", count, face),
    }
}
