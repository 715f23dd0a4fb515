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
    let mut reader = png::Decoder::new(Cursor::new(picture(arguments, "picture.PNG")))
        .read_info()
        .unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    (
        (frame.width, frame.height),
        bytes
            .chunks(4)
            .map(|pixel| [pixel[0], pixel[1], pixel[2]])
            .collect(),
    )
}

#[test]
fn the_picture_in_the_readme_is_current() {
    assert!(
        picture(&format!("route --animate {SAMPLE}"), "route.svg")
            == fs::read("docs/sample.svg").unwrap()
    );
}

#[test]
fn a_large_map_is_scaled_down_with_its_route_visible() {
    for (size, goal) in [
        ("20000x9000", "19000,8000"),
        ("1048576x2", "1048573,1"),
        ("3x50000", "1,50000"),
    ] {
        let ((width, height), pixels) =
            decode(&format!("route --empty {size} --from a1 --to {goal}"));
        assert!(width.max(height) < 1200);
        assert!(
            pixels.iter().filter(|&&colour| colour == ROUTE).count() > 900,
            "{size}"
        );
    }
}

#[test]
fn a_heat_map_has_many_shades_and_a_legend() {
    let (_, mut pixels) = decode("field --empty 150x150 --from a1");
    pixels.sort_unstable();
    assert!(
        pixels
            .chunk_by(|a, b| a == b)
            .filter(|shade| shade.len() > 1000)
            .count()
            > 20
    );
    let svg = String::from_utf8(picture("field --empty 8x8 --from a1", "heat.svg")).unwrap();
    assert!(svg.starts_with("<svg") && svg.contains("6 jumps"));
    let svg = String::from_utf8(picture("field --empty 150x150 --from a1", "heat.svg")).unwrap();
    let (_, scale) = svg.split_once("100 jumps").unwrap();
    assert_eq!(scale.matches("<text").count(), 4, "20, 40, 60 and 80");
}

#[test]
fn all_routes_are_drawn_as_jumps_where_there_is_room() {
    let jumps = |size: &str| {
        let arguments = format!("route --all --empty {size} --from a1 --to d4");
        let svg = String::from_utf8(picture(&arguments, "all.svg")).unwrap();
        assert!(svg.contains("on a shortest route"));
        svg.lines()
            .find(|line| line.contains(r##"stroke="#0072b2""##))
            .map(|line| line.matches('L').count())
    };
    assert_eq!((jumps("8x8"), jumps("200x200")), (Some(4), None));
}

#[test]
fn a_picture_says_that_there_is_no_route() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("route.svg");
    for (goal, has_route) in [("b2", false), ("c3", true)] {
        on_files(
            &format!("route --empty 3x3 --from a1 --to {goal} -o"),
            &[&file],
        );
        assert_eq!(
            fs::read_to_string(&file).unwrap().contains("no route"),
            !has_route
        );
    }
}

/// The pixels of a heat map that are the grey of obstacles, as a share of the map.
fn grey_share(side: usize, is_obstacle: impl FnMut((usize, usize)) -> bool) -> f64 {
    let squares = (0..side * side).map(|index| (index % side, index / side));
    let mut cells = Vec::from_iter(
        squares
            .map(is_obstacle)
            .map(|is| if is { b'*' } else { b'.' }),
    );
    cells[side * (side / 2) + side / 4] = b'K';
    let map = tempfile::NamedTempFile::new().unwrap();
    fs::write(&map, Vec::from_iter(cells.chunks(side)).join(&b'\n')).unwrap();
    let (_, pixels) = decode(&format!("field {}", map.path().display()));
    pixels.iter().filter(|&&colour| colour == [0xb8; 3]).count() as f64
        / side.min(1050).pow(2) as f64
}

#[test]
fn a_large_heat_map_keeps_its_obstacles_and_thin_walls() {
    let mut rng = fastrand::Rng::with_seed(3);
    for side in [600, 1200] {
        let share = grey_share(side, |_| rng.u8(..10) < 3);
        assert!((0.27..0.33).contains(&share), "{side}: {share}");
        let wall = grey_share(side, |(x, y)| (301..303).contains(&x) && y > 9) * side as f64;
        assert!((1.9..7.0).contains(&wall), "{side}: {wall}");
    }
}

#[test]
fn an_animation_has_a_frame_for_each_level_up_to_a_bound() {
    let frames = |arguments: &str| {
        let svg = String::from_utf8(picture(arguments, "search.svg")).unwrap();
        assert!(!svg.contains("<script") && svg.len() < 3 << 20);
        std::collections::BTreeSet::from_iter(
            svg.lines().filter(|line| line.starts_with("<animate")),
        )
        .len()
    };
    assert_eq!(frames(&format!("route --animate {SAMPLE}")), 6 + 1);
    assert_eq!(frames("field --animate --empty 3000x3000 --from a1"), 32);
}

#[test]
fn a_png_has_text_and_nothing_touches_its_edges() {
    let ((width, _), pixels) = decode(&format!("route --all {SAMPLE}"));
    let rows = Vec::from_iter(pixels.chunks(width as usize));
    assert!(
        rows[rows.len() - 60..]
            .concat()
            .iter()
            .filter(|colour| colour.iter().all(|&part| part < 0x60))
            .count()
            > 300
    );
    let edges = rows[rows.len() - 3..]
        .concat()
        .into_iter()
        .chain(rows.iter().map(|row| row[row.len() - 3]));
    assert!(edges.into_iter().all(|colour| colour == [255; 3]));
}
