annotate:
  - {actions: ["*.update"], aliases: [edit]}
