//! The main menu.

use super::rig::Rig;
use crate::play::{Opening, Opponent, Setup, Starter};
use crate::testing::rules;

#[test]
fn the_board_setting_goes_through_the_presets_to_custom() {
    let mut rig = Rig::at_menu();
    rig.select("Board");
    for preset in ["4×4, four in a row", "10×10, five in a row", "15×15, five in a row"] {
        rig.press("Right").shows(preset).hides("Width");
    }
    rig.press("Enter")
        .shows("Custom")
        .select("Width")
        .press("Left")
        .select("In a row")
        .press("Right");
    rig.choose("Play").shows("14×15, six in a row");
}

#[test]
fn a_run_shrinks_with_its_board() {
    let mut rig = Rig::at_menu();
    rig.select("Board")
        .press("Left")
        .select("Width")
        .press("Right Right")
        .select("In a row")
        .press("Left");
    rig.shows("5×3, five in a row").select("Width").press("Left").shows("4×3, four in a row");
}

#[test]
fn the_menu_remembers_every_choice() {
    let mut rig = Rig::at_menu();
    rig.choose("Board")
        .choose("First move")
        .select("Opponent")
        .press("Left")
        .choose("Look")
        .press("Up Enter");
    let again = rig.restarted(Opening::Menu);
    let expected =
        Setup { rules: rules(4, 4, 4), opponent: Opponent::Human, starter: Starter::Computer };
    assert_eq!((again.app.series.setup(), again.app.look.ascii), (expected, true));
    assert!(again.screen().contains("开始游戏"));
}

#[test]
fn flags_do_not_change_what_the_menu_remembers() {
    let mut rig = Rig::playing(Setup { rules: rules(9, 9, 5), ..Setup::default() }, "");
    rig.press("Esc").choose("Main menu").choose("Language");
    assert_eq!(rig.library().settings().unwrap().setup, Setup::default());
}

#[test]
fn the_mouse_works_the_menu() {
    let mut rig = Rig::at_menu();
    rig.click_on("3×3 ")
        .shows("4×4")
        .click_on("‹")
        .shows("3×3")
        .click_on("Play")
        .shows("Your move");
}

#[test]
fn esc_only_selects_quit() {
    let mut rig = Rig::at_menu();
    assert!(!rig.press("Esc Esc").has_quit);
    assert!(rig.press("Enter").has_quit);
}
