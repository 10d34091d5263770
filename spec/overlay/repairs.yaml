# What the document gets wrong about particular operations. General repairs are in gen/repair.
repairs:
  # The document describes what Workhorse hands on, not what a client sends.
  - routes: [POST|PUT P/repository/files/*, POST P/repository/commits]
    drop: [file]
    body: json
    params:
      branch: {required: true}
      commit_message: {required: true}
      start_branch: {}
      author_email: {}
      author_name: {}
  - routes: [POST|PUT P/repository/files/*]
    params:
      content: {required: true}
      encoding: {enum: [text, base64]}
      execute_filemode: {type: boolean}
  - routes: [PUT P/repository/files/*]
    params:
      last_commit_id: {}
  - routes: [POST P/repository/commits]
    params:
      actions:
        items:
          properties:
            action: {required: true, enum: [create, update, delete, move, chmod]}
            file_path: {required: true}
            content: {}
            encoding: {enum: [text, base64]}
            previous_path: {}
            last_commit_id: {}
            execute_filemode: {type: boolean}
      start_sha: {}
      start_project: {}
      allow_empty: {type: boolean}
      stats: {type: boolean}
      force: {type: boolean}
  - routes: [POST /projects/import|import-relation]
    drop: [file.*]
  - routes: [POST P/terraform/state/*]
    body: binary

  # Required only beside another parameter, which the document cannot say.
  - routes: [POST P/repository/commits/*/comments]
    optional: [line, line_type]
  - routes: [POST P/snippets, POST /snippets]
    optional: [file_name]
  - routes: [POST /user/runners]
    optional: [group_id, project_id]
  - routes: [GET /audit_events]
    optional: [entity_type]
  - routes: [DELETE G/ldap_group_links]
    optional: [provider]

  - routes: [POST P/repository/changelog]
    params:
      version: {required: true}
  - routes: [POST P/trigger/pipeline]
    params:
      ref: {required: true}
  - routes: ["GET|PUT|DELETE G/variables/{}"]
    params:
      filter: {properties: {environment_scope: {}}}

  # GitLab checks these values, but the document does not list them.
  - routes: [GET P/jobs, GET P/pipelines/*/jobs|bridges|trigger_jobs]
    params:
      scope:
        items:
          enum: [created, waiting_for_resource, preparing, waiting_for_callback, pending, running, success, failed, canceling,
            canceled, skipped, manual, scheduled]

  # An input's value is typed as a list, though most are scalars. GitLab casts text to the input's declared type.
  - routes: [POST P/pipeline_schedules]
    params:
      inputs: {items: {properties: {name: {required: true}, value: {required: true}}}}
  - routes: ["PUT P/pipeline_schedules/{}"]
    params:
      inputs: {items: {properties: {name: {required: true}, value: {}, destroy: {type: boolean}}}}
  # As text, GitLab reads these as none and removes the release's milestones.
  - routes: [POST P/releases, "PUT P/releases/{}"]
    params:
      milestone_ids: {items: {type: integer}}
  # The manual has it, and before 17.9 it is the only way to a collapsed file's patch.
  - routes: [GET P/merge_requests/*/changes]
    params:
      access_raw_diffs: {type: boolean}

  # Declared by GitLab, and lost from the document.
  - routes: [POST P/catalog/publish]
    params:
      version: {required: true}
  - routes: [POST|PUT P/debian_distributions/**, POST|PUT G/-/debian_distributions/**]
    params:
      version: {}

  # Read by GitLab and described in its manual, though not declared.
  - routes: [POST P/issues|merge_requests/*/add_spent_time]
    params:
      summary: {}
  - routes: [POST PG/members]
    params:
      member_role_id: {type: integer}
  - routes: [DELETE PG]
    params:
      permanently_remove: {type: boolean}
      full_path: {}
  - routes: [GET PG/search, GET /search]
    params:
      order_by: {enum: [created_at]}
      sort: {enum: [asc, desc]}
      search_type: {enum: [basic, advanced, zoekt]}
  - routes: [GET G/projects]
    params:
      topic: {}
  - routes: [GET G/milestones]
    params:
      search_title: {}
      containing_date: {}
      start_date: {}
      end_date: {}
  - routes: [POST P/merge_requests/*/discussions]
    params:
      commit_id: {}
  - routes: [GET P/registry/repositories/*/tags]
    params:
      pagination: {enum: [keyset]}
      sort: {enum: [asc, desc]}
      last: {}
  - routes: [GET /audit_events]
    params:
      pagination: {enum: [keyset]}
      cursor: {}

  # A deploy key is the one kind of entry that is Free.
  - routes: [POST|PATCH P/protected_branches/**]
    params:
      allowed_to_push: &entries
        items:
          properties:
            deploy_key_id: {type: integer}
            user_id: {type: integer}
            group_id: {type: integer}
            access_level: {type: integer}
            member_role_id: {type: integer}
            id: {type: integer}
            _destroy: {type: boolean}
  - routes: [POST P/protected_tags]
    params:
      allowed_to_create: *entries
