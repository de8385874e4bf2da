"""Records of finished matches: writing, reading and verifying them. See docs/records.md."""
