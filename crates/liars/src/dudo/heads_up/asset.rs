//! The file that holds a page of bytes for each seat of each matchup. A checkpoint is its beginning.

use super::Matchup;

const MAGIC: &[u8] = b"DUDOHARD1";

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadAsset {
    #[error("it is not a Dudo strategy file")]
    Foreign,
    #[error("it is cut off")]
    CutOff,
    #[error("it is damaged")]
    Damaged,
}

pub struct Asset<'a> {
    /// How long each page was trained.
    pub stages: u32,
    /// In the order of [`Matchup::seats`].
    pub pages: Vec<&'a [u8]>,
}

impl<'a> Asset<'a> {
    pub fn read(bytes: &'a [u8]) -> Result<Self, BadAsset> {
        let mut rest = bytes.strip_prefix(MAGIC).ok_or(BadAsset::Foreign)?;
        let mut asset = Self { stages: number(&mut rest)?, pages: Vec::new() };
        while !rest.is_empty() {
            if asset.is_whole() {
                return Err(BadAsset::Damaged);
            }
            let length = number(&mut rest)? as usize;
            asset.pages.push(rest.split_off(..length).ok_or(BadAsset::CutOff)?);
        }
        Ok(asset)
    }

    pub fn is_whole(&self) -> bool {
        self.pages.len() == Matchup::seats().count()
    }

    pub fn bytes(&self) -> Vec<u8> {
        let mut bytes = [MAGIC, &self.stages.to_le_bytes()].concat();
        for page in &self.pages {
            bytes.extend((page.len() as u32).to_le_bytes());
            bytes.extend(*page);
        }
        bytes
    }
}

fn number(rest: &mut &[u8]) -> Result<u32, BadAsset> {
    let (number, after) = rest.split_first_chunk().ok_or(BadAsset::CutOff)?;
    *rest = after;
    Ok(u32::from_le_bytes(*number))
}
