# Things that the modes use. They have the same keys as those in gear.yaml.
format: 1
