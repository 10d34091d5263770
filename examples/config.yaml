# Two GitLabs and three custom actions. Try it with:
#   gitlab-mcp --config examples/config.yaml describe team.report_bug
version: 1

# The top-level settings are the instance "default". Its token is GITLAB_TOKEN.
url: https://gitlab.example.com

instances:
  partner:
    url: https://gitlab.partner.example
    token_env: PARTNER_GITLAB_TOKEN
    tier: premium
    project: my-group/platform/library
    headers:
      X-Gateway-Key: replace-me

# Restrictions hold on every instance, and for custom actions.
deny_actions:
  - project.delete

actions:
  # A REST route, below /api/v4.
  - id: team.overdue
    summary: List a project's open issues that are past their due date.
    aliases: [late issues, missed deadlines]
    route: GET /projects/{project_id}/issues
    reply: list
    fixed: {state: opened, due_date: overdue}
    params:
      assignee_username: {help: Only these people's issues.}

  # A GraphQL document. Its variables are the parameters.
  - id: team.storage
    summary: Show how much storage a project uses.
    graphql: |
      query ($path: ID!) {
        project(fullPath: $path) {
          statistics { repositorySize buildArtifactsSize storageSize }
        }
      }
    result: project.statistics
    params:
      project_id: {wire: path}

  # A preset of an existing action.
  - id: team.report_bug
    summary: Report a bug in the team's tracker, ready for triage.
    preset: issue.create
    fixed: {project_id: my-group/my-project, labels: [bug, triage]}
    keep: [confidential]
    require: [description]
    rename: {description: steps}
    example: {title: Checkout fails, steps: Pay with an expired card.}
