"""An author's Markdown, with its holes, formulas, code and images, as a document tree."""
