actions:
  - id: widget.melt
    summary: Melt the widgets down.
    effect: destructive
    graphql: "mutation($into: ID!) { melt(input: {projectPath: $into}) { errors } }"
    result: melt
    params:
      into: {role: project, help: The project that gets the metal.}

annotate:
  - {actions: [widget.melt], implies: [{action: widget.update}]}
