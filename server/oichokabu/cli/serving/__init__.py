"""The parts of `oichokabu serve`: ports, processes, metrics and the banner."""
