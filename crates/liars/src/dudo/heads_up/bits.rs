//! An arithmetic coder for yes-or-no answers, which learns how each question is usually answered.

/// Chances are parts of 2 to the power of this.
const PRECISION: u32 = 16;

/// How one question has been answered so far.
#[derive(Clone, Copy)]
pub struct Odds {
    yes: u16,
    asked: u8,
}

impl Odds {
    pub const EVEN: Self = Self { yes: 1 << (PRECISION - 1), asked: 0 };

    /// A running mean, in which the first answers weigh most.
    fn learn(&mut self, answer: bool) {
        const MARGIN: i32 = 64;
        let (yes, aim) = (i32::from(self.yes), if answer { (1 << PRECISION) - MARGIN } else { MARGIN });
        self.yes = (yes + (aim - yes) / (i32::from(self.asked) + 2)) as u16;
        self.asked = (self.asked + 1).min(120);
    }
}

/// Writes or reads, so that one walk over the tables serves for both.
pub struct Coder<'a> {
    /// The numbers that the answers so far leave open, past the settled bytes.
    span: [u32; 2],
    way: Way<'a>,
}

enum Way<'a> {
    Writing(Vec<u8>),
    Reading { window: u32, rest: &'a [u8] },
}

impl<'a> Coder<'a> {
    pub fn writing() -> Self {
        Self { span: [0, u32::MAX], way: Way::Writing(Vec::new()) }
    }

    pub fn reading(bytes: &'a [u8]) -> Option<Self> {
        let (window, rest) = bytes.split_first_chunk()?;
        Some(Self { span: [0, u32::MAX], way: Way::Reading { window: u32::from_be_bytes(*window), rest } })
    }

    /// Writes `answer`, or reads the one that was written. There is none past the end of the bytes.
    #[inline]
    pub fn bit(&mut self, odds: &mut Odds, answer: bool) -> Option<bool> {
        let [low, high] = &mut self.span;
        let middle = *low + ((u64::from(*high - *low) * u64::from(odds.yes)) >> PRECISION) as u32;
        let answer = match self.way {
            Way::Writing(_) => answer,
            Way::Reading { window, .. } => window <= middle,
        };
        (*low, *high) = if answer { (*low, middle) } else { (middle + 1, *high) };
        odds.learn(answer);
        while *low >> 24 == *high >> 24 {
            match &mut self.way {
                Way::Writing(bytes) => bytes.push((*low >> 24) as u8),
                Way::Reading { window, rest } => *window = *window << 8 | u32::from(*rest.split_off_first()?),
            }
            (*low, *high) = (*low << 8, *high << 8 | 0xff);
        }
        Some(answer)
    }

    /// What has been written.
    pub fn finish(self) -> Vec<u8> {
        match self.way {
            Way::Writing(bytes) => [&bytes[..], &self.span[0].to_be_bytes()].concat(),
            Way::Reading { .. } => Vec::new(),
        }
    }
}
