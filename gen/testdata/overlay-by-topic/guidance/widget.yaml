annotate:
  - actions: [widget.update]
    usage: The text replaces the old one.
    related: [widget.tour]
