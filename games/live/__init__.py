"""This package has the sockets, the topics that they follow, and the work that goes on while a process serves."""
