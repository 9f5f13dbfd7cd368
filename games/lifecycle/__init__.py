"""A player's life: signing up, a new name, a merge into another player, a block, a download and a deletion.

Each step is one transaction. `policies` says what each step does to each table that holds anything of a player's.
"""
