//! Every kind of log.

use std::path::Path;

use daily::Diary;
use liars::coach::PracticeLog;
use tour::Journey;

use super::document::Document;
use super::{Heard, Log};

/// The keys under which any log holds anything. What is wrong with a file is told when it is used.
pub fn keys_in(directory: &Path) -> Vec<String> {
    [keys_of::<PracticeLog>, keys_of::<Journey>, keys_of::<Diary>, keys_of::<Heard>]
        .iter()
        .flat_map(|keys| keys(directory))
        .collect()
}

fn keys_of<L: Log>(directory: &Path) -> Vec<String> {
    Document::<L>::read(directory).into_iter().flat_map(|document| document.logs.into_keys()).collect()
}
