use super::*;
use crate::base::text_file::decode;

fn config(env_file: &str) -> Result<Config, Error> {
    let config = Config::new(env_file, std::iter::empty());
    config.check_lines()?;
    Ok(config)
}

fn database(line: &str) -> String {
    match config(line).unwrap().database().unwrap() {
        Location::File(path) => path.display().to_string(),
        Location::Memory => "memory".into(),
    }
}

#[test]
fn a_token_is_read_however_the_file_was_saved() {
    let plain = "# the bot\r\nDISCORD_TOKEN=abc.DEF-1_2\r\n";
    let utf16 = |mark: &str, bytes: fn(u16) -> [u8; 2]| {
        format!("{mark}{plain}")
            .encode_utf16()
            .flat_map(bytes)
            .collect::<Vec<u8>>()
    };
    let encodings = [
        utf16("\u{FEFF}", u16::to_le_bytes),
        utf16("\u{FEFF}", u16::to_be_bytes),
        utf16("", u16::to_le_bytes),
    ];
    let spellings: [&[u8]; 10] = [
        b"\xEF\xBB\xBFDISCORD_TOKEN=abc.DEF-1_2",
        b"# caf\xE9\rDISCORD_TOKEN=abc.DEF-1_2\r",
        b"DISCORD_TOKEN=\"abc.DEF-1_2\" # mine",
        b"DISCORD_TOKEN='abc.DEF-1_2'",
        "DISCORD_TOKEN=“abc.DEF-1_2”".as_bytes(),
        b"export DISCORD_TOKEN=abc.DEF-1_2",
        b"  DISCORD_TOKEN = abc.DEF-1_2  ",
        b"DISCORD_TOKEN=Bot abc.DEF-1_2",
        b"DISCORD_TOKEN=\"Bot abc.DEF-1_2\"",
        b"DISCORD_TOKEN=paste-your-bot-token-here\nDISCORD_TOKEN=abc.DEF-1_2 # added below",
    ];
    for bytes in encodings.iter().map(Vec::as_slice).chain(spellings) {
        assert_eq!(
            config(&decode(bytes)).unwrap().token().unwrap().header(),
            "Bot abc.DEF-1_2",
            "{}",
            bytes.escape_ascii()
        );
    }
}

#[test]
fn paths_are_taken_literally() {
    assert_eq!(
        database(r"DATABASE_URL=C:\new bots\$tuff\game#1.db"),
        r"C:\new bots\$tuff\game#1.db"
    );
    assert_eq!(
        database(r#"DATABASE_URL="C:\temp\sccrew.db""#),
        r"C:\temp\sccrew.db"
    );
    assert_eq!(
        database("DATABASE_URL=sqlite:///data/o'hara.db?mode=rwc"),
        "/data/o'hara.db"
    );
    assert_eq!(database("DATABASE_URL=sqlite:game.db"), "game.db");
    assert_eq!(database("DATABASE_URL="), "sccrew.db");
}

#[test]
fn a_bad_line_is_named_without_being_quoted() {
    for line in [
        "s3cret",
        "DISCORD_TOKEN: s3cret",
        "DISCORD_TOKEN=\"s3cret",
        "DISCORD TOKEN=s3cret",
        "DISCORD_TOKEN=s3cret s3cret",
        "A='s3cret'x",
    ] {
        let message = config(&format!("\n{line}"))
            .and_then(|config| config.token())
            .unwrap_err()
            .to_string();
        assert!(
            message.contains(".env line 2") && !message.contains("s3cret"),
            "{message}"
        );
    }
    let config =
        config("DATABASE_URL=postgres://s3cret\nDISCORD_API_URL=s3cret\nSCCREW_HTTP_ADDR=s3cret")
            .unwrap();
    for error in [
        config.database().err(),
        config.api_url().err(),
        config.http_addr().err(),
    ] {
        assert!(!error.unwrap().to_string().contains("s3cret"));
    }
}

#[test]
fn the_untouched_example_is_recognised() {
    assert_eq!(
        config(include_str!("../../.env.example")).unwrap().token(),
        Err(Error::Placeholder)
    );
    assert_eq!(config("").unwrap().token(), Err(Error::NoToken));
}

#[test]
fn the_environment_wins_unless_it_is_empty() {
    let token = |given: &str| {
        Config::new(
            "DISCORD_TOKEN=file",
            [("DISCORD_TOKEN".into(), given.into())].into_iter(),
        )
        .token()
        .unwrap()
    };
    assert_eq!(
        [token("shell").header(), token("").header()],
        ["Bot shell", "Bot file"]
    );
}

#[test]
fn a_bad_line_stops_the_database_s_tools_only_if_it_is_about_the_database() {
    let database = |line: &str| Config::new(line, std::iter::empty()).database();
    for line in [
        "s3cret",
        "DISCORD_TOKEN=\"s3cret",
        "DISCORD_TOKEN: s3cret",
        "DISCORD_TOKEN=a b",
    ] {
        assert!(database(line).is_ok(), "{line}");
    }
    for line in [
        "DATABASE_URL: a.db",
        "database url=a.db",
        "DATABASE_URL='a.db",
    ] {
        assert!(matches!(database(line), Err(Error::Line(1, _))), "{line}");
    }
}
