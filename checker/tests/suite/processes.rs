//! No process outlives a check, however that ends.

use std::os::unix::process::ExitStatusExt;
use std::process::Command;

use crate::answers::outcome;
use crate::invocation::{CHECK, solved};
use crate::support::terminal::eventually;
use crate::support::{Scratch, replaced, solution, with_default_signals};

fn is_running(id: &str) -> bool {
    let state = Command::new("ps")
        .args(["-o", "stat=", "-p", id])
        .output()
        .unwrap();
    !matches!(state.stdout.trim_ascii().first(), None | Some(b'Z'))
}

/// An answer that starts a process, writes both their ids to `ids`, and then does `more`.
fn starting_a_process(scratch: &Scratch, more: &str) -> String {
    let start = format!(
        r#"if n == 1 && from.len() == 1 && from.peg() == Peg::A && to.peg() == Peg::C {{
            let child = std::process::Command::new("sleep").arg("100").spawn().unwrap();
            std::fs::write({:?}, format!("{{}} {{}} ", std::process::id(), child.id())).unwrap();
            {more}
        }}
        if n == 0 {{"#,
        scratch.root.join("ids")
    );
    replaced(&solution("towers_recursive"), "if n == 0 {", &start)
}

fn assert_all_ended(scratch: &Scratch) {
    let ids = scratch.read("ids");
    assert_eq!(ids.split_whitespace().count(), 2);
    assert!(
        eventually(|| !ids.split_whitespace().any(is_running)),
        "a process was left behind"
    );
}

#[test]
fn a_process_that_an_answer_leaves_costs_nothing_and_is_ended() {
    let scratch = solved(Scratch::new());
    scratch.answer("towers_recursive", starting_a_process(&scratch, ""));
    assert_eq!(outcome(&scratch.verdict("towers_recursive")), "passed");
    assert_all_ended(&scratch);
}

#[test]
fn ctrl_c_and_kill_leave_no_process_behind() {
    for (signal, number) in [("-INT", 2), ("-TERM", 15), ("-KILL", 9)] {
        let scratch = solved(Scratch::new());
        let dawdle = "loop { move_disk(from, to)?; move_disk(to, from)?; \
                      std::thread::park_timeout(std::time::Duration::from_millis(200)); }";
        scratch
            .write("ids", "")
            .answer("towers_recursive", starting_a_process(&scratch, dawdle));
        let mut checker = with_default_signals(scratch.command(&CHECK))
            .spawn()
            .unwrap();
        assert!(
            eventually(|| scratch.read("ids").ends_with(' ')),
            "the answer never started"
        );

        Command::new("kill")
            .args([signal, &checker.id().to_string()])
            .status()
            .unwrap();
        assert_eq!(checker.wait().unwrap().signal(), Some(number));
        assert_all_ended(&scratch);
    }
}
