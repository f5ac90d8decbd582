"""The schemas of everything in config/, and the loader that layers folders into `Rules`."""
