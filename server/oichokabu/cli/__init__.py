"""The `oichokabu` command, a file per subcommand."""
