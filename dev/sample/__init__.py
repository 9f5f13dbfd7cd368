"""Fill an empty site with history, by playing it through the services that the pages call."""
