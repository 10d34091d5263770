domains:
  journal:
    summary: Writes made through this server, and undoing them.

workflows:
  journal.list:
    summary: List the writes made through this server, newest first, and whether each can be undone.
    aliases: [history of my changes, what did you just change, recent writes, audit trail of this assistant]
    related: [journal.undo]
  journal.undo:
    summary: Undo an earlier write, or a whole call with each.
    usage: >-
      It leaves alone, and names, whatever somebody has changed since. An inverse that deletes, and several at once, need
      confirm.
    example: {id: last}
    aliases: [undo last change, take back my edit, restore the old description, revert what you just did, bring back a deleted branch]
    related: [journal.list]
    uses: [branch.create, branch.delete, commit.delete_discussion_note, commit.update_discussion_note,
      epic.delete_discussion_note, epic.delete_note, epic.delete_note_reaction, epic.delete_reaction, epic.update,
      epic.update_discussion_note, epic.update_note, issue.close, issue.delete_discussion_note, issue.delete_link,
      issue.delete_note, issue.delete_note_reaction, issue.delete_reaction, issue.update, issue.update_discussion_note,
      issue.update_note, label.create, label.delete, label.update, member.add, member.remove, member.update,
      merge_request.close, merge_request.delete_discussion_note, merge_request.delete_note,
      merge_request.delete_note_reaction, merge_request.delete_reaction, merge_request.update,
      merge_request.update_discussion_note, merge_request.update_note, milestone.delete, milestone.update, release.delete_link,
      release.update, snippet.delete_discussion_note, snippet.delete_note, snippet.delete_note_reaction,
      snippet.delete_reaction, snippet.update_discussion_note, snippet.update_note, tag.create, tag.delete,
      vulnerability.delete_note, vulnerability.update_note, wiki.create, wiki.delete, wiki.delete_note, wiki.update,
      wiki.update_note]
