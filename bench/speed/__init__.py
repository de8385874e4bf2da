"""The speed benchmark. docs/performance.md gives its method."""
