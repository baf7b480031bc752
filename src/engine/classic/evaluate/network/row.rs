//! Rows of the network's numbers, and arithmetic on them that the compiler can vectorise.

/// How many units a cell has for each player.
pub(crate) const UNITS: usize = 32;
/// How many the hidden layer has.
pub(crate) const HIDDEN: usize = 32;

pub(crate) type UnitRow = [f32; UNITS];
pub(crate) type HiddenRow = [f32; HIDDEN];

#[inline(always)]
pub(crate) fn add_scaled<const N: usize>(sum: &mut [f32; N], row: &[f32; N], factor: f32) {
    for (sum, value) in sum.iter_mut().zip(row) {
        *sum += value * factor;
    }
}

/// The compiler may not reorder a sum of floats, so this one is written as eight side by side.
#[inline(always)]
pub(crate) fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut sums = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        for lane in 0..8 {
            sums[lane] += a[lane] * b[lane];
        }
    }
    sums.iter().sum()
}
