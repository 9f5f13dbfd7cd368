"""The course is nine holes after nine, each with three stars to earn, and with friends on the same cards."""
