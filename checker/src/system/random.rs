//! Choices that depend on their seeds alone, and are the same in every release.

use std::ops::RangeInclusive;

/// The state of SplitMix64.
#[derive(Default)]
pub(crate) struct Random(u64);

impl Random {
    pub(crate) fn seeded(seeds: impl IntoIterator<Item = u64>) -> Self {
        let mix = |mut random: Random, seed| Random(random.any() ^ seed);
        seeds.into_iter().fold(Random::default(), mix)
    }

    pub(crate) fn any(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ (mixed >> 31)
    }

    pub(crate) fn among(&mut self, range: RangeInclusive<u32>) -> u32 {
        range.start() + (self.any() % u64::from(range.end() - range.start() + 1)) as u32
    }
}
