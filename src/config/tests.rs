use super::*;
use crate::base::text_file::decode;

fn config(env_file: &str) -> Result<Config, Error> {
    Config::new(env_file, std::iter::empty())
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
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{FEFF}{plain}")
            .encode_utf16()
            .flat_map(bytes)
            .collect::<Vec<u8>>()
    };
    let encodings = [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)];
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
        .unwrap()
        .token()
        .unwrap()
    };
    assert_eq!(
        [token("shell").header(), token("").header()],
        ["Bot shell", "Bot file"]
    );
}

fn from_environment(name: &str, value: &str) -> Config {
    Config::new("", [(name.into(), value.into())].into_iter()).unwrap()
}

#[test]
fn the_environment_is_read_as_the_file_would_be() {
    for value in [
        "/data/a.db # note",
        "\"/data/a.db\" # note",
        " '/data/a.db'",
        "“/data/a.db”",
    ] {
        let location = from_environment("DATABASE_URL", value).database().unwrap();
        assert!(
            matches!(location, Location::File(path) if path == Path::new("/data/a.db")),
            "{value}"
        );
    }
    assert_eq!(
        from_environment("DISCORD_TOKEN", "abc # mine")
            .token()
            .unwrap()
            .header(),
        "Bot abc"
    );
    assert_eq!(
        from_environment("SCCREW_HTTP_ADDR", "# off").http_addr(),
        Ok(None)
    );
    let refusal = from_environment("DISCORD_TOKEN", "\"s3cret")
        .token()
        .unwrap_err()
        .to_string();
    assert!(refusal.starts_with("DISCORD_TOKEN has a quote") && !refusal.contains("s3cret"));
}

#[test]
fn a_database_is_a_path_or_a_sqlite_or_file_url() {
    let read = |given: &str| match database_url::parse(given, Some(Path::new("/home/bot"))) {
        Ok(Location::File(path)) => path.display().to_string(),
        Ok(Location::Memory) => "memory".into(),
        Err(_) => "refused".into(),
    };
    for (expected, spellings) in [
        (
            "/home/bot/a.db",
            &[
                "~/a.db",
                "sqlite://~/a.db",
                "file:///home/bot/a.db",
                "file://localhost/home/bot/a.db",
            ][..],
        ),
        ("a.db", &["file:a.db?mode=rwc", "SQLite:a.db"]),
        ("a.db?mode=rwc", &["a.db?mode=rwc"]),
        ("my 100%.db", &["sqlite://my%20100%25.db", "my 100%.db"]),
        (
            "memory",
            &[
                "file::memory:?cache=shared",
                "sqlite::memory:",
                "file:a?mode=memory",
            ],
        ),
        (
            "refused",
            &[
                "~ana/a.db",
                "~",
                "$HOME/a.db",
                "/srv/${NAME}.db",
                "%APPDATA%\\a.db",
                "sqlite3://a.db",
                "jdbc:sqlite:a.db",
                "mysql:db",
                "libsql://db",
                "sqlite://",
                "data/",
                "/",
            ],
        ),
    ] {
        for given in spellings {
            assert_eq!(read(given), expected, "{given}");
        }
    }
}

#[test]
fn a_database_under_another_reading_of_the_setting_is_named_and_not_passed_over() {
    for (scheme, given, other) in [
        ("", "a.db # note", "a.db # note"),
        ("", "a.db?mode=rwc", "a.db"),
        ("sqlite://", "a%20b.db", "a%20b.db"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let setting = format!("{scheme}{}", folder.path().join(given).display());
        let (config, other) = (
            from_environment("DATABASE_URL", &setting),
            folder.path().join(other),
        );
        assert!(matches!(config.database(), Ok(Location::File(path)) if path != other));
        std::fs::write(&other, "data").unwrap();
        assert_eq!(
            config.database().err(),
            Some(Error::AmbiguousDatabase(other))
        );
    }
}

#[test]
fn a_log_filter_must_give_a_level_for_the_bot() {
    let warns = |given: &str| {
        let filter = config(&format!("RUST_LOG={given}")).unwrap().log_filter();
        filter
            .ok()
            .map(|filter| filter.would_enable("sccrew::app", &tracing::Level::WARN))
    };
    assert_eq!(
        ["debug", "WARN", "sccrew=debug"].map(warns),
        [Some(true); 3]
    );
    assert_eq!(["off", "serenity=debug,error"].map(warns), [Some(false); 2]);
    assert_eq!(
        ["warning", "serenity=debug", "sccrew::discrod=debug"].map(warns),
        [None; 3]
    );
}

#[test]
fn a_token_is_read_from_a_file_however_that_was_saved() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("token");
    let token = |others: &str| {
        let settings = format!("{others}\nDISCORD_TOKEN_FILE={}", file.display());
        config(&settings)
            .unwrap()
            .token()
            .map_err(|why| why.to_string())
    };
    assert!(token("").unwrap_err().contains("cannot be read"));
    for saved in [
        "abc.DEF",
        "abc.DEF\n",
        "\u{FEFF}\"abc.DEF\"\r\n",
        "DISCORD_TOKEN=abc.DEF\n",
        "Bot abc.DEF",
    ] {
        std::fs::write(&file, saved).unwrap();
        for others in ["", "DISCORD_TOKEN=paste-your-bot-token-here"] {
            assert_eq!(token(others), Ok(Token::new("abc.DEF")), "{saved:?}");
        }
    }
    assert!(
        token("DISCORD_TOKEN=other")
            .unwrap_err()
            .contains("remove one")
    );
    for (saved, problem) in [("\n", "empty file"), ("s3cret\nand more", "no token has")] {
        std::fs::write(&file, saved).unwrap();
        let why = token("").unwrap_err();
        assert!(
            why.contains(problem) && why.contains(TOKEN_FILE) && !why.contains("s3cret"),
            "{why}"
        );
    }
}

#[test]
fn backups_name_a_folder_or_are_off() {
    let backups = |value: &str| {
        config(&format!("SCCREW_BACKUPS={value}"))
            .unwrap()
            .backups()
    };
    for (values, meant) in [
        (["", "on", "TRUE"], Backups::Beside),
        (["off", "False", "0"], Backups::Off),
        (
            ["my copies", "'my copies'", "my copies # USB"],
            Backups::In("my copies".into()),
        ),
    ] {
        assert_eq!(
            values.map(|value| backups(value).unwrap()),
            [(); 3].map(|()| meant.clone())
        );
    }
    assert!(backups("14").is_err() && backups("$HOME/copies").is_err());
}

#[test]
fn a_name_that_is_nearly_a_setting_is_pointed_out() {
    for (name, meant) in [
        ("DATABASE_URI", Some("DATABASE_URL")),
        ("database_url", Some("DATABASE_URL")),
        ("DATABASE", Some("DATABASE_URL")),
        ("SCCREW_BACKUP", Some("SCCREW_BACKUPS")),
        ("SCREW_HTTP_ADDR", Some("SCCREW_HTTP_ADDR")),
        ("DISCORD_BOT_TOKEN", Some("DISCORD_TOKEN")),
        ("TOKEN", Some("DISCORD_TOKEN")),
        ("DATABASE_URL", None),
        ("COMPOSE_PROJECT_NAME", None),
        ("RUST_BACKTRACE", None),
    ] {
        let said = config(&format!("\n{name}=s3cret")).unwrap().near_misses();
        let expected = meant.map(|meant| {
            format!(".env line 2 sets {name}, which sccrew does not read; did you mean {meant}?")
        });
        assert_eq!(said, Vec::from_iter(expected));
    }
}
