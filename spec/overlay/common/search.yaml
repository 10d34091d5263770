# Search phrases that hold in several domains, as for all that can be commented on, reacted to, labelled or timed.
annotate:
  - actions: ["*.create_note"]
    aliases: [comment, leave a comment, write a message, post an update, reply, say something]
  - {actions: ["*.update_note"], aliases: [edit my comment, correct a comment]}
  - {actions: ["*.delete_note"], aliases: [delete my comment]}
  - {actions: ["*.get_note"], aliases: [get a single comment]}
  - {actions: ["*.discussions"], aliases: [threads, comment threads, unresolved threads, read the conversation]}
  - {actions: ["*.create_discussion"], aliases: [start a thread, open a new discussion]}
  - actions: ["*.create_discussion_note"]
    aliases: [reply to a thread, reply to a comment, add a comment to an existing thread, follow up in a discussion]
  - {actions: ["*.update_discussion_note"], aliases: [edit a reply in a thread]}
  - {actions: ["*.delete_discussion_note"], aliases: [delete a reply from a thread]}
  - actions: ["*.resolve_discussion"]
    aliases: [resolve a thread, unresolve a thread, mark a comment resolved, reopen a thread, close a thread]
  - {actions: ["*.create_reaction"], aliases: [react, add an emoji, give a thumbs up]}
  - {actions: ["*.reactions"], aliases: [who reacted, emojis, count the votes]}
  - {actions: ["*.delete_reaction"], aliases: [remove my reaction, take back an emoji, unreact]}
  - {actions: ["*.create_note_reaction"], aliases: [react to a comment, add an emoji to a comment]}
  - {actions: ["*.note_reactions"], aliases: [who reacted to a comment]}
  - {actions: ["*.delete_note_reaction"], aliases: [remove my reaction from a comment]}
  - {actions: ["*.create_todo"], aliases: [add to my todo list, set a reminder, remind me, come back later]}
  - {actions: ["*.label_events"], aliases: [label history, who added or removed a label, when labels changed]}
  - {actions: ["*.state_events"], aliases: [state history, who closed or reopened, when it was closed]}
  - {actions: ["*.milestone_events"], aliases: [milestone history, when the milestone changed]}
  - {actions: ["*.participants"], aliases: [who is involved, who took part, people participating]}
  - {actions: ["*.add_time_spent"], aliases: [log time, track time, record hours worked, book time, spend time]}
  - actions: ["*.set_time_estimate"]
    aliases: [estimate, set how long it will take, "estimate the effort in hours, days or weeks"]
  - {actions: ["*.reset_time_spent"], aliases: [clear the logged time, remove tracked time, zero the time spent]}
  - {actions: ["*.reset_time_estimate"], aliases: [clear the estimate, remove the time estimate]}
  - actions: ["*.time_stats"]
    aliases: [time tracking, how much time was spent, hours logged, estimate versus time spent]
  - {actions: ["*.add_label"], aliases: [label, apply a label, tag with a label, mark as]}
  - {actions: ["*.remove_label"], aliases: [unlabel, untag, take a label off]}
  - actions: ["*.set_assignees"]
    aliases: [assign, assign to a user, assign to me, unassign, change the assignee, give to someone,
      remove the assignee, unassign myself, take someone off]
  - actions: [issue.subscribe, merge_request.subscribe, label.subscribe]
    aliases: [watch, get notifications, notify me of changes, keep me posted, turn on notifications]
  - actions: [issue.unsubscribe, merge_request.unsubscribe, label.unsubscribe]
    aliases: [mute, stop notifications, turn off notifications, no more emails, stop notifying me,
      remove my subscription, do not notify me]
  - {actions: [issue.participants, merge_request.participants], aliases: [subscribers and watchers]}
  - actions: [issue.user_agent, snippet.user_agent, snippet.personal_user_agent]
    aliases: [ip address and browser of the author, spam details]
  - actions: [project.update_security_settings, group.update_security_settings]
    aliases: [enable secret push protection]
  - {actions: [project.set_custom_attribute, user.set_custom_attribute], aliases: [attach key value metadata]}
  - {actions: [project.transfer_locations, group.transfer_locations], aliases: [possible destinations for a transfer]}
  - {actions: ["*.discussion_notes"], aliases: [replies within a single thread]}
  - {actions: ["*.get_discussion"], aliases: [a single conversation by its id]}
  - {actions: ["*.get_discussion_note"], aliases: [a single reply by its id]}
  - {actions: ["*.get_label_event"], aliases: [a single entry of the label history]}
  - {actions: ["*.get_milestone_event"], aliases: [a single entry of the milestone history]}
  - {actions: ["*.get_state_event"], aliases: [a single entry of the state history]}
  - {actions: ["*.get_reaction"], aliases: [a single award by its id]}
  - {actions: ["*.get_note_reaction"], aliases: [a single award on a comment by its id]}
