//! The messages for mistakes in a problem file.

#[test]
fn a_mistake_gets_its_line_and_the_likely_fix() {
    const FILE: &str = r#"version = 1
input = """
{side}
{start.row} {start.column} {goal.row} {goal.column}
"""
output = "{jumps}"
side = [5, 200]
first = 0
piece = "knight"
"#;
    assert!(crate::load(FILE.as_bytes()).is_ok());
    for (right, wrong, complaint) in [
        (
            "version = 1",
            "version = 2\nnew = 1",
            "line 1: this knightpath reads only `version = 1`",
        ),
        ("version = 1", "", "line 1: the file must say `version = 1`"),
        (
            "version = 1",
            "version = '1'",
            "line 1: `version` must be a whole number, without",
        ),
        (
            "first",
            "frist",
            "line 8: there is no key `frist`; did you mean `first`?",
        ),
        (
            "first = 0",
            "no_route = 0",
            "line 8: there is no key `no_route`; did you mean `no-route`?",
        ),
        (
            "first = 0",
            "first = 0\ntime = 1000",
            "line 9: `time` must be a number of seconds",
        ),
        (
            "first = 0",
            "first = 0\nfiles = '../a,b'",
            "line 9: for `files`, write two different",
        ),
        (
            "first = 0",
            "first = 0\nend-marker = 0",
            "line 9: `end-marker` needs `cases =",
        ),
        (
            "first = 0",
            "first = 0\ncases = 0",
            "line 9: `cases` must be a whole number from 1",
        ),
        (
            "first = 0",
            "first = 0\nno-route = '{jumps}'",
            "line 9: `no-route` cannot hold {jumps}",
        ),
        (
            "{side}\n",
            "{case} {side}\n",
            "line 3: {case} is for `output`",
        ),
        (
            "first = 0",
            "first = 0\nborder = true",
            "line 9: `border` is for an `input` with {map}",
        ),
        (
            "first = 0",
            "first = 0\ntable-obstacle = 0",
            "line 9: `table-obstacle` is for a {table}",
        ),
        (
            "{side}\n",
            "{side} {obstacles}\n",
            "line 3: {obstacles} needs a table [obstacles]",
        ),
        (
            "{side}\n",
            "{side} {goals.count}\n",
            "line 3: {goals.count} needs {goals} after it",
        ),
        (
            "first = 0",
            "first = 0\n[goals]",
            "line 10: `piece` is no key of [goals]; move it above",
        ),
        (
            "first = 0",
            "first = 0\ntime = nan",
            "line 9: `time` must be a number of seconds",
        ),
        (
            "first = 0",
            "first = 0\nmemory = 65536",
            "line 9: `memory` must be a whole number",
        ),
        (
            "first = 0",
            "first = 0\nonline-judge = 0",
            "line 9: `online-judge` must be true or",
        ),
        (
            "first = 0",
            "first = 0\nno-route = -9223372036854775809",
            "line 9: `no-route` must be in",
        ),
        ("first = 0", "", "line 2: say `first = 0` or `first = 1`"),
        (
            "\"knight\"",
            "\"knigt\"",
            "line 9: `piece` cannot be `knigt`; did you mean `knight`?",
        ),
        ("\"knight\"", "“knight”", "; use straight quotes"),
        (
            "\"knight\"",
            "[[1, 2], [1, 2]]",
            "line 9: the jump [1, 2] is there twice",
        ),
        (
            "\"knight\"",
            "[[0, 0]]",
            "line 9: the jump [0, 0] goes nowhere",
        ),
        (
            "\"knight\"",
            "[[11, 0]]",
            "line 9: the jump [11, 0] is over the limit of 10",
        ),
        (
            "\"knight\"",
            "[]",
            "line 9: `piece` must be a name in quotes, or a list",
        ),
        (
            "{goal.column}",
            "{goal.col}",
            "line 4: there is no {goal.col}; did you mean `goal.column`?",
        ),
        (
            " {goal.column}",
            "",
            "line 4: {goal.row} needs {goal.column}",
        ),
        (
            " {goal.row} {goal.column}",
            "",
            "line 2: `input` never gives the goal",
        ),
        (
            "} {start.column}",
            "}{start.column}",
            "line 4: {start.row} runs into what follows it",
        ),
        (
            "{side}\n",
            "{map}\n{side}\n",
            "line 3: {map} must come after the board's size",
        ),
        (
            "{side}\n",
            "",
            "line 6: `side` varies, but `input` never gives it",
        ),
        (
            "{side}",
            "{rows} {columns}",
            "line 7: `side` is for a square board",
        ),
        (
            "{jumps}",
            "{table}",
            "line 6: {table} has the jumps to every square, so there is no goal",
        ),
        ("{jumps}", "{jumps", "line 6: a `{` has no partner"),
        (
            "[5, 200]",
            "[1, 2]",
            "line 7: no case within these bounds has a route",
        ),
        (
            "[5, 200]",
            "[5, 99999999999999]",
            "line 7: `side` is over the limit of 1000",
        ),
        (
            "[5, 200]",
            "[200, 5]",
            "line 7: `side` must be the least and the most",
        ),
        (
            "first = 0",
            "first = 0\ncells = 'open=0'",
            "line 9: `cells` is for an `input` with {map}",
        ),
        (
            "first = 0",
            "first = 0\nfar-edges = false",
            "line 9: `far-edges = false` is for a knight",
        ),
    ] {
        assert!(FILE.contains(right), "{right}");
        let error = crate::load(FILE.replace(right, wrong).as_bytes())
            .err()
            .map(|error| error.to_string());
        assert!(
            error
                .as_ref()
                .is_some_and(|error| error.contains(complaint)),
            "{wrong}: {error:?}"
        );
    }
}
