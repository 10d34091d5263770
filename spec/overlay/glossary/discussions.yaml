# Help for comments, threads, reactions and positions in a diff.
glossary:
  body: Markdown. A line that starts with /command is a quick action.
  note_id: 'A comment''s id in the notes or discussions list; the number after #note_ in its URL.'
  discussion_id: The thread's 40-character id in the discussions list, not a note's id.
  award_id: The reaction's id in the reactions list, not the emoji's name.
  event_id: The id in the matching list of events.
  activity_filter: only_comments drops system notes; only_activity keeps only them.
  internal: Hides the comment from guests and non-members. Cannot be changed later.
  resolved: true resolves, false reopens.
  merge_request_diff_head_sha: The merge request's current sha. Needed only by a /merge quick action.
  draft_note_id: From merge_request.draft_notes.
  in_reply_to_discussion_id: Thread to answer. You can have one draft reply per thread.
  resolve_discussion: Resolves the thread on publishing. A reply without it reopens a resolved thread.
  position.position_type: text for a line, file for a whole file, image for a point on a picture.
  position.base_sha: diff_refs.base_sha of the merge request.
  position.start_sha: diff_refs.start_sha of the merge request.
  position.head_sha: diff_refs.head_sha of the merge request.
  position.new_path: Copy it from the diff, and give old_path too.
  position.old_path: Copy it from the diff; differs from new_path after a rename.
  position.new_line: Line in the new file. Set for an added or unchanged line; omit for a removed one.
  position.old_line: Line in the old file. Set for a removed or unchanged line; omit for an added one.
  position.line_range: Spans several lines. Point new_line or old_line at the last of them.
  position.line_range.start: First line of the span.
  position.line_range.end: Last line of the span.
  position.line_range.start.line_code: SHA-1 of the file's path, then _OLD_NEW with both line counters.
  position.line_range.end.line_code: SHA-1 of the file's path, then _OLD_NEW with both line counters.
  position.line_range.start.type: new for an added line, otherwise old.
  position.line_range.end.type: new for an added line, otherwise old.
  position.line_range.start.new_line: Line in the new file; omit for a removed line.
  position.line_range.end.new_line: Line in the new file; omit for a removed line.
  position.line_range.start.old_line: Line in the old file; omit for an added line.
  position.line_range.end.old_line: Line in the old file; omit for an added line.
  position.width: Of the whole picture, in pixels. For position_type image.
  position.height: Of the whole picture, in pixels. For position_type image.
  position.x: Pixels from the left. For position_type image.
  position.y: Pixels from the top. For position_type image.
