//! A record's steps. A copy shares them, so neither a clone nor a push grows with the match.

use std::ops::Index;
use std::sync::Arc;

use rpds::VectorSync;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(from = "Vec<Value>")]
pub struct Steps {
    /// Left as the file gave them: moving them into `added` would double the memory that reading takes.
    read: Arc<Vec<Value>>,
    added: VectorSync<Value>,
}

impl Steps {
    pub fn len(&self) -> usize {
        self.read.len() + self.added.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Value> {
        self.read.iter().chain(&self.added)
    }

    pub fn push(&mut self, step: Value) {
        self.added.push_back_mut(step);
    }

    /// Copies the steps only if they are shared.
    pub fn into_vec(self) -> Vec<Value> {
        let mut steps = Arc::unwrap_or_clone(self.read);
        steps.extend(self.added.iter().cloned());
        steps
    }
}

impl From<Vec<Value>> for Steps {
    fn from(steps: Vec<Value>) -> Self {
        Self { read: Arc::new(steps), added: VectorSync::default() }
    }
}

impl FromIterator<Value> for Steps {
    fn from_iter<I: IntoIterator<Item = Value>>(steps: I) -> Self {
        Vec::from_iter(steps).into()
    }
}

impl Index<usize> for Steps {
    type Output = Value;

    fn index(&self, index: usize) -> &Value {
        self.read.get(index).unwrap_or_else(|| &self.added[index - self.read.len()])
    }
}

impl PartialEq for Steps {
    fn eq(&self, other: &Self) -> bool {
        self.len() == other.len() && self.iter().eq(other.iter())
    }
}

impl Serialize for Steps {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        output.collect_seq(self.iter())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_shares_its_steps_and_grows_by_itself() {
        let mut first = Steps::from(vec![Value::from(0)]);
        first.push(1.into());
        let mut second = first.clone();
        second.push(2.into());
        assert!((0..2).all(|index| std::ptr::eq(&first[index], &second[index])));
        assert_eq!((first.len(), second), (2, (0..3).map(Value::from).collect()));
    }
}
