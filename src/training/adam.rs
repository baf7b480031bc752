//! Adam, the rule by which both networks learn: each weight moves by its recent gradient, divided
//! by that gradient's usual size.

pub(super) struct Adam {
    mean: Vec<f32>,
    mean_square: Vec<f32>,
    largest_weight: f32,
}

impl Adam {
    pub(super) fn new(weights: usize, largest_weight: f32) -> Self {
        Self { mean: vec![0.0; weights], mean_square: vec![1e-2; weights], largest_weight }
    }

    /// Moves the weights, and clears the gradient for the next batch.
    pub(super) fn step(&mut self, weights: &mut [f32], gradient: &mut [f32], size: f32) {
        let means = self.mean.iter_mut().zip(&mut self.mean_square);
        for ((weight, gradient), (mean, mean_square)) in weights.iter_mut().zip(gradient).zip(means)
        {
            // The tiny addition keeps unused weights clear of subnormal numbers, which are slow.
            let gradient = std::mem::take(gradient) + 1e-12;
            *mean += 0.1 * (gradient - *mean);
            *mean_square += 0.001 * (gradient * gradient - *mean_square);
            let moved = *weight - size * *mean / (mean_square.sqrt() + 1e-6);
            *weight = moved.clamp(-self.largest_weight, self.largest_weight);
        }
    }
}
