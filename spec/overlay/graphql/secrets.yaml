# Secrets as GraphQL names them; they count in REST replies too.
# A dotted name is a field after the one that holds it, both in snake case.
secret_fields: ["*variables.value", "*headers.value", "inputs.value", "*destinations.config", create_note_email]
