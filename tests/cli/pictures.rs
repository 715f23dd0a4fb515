use std::fs;
use std::io::Cursor;

use crate::harness::{SAMPLE, on_files};

const ROUTE: [u8; 3] = [0xd5, 0x5e, 0x00];

fn picture(arguments: &str, name: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(name);
    assert_eq!(on_files(&format!("{arguments} -o"), &[&file]).answer(), "");
    fs::read(file).unwrap()
}

/// The size and the colour of each pixel.
fn decode(arguments: &str) -> ((u32, u32), Vec<[u8; 3]>) {
    let mut reader =
        png::Decoder::new(Cursor::new(picture(arguments, "picture.PNG"))).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    (
        (frame.width, frame.height),
        bytes.chunks(4).map(|pixel| [pixel[0], pixel[1], pixel[2]]).collect(),
    )
}

#[test]
fn the_picture_in_the_readme_is_current() {
    assert!(
        picture(&format!("route --all {SAMPLE}"), "route.svg")
            == fs::read("docs/sample.svg").unwrap()
    );
}

#[test]
fn a_large_map_is_scaled_down_with_its_route_visible() {
    for (size, goal) in
        [("20000x9000", "19000,8000"), ("1048576x2", "1048573,1"), ("3x50000", "1,50000")]
    {
        let ((width, height), pixels) =
            decode(&format!("route --empty {size} --from a1 --to {goal}"));
        assert!(width.max(height) < 1200);
        assert!(pixels.iter().filter(|&&colour| colour == ROUTE).count() > 900, "{size}");
    }
}

#[test]
fn a_heat_map_has_many_shades_and_a_legend() {
    let (_, mut pixels) = decode("field --empty 150x150 --from a1");
    pixels.sort_unstable();
    assert!(pixels.chunk_by(|a, b| a == b).filter(|shade| shade.len() > 1000).count() > 20);
    let svg = String::from_utf8(picture("field --empty 8x8 --from a1", "heat.svg")).unwrap();
    assert!(svg.starts_with("<svg") && svg.contains("6 jumps"));
}
