//! The CRC-32 of zlib, PNG and Ethernet.

const REVERSED_POLYNOMIAL: u32 = 0xEDB8_8320;
/// How many bits are taken at once. The table for eight takes 1 KiB.
const BITS: u32 = if cfg!(small_target) { 1 } else { 8 };

static REMAINDERS: [u32; 1 << BITS] = {
    let (mut table, mut index) = ([0; 1 << BITS], 1);
    while index < table.len() {
        let (mut crc, mut shifts) = (index as u32, 0);
        while shifts < BITS {
            (crc, shifts) = ((crc >> 1) ^ ((crc & 1) * REVERSED_POLYNOMIAL), shifts + 1);
        }
        (table[index], index) = (crc, index + 1);
    }
    table
};

pub(crate) fn crc32(bytes: &[u8]) -> u32 {
    let shift = |crc: u32, _| crc >> BITS ^ REMAINDERS[crc as usize % REMAINDERS.len()];
    !bytes.iter().fold(u32::MAX, |crc, &byte| (0..8 / BITS).fold(crc ^ u32::from(byte), shift))
}

#[cfg(test)]
mod tests {
    #[test]
    fn gives_the_published_check_value() {
        assert_eq!(super::crc32(b"123456789"), 0xCBF4_3926);
    }
}
