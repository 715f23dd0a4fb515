use crate::board::Route;
use crate::cli::failure::{self, Failure};
use crate::cli::picture::Picture;
use crate::cli::question::{Goal, OneMap};
use crate::cli::route_report::{RouteReport, WIDEST};
use crate::cli::{output, values};
use crate::search::Routes;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  knightpath route map.txt
  knightpath route --all map.txt -o routes.svg
  knightpath route --animate map.txt -o search.svg
  knightpath route --empty 8x8 --from a1 --to h8 --json")]
pub struct Args {
    #[command(flatten)]
    map: OneMap,
    /// Also mark every square that lies on some shortest route
    #[arg(long)]
    all: bool,
    /// Write a picture, FILE.svg or FILE.png, in place of the text
    #[arg(short, long, value_name = "FILE", value_parser = values::picture())]
    output: Option<Picture>,
    /// Make the picture, an SVG, show the search level by level and then the route
    #[arg(long, requires = "output")]
    animate: bool,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    args.output
        .iter()
        .try_for_each(|picture| picture.check(args.animate))?;
    let (puzzle, mut searcher, watch) = args.map.read(Goal::Needed, true)?;
    let (board, from, to) = (puzzle.board(), puzzle.starts(), puzzle.goals());
    let route = searcher.route(board, from, to)?;
    let routes = args
        .all
        .then(|| searcher.routes(board, from, to))
        .transpose()?;
    let squares = routes.as_ref().map(Routes::squares).transpose()?;
    let field = args
        .animate
        .then(|| searcher.field(board, from, route.as_ref().map(Route::jumps)))
        .transpose()?;
    drop(searcher);

    watch.busy("drawing");
    let drawing = args
        .map
        .drawing(&puzzle)
        .route_through(route.as_ref().map_or(&[], Route::squares));
    let all = routes.as_ref().zip(squares.as_deref());
    let drawing = all.map_or(drawing, |(routes, squares)| {
        drawing.all_routes(routes, squares)
    });
    if let Some(picture) = &args.output {
        picture.save(
            &field.as_ref().map_or(drawing, |field| drawing.field(field)),
            args.animate,
        )?;
    }
    let report = RouteReport {
        route: route.as_ref(),
        squares: squares.as_deref(),
        coords: args.map.options.coords(),
        rows: board.rows(),
    };
    let note = |text: &str| watch.aside(|| failure::note(text));
    if args.map.options.json {
        output::print(&watch, |out| report.write_json(out))?;
    } else if args.output.is_none() {
        let fits = board.columns() <= WIDEST;
        output::print(&watch, |out| {
            report.write_text(out, fits.then_some(drawing))
        })?;
        if !fits {
            note("the map is too wide to draw as text; add -o route.svg or -o route.png");
        }
    } else if route.is_none() {
        note("there is no route, so the picture shows none");
    }
    Ok(())
}
