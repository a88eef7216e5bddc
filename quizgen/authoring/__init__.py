"""From a YAML file to a Template, and from a Template to an Item."""
