"""The consumer, the rooms that a process serves, and their timers."""
