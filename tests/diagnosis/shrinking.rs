//! The shrinker alone, with predicates that are no programs.

use std::convert::Infallible;

use knightpath::debug::shrink::{Reply, shrink};
use knightpath::inputs;
use knightpath::problem::built_in::{self, COW};
use knightpath::problem::sample::Sample;

fn reply(fails: bool) -> Result<Reply, Infallible> {
    Ok(if fails { Reply::FailsAlike } else { Reply::Differs })
}

#[test]
fn a_long_route_shrinks_to_the_length_that_matters() {
    let lane = vec![lane()];
    let Ok(shrunk) = shrink(&COW, lane, None, |samples| reply(samples[0].jumps() >= 3));
    assert!(shrunk[0].jumps() >= 3 && shrunk[0].area() <= 12, "{}", COW.write(&shrunk[0]));
}

#[test]
fn only_the_cases_that_matter_are_kept() {
    let problem = built_in::named("nakanj").unwrap();
    let samples = inputs::small(problem, &mut fastrand::Rng::with_seed(1), 200);
    let has = |samples: &[Sample], jumps| samples.iter().any(|sample| sample.jumps() == jumps);
    let Ok(shrunk) =
        shrink(problem, samples, None, |samples| reply(has(samples, 1) && has(samples, 4)));
    assert!(shrunk.len() == 2 && has(&shrunk, 1) && has(&shrunk, 4));
}

#[test]
fn a_predicate_that_has_had_enough_is_not_asked_again() {
    let (lane, mut calls) = (vec![lane()], 0);
    let Ok(shrunk) = shrink(&COW, lane, None, |_| {
        calls += 1;
        Ok::<_, Infallible>(Reply::Enough)
    });
    assert_eq!((calls, shrunk[0].size), (1, (150, 150)));
}

fn lane() -> Sample {
    inputs::extremes(&COW, 0).into_iter().find(|(name, _)| *name == "lane-across").unwrap().1
}
