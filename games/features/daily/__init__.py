"""The daily deal is one deal a day, at which everyone has one attempt."""
