//! A row of the network's numbers, and arithmetic on rows that the compiler can vectorise.

pub(crate) const UNITS: usize = 32;

pub(crate) type Row = [f32; UNITS];

#[inline(always)]
pub(crate) fn add_scaled(sum: &mut Row, row: &Row, factor: f32) {
    for (sum, value) in sum.iter_mut().zip(row) {
        *sum += value * factor;
    }
}

/// The compiler may not reorder a sum of floats, so this one is written as eight side by side.
#[inline(always)]
pub(crate) fn dot(a: &Row, b: &Row) -> f32 {
    let mut sums = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        for lane in 0..8 {
            sums[lane] += a[lane] * b[lane];
        }
    }
    sums.iter().sum()
}
