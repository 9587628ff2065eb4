//! The tile numbers of a layer, in each of the encodings that Tiled offers.

use std::io::Read;

use base64::Engine;
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};

use super::xml::{Element, Failure, SAVE_AGAIN};
use crate::base::diagnostic::Code;

/// The `count` numbers in `holder`, which is a layer's `data` or one of its chunks.
///
/// Reading stops soon after that many, so data that expands endlessly costs no more than sound data.
pub fn read_numbers(data: Element, holder: Element, count: usize) -> Result<Vec<u32>, Failure> {
    let numbers = match data.text("encoding") {
        Some("csv") => from_csv(holder.content(), count + 1),
        Some("base64") => {
            let unpack = match data.text("compression") {
                None => |bytes: &[u8], _| Some(bytes.to_vec()),
                Some("zlib") => |bytes: &[u8], most| read_at_most(ZlibDecoder::new(bytes), most),
                Some("gzip") => |bytes: &[u8], most| read_at_most(GzDecoder::new(bytes), most),
                Some("zstd") => from_zstd,
                Some(_) => return Err(data.bad_value("compression")),
            };
            let bytes = from_base64(holder.content()).and_then(|packed| unpack(&packed, 4 * (count + 1)));
            bytes.map(|bytes| {
                bytes
                    .as_chunks()
                    .0
                    .iter()
                    .map(|&four| u32::from_le_bytes(four))
                    .collect()
            })
        }
        Some(_) => return Err(data.bad_value("encoding")),
        None => {
            let number = |tile: Element| tile.text("gid").unwrap_or("0").parse().ok();
            holder.children_tagged("tile").take(count + 1).map(number).collect()
        }
    };
    let Some(numbers) = numbers else {
        return Err(holder.fault(Code::File, "has damaged data", SAVE_AGAIN));
    };
    if numbers.len() != count {
        let amount = if numbers.len() > count { "more" } else { "fewer" };
        let predicate = format!("has {amount} tiles than its {count} cells");
        return Err(holder.fault(Code::File, &predicate, SAVE_AGAIN));
    }
    Ok(numbers)
}

fn from_csv(text: &str, most: usize) -> Option<Vec<u32>> {
    let mut numbers = Vec::with_capacity(most);
    for number in text.trim_end().split_terminator(',').take(most) {
        numbers.push(number.trim_ascii().parse().ok()?);
    }
    Some(numbers)
}

fn from_base64(text: &str) -> Option<Vec<u8>> {
    let unbroken: String = text.split_ascii_whitespace().collect();
    base64::engine::general_purpose::STANDARD.decode(unbroken).ok()
}

fn read_at_most(source: impl Read, most: usize) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(most as u64).read_to_end(&mut bytes).ok()?;
    Some(bytes)
}

fn from_zstd(mut packed: &[u8], most: usize) -> Option<Vec<u8>> {
    let mut decoder = FrameDecoder::new();
    decoder.init(&mut packed).ok()?;
    let is_finished = decoder
        .decode_blocks(&mut packed, BlockDecodingStrategy::UptoBytes(most))
        .ok()?;
    // The decoder holds its latest bytes back until it has finished. Only how many there are matters then.
    if is_finished {
        decoder.collect()
    } else {
        Some(vec![0; most])
    }
}
