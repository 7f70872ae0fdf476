//! The CRC-32 of zlib, PNG and Ethernet.

const REVERSED_POLYNOMIAL: u32 = 0xEDB8_8320;

/// What each value of each byte of a word leaves, once the whole word is shifted out.
static REMAINDERS: [[u32; 256]; 4] = {
    let (mut table, mut index) = ([[0; 256]; 4], 0);
    while index < 4 * 256 {
        table[index / 256][index % 256] = shift((index as u32 % 256) << (index / 256 * 8), 32);
        index += 1;
    }
    table
};

const fn shift(mut crc: u32, mut bits: u32) -> u32 {
    while bits > 0 {
        (crc, bits) = ((crc >> 1) ^ ((crc & 1) * REVERSED_POLYNOMIAL), bits - 1);
    }
    crc
}

pub(crate) fn crc32(bytes: &[u8]) -> u32 {
    // The table takes 4 KiB, which is too much for a microcontroller.
    if cfg!(small_target) {
        return !bytes.iter().fold(u32::MAX, |crc, &byte| shift(crc ^ u32::from(byte), 8));
    }
    let (words, rest) = bytes.as_chunks();
    let crc = words.iter().fold(u32::MAX, |crc, &word| {
        let bytes = (crc ^ u32::from_le_bytes(word)).to_le_bytes();
        REMAINDERS.iter().zip(bytes).fold(0, |crc, (table, byte)| crc ^ table[usize::from(byte)])
    });
    !rest.iter().fold(crc, |crc, &byte| crc >> 8 ^ REMAINDERS[3][usize::from(crc as u8 ^ byte)])
}

#[cfg(test)]
mod tests {
    #[test]
    fn gives_the_published_check_value() {
        assert_eq!(super::crc32(b"123456789"), 0xCBF4_3926);
    }
}
