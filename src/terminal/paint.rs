//! Messages in colour, with dice drawn pip by pip and words wrapped to the window.

use super::plain::{hand_text, restyle};
use crate::game::Face;
use crate::view::{Block, Hand, Line, Tone};

const RESET: &str = "\x1b[0m";
const BOLD: &str = "\x1b[1m";
const DIM: &str = "\x1b[2m";
const NORMAL_WEIGHT: &str = "\x1b[22m";
const BLUE: &str = "\x1b[34m";
const CYAN: &str = "\x1b[36m";
const GOLD: &str = "\x1b[33m";
const NORMAL_COLOUR: &str = "\x1b[39m";

/// A drawn die and the space after it.
const DIE_WIDTH: usize = 10;
const DIE_HEIGHT: usize = 5;

/// Corners from the top left, then the horizontal and vertical edges. Banked dice differ by more
/// than their colour.
const SINGLE: [char; 6] = ['┌', '┐', '└', '┘', '─', '│'];
const DOUBLE: [char; 6] = ['╔', '╗', '╚', '╝', '═', '║'];

/// Every row is at most `width` columns, so that rows can be counted and later erased.
pub fn paint(blocks: &[Block], width: usize) -> Vec<String> {
    let mut rows = Vec::new();
    for block in blocks {
        match block {
            Block::Lines(lines) => {
                rows.extend(lines.iter().flat_map(|line| paint_line(line, width)))
            }
            Block::Card(tone, lines) => {
                let colour = match tone {
                    Tone::Calm => BLUE,
                    Tone::Rolling => CYAN,
                    Tone::Won => GOLD,
                };
                let inside = lines
                    .iter()
                    .flat_map(|line| paint_line(line, width.saturating_sub(2)));
                rows.extend(inside.map(|row| format!("{colour}┃{RESET} {row}")));
            }
            Block::Buttons(_) | Block::Menu(_) | Block::Picker(..) => {}
        }
    }
    rows
}

fn paint_line(line: &Line, width: usize) -> Vec<String> {
    match line {
        Line::Title(text) | Line::Heading(text) | Line::Subheading(text) => {
            words(text, BOLD, width)
        }
        Line::Text(text) => words(text, "", width),
        Line::Small(text) => words(text, DIM, width),
        Line::Dice(hand) => dice(hand, width),
        Line::Throw(hand, text) => [dice(hand, width), words(text, "", width)].concat(),
        Line::EarlierThrow(hand) => words(&hand_text(hand), DIM, width),
        Line::Gap => vec![String::new()],
    }
}

fn words(text: &str, style: &str, width: usize) -> Vec<String> {
    let bold = |opens: bool| if opens { BOLD } else { NORMAL_WEIGHT };
    let code = |opens: bool| if opens { CYAN } else { NORMAL_COLOUR };
    let styled = restyle(text, bold, code);
    let rows = textwrap::wrap(&styled, width.max(1)).into_iter();
    rows.map(|row| format!("{style}{row}{RESET}")).collect()
}

fn dice(hand: &Hand, width: usize) -> Vec<String> {
    let mut drawn: Vec<[String; DIE_HEIGHT]> = Vec::new();
    drawn.extend(
        hand.banked
            .iter()
            .map(|&face| die(Some(face), DOUBLE, GOLD)),
    );
    drawn.extend(hand.loose.iter().map(|&face| die(Some(face), SINGLE, "")));
    drawn.extend((0..hand.unthrown).map(|_| die(None, SINGLE, DIM)));
    if drawn.len() * DIE_WIDTH > width {
        return words(&hand_text(hand), "", width);
    }
    let row = |at: usize| {
        drawn
            .iter()
            .map(|die| die[at].as_str())
            .collect::<Vec<_>>()
            .join(" ")
    };
    (0..DIE_HEIGHT).map(row).collect()
}

/// `None` is a die that is still in the cup.
fn die(face: Option<Face>, border: [char; 6], style: &str) -> [String; DIE_HEIGHT] {
    let [top_left, top_right, bottom_left, bottom_right, across, down] = border;
    let cells = face.map_or(&[][..], Face::pip_cells);
    let pips = |row: u8| {
        let [left, middle, right] = [0, 1, 2].map(|column| {
            if cells.contains(&(row * 3 + column)) {
                '●'
            } else {
                ' '
            }
        });
        format!("{down} {left} {middle} {right} {down}")
    };
    let edge = across.to_string().repeat(7);
    let rows = [
        format!("{top_left}{edge}{top_right}"),
        pips(0),
        pips(1),
        pips(2),
        format!("{bottom_left}{edge}{bottom_right}"),
    ];
    rows.map(|row| format!("{style}{row}{RESET}"))
}

#[cfg(test)]
mod tests {
    use console::{measure_text_width, strip_ansi_codes};

    use super::*;
    use crate::game::tests::round;

    #[test]
    fn dice_have_pips_and_banked_ones_a_colour_and_a_border_of_their_own() {
        let (_, turn) = round("mode:race", 2, "6132").roller().unwrap();
        let rows = paint(&[Block::Lines(vec![Line::Dice(Hand::of(&turn))])], 40);
        let plain: Vec<_> = rows.iter().map(|row| strip_ansi_codes(row)).collect();
        assert_eq!(
            plain,
            [
                "╔═══════╗ ┌───────┐ ┌───────┐ ┌───────┐",
                "║ ●   ● ║ │       │ │     ● │ │     ● │",
                "║ ●   ● ║ │   ●   │ │   ●   │ │       │",
                "║ ●   ● ║ │       │ │ ●     │ │ ●     │",
                "╚═══════╝ └───────┘ └───────┘ └───────┘",
            ]
        );
        assert!(rows.iter().all(|row| row.matches(GOLD).count() == 1));
    }

    #[test]
    fn a_narrow_window_wraps_at_words_and_gets_small_dice() {
        let (_, turn) = round("", 2, "65411").roller().unwrap();
        let lines = vec![
            Line::Dice(Hand::of(&turn)),
            Line::Text("🔨 **Cy** rolls last, and so is the `hammer`".into()),
        ];
        let rows = paint(&[Block::Card(Tone::Calm, lines)], 20);
        assert!(rows.iter().all(|row| measure_text_width(row) <= 20));
        let plain: Vec<_> = rows.iter().map(|row| strip_ansi_codes(row)).collect();
        assert_eq!(
            plain,
            [
                "┃ [6] [5] [4] 1 1",
                "┃ 🔨 Cy rolls last,",
                "┃ and so is the",
                "┃ hammer"
            ]
        );
    }
}
