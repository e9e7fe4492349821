//! Reads bytes that may have come from anywhere.

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadBytes {
    #[error("it is cut off")]
    CutOff,
    #[error("it is damaged")]
    Damaged,
}

pub fn require(holds: bool) -> Result<(), BadBytes> {
    holds.then_some(()).ok_or(BadBytes::Damaged)
}

/// What is left to read.
pub struct Input<'a>(pub &'a [u8]);

impl<'a> Input<'a> {
    pub fn slice(&mut self, length: usize) -> Result<&'a [u8], BadBytes> {
        self.0.split_off(..length).ok_or(BadBytes::CutOff)
    }

    /// Bytes that follow their length. See [`with_length`].
    pub fn block(&mut self) -> Result<&'a [u8], BadBytes> {
        let length = u32::from_le_bytes(self.take()?);
        self.slice(length as usize)
    }

    pub fn take<const COUNT: usize>(&mut self) -> Result<[u8; COUNT], BadBytes> {
        let (taken, rest) = self.0.split_first_chunk().ok_or(BadBytes::CutOff)?;
        self.0 = rest;
        Ok(*taken)
    }

    pub fn byte(&mut self) -> Result<u8, BadBytes> {
        self.take().map(u8::from_le_bytes)
    }
}

pub fn with_length(block: &[u8]) -> Vec<u8> {
    [&(block.len() as u32).to_le_bytes(), block].concat()
}
