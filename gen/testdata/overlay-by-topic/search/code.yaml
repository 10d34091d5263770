annotate:
  - {actions: [widget.update], aliases: [reword a widget]}
