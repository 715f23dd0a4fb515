//! A source as text for a person to read. A compiler gets its bytes.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// In whatever encoding it was saved.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector
        .guess(None, Utf8Detection::Allow)
        .decode(bytes)
        .0
        .into_owned()
}
