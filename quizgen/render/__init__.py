"""Items and papers as HTML and PDF. The page layouts are in templates/."""
