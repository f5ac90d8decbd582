"""Pass the lit keg before it blows."""
