"""CPU players and exact odds. They are given what a seat may see, never the state."""
