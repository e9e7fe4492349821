//! Averages of samples, by which the coaches estimate and are checked.

/// A running mean with its uncertainty.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mean {
    pub count: u64,
    sum: f64,
    squares: f64,
}

impl Mean {
    pub fn add(&mut self, value: f64) {
        self.count += 1;
        self.sum += value;
        self.squares += value * value;
    }

    pub fn value(self) -> f64 {
        self.sum / self.count.max(1) as f64
    }

    /// The standard deviation of what the values are a sample of.
    pub fn deviation(self) -> f64 {
        self.margin() / 1.96 * self.count as f64 / (self.count.max(2) as f64 - 1.0).sqrt()
    }

    /// Half the width of its 95% interval, taking the values as independent.
    pub fn margin(self) -> f64 {
        let count = self.count.max(1) as f64;
        1.96 * ((self.squares / count - self.value().powi(2)).max(0.0) / count).sqrt()
    }
}

/// The decisions whose stated chance fell in one band of ten points.
#[derive(Clone, Copy, Debug, Default)]
pub struct Band {
    pub stated: Mean,
    pub won: Mean,
}

impl Band {
    /// Counts one decision in the band of its `stated` chance.
    pub fn count(bands: &mut [Self; 10], stated: f64, won: bool) {
        let band = &mut bands[((10.0 * stated) as usize).min(9)];
        band.stated.add(stated);
        band.won.add(won.into());
    }
}
