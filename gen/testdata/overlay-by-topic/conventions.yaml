words: {verbs: [get, update]}
annotate:
  - routes: ["PUT /widgets/{}"]
    effect: destructive
