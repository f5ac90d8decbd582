"""Winner-stays and the knockout, for more guests than pads."""
