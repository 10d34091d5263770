domain_glossary:
  widget:
    text: What it says.
