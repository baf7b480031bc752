//! A game between two machines, each of which is a network namespace that the test makes.

use std::io::Read;
use std::process::{Child, Command, Stdio};

use serde_json::json;

use crate::home::{Home, PROGRAM};
use crate::piped::Piped;

/// A namespace lasts as long as this process, which ends with the test.
struct Machine(Child);

impl Machine {
    /// `None` where the system has no such namespaces, or not the tools for them.
    fn start(unshare: &mut Command) -> Option<Self> {
        let holder = unshare.args(["--net", "sh", "-c", "ip link set lo up && echo && exec cat"]);
        let mut machine = Self(holder.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().ok()?);
        machine.0.stdout.as_mut()?.read_exact(&mut [0]).ok().map(|()| machine)
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new("nsenter");
        let target = self.0.id().to_string();
        command.args(["--target", &target, "--user", "--net", "--preserve-credentials", program]);
        command
    }

    fn ip(&self, words: &str) -> bool {
        self.command("ip").args(words.split(' ')).status().unwrap().success()
    }
}

impl Drop for Machine {
    fn drop(&mut self) {
        let _ = self.0.wait();
    }
}

fn two_machines() -> Option<[Machine; 2]> {
    let first = Machine::start(Command::new("unshare").args(["--user", "--map-root-user"]))?;
    let second = Machine::start(&mut first.command("unshare"))?;
    let cable = format!("link add cable type veth peer name cable netns {}", second.0.id());
    first.ip(&cable).then_some([first, second])
}

#[test]
fn a_friend_on_another_machine_joins_with_the_defaults_and_a_cut_cable_loses_nothing() {
    let Some([anns, bos]) = two_machines() else {
        return eprintln!("skipped: network namespaces need unshare, nsenter, ip and permission");
    };
    for (machine, address) in [(&anns, "192.0.2.1/24"), (&bos, "192.0.2.2/24")] {
        assert!(
            machine.ip(&format!("address add {address} dev cable"))
                && machine.ip("link set cable up")
        );
    }
    let homes = [Home::new(), Home::new()];
    let host = ["host", "--name", "Ann", "--clock", "5+0"];
    let mut ann = Piped::start_command(&homes[0], anns.command(PROGRAM).args(host));
    let invitation = ann.invitation();
    assert!(invitation.starts_with("192.0.2.1:13335/"), "{invitation}");
    let join = ["join", &invitation, "--name", "Bo"];
    let mut bo = Piped::start_command(&homes[1], bos.command(PROGRAM).args(join));
    bo.send("a2\nb2");
    ann.send("a1").expect("Bo plays a2.");

    assert!(bos.ip("link set cable down"));
    ann.send("b1\nc1").expect("Waiting for Bo");
    for side in [&mut ann, &mut bo] {
        side.expect("The link has dropped.").expect("The clocks are stopped.");
    }
    assert!(bos.ip("link set cable up"));
    assert!(bo.expect("Ann plays b1.").expect("Ann wins!").finish() && ann.finish());
    for games in homes.map(|home| home.json(&["history"])) {
        assert_eq!((&games[0]["moves"], &games[1]), (&json!("a1 a2 b1 b2 c1"), &json!(null)));
    }
}
