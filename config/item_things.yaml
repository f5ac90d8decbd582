# Things that items call up. They have the same keys as those in gear.yaml.
format: 1
