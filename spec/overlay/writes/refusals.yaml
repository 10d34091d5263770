# What GitLab refuses inside a 2xx, and what must be found out before a write because dropping it would do harm.
writes:
  - outcomes:
      - when: [reply.status == error, reply.message, no reply.id]
        error: "GitLab refused: ${reply.message}"

      # Quick actions. A failure arrives among the successes, as a sentence.
      - when: [commands, "reply.summary ~ Could not apply|Failed to "]
        error: "A quick action failed, and no comment was posted. GitLab says: ${reply.summary}"
      - when: [commands, reply.summary, "reply.summary !~ Could not apply|Failed to "]
        notice: "GitLab ran the quick actions, and posted no comment: ${reply.summary}"
        settled: true
      - when: [commands, no reply.summary, reply.commands_changes]
        notice: "Of the quick actions ${commands}, GitLab reports only these changes: ${reply.commands_changes}."
      - when: [commands, no reply.summary, no reply.commands_changes, no reply.command_status.messages, no reply.command_status.failures, no sent.note]
        notice: >-
          GitLab took the text, but does not confirm the quick actions ${commands}, and skips those that you may not
          run. Check the object, and do not send the text again.

      - when: [sent.expires_at, reply.active == false, reply.revoked == false]
        notice: "It expired on ${reply.expires_at}, so it cannot be used: make another with a later expires_at."

  - actions: [work_item.create_link, work_item.delete_link]
    outcomes:
      - when: ['reply.message ~ ID\(s\)|IDs']
        notice: The numbers in GitLab's message are database ids, not the items' iids.

  - actions: [work_item.create_note]
    outcomes:
      - when: [no reply.id, "reply.command_status.[messages,failures] ~ Could not apply|Failed to "]
        error: "A quick action failed, and no comment was posted. GitLab says: ${reply.command_status.[messages,failures].@flatten}"
      - when: [reply.id, "reply.command_status.[messages,failures] ~ Could not apply|Failed to "]
        notice: "The comment was posted, but a quick action failed. GitLab says: ${reply.command_status.[messages,failures].@flatten}"
      - when: [reply.command_status.messages, "reply.command_status.[messages,failures] !~ Could not apply|Failed to "]
        notice: "GitLab ran the quick actions: ${reply.command_status.messages}"

  - actions: [wiki.update]
    outcomes:
      - when: [reply == null]
        error: >-
          GitLab saved nothing. It does that when another page has the new title, or when the title changes only in case:
          choose another title, or rename the page twice.
  - actions: [user.update_status]
    outcomes:
      - when: [reply == null, sent.clear_status_after, no sent.emoji, no sent.message]
        error: "There is no status to clear later: give message or emoji too."

  # With several names, GitLab changes the roles of those who are members already and skips those that it does not know.
  - actions: [member.add]
    one_by_one: [username, user_id]
  # No search finds a private address, so a member among the invited shows only afterwards.
  - actions: [member.invite]
    reads:
      before: &members {action: member.list, params: {max_items: 1000}}
      after: *members
    outcomes:
      - warning: Inviting somebody who is already a direct member changes their role, downwards too.
      - when: ["before.#.[username,access_level] - after.#.[username,access_level]"]
        notice: >-
          The invitation changed the role of members. They had ${before.#.[username,access_level] - after.#.[username,access_level]}:
          member.update gives a role back.
      - when: [reply.status == error, "reply.message ~ ^\\{"]
        error: "GitLab refused these, and invited any others: ${reply.message}"

  # GitLab posts the note openly if its author may not write internal ones.
  - actions: [issue.create_note, merge_request.create_note, epic.create_note, wiki.create_note, work_item.create_note]
    reads:
      me: {action: user.current}
      role: {action: member.get_inherited, params: {user_id: "${me.id}"}}
    outcomes:
      - when: [sent.internal, no me.is_admin, role.access_level < 15]
        refuse: &openly >-
          An internal note takes the Planner role or above, and GitLab shows no such role for you there. It would have posted
          the text openly. Check the path, ask for the role, or post it as an ordinary comment if anyone may read it.
      - when: [sent.confidential, no me.is_admin, role.access_level < 15]
        refuse: *openly
  - routes: ["POST /**/discussions", "POST /**/discussions/{}/notes"]
    outcomes:
      - when: [sent.internal]
        refuse: GitLab ignores internal in a thread, and would have posted the text openly. Use create_note.

  - actions: [import_export.import_project]
    outcomes:
      - when: [sent.override_params.topics]
        refuse: GitLab accepts topics in override_params and then fails the whole import. Set them afterwards with project.update.

annotate:
  # Community Edition ignores this filter, and so would delete more jobs than were meant.
  - {actions: [admin.clear_sidekiq_queue], params: {subscription_plan: {tier: premium}}}
  - actions: ["*.update_hook"]
    hints:
      - status: 422
        reason: Invalid url
        when: ['given.url ~ \{']
        text: >-
          A new url clears the URL variables, so one with {placeholders} takes three calls: a url without any, then the real
          url with url_variables, then custom_headers.
