"""The village: build by day, and hold the shrine by night. Its screens are in `app.village`."""
