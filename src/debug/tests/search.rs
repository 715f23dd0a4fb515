//! A student's program at work. Its time is a count of steps.

use super::reading;
use super::student::{Calls, Language, Map, Marks, Order, Point, Room, Student};

pub enum Stop {
    /// With what stderr says.
    Crash(String),
    BadIndex(i32),
    OutOfTime,
}

#[derive(Clone, Copy, Default)]
struct Place {
    cell: u8,
    is_seen: bool,
    jumps: i32,
}

pub struct Machine<'a> {
    pub student: &'a Student,
    pub is_sanitized: bool,
    pub steps: u64,
    pub most_steps: u64,
    pub stdout: String,
    /// The columns and rows of its array.
    size: Point,
    places: Vec<Place>,
}

fn exception(name: &str) -> Stop {
    Stop::Crash(name.to_owned())
}

impl<'a> Machine<'a> {
    pub fn new(student: &'a Student, is_sanitized: bool, most_steps: u64) -> Self {
        let (steps, stdout, size, places) = Default::default();
        Self {
            student,
            is_sanitized,
            steps,
            most_steps,
            stdout,
            size,
            places,
        }
    }

    pub fn run(&mut self, input: &str) -> Result<(), Stop> {
        let student = self.student;
        if let Some(output) = student.fixed_output {
            self.stdout += output;
            return Ok(());
        }
        for map in reading::cases(student.problem, input)
            .into_iter()
            .take(student.most_cases)
        {
            let map = (student.read)(map).ok_or_else(|| exception("ValueError"))?;
            let found = match student.problem {
                "cses-queries" => vec![(student.formula)(map.start.0, map.start.1)],
                _ => self.solve(&map)?,
            };
            let numbers = found.into_iter().map(|jumps| (student.answer)(&map, jumps));
            let numbers = Option::<Vec<_>>::from_iter(numbers).ok_or_else(|| exception("Error"))?;
            self.stdout +=
                &(student.print)(&map, reading::wording(student.problem, &map, &numbers));
        }
        Ok(())
    }

    fn solve(&mut self, map: &Map) -> Result<Vec<i32>, Stop> {
        let Student {
            side,
            first,
            clears,
            ..
        } = *self.student;
        let squares = || (0..map.h).flat_map(|y| (0..map.w).map(move |x| (x, y)));
        self.size = side.map_or((map.w + first, map.h + first), |side| (side, side));
        if clears {
            self.places.clear();
        }
        // Room for whatever an index that is not checked may reach.
        let room = (self.size.0 * self.size.1.max(map.h + 3) + map.w) as usize;
        self.places
            .resize(room.max(self.places.len()), Place::default());
        for (at, &cell) in squares().zip(&map.cells) {
            self.place(at)?.cell = cell;
        }
        self.search(map)?;
        let mut jumps = |at| {
            self.place(at)
                .map(|place| if place.is_seen { place.jumps } else { -1 })
        };
        match map.goal {
            Some(goal) => Ok(vec![jumps(goal)?]),
            None => squares().map(jumps).collect(),
        }
    }

    fn search(&mut self, map: &Map) -> Result<(), Stop> {
        let student = self.student;
        let (mut queue, mut head, mut tail) = (Vec::new(), 0, 1);
        self.enqueue(&mut queue, 0, (map.start, 0))?;
        *self.place(map.start)? = Place {
            cell: b'K',
            is_seen: true,
            jumps: 0,
        };
        let own = reading::jumps_of(student.problem);
        let moves = (student.table)(own.unwrap_or_else(|| (student.moves)(map.leap.0, map.leap.1)));
        while head < tail {
            let (goal_x, goal_y) = map.goal.unwrap_or_default();
            match student.order {
                Order::Queue => {}
                Order::Stack => queue[head..].rotate_right(1),
                Order::Swapped => queue.swap(head, tail - 1),
                Order::NearestToTheGoal => queue[head..]
                    .sort_by_key(|&((x, y), _)| (x - goal_x).abs().max((y - goal_y).abs())),
            }
            let (from, jumps) = queue[head % queue.len()];
            head += 1;
            match student.calls {
                Calls::ForEachLevel(most) if jumps > most => return Err(self.out_of_stack()),
                Calls::ForEachSquare(most) if head > most => return Err(self.out_of_stack()),
                _ => {}
            }
            if student.marks == Marks::OnLeaving {
                let place = self.place(from)?;
                // A recursion returns at once from a square that it has seen.
                if student.order == Order::Stack && place.is_seen && head > 1 {
                    continue;
                }
                (place.jumps, place.is_seen) =
                    (if place.is_seen { place.jumps } else { jumps }, true);
            }
            if student.stops_at_the_goal && Some(from) == map.goal {
                break;
            }
            for &step in &moves {
                self.steps += if student.marks == Marks::InAList {
                    tail as u64
                } else {
                    student.cost
                };
                if self.steps > self.most_steps {
                    return Err(Stop::OutOfTime);
                }
                let Some(to) = self.landing(map, from, step)? else {
                    continue;
                };
                let jumps = (student.store)(jumps + 1).ok_or_else(|| exception("ValueError"))?;
                if student.marks != Marks::OnLeaving {
                    let place = self.place(to)?;
                    (place.jumps, place.is_seen) = (jumps, true);
                }
                self.enqueue(&mut queue, tail, (to, jumps))?;
                tail += 1;
            }
        }
        Ok(())
    }

    /// Where a step lands, if that is free and unseen.
    fn landing(
        &mut self,
        map: &Map,
        (x, y): Point,
        (dx, dy): Point,
    ) -> Result<Option<Point>, Stop> {
        let student = self.student;
        let to = (student.wrap)(map, (x + dx, y + dy));
        if student.looks_before_the_bounds {
            self.place(to)?;
        }
        if !(student.is_inside)(map, to) {
            return Ok(None);
        }
        let place = *self.place(to)?;
        let is_stopped = student.stops_a_leg.is_some_and(|stops| {
            self.place((x + dx / 2, y + dy / 2))
                .is_ok_and(|leg| stops(leg.cell))
        });
        Ok((!place.is_seen && !(student.is_wall)(place.cell) && !is_stopped).then_some(to))
    }

    fn enqueue<T>(&self, queue: &mut Vec<T>, tail: usize, entry: T) -> Result<(), Stop> {
        match self.student.room {
            Room::Array(room) if tail == room => return Err(self.bad_index(tail as i32)),
            Room::Ring(room) if tail >= room => queue[tail % room] = entry,
            _ => queue.push(entry),
        }
        Ok(())
    }

    #[inline(always)]
    fn place(&mut self, (x, y): Point) -> Result<&mut Place, Stop> {
        let Student {
            first, language, ..
        } = *self.student;
        let is_checked = language != Language::C || self.is_sanitized;
        let index = |index: i32, length: i32| match index {
            ..0 if language == Language::Python && index >= -length => Ok(index + length),
            _ if is_checked && !(0..length).contains(&index) => Err(self.bad_index(index)),
            _ => Ok(index),
        };
        let flat = index(y + first, self.size.1)? * self.size.0 + index(x + first, self.size.0)?;
        let room = self.places.len() as i32;
        Ok(&mut self.places[if (0..room).contains(&flat) {
            flat
        } else {
            room - 1
        } as usize])
    }

    #[cold]
    fn bad_index(&self, index: i32) -> Stop {
        match self.student.language {
            Language::C if self.is_sanitized => Stop::BadIndex(index),
            Language::C => exception(""),
            Language::Python => exception("IndexError: list index out of range"),
            Language::Rust => Stop::Crash(format!("index out of bounds: the index is {index}")),
        }
    }

    fn out_of_stack(&self) -> Stop {
        exception(match self.student.language {
            Language::C if self.is_sanitized => "AddressSanitizer: stack-overflow",
            Language::C => "",
            Language::Python => "RecursionError: maximum recursion depth exceeded",
            Language::Rust => "thread 'main' has overflowed its stack",
        })
    }
}
