"""These layers lie between the server and the site's pages and sockets."""
