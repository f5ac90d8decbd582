"""The replay format, and the folder of replays."""
