//! A choice among options, each as likely as the exponential of its features' weights.
//! It is learned one choice at a time, and fastest where least is known.

/// Enough for either list in `features`.
const FEATURES: usize = 81;
/// The variance of a weight about which nothing is known.
const FIRST_DOUBT: f32 = 1.0;
/// The share of that which returns with each round, so that new habits can replace old ones.
const FADING: f32 = 0.004;
/// Keeps every product of chances within `f32`.
const HEAVIEST: f32 = 4.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Weights {
    means: [f32; FEATURES],
    doubts: [f32; FEATURES],
}

impl Default for Weights {
    fn default() -> Self {
        Self { means: [0.0; FEATURES], doubts: [FIRST_DOUBT; FEATURES] }
    }
}

impl Weights {
    /// An option's chance is its share of all the options' appeal.
    pub fn appeal(&self, features: &[u8]) -> f32 {
        sum(&self.means, features).exp()
    }

    /// Of an option, against one without features.
    pub fn chance(&self, features: &[u8]) -> f32 {
        let appeal = self.appeal(features);
        appeal / (1.0 + appeal)
    }

    /// One step of a Kalman filter that keeps only the variances.
    pub fn learn(&mut self, options: &[impl AsRef<[u8]>], chosen: usize) {
        let total: f32 = options.iter().map(|option| self.appeal(option.as_ref())).sum();
        let options: Vec<(&[u8], f32)> =
            options.iter().map(|option| (option.as_ref(), self.appeal(option.as_ref()) / total)).collect();
        let mut expected = [0.0; FEATURES];
        for &(features, chance) in &options {
            features.iter().for_each(|&feature| expected[usize::from(feature)] += chance);
        }
        let mut surprise = expected.map(|share| -share);
        options[chosen].0.iter().for_each(|&feature| surprise[usize::from(feature)] += 1.0);
        let step: [f32; FEATURES] = std::array::from_fn(|feature| self.doubts[feature] * surprise[feature]);

        // Features overlap, so the whole step would overshoot by the curvature along it.
        let slope: f32 = step.iter().zip(surprise).map(|(step, surprise)| step * surprise).sum();
        let mean: f32 = options.iter().map(|&(features, chance)| chance * sum(&step, features)).sum();
        let curvature: f32 =
            options.iter().map(|&(features, chance)| chance * (sum(&step, features) - mean).powi(2)).sum();
        let damping = 1.0 + curvature / slope.max(f32::EPSILON);
        for (feature, share) in expected.into_iter().enumerate() {
            self.means[feature] = (self.means[feature] + step[feature] / damping).clamp(-HEAVIEST, HEAVIEST);
            self.doubts[feature] /= 1.0 + self.doubts[feature] * share * (1.0 - share) / damping;
        }
    }

    pub fn fade(&mut self) {
        self.doubts.iter_mut().for_each(|doubt| *doubt += FADING * (FIRST_DOUBT - *doubt));
    }

    /// The same weights, as a first guess about somebody else.
    pub fn as_guess(&self) -> Self {
        Self { means: self.means, ..Self::default() }
    }
}

fn sum(values: &[f32; FEATURES], features: &[u8]) -> f32 {
    features.iter().map(|&feature| values[usize::from(feature)]).sum()
}
