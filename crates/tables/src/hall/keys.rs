//! Which table each token is for.

use std::collections::HashMap;
use std::sync::Mutex;

use engine::host::lock;
use night::PersonId;

use crate::tickets::Tickets;

const FOUNDER: PersonId = PersonId(1);

#[derive(Default)]
pub struct Keys(Mutex<Index>);

#[derive(Default)]
struct Index {
    code_by_token: HashMap<String, String>,
    /// Of those who have made a table.
    token_by_attempt: HashMap<String, String>,
    /// Each table's tokens and attempts.
    secrets_by_code: HashMap<String, Vec<String>>,
}

impl Keys {
    pub fn follow(&self, tickets: &Tickets) {
        let founder = tickets.guests.iter().find(|guest| guest.id == FOUNDER);
        let attempt = founder.and_then(|it| Some((it.attempt.clone()?, it.token.clone())));
        self.set(&tickets.code, tickets.guests.iter().map(|guest| guest.token.clone()).collect(), attempt);
    }

    /// In place of what the table had.
    pub fn set(&self, code: &str, mut secrets: Vec<String>, attempt_and_token: Option<(String, String)>) {
        let Index { code_by_token, token_by_attempt, secrets_by_code } = &mut *lock(&self.0);
        for old in secrets_by_code.remove(code).unwrap_or_default() {
            token_by_attempt.remove(&old);
            // A guest chooses their attempt, and might choose another table's token.
            if code_by_token.get(&old).is_some_and(|owner| owner == code) {
                code_by_token.remove(&old);
            }
        }
        code_by_token.extend(secrets.iter().map(|token| (token.clone(), code.to_owned())));
        secrets.extend(attempt_and_token.iter().map(|(attempt, _)| attempt.clone()));
        token_by_attempt.extend(attempt_and_token);
        if !secrets.is_empty() {
            secrets_by_code.insert(code.to_owned(), secrets);
        }
    }

    /// For a damaged table, unless its tokens are known. Its file may be a copy of one that is sound.
    pub fn salvage(&self, code: &str, mut tokens: Vec<String>) {
        if !lock(&self.0).secrets_by_code.contains_key(code) {
            tokens.retain(|token| self.code_of(token).is_none());
            self.set(code, tokens, None);
        }
    }

    pub fn code_of(&self, token: &str) -> Option<String> {
        lock(&self.0).code_by_token.get(token).cloned()
    }

    pub fn token_of(&self, attempt: &str) -> Option<String> {
        lock(&self.0).token_by_attempt.get(attempt).cloned()
    }
}
