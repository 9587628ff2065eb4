//! Hashes of content that can be stored.

use super::unified;

const FNV_OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
const FNV_PRIME: u64 = 0x100_0000_01b3;
/// This byte is in no UTF-8, so putting it after each text keeps ("ab", "c") apart from ("a", "bc").
const END_OF_TEXT: u8 = 0xff;

/// A hash of content that is the same on every machine and in every release (FNV-1a), because saves and profiles
/// store it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fingerprint(pub u64);

impl Default for Fingerprint {
    fn default() -> Self {
        Self(FNV_OFFSET_BASIS)
    }
}

impl Fingerprint {
    /// The fingerprint of one text.
    pub fn of(text: &str) -> Self {
        Self::default().and(text)
    }

    /// The fingerprint of what went before, followed by `text`.
    #[must_use]
    pub fn and(self, text: &str) -> Self {
        let add_byte = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(FNV_PRIME);
        let hash = unified(text).bytes().fold(self.0, add_byte);
        Self(add_byte(hash, END_OF_TEXT))
    }

    /// The fingerprint folded to 32 bits: enough to tell apart the steps of one event.
    pub fn short(self) -> u32 {
        (self.0 >> 32) as u32 ^ self.0 as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fingerprints_keep_their_stored_values_and_their_boundaries() {
        assert_eq!(Fingerprint::of("").0, 0xaf64_724c_8602_eb6e);
        assert_ne!(Fingerprint::of("ab").and("c"), Fingerprint::of("a").and("bc"));
    }
}
