# What the server knows about GitLab's names, apart from any one action. Search's part is in vocabulary_search.yaml.
# Where a comment says "globs", a leading * stands for any start of a name.
vocabulary:
  # Web URLs

  # The sections of a project or group, and the parameters that the number after each fills.
  numbered_pages:
    issues: [issue_iid, work_item_iid]
    work_items: [issue_iid, work_item_iid, epic_iid]
    merge_requests: [merge_request_iid]
    epics: [epic_iid, work_item_iid]
    pipelines: [pipeline_id]
    jobs: [job_id]
    snippets: [snippet_id]
    environments: [environment_id]
    boards: [board_id]
    packages: [package_id]
    pipeline_schedules: [pipeline_schedule_id]
    vulnerabilities: [vulnerability_id]
  # Sections, and the parameters that the whole rest of the address fills.
  named_pages:
    commit: [sha]
    tags: [tag_name, ref]
    releases: [tag_name]
    wikis: [slug]
  # The sections that are followed by a ref and a path, and the parameters that those two fill.
  file_pages: [blob, tree, raw, blame, edit, commits]
  ref_params: [ref, ref_name, branch]
  path_params: [file_path, path]
  # Longer spellings of a section.
  page_aliases: {issues/incident: issues, security/vulnerabilities: vulnerabilities}
  # What may follow the name in a named page, and the pages there that name nothing.
  page_views:
    commit: [/pipelines, /merge_requests, /branches, .patch, .diff]
    releases: [/edit]
    wikis: [/edit, /history, /diff, /raw]
  unnamed_pages: [tags/new, releases/new, releases/permalink/latest, wikis/new, wikis/pages, wikis/git_access]
  # These follow a project's path without a dash.
  project_pages: [edit, download_export]
  # The lists that take a section's filters, and the parameter for each key of a page's query.
  list_pages:
    issues: [issue.list, work_item.list]
    work_items: [issue.list, work_item.list]
    merge_requests: [merge_request.list]
    pipelines: [pipeline.list]
    milestones: [milestone.list]
    labels: [label.list]
  query_params: {state: state, search: search, label_name: labels, milestone_title: milestone, author_username: author_username,
    assignee_username: assignee_username, reviewer_username: reviewer_username, confidential: confidential, draft: draft,
    target_branch: target_branch, status: status, ref: ref, source: source, username: username, version_id: version,
    straight: straight}
  # Keys that change only how a page looks. Any other that is not used gets a notice. Globs.
  layout_keys: [ref_type, view, tab, plain, inline, w, scope, page, first_page_size, page_after, page_before]

  # Parameters

  access_levels:
    {no_access: 0, minimal_access: 5, guest: 10, planner: 15, reporter: 20, developer: 30, maintainer: 40, owner: 50, admin: 60,
     security_manager: 25}
  # The marks that may stand before a number. `only_in` and `refused_in` are parts of a parameter's name, and a refusal
  # points to the `domain`. An epic's &3 and a milestone's %3 are iids: as an id they would name another object.
  sigils:
    - {mark: "#"}
    - {mark: "!", refused_in: issue, domain: merge_request}
    - {mark: "$"}
    - {mark: "&", only_in: iid}
    - {mark: "%", only_in: iid}
    - {mark: "gid://gitlab/Note/", only_in: note_id} # as work_item.notes shows it
    - {mark: "gid://gitlab/DiscussionNote/", only_in: note_id}
  # These also take a page's URL, or a full reference such as group/project#12.
  reference_params: [issue_iid, merge_request_iid]
  # Markdown. In a custom action that no built-in one describes, these are taken to run quick actions.
  markdown_params: [body, note, description]
  # On these filters a bare duration such as 30d counts ahead; on the others, back.
  future_params: [expires_after, expires_before, due_before]
  # Names that other APIs use for the same thing, and that spelling would not connect. They guide "did you mean".
  confusable:
    - [search, query, q, keyword, term]
    - [body, description, note, comment, text, content]
    - [ref, ref_name, branch, sha]
    - [max_items, limit, count]
    - [select, fields]
    - [project_id, repo, repository]
    - [issue_iid, merge_request_iid, epic_iid, iid, number, work_item_iid, mr_iid, pull_number]
    - [state, status]
    - [protections, protected]
    - [title, name, subject]
    - [delete, remove, destroy]
    - [create, add, new]
    - [update, edit, modify]
    - [get, show, view, read, fetch]
    - [since, after, created_after, updated_after]
    - [until, before, created_before, updated_before]
    - [trace, log, logs]
  # The words of a mistaken name that do not say what it is about.
  weak_words: [id, iid, name, path, username, number]

  # The fields of replies

  # The point of their object, and so whole even in a list: as text or a list, and only as a list. Globs.
  prose_fields: [body, note, diff, lines]
  prose_lists: [notes, diffs]
  # Lists that are shown as the lines of one text. Globs.
  line_lists: [lines]
  # Left out unless selected. Globs.
  noise_fields: [_links, __typename, "*_html", "*Html", "*avatar_url", avatarUrl, avatar_path]
  # Shown without fractions of a second. Globs.
  time_fields: ["*_at", "*_date", "*At"]
  # Other false values are left out of a record. Globs.
  shown_when_false: [resolved]
  # A view leaves these out while they have this value.
  usual_values: {issue_type: issue, import_status: none}
  # An object with a username is a user, unless it has one of these, as deploy tokens and memberships do. Globs.
  non_user_fields: [scopes, access_level, url]
  # If a view shows none of these, the id is added.
  id_fields: [id, iid, short_id, slug, path]
  # A nested object is shown as the first of each of these two lists that it has.
  title_fields: [path_with_namespace, full_path, title, name, status]
  title_id_fields: [short_id, id]
  # A wide list without a view always keeps its address columns, and then prefers the favoured ones. Globs.
  address_columns: [id, iid, project_id, group_id, key, slug, sha, name, path]
  favoured_columns: [title, username, full_path, path_with_namespace, state, status, type, value, ref, author, user]

  # How a row names itself when its list is the `from` of each. A list is given by its id, by its name in any domain, or
  # by the last segment of its route. An action must take one of `names`; it is given those of `within` that it takes.
  rows:
    - lists: [/projects, /forks, /starred_projects, /contributed_projects, group.shared_projects, search.projects]
      names: {project_id: path_with_namespace}
    - lists: [/groups, /subgroups, /descendant_groups, /invited_groups]
      names: {group_id: full_path}
    - lists: [/issues, /closes_issues, /related_issues, issue.links, search.issues]
      names: {issue_iid: iid, work_item_iid: iid}
      within: {project_id: project_id}
    - lists: [work_item.list]
      names: {work_item_iid: iid}
    - lists: [/merge_requests, /related_merge_requests, /closed_by, search.merge_requests]
      names: {merge_request_iid: iid}
      within: {project_id: project_id}
    - lists: [/epics]
      names: {epic_iid: iid}
      within: {group_id: group_id}
    - lists: [/pipelines]
      names: {pipeline_id: id}
      within: {project_id: project_id}
    - lists: [/jobs]
      names: {job_id: id}
      within: {project_id: pipeline.project_id}
    - lists: [/branches, branch.merged]
      names: {branch: name, ref: name, ref_name: name}
    - lists: [tag.list]
      names: {tag_name: name, ref: name}
    - lists: [release.list]
      names: {tag_name: tag_name}
    - lists: [/commits, search.commits]
      names: {sha: id}
      within: {project_id: project_id}
    - lists: [/labels]
      names: {name: name}
    - lists: [/milestones, search.milestones]
      names: {milestone_id: id}
    - lists: [/members, member.list_inherited, /users, /participants, search.users]
      names: {user_id: id}
    - lists: [/notes]
      names: {note_id: id}
    - lists: [/todos]
      names: {todo_id: id}
    - lists: [/wikis]
      names: {slug: slug}
    - lists: [repository.tree, search.code]
      names: {file_path: path}
      within: {project_id: project_id}
    - lists: [/environments]
      names: {environment_id: id}
    - lists: [/runners]
      names: {runner_id: id}

  # Secrets and effects

  # Text that starts like one of GitLab's tokens is masked in errors and logs.
  token_prefixes: [glpat-, gloas-, gldt-, glrt-, glrtr-, glcbt-, glptt-, glft-, glimt-, glagent-, glwt-, glsoat-, glffct-,
    GR1348941]
  # A URL's query parameter is masked if its name has one of these endings, in either case, and matches none of the globs.
  credential_suffixes: [token, secret, password, api_key, api-key, apikey, signature, sig]
  non_credentials: ["*page_token"]
  # These are masked only as a whole name, in lower case.
  credential_names: [key, code, auth, pass, pwd]
  # The fields by which a consent form names an object.
  naming_fields: [title, username, name, source_branch, target_branch, ref, url, state, status, author.username, body, commit.title,
    file_name, filename, location, application_name, "*_pattern"]
  # A custom GraphQL mutation is destructive if its name holds one of these. Each must be in words.destructive, whose
  # other verbs are also parts of harmless names: mergeRequestSetLabels.
  destructive_mutations: [delete, destroy, remove, revoke, erase, purge, transfer]
