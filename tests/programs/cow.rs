//! A correct solution in a contestant's style. The tests plant one fault at a time in it.

const DX: [i32; 8] = [-2, -2, -1, -1, 1, 1, 2, 2];
const DY: [i32; 8] = [-1, 1, -2, 2, -2, 2, -1, 1];
const QUEUE: usize = 22500;

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = input.split_whitespace();
    let mut number = || words.next().unwrap().parse::<i32>().unwrap();
    let (w, h) = (number(), number());
    let mut cells = words.flat_map(str::bytes);

    let mut map = [[0u8; 160]; 160];
    let (mut cow, mut hay) = ((0, 0), (0, 0));
    for i in 0..w * h {
        let (x, y) = ((i % w + 1) as usize, (i / w + 1) as usize);
        map[y][x] = cells.next().unwrap();
        match map[y][x] {
            b'K' => cow = (x, y),
            b'H' => hay = (x, y),
            _ => {}
        }
    }

    let mut seen = [[false; 160]; 160];
    let mut distance = [[0u32; 160]; 160];
    let mut queue = vec![cow; QUEUE];
    let (mut head, mut tail) = (0, 1);
    seen[cow.1][cow.0] = true;
    while head < tail {
        head += 1;
        let (x, y) = queue[(head - 1) % QUEUE];
        for k in 0..8 {
            let (nx, ny) = (x as i32 + DX[k], y as i32 + DY[k]);
            if nx < 1 || nx > w || ny < 1 || ny > h {
                continue;
            }
            let (nx, ny) = (nx as usize, ny as usize);
            if map[ny][nx] != b'*' && !seen[ny][nx] {
                seen[ny][nx] = true;
                distance[ny][nx] = distance[y][x] + 1;
                queue[tail % QUEUE] = (nx, ny);
                tail += 1;
            }
        }
    }
    println!("{}", distance[hay.1][hay.0]);
}
