//! A bound on the codebooks of a Vorbis stream. Some twenty bytes can declare one that takes the decoder 16 MB, and a stream can have 256.

use std::io;

use symphonia::core::io::{BitReaderRtl, ReadBitsRtl};

/// The most values in all of a stream's codebooks, each of which has its entries times its dimensions.
const MAX_VALUES: u64 = 8 << 20;
/// The identification header has 30 bytes, and the setup header has 7 before its codebooks.
const CODEBOOKS_START: usize = 37;

/// Whether the codebooks in a stream's identification and setup `headers` are within the limit.
pub(super) fn has_small_codebooks(headers: &[u8]) -> io::Result<bool> {
    let mut bits = BitReaderRtl::new(headers.get(CODEBOOKS_START..).unwrap_or_default());
    let count = bits.read_bits_leq32(8)? + 1;
    let mut values = 0;
    for _ in 0..count {
        // The pattern that starts a codebook, which the decoder checks.
        bits.ignore_bits(24)?;
        let dimensions = bits.read_bits_leq32(16)?.max(1);
        let entries = bits.read_bits_leq32(24)?;
        values += u64::from(entries) * u64::from(dimensions);
        if values > MAX_VALUES {
            return Ok(false);
        }
        skip_codeword_lengths(&mut bits, entries)?;
        skip_lookup_table(&mut bits, entries, dimensions)?;
    }
    Ok(true)
}

fn skip_codeword_lengths(bits: &mut BitReaderRtl, entries: u32) -> io::Result<()> {
    const LENGTH_BITS: u32 = 5;
    let is_ordered = bits.read_bool()?;
    if is_ordered {
        bits.ignore_bits(LENGTH_BITS)?;
        let mut left = entries;
        while left > 0 {
            left = left.saturating_sub(bits.read_bits_leq32(left.ilog2() + 1)?);
        }
        return Ok(());
    }
    let is_sparse = bits.read_bool()?;
    for _ in 0..entries {
        if !is_sparse || bits.read_bool()? {
            bits.ignore_bits(LENGTH_BITS)?;
        }
    }
    Ok(())
}

fn skip_lookup_table(bits: &mut BitReaderRtl, entries: u32, dimensions: u32) -> io::Result<()> {
    let length = match bits.read_bits_leq32(4)? {
        0 => return Ok(()),
        // This rounds just as the decoder does, so that both find the next codebook in the same place.
        1 => (entries as f32).powf(1.0 / dimensions as f32) as u32,
        _ => entries * dimensions,
    };
    // The least value, and the step between values.
    bits.ignore_bits(64)?;
    let value_bits = bits.read_bits_leq32(4)? + 1;
    // Whether each value is added to the one before.
    bits.ignore_bit()?;
    bits.ignore_bits(length * value_bits)
}
