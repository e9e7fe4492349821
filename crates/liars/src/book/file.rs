//! A strategy file: a page for each matchup of a volume. `docs/opponents.md` describes its bytes.

use super::{Matchup, Solution, Volume, page};
use crate::solver::bytes::{BadBytes, Input, require, with_length};

const MAGIC: &[u8] = b"DICEBOOK1";
const OLDER_MAGICS: [&[u8]; 3] = [b"DUELHARD", b"DUELTREE", b"DUDOHARD"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadFile {
    #[error("it is not a strategy file")]
    Foreign,
    #[error("it is in an older format: delete it, and make a new one with `dice-lab train`")]
    Older,
    #[error("it is not a {} strategy file", .0.title())]
    NotOf(Volume),
    #[error("it is not a checkpoint")]
    NoCheckpoint,
    #[error("it was begun with --stages {0}")]
    OtherStages(u32),
    #[error(transparent)]
    Bytes(#[from] BadBytes),
}

pub struct Contents<'a> {
    pub(super) volume: Volume,
    /// How long each page was trained.
    pub(super) stages: u32,
    /// In the order of [`Volume::matchups`].
    pub(super) pages: Vec<&'a [u8]>,
}

impl<'a> Contents<'a> {
    /// Finds every page, and unpacks none.
    pub fn read(bytes: &'a [u8], volume: Volume) -> Result<Self, BadFile> {
        let (contents, rest) = Self::read_beginning(bytes, volume)?;
        if !contents.is_whole() {
            return Err(BadBytes::CutOff.into());
        }
        require(rest.0.is_empty())?;
        Ok(contents)
    }

    /// Like [`Self::read`], but pages may be missing, and other bytes may follow.
    pub(super) fn read_beginning(bytes: &'a [u8], volume: Volume) -> Result<(Self, Input<'a>), BadFile> {
        if OLDER_MAGICS.iter().any(|magic| bytes.starts_with(magic)) {
            return Err(BadFile::Older);
        }
        let mut input = Input(bytes.strip_prefix(MAGIC).ok_or(BadFile::Foreign)?);
        if input.byte()? != volume as u8 {
            return Err(BadFile::NotOf(volume));
        }
        let (stages, count) = (u32::from_le_bytes(input.take()?), input.byte()?);
        require(usize::from(count) <= volume.matchups().len())?;
        let pages = (0..count).map(|_| input.block()).collect::<Result<_, _>>()?;
        Ok((Self { volume, stages, pages }, input))
    }

    pub(super) fn is_whole(&self) -> bool {
        self.pages.len() == self.volume.matchups().len()
    }

    pub(super) fn bytes(&self) -> Vec<u8> {
        let head = [MAGIC, &[self.volume as u8], &self.stages.to_le_bytes(), &[self.pages.len() as u8]];
        head.concat().into_iter().chain(self.pages.iter().flat_map(|page| with_length(page))).collect()
    }

    pub(super) fn page(&self, matchup: Matchup) -> Option<&'a [u8]> {
        self.pages.get(self.volume.matchups().iter().position(|&listed| listed == matchup)?).copied()
    }

    /// Unpacks and checks all the tables of `matchup`, which is one of the volume's.
    pub fn solution(&self, matchup: Matchup) -> Result<Solution, BadFile> {
        Ok(page::unpack(self.page(matchup).ok_or(BadBytes::CutOff)?, matchup)?)
    }
}
