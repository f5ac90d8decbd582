"""From folders of YAML to checked `Rules`, and back."""
