"""A challenge is a link that invites others to beat one hand."""
