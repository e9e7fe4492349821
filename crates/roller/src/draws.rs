//! What chance brings to an expedition besides dice: its line of enemies, and each offer of charms.

use rand::Rng;
use rand::seq::{IteratorRandom, SliceRandom};

use super::charms::OFFERED;
use super::rules::Refusal;
use super::view::Find;
use super::{Enemy, Options, View};

impl Options {
    pub(super) fn draw_line(&self, random: &mut impl Rng) -> Vec<String> {
        let mut line = Vec::new();
        for leg in &self.fights {
            let free = self.enemies.iter().filter(|it| it.tier == Some(leg.tier) && !line.contains(&it.name));
            let drawn = free.choose(random).map(|enemy| enemy.name.clone());
            line.extend(drawn);
        }
        line
    }

    /// The enemies of these names, with the health that they are fought at.
    pub(super) fn line_of(&self, names: &[String]) -> Result<Vec<Enemy>, Refusal> {
        if names.len() != self.fights.len() {
            return Err(Refusal::LineLength { due: self.fights.len(), found: names.len() });
        }
        let enemy = |(place, name): (usize, &String)| {
            let leg = self.fights[place];
            let named = self.enemies.iter().find(|it| it.name == *name && it.tier == Some(leg.tier));
            let enemy = named.filter(|_| !names[..place].contains(name));
            let refusal = Refusal::WrongEnemy { number: place + 1, tier: leg.tier };
            enemy.map(|enemy| enemy.scaled(leg.health_percent)).ok_or(refusal)
        };
        names.iter().enumerate().map(enemy).collect()
    }
}

impl View {
    /// Their places among the options' charms.
    fn charms_not_held(&self) -> impl Iterator<Item = usize> {
        (0..self.options.charms.len())
            .filter(|&charm| self.finds.iter().all(|find| find.taken != Some(charm)))
    }

    pub(super) fn draw_offer(&self, random: &mut impl Rng) -> Vec<String> {
        let mut free: Vec<_> = self.charms_not_held().collect();
        free.shuffle(random);
        free.iter().take(OFFERED).map(|&charm| self.options.charms[charm].name.clone()).collect()
    }

    /// `random` lays all charms in a row, and each kill uncovers the next few. With the same numbers
    /// each time, the offers do not depend on what was taken.
    pub fn offer_in_turn(&self, random: &mut impl Rng) -> Vec<String> {
        let mut row: Vec<_> = (0..self.options.charms.len()).collect();
        row.shuffle(random);
        let next = row.iter().cycle().skip(OFFERED * self.finds.len()).take(row.len());
        let free = next.filter(|&&charm| self.charms_not_held().any(|free| free == charm));
        free.take(OFFERED).map(|&charm| self.options.charms[charm].name.clone()).collect()
    }

    pub(super) fn find_of(&self, names: &[String]) -> Result<Find, Refusal> {
        if names.len() != OFFERED {
            return Err(Refusal::OfferLength(names.len()));
        }
        let mut offer = [0; OFFERED];
        for (place, name) in names.iter().enumerate() {
            let named = self.charms_not_held().find(|&charm| self.options.charms[charm].name == *name);
            offer[place] =
                named.filter(|_| !names[..place].contains(name)).ok_or(Refusal::WrongCharm(place + 1))?;
        }
        Ok(Find { offer, taken: None })
    }
}
