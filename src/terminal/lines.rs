//! Play a line at a time, for a pipe or a terminal without colour.

use std::io::{self, BufRead, Write};

use super::plain::{block_text, detach};
use super::session::{Session, is_quit, speaker};
use crate::app::{Reply, Slash};
use crate::base::choice::Choice;
use crate::view::{self, Button, Press, TerminalNote, Voice};

/// Plays on from `lobby` until `quit` or the end of the input. With `echo`, lines are shown as if
/// they had been typed.
pub async fn play_by_lines(
    session: &mut Session,
    lobby: &Reply,
    input: impl BufRead,
    mut out: impl Write,
    echo: bool,
) -> io::Result<()> {
    writeln!(out, "{}\n", TerminalNote::Welcome.text(&session.voice))?;
    let mut offered = show(&mut out, session.voice, lobby)?;
    let mut lines = input.split(b'\n');
    loop {
        let at_keyboard = session.at_keyboard();
        write!(out, "{}> ", at_keyboard.name.as_str())?;
        out.flush()?;
        let Some(bytes) = lines.next().transpose()? else {
            writeln!(out)?;
            break;
        };
        let mut line = String::from_utf8_lossy(&bytes).into_owned();
        line.retain(|letter| !letter.is_control() && !matches!(letter, '\u{FEFF}' | '\u{FFFD}'));
        if echo {
            writeln!(out, "{line}")?;
        }
        let (named, line) = speaker(&line);
        if is_quit(line) {
            break;
        }
        let who = named.unwrap_or(at_keyboard);
        let pressed = offered
            .iter()
            .find(|(word, press)| word == line && has_no_command(*press));
        let reply = match pressed {
            Some(&(_, press)) => session.submit(who, press.into()).await,
            None if line.is_empty() && session.holds_cargo() => {
                session.submit_typed(who, Slash::Keep.word()).await
            }
            None => session.submit_typed(who, line).await,
        };
        offered = show(&mut out, session.voice, &reply)?;
    }
    for line in session.quit().await.iter().flat_map(block_text) {
        writeln!(out, "{line}")?;
    }
    Ok(())
}

fn has_no_command(press: Press) -> bool {
    matches!(
        press,
        Press::Open(_) | Press::Page(..) | Press::Choices(..) | Press::EndSeason(_) | Press::Forget
    )
}

/// The word to type for a button, if it is any use here.
fn word_for(button: &Button) -> Option<String> {
    let word = match button.press {
        Press::Start => Slash::Start.word(),
        Press::Deal(_) => Slash::Deal.word(),
        Press::Move(action, _) => action.word(),
        Press::QuickRoll(_) => "quick",
        Press::Hint(_) => Slash::Hint.word(),
        Press::Review(_) => Slash::Review.word(),
        press if has_no_command(press) => button.label.split([' ', '\u{A0}', ':', ',']).next()?,
        _ => return None,
    };
    Some(word.to_lowercase())
}

/// Returns the words that it offered.
fn show(out: &mut impl Write, voice: Voice<'_>, reply: &Reply) -> io::Result<Vec<(String, Press)>> {
    let Some(message) = view::render(voice, reply) else {
        return Ok(Vec::new());
    };
    let (message, record) = detach(message);
    for line in message.blocks.iter().flat_map(block_text).chain(record) {
        writeln!(out, "{line}")?;
    }
    let offered: Vec<(String, Press)> = message
        .buttons()
        .filter_map(|button| Some((word_for(button)?, button.press)))
        .collect();
    if !offered.is_empty() {
        let words: Vec<String> = offered
            .iter()
            .map(|(word, _)| format!("({word})"))
            .collect();
        writeln!(out, "  {}", words.join(" "))?;
    }
    writeln!(out)?;
    Ok(offered)
}
