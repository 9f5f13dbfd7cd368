"""Who a visitor is, and what they have already sent."""
