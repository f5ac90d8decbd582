"""The journey. One match is one visit to a region. Its screens are in `app.journey`."""
