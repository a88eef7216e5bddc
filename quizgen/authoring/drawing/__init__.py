"""From a template to an item: compiling it, and drawing sound variants."""
