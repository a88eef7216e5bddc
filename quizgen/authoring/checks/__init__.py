"""What many draws of a template show: faults, and things that may be unfair."""
