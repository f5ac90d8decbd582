"""Where frames come from, and the view that shows any of them."""
