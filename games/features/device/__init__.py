"""This feature makes the site at home on a device: installing it, playing offline, notifications and preferences."""
