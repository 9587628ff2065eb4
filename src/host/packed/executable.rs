//! How long a program says that it is, by which one that was cut short in downloading is known.

/// The most entries of a table that are read. Real programs have a few dozen.
const MAX_ENTRIES: u64 = 256;

/// The least length that a program's headers call for; `None` if they are not those of a 64-bit program.
pub fn declared_length(program: &[u8]) -> Option<u64> {
    let header = Header(program);
    match program {
        [0x7f, b'E', b'L', b'F', 2, 1, ..] => header.elf_length(),
        [b'M', b'Z', ..] => header.pe_length(),
        [0xcf, 0xfa, 0xed, 0xfe, ..] => header.mach_o_length(),
        [0xca, 0xfe, 0xba, 0xbe, ..] => header.universal_length(),
        _ => None,
    }
}

#[derive(Clone, Copy)]
struct Header<'a>(&'a [u8]);

impl Header<'_> {
    /// The little-endian number of `N` bytes at an offset.
    fn number<const N: usize>(self, offset: u64) -> Option<u64> {
        let mut bytes = [0; 8];
        bytes[..N].copy_from_slice(self.0.get(usize::try_from(offset).ok()?..)?.get(..N)?);
        Some(u64::from_le_bytes(bytes))
    }

    fn big_endian(self, offset: u64) -> Option<u64> {
        Some(self.number::<4>(offset)?.swap_bytes() >> 32)
    }

    /// On Linux, the table of sections comes last.
    fn elf_length(self) -> Option<u64> {
        let table = self.number::<8>(0x28)?;
        let entry_size = self.number::<2>(0x3a)?;
        let entries = self.number::<2>(0x3c)?;
        table.checked_add(entry_size * entries)
    }

    /// On Windows, each section has its place in the file.
    fn pe_length(self) -> Option<u64> {
        const SIGNATURE: u64 = u64::from_le_bytes(*b"PE\0\0\0\0\0\0");
        const ENTRY_SIZE: u64 = 40;
        let start = self.number::<4>(0x3c)?;
        if self.number::<4>(start)? != SIGNATURE {
            return None;
        }
        let entries = self.number::<2>(start + 6)?.min(MAX_ENTRIES);
        let table = start + 24 + self.number::<2>(start + 20)?;
        let mut length = 0;
        for entry in (0..entries).map(|index| table + index * ENTRY_SIZE) {
            let size = self.number::<4>(entry + 16)?;
            let offset = self.number::<4>(entry + 20)?;
            length = length.max(offset + size);
        }
        Some(length)
    }

    /// On macOS, some of the load commands are segments, each with its place in the file.
    fn mach_o_length(self) -> Option<u64> {
        const SEGMENT: u64 = 0x19;
        let commands = self.number::<4>(16).filter(|&commands| commands <= MAX_ENTRIES)?;
        let mut command = 32;
        let mut length = 0;
        for _ in 0..commands {
            if self.number::<4>(command)? == SEGMENT {
                let offset = self.number::<8>(command + 40)?;
                let size = self.number::<8>(command + 48)?;
                length = length.max(offset.checked_add(size)?);
            }
            command += self.number::<4>(command + 4)?;
        }
        Some(length)
    }

    /// A program for both of a Mac's processors starts with the place of each one's program.
    fn universal_length(self) -> Option<u64> {
        const ENTRY_SIZE: u64 = 20;
        let entries = self.big_endian(4).filter(|&entries| entries <= MAX_ENTRIES)?;
        let mut length = 0;
        for entry in (0..entries).map(|index| 8 + index * ENTRY_SIZE) {
            let offset = self.big_endian(entry + 8)?;
            let size = self.big_endian(entry + 12)?;
            length = length.max(offset + size);
        }
        Some(length)
    }
}
