# Merge requests, approvals and merge trains.
annotate:
  - actions: [merge_request.list]
    everyday: true
    aliases: [merge requests, open merge requests, my merge requests, merge requests assigned to me,
      merge requests I need to review, merge requests awaiting review, merged merge requests, merge requests by an author,
      draft merge requests, merge requests for a branch, what was merged recently, review queue, merge requests in a group,
      merge requests with a label, merge requests not merged yet, old merge requests, closed merge requests,
      merge requests targeting a branch]
  - actions: [merge_request.get]
    everyday: true
    aliases: [labels of a merge request, which milestone a merge request is in,
      source and target branch of a merge request, merge request details, merge request status,
      is a merge request mergeable, merge conflicts, is a merge request ready to merge, merge request description,
      who authored a merge request]
  - actions: [merge_request.create]
    everyday: true
    aliases: [open a merge request, propose changes, submit a branch for review, create a merge request from a branch,
      open a draft merge request, send a merge request, ask to merge my branch, get my changes reviewed,
      contribute changes upstream from a fork]
  - actions: [merge_request.update]
    everyday: true
    aliases: [edit a merge request, change the merge request title, update the merge request description,
      change the target branch, retarget, mark as draft, mark ready for review, undraft, remove the draft or wip status,
      set the milestone of a merge request, turn on squash, lock a merge request]
  - actions: [merge_request.merge]
    everyday: true
    aliases: [merge, accept a merge request, squash merge, merge a branch into main, enable auto merge,
      auto merge once the pipeline passes, ship a merge request, merge and delete the source branch,
      complete a merge request, merge an approved merge request]
  - actions: [merge_request.cancel_auto_merge]
    everyday: true
    aliases: [do not auto merge, disable auto merge, do not merge automatically, stop a scheduled merge,
      cancel merge when the pipeline passes]
  - actions: [merge_request.close]
    everyday: true
    aliases: [close a merge request without merging, decline a merge request]
  - {actions: [merge_request.reopen], everyday: true, aliases: [reopen a merge request]}
  - {actions: [merge_request.delete], aliases: [permanently delete a merge request]}
  - {actions: [merge_request.approve], everyday: true, aliases: [approve, give my approval, looks good to me]}
  - actions: [merge_request.unapprove]
    everyday: true
    aliases: [revoke my approval, remove my approval, cancel an approval]
  - actions: [merge_request.approvals]
    everyday: true
    aliases: [who approved, approval status, is a merge request approved, how many approvals are left,
      approvers of a merge request]
  - {actions: [merge_request.reset_approvals], aliases: [remove all approvals, invalidate everyone's approvals]}
  - actions: [merge_request.rebase]
    everyday: true
    aliases: [rebase, rebase on the target branch, update a merge request branch with the latest main, bring up to date,
      catch up a branch that is behind, sync a merge request with its target, put the commits on top of the target branch,
      merge request is out of date]
  - actions: [merge_request.diffs]
    everyday: true
    aliases: [review a merge request, merge request diff, changed files, what changed in a merge request,
      files touched or modified by a merge request, code changes to review]
  - actions: [merge_request.raw_diffs]
    aliases: [patch file of a merge request, unified diff as plain text, download the diff]
  - actions: [merge_request.commits]
    everyday: true
    aliases: [commits in a merge request, commit history of a merge request]
  - actions: [merge_request.pipelines]
    everyday: true
    aliases: [pipelines of a merge request, ci status of a merge request, merge request checks,
      did a merge request pass ci]
  - actions: [merge_request.create_pipeline]
    everyday: true
    aliases: [run a pipeline for a merge request, rerun ci on a merge request]
  - actions: [merge_request.set_reviewers]
    everyday: true
    aliases: [request a review, add a reviewer, assign reviewers, ask someone for a review, remove a reviewer,
      change the reviewer]
  - actions: [merge_request.reviewers]
    everyday: true
    aliases: [reviewers, who reviews a merge request, review state of each reviewer]
  - actions: [merge_request.create_discussion]
    everyday: true
    aliases: [comment on a line, inline comment, comment on the code in a diff, add a review comment on a file]
  - actions: [merge_request.discussions]
    everyday: true
    aliases: [review comments, review threads, reviewer feedback, open threads, inline comments]
  - actions: [merge_request.create_discussion_note]
    everyday: true
    aliases: [reply to a review comment, answer a reviewer]
  - {actions: [merge_request.resolve_discussion], everyday: true, aliases: [resolve a review comment]}
  - actions: [merge_request.create_note, merge_request.notes, merge_request.update_note, merge_request.delete_note,
      merge_request.add_label, merge_request.remove_label, merge_request.set_assignees, merge_request.create_reaction]
    everyday: true
  - actions: [merge_request.create_draft_note]
    aliases: [add a pending review comment, draft a comment, start a review, add a comment without publishing]
  - {actions: [merge_request.draft_notes], aliases: [my pending review comments, draft comments]}
  - {actions: [merge_request.update_draft_note], aliases: [edit a pending review comment]}
  - {actions: [merge_request.delete_draft_note], aliases: [delete a pending comment, discard a draft review comment]}
  - {actions: [merge_request.publish_draft_note], aliases: [publish a single pending comment]}
  - actions: [merge_request.publish_draft_notes]
    everyday: true
    aliases: [submit a review, finish a review, publish all draft comments, send pending comments]
  - actions: [merge_request.apply_suggestion]
    everyday: true
    aliases: [apply a suggestion, accept a reviewer's suggestion, commit a suggested change]
  - {actions: [merge_request.apply_suggestions], aliases: [apply several suggestions, accept all suggestions]}
  - actions: [merge_request.closes_issues]
    aliases: [issues a merge request closes, issues fixed or resolved by a merge request, what closes on merge,
      issues that will be closed when merged]
  - actions: [merge_request.related_issues]
    aliases: [issues mentioned in a merge request, issues linked to a merge request]
  - actions: [merge_request.versions]
    aliases: [diff versions, revisions of a merge request, previous pushes to a merge request,
      history of a merge request's diff, earlier versions of the changes]
  - actions: [merge_request.blocks]
    aliases: [merge request dependencies, what blocks a merge request, what must merge first]
  - {actions: [merge_request.blockees], aliases: [merge requests blocked by this, what waits for a merge request]}
  - actions: [merge_request.create_block]
    aliases: [add a merge request dependency, block a merge request until another merges, depend on a merge request]
  - {actions: [merge_request.delete_block], aliases: [remove a merge request dependency, unblock a merge request]}
  - {actions: [merge_request.merge_ref], aliases: [preview the merge result commit]}
  - {actions: [approval.rules], everyday: true, aliases: [approval rules, who must approve, required approvers]}
  - actions: [approval.create_rule]
    aliases: [require approvals, add required approvers, require a review before merging]
  - {actions: [approval.update_rule], aliases: [change the number of required approvals, change the approvers]}
  - actions: [approval.state]
    aliases: [which approval rules are satisfied, who still needs to approve, missing approvals]
  - actions: [approval.update_settings, approval.update_configuration]
    aliases: [prevent self approval by the author, reset approvals on push, allow committers to approve]
  - {actions: [merge_train.list], aliases: [merge requests in the merge train]}
  - {actions: [merge_train.add], aliases: [enqueue a merge request, add to the merge train]}
  - {actions: [merge_train.get], aliases: [position on the merge train]}
  - {actions: [status_check.list], aliases: [external checks of a project]}
  - {actions: [status_check.results], aliases: [external status checks of a merge request]}
  - {actions: [status_check.set_result], aliases: [pass or fail an external check]}
  - {actions: [merge_request.add_context_commits], aliases: [add context commits]}
  - {actions: [approval.merge_request_rules], aliases: [who must approve a merge request]}
  - {actions: [approval.create_merge_request_rule], aliases: [require an extra approver on a merge request]}
  - {actions: [approval.delete_rule], aliases: [stop requiring approvals]}
  - {actions: [status_check.create], aliases: [add a compliance gate]}
  - {actions: [merge_request.update], aliases: [convert a merge request to a draft]}
  - {actions: [merge_request.reviewers], aliases: [whether a merge request was reviewed]}
