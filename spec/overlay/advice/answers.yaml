# Notices on reads that succeed and could mislead. general.yaml explains the keys.
annotate:
  - actions: [commit.list, search.code, search.commits]
    hints: [{status: 200, when: [empty, unknown_ref], text: "The list is empty because ${unknown_ref} names no branch, tag or commit of this project: see branch.list."}]
  - actions: [pipeline.list]
    hints:
      - {status: 200, when: [empty, "given.sha ~ ^.{1,39}$"], text: "sha matches only a whole commit id, which commit.get gives for a short one."}
      - {status: 200, when: [empty, given.yaml_errors ~ true], text: "GitLab no longer marks pipelines with yaml_errors. List the failed ones, and use pipeline.diagnose."}
      - {status: 200, when: [empty, "no given.ref ~ ^refs/", unknown_ref], text: "The project has no branch or tag of that name: see branch.list."}
  - actions: [search.code]
    hints: [{status: 200, when: [empty, given.regex ~ true], text: "Only exact code search reads a regular expression. Basic search ignores regex, and looks for the text as it is."}]
  - actions: [issue.list]
    hints: [{status: 200, when: [empty, no sent, feature_off], text: "Issues are turned off in this project: ${feature_off} is disabled."}]
  - actions: [branch.rules]
    hints: [{status: 200, when: [empty], text: GitLab shows these rules only to Maintainers and Owners. branch.protections lists the protected branches for lower roles too.}]
  - actions: [work_item.list]
    hints:
      - status: 200
        when: [empty, place ~ group, no given.include_descendants ~ true]
        text: "These are only the group's own items, such as epics. For those of its projects and subgroups, give include_descendants: true."
  - actions: [group.projects]
    hints: [{status: 200, when: [empty, no given.include_subgroups], text: "Projects of subgroups are left out: give include_subgroups: true."}]
  - actions: [member.list]
    hints: [{status: 200, when: [empty], text: These are only the direct members. member.list_inherited also lists those through a parent group or a share.}]
  - actions: [member.invitations]
    hints: [{status: 200, when: [empty, given.query], text: query matches only a whole address.}]
  - actions: [milestone.issues, milestone.merge_requests]
    hints:
      - status: 200
        when: [place ~ group]
        text: "GitLab leaves out the projects of subgroups here. issue.list and merge_request.list include them, given group_id and the milestone's title."
  - actions: [user.list]
    hints:
      - {status: 200, when: ["sent ~ admins|created_(after|before)|two_factor|without_projects|order_by"], text: "Unless you are an administrator, GitLab has ignored admins, two_factor, without_projects, created_after, created_before and order_by."}
  - actions: [project.list]
    hints: [{status: 200, when: [given.order_by ~ _size$], text: "Unless you are an administrator, GitLab has ignored order_by: others cannot order by size."}]
  - actions: [environment.deployments]
    hints: [{status: 200, when: [no empty, no given.sort], text: "The oldest come first. For the newest, give sort: desc."}]
  - actions: [snippet.raw]
    hints: [{status: 200, text: "If the snippet has several files, this is only the first: snippet.raw_file reads any."}]
  - actions: [snippet.raw_personal]
    hints: [{status: 200, text: "If the snippet has several files, this is only the first: snippet.raw_personal_file reads any."}]
  - actions: [project.languages]
    hints: [{status: 200, when: [empty], text: "GitLab has detected no language. It looks at the default branch, some time after a push."}]
  - actions: [admin.service_ping]
    hints: [{status: 200, when: [empty], text: No report has been made yet.}]
  - actions: [import_export.relations_status]
    hints: [{status: 200, when: [no empty], text: "A status of 1 means finished, 0 started, -2 pending and -1 failed."}]
  - actions: [group.invited_groups]
    hints: [{status: 200, when: [no empty], text: "The role and expiry of each share are in group.get, under shared_with_groups."}]
  - actions: [ci.get_catalog_resource]
    hints: [{status: 200, when: [given.version, no reply.versions.0], text: "No such version is published. Leave out version for the latest."}]
  - actions: [job.artifacts]
    hints:
      - status: 200
        when: [given.recursive ~ true, 'reply.#(type=="directory").path']
        text: "GitLab 19.3 lists only one level, even with recursive. For what a directory holds, repeat the call with its path."
  - actions: [project.get, group.get, user.get]
    hints:
      - status: 200
        when: [given.with_custom_attributes ~ true, no reply.custom_attributes]
        text: GitLab shows custom attributes only to an administrator.
  - actions: [project.get]
    hints: [{status: 200, when: [given.statistics ~ true, no reply.statistics], text: GitLab shows statistics only from the Reporter role up.}]
