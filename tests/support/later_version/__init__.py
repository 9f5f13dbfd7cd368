"""This is a version after the present one. It differs by having one more migration."""
