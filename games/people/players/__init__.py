"""Keep track of who a visitor is, which forms they have already sent, and the mail that is due to them."""
