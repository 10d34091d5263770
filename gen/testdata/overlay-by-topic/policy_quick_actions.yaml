annotate:
  - actions: [widget.update]
    params:
      text: {role: quick_actions}
